"""The price of a given quality, and the best quality, over time."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from paretoboard.analysis.frontier import frontier
from paretoboard.analysis.prices.events import Event
from paretoboard.analysis.prices.known_prices import LAUNCH, KnownPrices, blended, rates, standard
from paretoboard.analysis.prices.listings import Listing, last_retirement
from paretoboard.analysis.quality.values import OVERALL, QualityIndex
from paretoboard.catalog import grouped
from paretoboard.records.model import Model
from paretoboard.records.price import Offer, PriceList

MONTH = 365.25 / 12
_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class PriceSpan:
    """Days on which a model had one price. A day counts with the price at its end."""

    model: str
    index: float
    price: float
    offer: Offer
    start: date
    end: date
    redirected: bool = False
    """Whether the offer's id first meant another model. In a tie, the model's own id is cited."""


def next_month(day: date) -> date:
    return (day.replace(day=1) + timedelta(days=31)).replace(day=1)


def months(start: date, end: date) -> list[date]:
    """The two days, and the first of each month between them."""
    days = [start]
    while days[-1] < end:
        days.append(min(next_month(days[-1]), end))
    return days


def on_frontier(spans: Iterable[PriceSpan]) -> list[PriceSpan]:
    """The cheapest first."""
    found = list(spans)
    return [found[place] for place in frontier([(one.price, one.index) for one in found], "lower", "higher")]


@dataclass(frozen=True, eq=False)
class Panel:
    """Prices known from `start`, and those of later models. An older one found late would fake a cut."""

    start: date
    today: date
    spans: Sequence[PriceSpan]
    late: frozenset[str]
    """Models with an index that are left out, since their price is known only from some later day."""
    left_out: Sequence[PriceSpan] = ()
    """Today's prices that have no place in the series, the lowest first."""

    def at(self, day: date) -> dict[str, PriceSpan]:
        """Each model's lowest price."""
        return {one.model: one for one in self._dearest_first if one.start <= day < one.end}

    @cached_property
    def _dearest_first(self) -> list[PriceSpan]:
        def order(one: PriceSpan) -> tuple[float, bool, bool]:
            return -one.price, one.model.startswith(f"{one.offer.provider}/"), not one.redirected

        return sorted(self.spans, key=order)

    def lowest(self, day: date) -> dict[str, PriceSpan]:
        """The few of those that are the cheapest at some level."""
        spans, (start, end, price, index) = self._dearest_first, self._columns
        on_sale = np.flatnonzero((start <= day.toordinal()) & (day.toordinal() < end))[::-1]
        best_so_far = np.maximum.accumulate(np.append(-np.inf, index[on_sale]))
        best_for_less = best_so_far[np.searchsorted(price[on_sale], price[on_sale])]
        return {spans[it].model: spans[it] for it in on_sale[index[on_sale] > best_for_less][::-1]}

    @cached_property
    def _columns(self) -> NDArray[np.float64]:
        rows = [(it.start.toordinal(), it.end.toordinal(), it.price, it.index) for it in self._dearest_first]
        return np.array(rows, float).reshape(-1, 4).T.copy()

    @cached_property
    def days(self) -> dict[date, dict[str, PriceSpan]]:
        """The lowest prices on the first day, the last, and each between on which any price differs."""
        edges = {day for one in self.spans for day in (one.start, one.end)} | {self.start, self.today}
        return {day: self.lowest(day) for day in sorted(edges) if self.start <= day <= self.today}

    def steps(self, level: float) -> Iterator[tuple[date, list[PriceSpan], int]]:
        """Each day on which the cheapest at a level change, and today, with how many models reach it."""
        last: list[tuple[str, float]] = []
        for day, prices in self.days.items():
            tied = cheapest(prices, level)
            now = [(one.model, one.price) for one in tied]
            if now != last or (tied and day == self.today):
                yield day, tied, sum(one.index >= level for one in self.at(day).values())
            last = now

    def cheaper_left_out(self, level: float) -> list[PriceSpan]:
        """Today's prices for a level that the series lacks, and that are below its own."""
        low = min((one.price for one in cheapest(self.at(self.today), level)), default=math.inf)
        return [one for one in self.left_out if one.index >= level and one.price < low]

    def better_left_out(self) -> list[PriceSpan]:
        """Today's prices that the series lacks, and that would be on its frontier."""
        counted = list(self.at(self.today).values())
        unbeaten = [one for one in self.left_out if not any(_beats(other, one) for other in counted)]
        return on_frontier(unbeaten)


def cheapest(prices: Mapping[str, PriceSpan], level: float) -> list[PriceSpan]:
    """Every model that ties for the lowest price at a level of the index or above."""
    qualifying = [one for one in prices.values() if one.index >= level]
    low = min((one.price for one in qualifying), default=0)
    return sorted((one for one in qualifying if one.price == low), key=lambda one: one.model)


def _spans(
    known: KnownPrices, model: Model, provider: str, index: float, now: datetime
) -> Iterator[list[PriceSpan]]:
    """For each of a provider's listings, a span for each record of it, the most trusted first."""
    listings = standard(known.by_host[model.id, provider])
    # A model's index is that of its highest effort. Not every feed states the rate that this is billed at.
    records = (offer for one in listings for offer in (one.offer, *one.also))
    thinking = {rates(one): one for one in records if (one.reasoning or 0) > one.output}
    retirement = last_retirement(known.by_host[model.id, provider], now)
    # The day of a retirement is often learnt only after it.
    last = retirement.day if retirement else date.max

    def span(listing: Listing, offer: Offer) -> PriceSpan:
        start = max(listing.start, offer.start).date()
        end = min(listing.end.date(), offer.end.date(), last)
        price = blended(thinking.get(rates(offer), offer), thinking=True)
        return PriceSpan(model.id, index, price, offer, start, end, known.redirected(offer))

    for listing in listings:
        yield [span(listing, offer) for offer in (listing.offer, *listing.also) if not known.corrected(offer)]


def _dated(known: KnownPrices, spans: list[PriceSpan], since: date) -> Iterator[PriceSpan]:
    """A price from a first import counts only if that was by `since`. Otherwise a dated record is used."""
    covered = min((one.start for one in spans), default=date.max)
    for one in spans:
        unknown = known.from_first_import(one.offer) and one.offer.start.date() > since
        if one.price and not unknown and one.start <= covered < one.end:
            yield replace(one, start=covered)
            covered = one.end


def _first_well_covered_month(first_days: list[tuple[date, date]], today: date) -> date:
    """The month from which most models have a price, given each one's release and first price."""
    first = min((priced for _, priced in first_days), default=today)
    thin = [
        day
        for day in months(first, today)
        if 2 * sum(priced <= day for _, priced in first_days)
        < sum(released + LAUNCH < day or priced <= day for released, priced in first_days)
    ]
    return min(next_month(thin[-1]) if thin else first, today)


def panel(known: KnownPrices, index: Mapping[str, float], now: datetime, *, hosts: bool = False) -> Panel:
    """At makers' prices, or with `hosts` at any provider's, from the first of a feed's several copies."""
    catalog, today = known.market.catalog, now.date()
    copies = [min(sheet.copies) for sheet in catalog.all(PriceList) if len(sheet.copies) > 1]
    since = min(copies) if hosts and copies else date.min
    released, found = {}, {}
    on_sale: list[PriceSpan] = []
    for name, provider in known.by_host:
        model = catalog.models[name]
        if name in index and (hosts or provider == model.maker):
            listed = list(_spans(known, model, provider, index[name], now))
            on_sale += (own[0] for own in listed if own and own[0].start <= today < own[0].end)
            if day := model.released or model.first_seen:
                released[name] = day
                dated = (one for own in listed for one in _dated(known, own, since))
                if spans := [one for one in dated if one.end > day]:
                    found[name, provider] = sorted(
                        (replace(one, start=max(one.start, day)) for one in spans), key=lambda one: one.start
                    )
    firsts = grouped((own[0] for own in found.values()), lambda one: one.model)
    first_days = [(released[name], min(one.start for one in own)) for name, own in firsts.items()]
    start = max(_first_well_covered_month(first_days, today), since)
    followed = {provider for (_, provider), own in found.items() if own[0].start <= start}
    kept = [
        span
        for (name, provider), own in found.items()
        if own[0].start <= max(start, released[name] + LAUNCH) or released[name] > start
        if provider in followed or provider == catalog.models[name].maker or since == date.min
        for span in own
    ]
    counted = {(one.model, one.offer.provider, one.price) for one in kept if one.start <= today < one.end}
    others = {(one.model, one.offer.provider, one.price): one for one in on_sale if one.price}
    left_out = sorted((one for key, one in others.items() if key not in counted), key=lambda one: one.price)
    return Panel(start, today, kept, frozenset(released) - {one.model for one in kept}, left_out)


def frontier_moves(prices: Panel, happened: Iterable[Event]) -> Iterator[Event]:
    """Who enters and leaves through a launch or a maker's new price. Nothing else moves it here."""
    firsts = {one.model: one for one in sorted(prices.spans, key=lambda one: one.start, reverse=True)}
    causes: list[Event] = []
    for event in happened:
        if event.kind == "model" and (first := firsts.get(event.model)) and event.day > prices.start:
            causes.append(replace(event, day=first.start, documented=first.start == event.day))
        elif event.old and not event.doubtful and event.model.startswith(f"{event.old.provider}/"):
            causes.append(event)
    for day, own in grouped(causes, lambda one: one.day).items():
        if not prices.start < day <= prices.today:
            continue
        before, after = prices.at(day - _DAY), prices.at(day)
        moved = {one.model: one for one in own if one.model in after}
        after = before | {name: after[name] for name in moved}
        was, now = ({one.model for one in on_frontier(side.values())} for side in (before, after))
        for name in sorted(was ^ now):
            # The cause is a model that beats it: after the day if it leaves, and before if it enters.
            side = after if name in was else before
            rivals = (one for other, one in moved.items() if _beats(side.get(other), side.get(name)))
            if cause := moved.get(name) or next(rivals, None):
                offer = after[name].offer
                yield replace(
                    cause,
                    kind="frontier",
                    model=name,
                    record=offer,
                    old=None,
                    new=offer,
                    cause=cause,
                    leaves=name in was,
                )


def _beats(one: PriceSpan | None, other: PriceSpan | None) -> bool:
    return bool(one and other and one.price <= other.price and one.index >= other.index)


def index_values(index: QualityIndex) -> dict[str, float]:
    """As readers see them. Provisional values stay off frontiers."""
    shown = (one for one in index.values if one.domain == OVERALL and one.headline)
    return {one.model: round(one.value, 1) for one in shown if not one.provisional}


@dataclass(frozen=True)
class Release:
    model: str
    day: date
    index: float


def record_setters(releases: Iterable[Release]) -> list[Release]:
    """Those that beat every earlier model, with any that tied on the same day."""
    found: list[Release] = []
    for one in sorted(releases, key=lambda one: (one.day, -one.index, one.model)):
        if (
            not found
            or one.index > found[-1].index
            or (one.index, one.day) == (found[-1].index, found[-1].day)
        ):
            found.append(one)
    return found


def first_to_reach(leaders: Sequence[Release], index: float, day: date) -> Release | None:
    """None if none had by that day, or if the oldest on record had, since one before it may have too."""
    first = next((one for one in leaders if one.index >= index and one.day <= day), None)
    return first if first and first.day > leaders[0].day else None
