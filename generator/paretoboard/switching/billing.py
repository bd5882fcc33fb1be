"""What the exported usage cost, at the prices that were in force when it ran."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache, cached_property
from typing import Any

import numpy as np

from paretoboard.analysis.prices.cost import Bill, Usage, bill, remarks
from paretoboard.analysis.prices.listings import Listing
from paretoboard.analysis.prices.market import Market
from paretoboard.analysis.prices.payable import own_terms
from paretoboard.catalog import grouped
from paretoboard.formats import counted
from paretoboard.matching.spelling import join_variants, variant_of
from paretoboard.records.fields import midnight
from paretoboard.switching.exports import NUMBERS, Exports
from paretoboard.switching.layouts import LAYOUTS, Layout


@dataclass(frozen=True)
class Load:
    """Like requests to one offer, summed."""

    listing: Listing
    usage: Usage
    requests: int | None
    length: float | None
    """The input of one request, as far as the export tells."""
    band: int
    """Lengths in one band lie between the same thresholds of every offer's tiers."""
    longest: float
    """The most that one request is known to have held."""
    images: bool
    layout: Layout
    day: date
    stated: float | None
    """The export's own cost."""
    at: datetime | None
    """Only where the time of day is known, and decides the price."""
    remarks: tuple[str, ...]

    def bill_at(self, listing: Listing) -> Bill:
        return bill(listing.offer, self.usage, self.at, requests=self.requests or 0, length=self.length or 0)

    @cached_property
    def bill(self) -> Bill:
        return self.bill_at(self.listing)


@dataclass(frozen=True)
class Spend:
    """One model at one provider."""

    model: str
    """The provider's id, if no model has a record for it."""
    provider: str
    loads: list[Load]
    stated: float | None

    @cached_property
    def usd(self) -> float:
        return float(sum(load.bill.total for load in self.loads))

    @cached_property
    def listing(self) -> Listing:
        """The offer that took the most money."""
        by_offer = grouped(self.loads, lambda load: id(load.listing)).values()
        return max(by_offer, key=lambda own: sum(load.bill.total for load in own))[0].listing

    @property
    def paid_less(self) -> bool:
        """Whether the export's cost shows a discount or a cache that the bill knows nothing of."""
        return 0 < (self.stated or 0) < 0.9 * self.usd

    @property
    def remarks(self) -> list[str]:
        said = (it for load in self.loads for it in (*load.remarks, *remarks(load.bill)))
        lower = ["the export's own cost is lower, so savings are counted from that"] * self.paid_less
        return [*lower, *dict.fromkeys(said)]


@dataclass(frozen=True)
class Unpriced:
    id: str
    provider: str
    reason: str
    rows: int
    tokens: int
    stated: float | None


@dataclass(frozen=True)
class Statement:
    first: date
    last: date
    layouts: list[str]
    spends: list[Spend]
    """The largest first."""
    unpriced: list[Unpriced]
    checks: list[tuple[str, float, float]]
    """Each export that has costs: its name, its own total, and ours for its usage."""
    notes: list[str]

    @property
    def usd(self) -> float:
        return sum(spend.usd for spend in self.spends)


def _words(variant: str | None) -> set[str]:
    return set(variant.lower().split("+")) if variant else set()


def closest_offer(
    listings: list[Listing], variant: str | None, name: str | None, at: datetime
) -> Listing | None:
    """The offer of that variant in force at the time. Another region, or another time, stands in for none."""
    wanted = _words(variant)

    def fit(listing: Listing) -> tuple[Any, ...]:
        away = max(listing.start - at, at - listing.end + timedelta(seconds=1), timedelta())
        unusual = listing.barred not in (None, "retired", "not approved")
        return len(wanted ^ _words(listing.offer.variant)), away, unusual, listing.offer.id != name

    def serves(listing: Listing) -> bool:
        own = _words(listing.offer.variant)
        special = listing.is_special_service
        in_other_region = all(word.startswith("region") for word in wanted - own)
        return listing.offer.currency == "USD" and in_other_region and not (special and own - wanted)

    return min(filter(serves, listings), key=fit, default=None)


class _Offers:
    """Finds the offers that an export's names mean."""

    def __init__(self, market: Market) -> None:
        self.market, self.resolver = market, market.catalog.resolver
        self.by_id = grouped(market.payable, lambda it: (it.offer.provider, (it.offer.id or "").lower()))

    def named(self, name: str, seller: str, at: datetime) -> tuple[list[Listing], str | None, str | None]:
        """The listings of the seller, or else of the maker; the model; and the variant in the id."""
        provider = self.resolver.organization(seller.removesuffix("_beta")) or seller
        match = self.resolver.resolve(name, provider or None, at) if name else None
        provider = provider or (match.model.partition("/")[0] if match else "")
        # A gateway puts its name for the seller in front of the id.
        own = self.by_id.get((provider, name.lower().removeprefix(f"{seller}/")), []) if name else []
        if not match:
            return own, None, variant_of(name)
        sold = [
            it for it in self.market.payable_by_model.get(match.model, ()) if it.offer.provider == provider
        ]
        return sold or own, match.model, match.variant

    def timed(self, name: str, seller: str, first: datetime, last: datetime) -> bool:
        """Whether the price changes within a day, at some time between the two."""
        held = (it for it in self.named(name, seller, last)[0] if it.start <= last and it.end > first)
        return any(it.offer.peak or (it.start > first and it.start.time() != time()) for it in held)


def _sums(exports: Exports, offers: _Offers) -> Iterator[Any]:
    """Rows summed wherever one price covers them all: by day, and between the thresholds of any tier."""
    rows = exports.rows
    ids = rows.groupby(["id", "seller"], sort=False)
    spans = ids["at"].agg(["min", "max"]).reset_index().to_numpy()
    timed = np.array([offers.timed(*span) for span in spans], bool)[ids.ngroup()]
    timed &= np.array([it.row == "request" for it in LAYOUTS])[rows["layout"]]
    steps = sorted({tier.above for it in offers.market.payable for tier in it.offer.tiers})
    groups = rows.assign(
        at=rows["at"].dt.floor("30min").where(timed, rows["at"].dt.floor("D")),
        timed=timed,
        band=np.searchsorted(steps, rows["length"]),
        measured=rows["length"].notna(),
        has_media=rows["media"] > 0,
        has_cost=rows["cost"].notna(),
        longest=rows["length"] + (rows["output"] / rows["requests"].replace(0, np.nan)).fillna(0),
    ).groupby(
        ["id", "seller", "variant", "layout", "at", "timed", "band", "measured", "has_media", "has_cost"],
        sort=False,
    )
    sums = groups[list(NUMBERS)].sum(min_count=1)
    sums = sums.assign(rows=groups.size(), length=groups["length"].mean(), longest=groups["longest"].max())
    return sums.reset_index().replace(np.nan, None).itertuples()


def _load(row: Any, listing: Listing, variant: str | None, at: datetime) -> Load:
    layout, offer, long_writes = LAYOUTS[row.layout], listing.offer, int(row.long_writes)
    written, thought = int(row.cache_write) - long_writes, int(row.reasoning or 0)
    usage = Usage(
        int(row.input), int(row.output), int(row.cached), written, thought, listing.batch, long_writes
    )
    said = own_terms(listing)
    if not listing.holds_at(at):
        nearest = f"from {listing.start:%F}" if at < listing.start else f"until {listing.end:%F}"
        said.append(f"some days have no price on record, and take the one that held {nearest}")
    if _words(variant) != _words(offer.variant):
        said.append(
            f"no {variant or 'standard'} price is on record, so the {offer.variant or 'standard'} one applies"
        )
    if (
        offer.tiers
        and layout.row == "sum"
        and not (layout.other.get("window") and offer.tiers[0].above == 200_000)
    ):
        said.append(
            f"the export hides single requests, and any above {offer.tiers[0].above:,} input tokens cost more"
        )
    return Load(
        listing,
        usage,
        int(row.requests) if row.requests else None,
        row.length,
        row.band,
        row.longest or 0,
        bool(row.images),
        layout,
        at.date(),
        row.cost,
        at if row.timed else None,
        tuple(said),
    )


def _reason(row: Any, model: str | None, sold: bool, variant: str | None) -> str:
    if not row.id:
        return "no model is named; export again, grouped by model"
    if row.has_media:
        return "audio and generated images have no prices on record"
    if not row.input + row.output:
        return "a charge with no tokens"
    if sold:
        return f"no {variant or 'standard'} price in dollars is on record"
    return "this provider has no price on record for it" if model else "no model on record has this id"


def _total(amounts: list[float | None]) -> float | None:
    return None if None in amounts or not amounts else sum(filter(None, amounts))


def statement(exports: Exports, market: Market) -> Statement:
    offers, loads, missed, charges, searches = _Offers(market), [], [], [], 0
    named, cost_days = cache(offers.named), defaultdict(list)
    for row in _sums(exports, offers):
        at = row.at.to_pydatetime()
        sold, model, implied = named(row.id, row.seller, midnight(at.date()))
        variant, searches = join_variants(row.variant, implied), searches + int(row.searches)
        if LAYOUTS[row.layout].row == "cost":
            cost_days[row.seller].append(at.date())
            charges += [(model, row)] if exports.first <= at.date() <= exports.last else []
        elif (
            row.input + row.output
            and not row.has_media
            and (listing := closest_offer(sold, variant, row.id, at))
        ):
            loads.append(_load(row, listing, variant, at))
        else:
            missed.append((_reason(row, model, bool(sold), variant), row))

    def of_offer(load: Load) -> tuple[str, str]:
        return load.listing.offer.model or load.listing.offer.id or "", load.listing.offer.provider

    spans = {seller: (min(days), max(days)) for seller, days in cost_days.items()}

    def is_covered(load: Load) -> bool:
        """Whether an export of its seller's costs spans its day."""
        span = spans.get(load.listing.offer.provider)
        return bool(span and span[0] <= load.day <= span[1])

    spends = []
    for (name, seller), own in grouped(loads, of_offer).items():
        charged = [row.cost for model, row in charges if (model, row.seller) == (name, seller)]
        stated = charged if charged and all(map(is_covered, own)) else [it.stated for it in own]
        spends.append(Spend(name, seller, own, _total(stated)))
    unpriced = [
        Unpriced(
            *key,
            sum(it.rows for _, it in own),
            int(sum(it.input + it.output for _, it in own)),
            _total([it.cost for _, it in own]),
        )
        for key, own in grouped(missed, lambda it: (it[1].id, it[1].seller, it[0])).items()
    ]
    checks = [
        (name, sum(it.stated or 0 for it in own), float(sum(it.bill.total for it in own)))
        for name, own in grouped(
            (it for it in loads if it.stated is not None), lambda it: it.layout.name
        ).items()
    ]
    for layout, rows in grouped((row for _, row in charges), lambda row: row.layout).items():
        ours = (
            it.bill.total for it in loads if it.layout.seller == LAYOUTS[layout].seller and is_covered(it)
        )
        checks.append((LAYOUTS[layout].name, sum(row.cost for row in rows), float(sum(ours))))
    notes = [f"Not in the bill: {counted(searches, 'web search', 'web searches')}."] if searches else []
    return Statement(
        exports.first,
        exports.last,
        exports.layouts,
        sorted(spends, key=lambda it: -it.usd),
        sorted(unpriced, key=lambda it: -it.tokens),
        checks,
        [*exports.notes, *notes],
    )
