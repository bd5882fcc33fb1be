"""Models: their facts, and the cells that name one in any other table."""

import re
from typing import Any, TypedDict

from paretoboard.analysis.current import lasting_successor, named_successor, status_on
from paretoboard.analysis.prices.listings import makers_retirement
from paretoboard.analysis.prices.offers import Quote
from paretoboard.catalog import Catalog
from paretoboard.records.base import Record
from paretoboard.records.model import Model
from paretoboard.tables.colors import organization_color
from paretoboard.tables.listing_cells import features_of, model_features, price_terms, source_cells_at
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
        Column("status", "Status"),
        Column("status_since", "Status since", "date"),
        Column("max_output", "Longest answer", "compact", unit="tokens"),
        Column("tool_calls", "Tool calls"),
        Column("structured_output", "JSON output"),
        Column("input_modalities", "Reads", meaning="What it reads, such as `text image`."),
        Column("weights_licence", "Licence"),
        Column("weights_url", "Weights"),
        Column("successor", "Replaced by"),
        Column("first_seen", "First seen", "date"),
    ],
    Model,
)
_NAMES = [
    Column("id", "Id", meaning="The model's id, `maker/name`, as other tables give it."),
    Column("name", "Model", meaning="The name that its maker gives it."),
    Column("maker", "Maker", meaning="The id of its maker."),
]
_BORROWED = Column(
    "borrowed", "Borrowed facts", meaning="Each fact that a feed supplied, as `key=file:line` of that record."
)
_CURRENT = Column("current", "Current", meaning="Whether it is recent, and not being withdrawn or replaced.")
_RETIRES = Column(
    "retires", "Retires", "date", meaning="The day on which its maker stops, or stopped, serving it."
)


def model_page(model: str) -> str:
    return f"models/{model}/"


class ModelCells(TypedDict):
    """What the column `MODEL` shows, and what readers filter models by."""

    id: str
    model: str
    maker: str
    maker_id: str
    color: str
    page: str
    open_weights: bool | None


def model_cells(catalog: Catalog, model_id: str) -> dict[str, Any]:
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


def spellings(*names: str) -> str:
    """Names without their gaps, so that a search for gpt5 or gpt51 finds GPT-5.1."""
    squeezed = (re.sub(gaps, "", name.lower()) for name in names for gaps in (r"[^\w.]", r"\W"))
    return " ".join(dict.fromkeys(squeezed))


def _facts(model: Model) -> dict[str, Any]:
    facts = {column.key: getattr(model, column.key) for column in FACTS}
    return facts | {"input_modalities": " ".join(model.input_modalities or ()) or None}


def _published(tables: Tables, model: Model) -> Row:
    facts = _facts(model)
    records: dict[str, Record] = {
        key: model.record_of(key) for key, fact in facts.items() if fact is not None
    }
    if leaving := makers_retirement(tables.market.by_model.get(model.id, ()), tables.now):
        stated = {"retires": leaving.day, "successor": named_successor(model, leaving)}
        added = {key: fact for key, fact in stated.items() if fact != facts.get(key)}
        facts |= added
        records |= dict.fromkeys(added, leaving.record)
    borrowed = " ".join(f"{key}={cite(record)}" for key, record in records.items() if record is not model)
    named = {"id": model.id, "name": model.name, "maker": model.maker, "borrowed": borrowed or None}
    return named | facts | source_cells(model.source, model)


def models(tables: Tables) -> Table:
    about = "Every model, with the first source of its own file. `borrowed` cites the facts from elsewhere."
    rows = (
        {**_published(tables, it), "current": it.id in tables.current}
        for it in tables.catalog.models.values()
    )
    return Table.of("models", rows, [*_NAMES, *FACTS, *SOURCE_COLUMNS, _BORROWED, _CURRENT, _RETIRES], about)


def model_names(tables: Tables) -> Table:
    rows = (model_cells(tables.catalog, model) for model in tables.catalog.models)
    return Table.typed("model-names", ModelCells, rows)


def price_note(catalog: Catalog, quote: Quote) -> str:
    offer, sellers = quote.offer, quote.listing.median_of
    terms = (
        *price_terms(quote.listing),
        sellers and sellers > 1 and f"the median of {sellers} sellers",
        offer.peak and "off-peak",
        offer.tiers and "base tier",
    )
    return ", ".join(str(term) for term in (catalog.organization_name(offer.provider), *terms) if term)


def _leaving_cells(tables: Tables, model: Model) -> Row:
    """When its maker stops serving it, and what to move to."""
    leaving = makers_retirement(tables.market.by_model.get(model.id, ()), tables.now)
    named = named_successor(model, leaving)
    records = (leaving and leaving.record, model.successor and model.record_of("successor"))
    return {
        "retires": leaving and leaving.day,
        "retired": bool(leaving and leaving.day <= tables.today),
        "successor": named,
        "move_to": lasting_successor(tables.market, named, model.maker, tables.now),
        "leaving_source": [cite(record) for record in records if record],
    }


def _fact_row(tables: Tables, model: Model) -> Row:
    facts, status = _facts(model), status_on(model, tables.today)
    records = [model, *(model.record_of(key) for key, fact in facts.items() if fact is not None)]
    row = model_cells(tables.catalog, model.id) | facts
    if status != "retired":
        row |= model_features(model) | {"features": features_of(model_features(model))}
    else:
        row |= dict.fromkeys(model_features(model))
    if quote := tables.list_prices.get(model.id):
        sources = source_cells_at(quote.listing, tables.now)
        row |= {"input": quote.offer.input, "output": quote.offer.output}
        row |= {"provider": price_note(tables.catalog, quote), "price_source": sources["source"]}
        row |= {"price_checked": sources["checked"], "price_age": sources["age"]}
        row["price_dispute"] = sources["note"]
    return row | {
        "status": status,
        "current": model.id in tables.current,
        **_leaving_cells(tables, model),
        "source": list(dict.fromkeys(map(cite, records))),
    }


def model_facts(tables: Tables) -> Table:
    """Each model's facts and list price."""
    return Table.of("model-facts", (_fact_row(tables, model) for model in tables.catalog.models.values()))
