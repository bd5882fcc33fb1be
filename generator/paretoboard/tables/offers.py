"""Offers as views price them. The whole table is heavy, so pages open on the few offers that can win."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import Any, TypedDict

from paretoboard.analysis.current import status_on
from paretoboard.analysis.prices.contenders import FEATURES, contenders, default_offers
from paretoboard.analysis.prices.cost import minutes
from paretoboard.analysis.prices.health import STALE_AFTER_DAYS
from paretoboard.analysis.prices.listings import NOTICE, Listing, Preference
from paretoboard.analysis.prices.payable import records_behind
from paretoboard.analysis.prices.precedence import agreeing, differences, disputed_keys
from paretoboard.catalog import grouped
from paretoboard.records.fields import midnight
from paretoboard.records.period import LATEST
from paretoboard.records.price import RATE_KEYS, WEEKDAYS, Offer, Peak, Rates
from paretoboard.tables.choosing import shortlist
from paretoboard.tables.listing_cells import successor_name
from paretoboard.tables.models import model_cells
from paretoboard.tables.table import Row, Table, cite
from paretoboard.tables.tables import Tables
from paretoboard.tables.terms import terms_of


class RatesRow(TypedDict):
    """In dollars for a million tokens."""

    input: float
    output: float
    cache_read: float | None
    cache_write: float | None
    reasoning: float | None


class TierRow(RatesRow):
    above: int


class ScheduleRow(RatesRow):
    tiers: list[TierRow]


class PeakRow(ScheduleRow):
    hours: list[tuple[int, int]]  # minutes of the day
    weekdays: list[int]  # Monday is 0


class OfferRates(ScheduleRow):
    peak: list[PeakRow]
    per_request: float


class OfferRow(TypedDict):
    """An offer for as long as it counts. One that is linked to no model has its own id as its `model`."""

    id: str | None
    model: str
    maker: str | None
    maker_id: str | None
    color: str | None
    page: str | None
    open_weights: bool | None
    deprecated: bool
    replaced_by: str | None  # the name of a later snapshot
    seller: str  # the provider's own id
    provider: str
    provider_id: str | None  # what the provider calls the model
    variant: str | None
    terms: str | None
    currency: str
    rates: OfferRates
    start: str
    end: str
    preference: int | None  # by default the lowest wins, and None never does
    known: bool  # whether it is the maker's, or a known seller's at a price that gives no cause for caution
    median_of: int | None
    retires: str | None
    picked_until: str | None  # from then on, it retires too soon to be a pick
    successor: str | None  # its name
    batch: bool
    barred: str | None  # why it never wins
    context: int | None
    tool_calls: bool | None
    structured_output: bool | None
    image_input: bool | None
    price_source: str | list[str]
    disputed: bool
    fresh_until: str | None  # this and the next two are given only once the price is stale
    last_checked: str | None
    age: int | None
    changes_on: str | None
    next_input: float | None
    next_output: float | None


def _rates(rates: Rates) -> dict[str, float | None]:
    return {key: None if (value := getattr(rates, key)) is None else float(value) for key in RATE_KEYS}


def _schedule(schedule: Offer | Peak) -> dict[str, Any]:
    return _rates(schedule) | {"tiers": [_rates(tier) | {"above": tier.above} for tier in schedule.tiers]}


def rates_of(offer: Offer) -> dict[str, Any]:
    """What `bill` in cost.js takes."""
    peaks = [
        _schedule(peak)
        | {"hours": [*map(minutes, peak.hours)], "weekdays": [*map(WEEKDAYS.index, peak.weekdays)]}
        for peak in offer.peak
    ]
    return _schedule(offer) | {"peak": peaks, "per_request": float(offer.per_request or 0)}


def _shared_rates(offer: Offer, known: dict[object, dict[str, Any]]) -> dict[str, Any]:
    """Offers at one flat price share their rates, which would otherwise be half of a table's memory."""
    if offer.tiers or offer.peak:
        return rates_of(offer)
    price = tuple(getattr(offer, key) for key in (*RATE_KEYS, "per_request"))
    if price not in known:
        known[price] = rates_of(offer)
    return known[price]


def _provenance(tables: Tables, listing: Listing) -> Row:
    """Every source that lists the offer, and how long ago any of them last saw this price."""
    offer, at = listing.recorded, max(listing.start, min(tables.now, listing.end - timedelta(seconds=1)))
    also = [other for other in listing.also if other.start <= at < other.end]
    _, *others = grouped([offer, *also], lambda it: it.source.label).values()
    places = [cite(record) for record in (*records_behind(listing), *(own[0] for own in others))]
    checked = max(it.source.checked for it in agreeing(offer, also))
    disputed = any(disputed_keys(offer, other) for other in also)
    cells = {"price_source": places if places[1:] else places[0], "disputed": disputed}
    if (fresh_until := checked + timedelta(days=STALE_AFTER_DAYS)) >= tables.today:
        return cells
    return cells | {"fresh_until": fresh_until, "last_checked": checked, "age": (tables.today - checked).days}


def _change(tables: Tables, listing: Listing) -> Row:
    """What is announced for the end of a price. One that merely passes to another record has no change."""
    offer = listing.offer
    if not tables.now < listing.end < LATEST:
        return {}
    following = (
        it
        for it in tables.market.payable_by_model.get(offer.model or "", ())
        if it.holds_at(listing.end)
        and (it.offer.provider, it.offer.variant) == (offer.provider, offer.variant)
    )
    after = min(following, key=lambda it: it.offer.id != offer.id, default=None)
    if after is None or after.barred == "retired":
        return {} if listing.retirement else {"changes_on": listing.end}
    if listing.end not in (offer.end, after.offer.start) or not differences(offer, after.offer):
        return {}
    return {"changes_on": listing.end, "next_input": after.offer.input, "next_output": after.offer.output}


def _retirement(tables: Tables, listing: Listing) -> Row:
    if not (leaving := listing.retirement):
        return {}
    successor = successor_name(tables, listing)
    return {"retires": leaving.day, "picked_until": leaving.day - NOTICE, "successor": successor}


def _offer_row(tables: Tables, listing: Listing) -> Row:
    catalog, offer = tables.catalog, listing.offer
    model = catalog.models.get(offer.model or "")
    keys = ("start", "end", "context", "variant", "median_of", "batch", "barred", *FEATURES)
    return (model_cells(catalog, offer.model) if offer.model else {"id": None, "model": offer.id}) | {
        "seller": offer.provider,
        "provider": catalog.organization_name(offer.provider),
        "provider_id": offer.id,
        "preference": None if listing.preference == Preference.NEVER else int(listing.preference),
        "known": listing.preference <= Preference.KNOWN_VARIANT,
        "terms": terms_of(listing),
        "currency": offer.currency,
        "replaced_by": model and model.successor and catalog.models[model.successor].name,
        "deprecated": bool(model and status_on(model, tables.today) == "deprecated"),
        **{key: getattr(listing, key) for key in keys},
        **_provenance(tables, listing),
        **_change(tables, listing),
        **_retirement(tables, listing),
    }


def _table(name: str, tables: Tables, listings: Iterable[Listing]) -> Table:
    known: dict[object, dict[str, Any]] = {}
    rows = ({**_offer_row(tables, it), "rates": _shared_rates(it.offer, known)} for it in listings)
    return Table.typed(name, OfferRow, rows)


def offers(tables: Tables) -> Table:
    return _table("offers", tables, tables.market.payable)


def contending_offers(tables: Tables) -> Table:
    """Those that can be a model's price or a fallback, for some request, date, need and choice."""
    return _table("contending-offers", tables, contenders(tables.market.payable, for_needs=True))


def todays_offers(name: str, tables: Tables, wanted: Callable[[Listing], bool]) -> Table:
    """Every offer that can be bought today, of those that a view wants."""
    today = (it for it in tables.market.payable if it.start <= tables.now and it.end > midnight(tables.today))
    return _table(name, tables, (it for it in today if it.barred in (None, "premium tier") and wanted(it)))


def opening_offers(tables: Tables) -> Table:
    """What the home page opens on: those that can be a scored model's price today by default."""
    scored = (it for it in tables.market.payable if it.offer.model in tables.catalog.scores_by_model)
    return _table("opening-offers", tables, default_offers(contenders(scored), midnight(tables.today)))


def shortlist_offers(tables: Tables) -> Table:
    """What the chooser opens on: the contending offers of the current models, from today on."""
    today, current = midnight(tables.today), tables[shortlist].by("id")
    listings = (it for it in tables.market.payable if it.end > today and it.offer.model in current)
    from_today = (it._replace(start=max(it.start, today)) for it in listings)
    return _table("shortlist-offers", tables, contenders(from_today, for_needs=True))
