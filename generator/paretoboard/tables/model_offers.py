"""The offers on one model's page: those that matter first, and the rest in groups to fold."""

from dataclasses import dataclass
from typing import Any

from paretoboard.analysis.prices.listings import VARIANT, Listing
from paretoboard.analysis.prices.price_periods import PricePeriod
from paretoboard.catalog import Catalog
from paretoboard.formats import iso
from paretoboard.records.period import LATEST
from paretoboard.tables.listing_cells import (
    CHECKED,
    RATE_COLUMNS,
    current_cells,
    other_terms,
    provider_page,
    rate_cells,
    successor_name,
    told_apart,
)
from paretoboard.tables.table import Column, Row, cite
from paretoboard.tables.tables import Tables

MOST_OPEN = 8
"""How many offers beside the maker's stand open. A fold is not worth it for a few more."""
_PROVIDER = Column("provider", "Provider", link="page", note="told_apart")
OTHER_TERMS = Column("other_terms", "Other terms", note="note")
CURRENT_COLUMNS = (
    _PROVIDER,
    *RATE_COLUMNS,
    Column("context", "Context", "compact"),
    Column("max_output", "Longest answer", "compact"),
    Column("features", "Features"),
    OTHER_TERMS,
    CHECKED,
)
PERIOD_COLUMNS = (
    _PROVIDER,
    *RATE_COLUMNS,
    Column("from", "From", "date", note="from_note"),
    Column("until", "Until", "date"),
    OTHER_TERMS,
    Column("source", "Source", "source"),
)
RETIREMENT_COLUMNS = (
    _PROVIDER,
    Column("retires", "Retires", "date", cite="source"),
    Column("successor", "Successor"),
)


@dataclass(frozen=True)
class ModelOffers:
    first: list[Row]
    others: list[Row]
    resellers: list[Row]
    """These three are in force, each offer once."""
    announced: list[Row]
    retiring: list[Row]
    """The soonest first."""
    past: list[Row]
    """The maker's first, and then the latest to end."""
    notes: list[str]
    """What the rows refer to by number."""

    @property
    def current(self) -> list[Row]:
        return [*self.first, *self.others, *self.resellers]


def kind_of(catalog: Catalog, provider: str) -> str | None:
    record = catalog.organizations.get(provider)
    return record.kind if record else None


def _provider_cells(listing: Listing) -> dict[str, Any]:
    return {
        "page": provider_page(listing.offer.provider),
        "told_apart": told_apart(listing, listing.offer.id),
    }


def period_cells(tables: Tables, period: PricePeriod) -> dict[str, Any]:
    offer, retirement = period.listings[0].offer, period.listings[0].retirement
    # A retirement starts a period on the day that a source names, whichever gives the price.
    first_seen = period.first_seen and not (retirement and retirement.day == period.start.date())
    return rate_cells(tables, period.listings[-1]) | {
        "from": iso(period.start),
        "from_note": "first seen" if first_seen else "inferred" if offer.inferred else None,
        "until": None if period.end == LATEST else iso(period.end),
        "source": list(dict.fromkeys(cite(one.offer) for one in period.listings)),
    }


def _retiring(tables: Tables, periods: list[PricePeriod]) -> list[Row]:
    rows: list[Row] = []
    for period in sorted(periods, key=lambda it: it.start):
        listing, retirement = period.listings[0], period.listings[0].retirement
        # A feed may list a new price for an id that has retired by then.
        gone = retirement and retirement.day < period.start.date()
        if period.start > tables.now and listing.barred == "retired" and not gone:
            cells = {
                "provider": tables.catalog.organization_name(listing.offer.provider),
                "retires": iso(period.start),
                "successor": successor_name(tables, listing),
                "source": cite(retirement.record if retirement else listing.offer),
            }
            # Until that day it is on sale, so "retired" is not one of its terms.
            rows.append(cells | _provider_cells(listing._replace(barred=None)))
    return rows


def model_offers(tables: Tables, model: str, periods: list[PricePeriod]) -> ModelOffers:
    catalog, now, maker = tables.catalog, tables.now, tables.catalog.models[model].maker
    quote = tables.list_prices.get(model)
    notes: dict[str, int] = {}

    def row(listing: Listing, cells: dict[str, Any]) -> Row:
        offer = listing.offer
        mark = offer.note and f"See note {notes.setdefault(offer.note, len(notes) + 1)}."
        said = " ".join(filter(None, (cells.get("note"), mark)))
        terms = {"other_terms": other_terms(listing, cells["terms"]), "note": said or None}
        return cells | _provider_cells(listing) | terms

    def leads(one: Listing) -> bool:
        return one.offer.provider == maker or bool(one.contract) or bool(quote and one is quote.listing)

    def order(one: Listing) -> tuple[object, ...]:
        offer, own = one.offer, one.offer.provider == maker
        unusual = bool(one.barred), one.batch, own and one.offer_kind == VARIANT
        return not own, *unusual, offer.currency != "USD", offer.output, offer.input, offer.provider

    def resold(one: Listing) -> bool:
        return kind_of(catalog, one.offer.provider) == "reseller"

    payable = tables.market.payable_by_model.get(model, [])
    sold = sorted((one for one in payable if one.on_sale_at(now)), key=order)
    rest = [one for one in sold if not leads(one)]
    if len(rest) > MOST_OPEN + 2:
        known = (one for one in rest if kind_of(catalog, one.offer.provider) not in (None, "reseller"))
        rest = [one for one in known if not one.barred and not one.batch][:MOST_OPEN]
    shown = set(map(id, rest))
    first, others, resellers, announced, past = (
        list[Row](),
        list[Row](),
        list[Row](),
        list[Row](),
        list[Row](),
    )
    for one in sold:
        group = first if leads(one) or id(one) in shown else resellers if resold(one) else others
        group.append(row(one, current_cells(tables, one)))
    latest_first = sorted(periods, key=lambda it: (min(it.end, now), it.start), reverse=True)
    for period in sorted(latest_first, key=lambda it: it.listings[0].offer.provider != maker):
        last = period.listings[-1]
        retired = last.barred == "retired"
        if period.start > now and not retired:
            announced.append(row(last, period_cells(tables, period)))
        elif period.start <= now and (period.end <= now or retired):
            past.append(row(last, period_cells(tables, period)))
    return ModelOffers(
        first, others, resellers, announced[::-1], _retiring(tables, periods), past, list(notes)
    )
