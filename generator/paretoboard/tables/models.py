"""Models: their facts, and the cells that name one in any other table."""

from typing import Any

from paretoboard.analysis.offers import Quote
from paretoboard.catalog import Catalog
from paretoboard.records.model import Model
from paretoboard.tables.colors import organization_color
from paretoboard.tables.sources import SOURCE_COLUMNS, source_cells
from paretoboard.tables.table import Column, Row, Table, cite, described
from paretoboard.tables.tables import Tables

MODEL = Column("model", "Model", link="page", note="maker", swatch="color")
ID = Column("id", "Id", hidden=True)
FACTS = described(
    [
        Column("released", "Released", "date"),
        Column("open_weights", "Open weights"),
        Column("total_params", "Parameters", "compact"),
        Column("active_params", "Active parameters", "compact"),
        Column("context", "Context", "compact", unit="tokens"),
        Column("reasoning", "Reasoning model"),
    ],
    Model,
)
_NAMES = [
    Column("id", "Id", meaning="The model's id, `maker/name`, as other tables give it."),
    Column("name", "Model", meaning="The name that its maker gives it."),
    Column("maker", "Maker", meaning="The id of its maker."),
]


def model_page(model: str) -> str:
    return f"models/{model}/"


def model_cells(catalog: Catalog, model_id: str) -> dict[str, Any]:
    """What `MODEL` shows, and what readers filter models by."""
    model = catalog.models[model_id]
    return {
        "id": model_id,
        "model": model.name,
        "maker": catalog.organization_name(model.maker),
        "maker_id": model.maker,
        "color": organization_color(catalog, model.maker),
        "page": model_page(model_id),
        "open_weights": model.open_weights,
    }


def models(tables: Tables) -> Table:
    rows = (
        {column.key: getattr(model, column.key) for column in (*_NAMES, *FACTS)}
        | source_cells(model.sources[0], model)
        for model in tables.catalog.models.values()
    )
    about = "Every model, with the first of its sources."
    return Table.of("models", rows, [*_NAMES, *FACTS, *SOURCE_COLUMNS], about)


def model_names(tables: Tables) -> Table:
    return Table.of("model-names", (model_cells(tables.catalog, model) for model in tables.catalog.models))


def price_note(catalog: Catalog, quote: Quote) -> str:
    offer = quote.offer
    terms = (
        offer.variant,
        offer.promotion and "promotion",
        offer.peak and "off-peak",
        offer.tiers and "base tier",
    )
    return ", ".join(str(term) for term in (catalog.organization_name(offer.provider), *terms) if term)


def _fact_row(tables: Tables, model: Model) -> Row:
    row = model_cells(tables.catalog, model.id) | {column.key: getattr(model, column.key) for column in FACTS}
    if quote := tables.list_prices.get(model.id):
        row |= {"input": quote.offer.input, "output": quote.offer.output}
        row |= {"provider": price_note(tables.catalog, quote), "price_source": cite(quote.offer)}
    return row | {"source": cite(model)}


def model_facts(tables: Tables) -> Table:
    """Each model's facts and list price."""
    return Table.of("model-facts", (_fact_row(tables, model) for model in tables.catalog.models.values()))
