"""What in the price records needs attention."""

from collections.abc import Iterator
from typing import Any

from paretoboard.analysis.health import disputed, stale, unlinked, unpriced
from paretoboard.formats import counted, show
from paretoboard.records.price import Offer
from paretoboard.tables.sources import SOURCE_COLUMNS, source_cells
from paretoboard.tables.table import Column, Row, Table, cite
from paretoboard.tables.tables import Tables

_COLUMNS = [
    Column("finding", "Finding", meaning="`unpriced`, `stale`, `disputed` or `unlinked`."),
    Column("model", "Model", meaning="The model's id, where one is known."),
    Column("provider", "Provider", meaning="The id of the organization that sells."),
    Column("id", "Provider's id", meaning="The provider's own id for the model."),
    Column("variant", "Variant", meaning="What sets the offer apart from the standard one."),
    Column("detail", "Detail", meaning="What was found, in words."),
]


def disputed_rates(offer: Offer, keys: list[str], between: str = "\n") -> str:
    """With enough digits to tell them apart."""

    def money(amount: Any) -> str:
        return (
            show(amount, "usd", 6)
            if offer.currency == "USD"
            else f"{show(amount, digits=6)} {offer.currency}"
        )

    tiers = (f"{money(t.input)} and {money(t.output)} above {t.above:,} tokens" for t in offer.tiers)
    return between.join(
        between.join(tiers) if key == "tiers" else f"{key.replace('_', ' ')} {money(getattr(offer, key))}"
        for key in keys
    )


def _offer_row(finding: str, offer: Offer, detail: str) -> Row:
    named = {key: getattr(offer, key) for key in ("model", "provider", "id", "variant")}
    return named | {"finding": finding, "detail": detail} | source_cells(offer.source, offer)


def _rows(tables: Tables) -> Iterator[Row]:
    for gap in unpriced(tables.market, tables.now):
        cells = {"finding": "unpriced", "model": gap.model.id, "detail": gap.reason}
        yield cells | source_cells(gap.model.sources[0], gap.model)
    for old in stale(tables.catalog, tables.now):
        detail = f"{counted(old.offers, 'offer')} checked {old.days:,} days ago"
        cells = {"finding": "stale", "provider": old.prices.provider, "detail": detail}
        yield cells | source_cells(old.prices.source, old.prices)
    for one in disputed(tables.market, tables.now):
        figures = [disputed_rates(offer, one.keys, ", ") for offer in (one.overruled, one.used)]
        yield _offer_row("disputed", one.overruled, f"{figures[0]} against {figures[1]} in {cite(one.used)}")
    for name in unlinked(tables.catalog, tables.now):
        yield from (_offer_row("unlinked", offer, name.name) for offer in name.offers)


def health(tables: Tables) -> Table:
    return Table.of("health", _rows(tables), [*_COLUMNS, *SOURCE_COLUMNS], "What needs attention.")
