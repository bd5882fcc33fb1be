"""Providers: what each sells, and at what price beside the makers'."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from statistics import median
from typing import Any, TypedDict

from paretoboard.analysis.current import status_on
from paretoboard.analysis.prices.cost import PRESETS, bill
from paretoboard.analysis.prices.listings import MAKER, Listing
from paretoboard.analysis.prices.offers import Quote, model_prices
from paretoboard.catalog import grouped
from paretoboard.records.organization import Organization
from paretoboard.records.price import PriceList
from paretoboard.records.source import Sheet
from paretoboard.tables.listing_cells import FEATURES, current_cells, provider_page, told_apart
from paretoboard.tables.models import model_cells, spellings
from paretoboard.tables.sources import SOURCE_COLUMNS, source_cells, staleness
from paretoboard.tables.table import Column, Row, Table, cite, described, path_of
from paretoboard.tables.tables import Tables

_CHAT = PRESETS["chat"].usage
REQUEST = f"a request of {_CHAT.input:,} input and {_CHAT.output:,} output tokens"
_COLUMNS = [
    Column("id", "Id", meaning="The provider's id, as other tables give it."),
    Column("name", "Provider"),
    Column("kind", "Kind"),
    Column("url", "Home page"),
    Column("models", "Models", "integer", meaning="How many linked models it sells today."),
    Column("offers", "Offers", "integer", meaning="Its offers in force and not retired, linked or not."),
    Column(
        "against_maker",
        "Price against the maker's",
        "ratio",
        meaning=f"The median over models of its cheapest standard price over the maker's, for {REQUEST}.",
    ),
    Column("compared", "Models compared", "integer", meaning="How many models that median is of."),
    Column("tool_calls", "With tools", "integer", meaning="How many of its models are known to call tools."),
    Column("structured_output", "With JSON", "integer", meaning="How many can be held to a JSON schema."),
    Column("image_input", "With images", "integer", meaning="How many read images."),
]


class ListedOffer(TypedDict):
    """One that is linked to no model has no `id`, and its provider's id for it as its `model`."""

    seller: str
    id: str | None
    model: str
    spellings: str
    maker: str | None
    color: str | None
    page: str | None
    released: str | None  # or else when it was first seen
    deprecated: bool | None
    provider_id: str | None
    told_apart: str | None
    standard: bool
    input: float | str  # text, where it is not in dollars
    output: float | str
    cache_read: float | str | None
    against_maker: float | None
    maker_source: str | None
    context: int | None
    features: str | None
    tool_calls: bool | None
    structured_output: bool | None
    image_input: bool | None
    terms: str
    note: str | None
    checked: str
    age: str | None
    source: list[str]


class ListedProvider(TypedDict):
    """The cells of `provider_list` that `/providers/` shows."""

    id: str
    name: str
    page: str
    kind: str | None
    kind_source: str | None
    direct: bool  # known to run its models itself
    models: int
    against_maker: float | None
    compared: int
    tool_calls: int
    structured_output: int
    image_input: int
    oldest: str | None
    age: str | None
    lists: list[str]


def _against(listing: Listing, own: Quote | None) -> dict[str, Any]:
    """Only a standard offer that is ranked is like the maker's."""
    if not own or not listing.is_standard or not own.bill.total:
        return {}
    if listing.offer.provider == own.offer.provider:
        return {}
    ratio = bill(listing.offer, _CHAT).total / own.bill.total
    return {"against_maker": round(float(ratio), 6), "maker_source": cite(own.offer)}


def _offer_rows(tables: Tables) -> Iterator[Row]:
    catalog, now = tables.catalog, tables.now
    own = model_prices((one for one in tables.market.listings if one.offer_kind == MAKER), _CHAT, now)
    for listing in tables.market.payable:
        if listing.on_sale_at(now):
            offer = listing.offer
            row = current_cells(tables, listing) | {"seller": offer.provider, "provider_id": offer.id}
            if model := catalog.models.get(offer.model or ""):
                row |= model_cells(catalog, model.id) | _against(listing, own.get(model.id))
                going = status_on(model, tables.today) == "deprecated"
                row |= {"released": model.released or model.first_seen, "deprecated": going}
                row["terms"] = "; ".join(filter(None, ("model deprecated" * going, row["terms"])))
            else:
                row |= {"model": offer.id, "id": None, "provider_id": None}
            row |= {"told_apart": told_apart(listing, row["provider_id"]), "standard": listing.is_standard}
            yield row | {"spellings": spellings(model.name if model else offer.id or "")}


def provider_offers(tables: Tables) -> Table:
    """Each offer in force that is not retired, at the price that the project would pay."""
    return Table.typed("provider-offers", ListedOffer, _offer_rows(tables))


def _sheets(tables: Tables) -> dict[str, Sheet]:
    """For each provider, the file that tells most of it."""
    found: dict[str, Sheet] = {one.provider: one.speed.sheet for one in reversed(tables.endpoints)}
    used = Counter(one.offer.origin.path for one in tables.market.listings if one.holds_at(tables.now))
    lists = sorted(tables.catalog.all(PriceList), key=lambda it: (used[it.origin.path], it.source.checked))
    return found | {sheet.provider: sheet for sheet in lists}


def _summary(tables: Tables, provider: str, sheet: Sheet, offers: Sequence[Row]) -> Row:
    record = tables.catalog.organizations.get(provider)
    by_model = grouped((row for row in offers if row["id"]), lambda row: row["id"]).values()
    known = ([it for row in rows if (it := row["against_maker"]) is not None] for rows in by_model)
    ratios = [min(each) for each in known if each]
    oldest = min((row["checked"] for row in offers), default=None)
    lists = {path_of(row["source"][0]): f"{path_of(row['source'][0])}:1" for row in offers}
    return source_cells(sheet.source, sheet) | {
        "id": provider,
        "name": tables.catalog.organization_name(provider),
        "page": provider_page(provider),
        "kind": record and record.kind,
        "kind_source": cite(record) if record and record.kind else None,
        "direct": bool(record and record.kind not in (None, "reseller")),
        "url": record and record.url,
        "models": len(by_model),
        "offers": len(offers),
        "against_maker": round(median(ratios), 4) if ratios else None,
        "compared": len(ratios),
        **{key: sum(any(row[key] for row in rows) for rows in by_model) for key in FEATURES},
        "oldest": oldest,
        "age": oldest and staleness(date.fromisoformat(oldest), tables.today),
        "lists": list(lists.values()) or [cite(sheet)],
    }


def provider_list(tables: Tables) -> Table:
    """Everyone with a price or a measured speed, past or present."""
    offers = tables[provider_offers].by("seller")
    rows = (_summary(tables, name, it, offers.get(name, [])) for name, it in sorted(_sheets(tables).items()))
    return Table.of("provider-list", rows)


def providers(tables: Tables) -> Table:
    about = "Every provider, summed up from `prices`. The source is that of most of its offers."
    columns = [*described(_COLUMNS, Organization), *SOURCE_COLUMNS]
    return Table.of("providers", tables[provider_list].rows, columns, about)
