"""The table of all models. `views/models.js` is the twin of its view."""

from datetime import datetime
from functools import lru_cache

from paretoboard.analysis.cost import PRESETS
from paretoboard.analysis.listings import listings
from paretoboard.analysis.offers import Quote, model_prices
from paretoboard.catalog import Catalog
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, State
from paretoboard.charts.directory import (
    board_control,
    board_data,
    board_data_name,
    directory,
    model_cells,
    model_filters,
    passes,
)
from paretoboard.charts.view import Column, Row, View, cite
from paretoboard.formats import counted
from paretoboard.records.model import Model


@lru_cache(maxsize=1)
def list_prices(catalog: Catalog, now: datetime) -> dict[str, Quote]:
    """Each model's price for a request short enough that no tier or context limit decides it."""
    return model_prices(listings(catalog), PRESETS["chat"].usage, now)


def price_note(catalog: Catalog, quote: Quote) -> str:
    offer = quote.offer
    terms = (
        offer.variant,
        offer.promotion and "promotion",
        offer.peak and "off-peak",
        offer.tiers and "base tier",
    )
    return ", ".join(str(term) for term in (catalog.organization_name(offer.provider), *terms) if term)


def _facts(catalog: Catalog, model: Model, quote: Quote | None) -> Row:
    cells: dict[str, object] = {
        "id": model.id,
        "released": model.released and model.released.isoformat(),
        "open_weights": model.open_weights,
        "total_params": model.total_params,
        "context": model.context,
        "source": cite(model),
    }
    if quote:
        prices = {"input": float(quote.offer.input), "output": float(quote.offer.output)}
        cells |= prices | {"provider": price_note(catalog, quote), "price_source": cite(quote.offer)}
    return {key: value for key, value in cells.items() if value is not None}


@lru_cache(maxsize=1)
def model_facts(catalog: Catalog, now: datetime) -> list[Row]:
    """The shared data set `model-facts`, newest first."""
    prices = list_prices(catalog, now)
    newest = sorted(
        catalog.models.values(), key=lambda m: (-m.released.toordinal() if m.released else 0, m.id)
    )
    return [_facts(catalog, model, prices.get(model.id)) for model in newest]


def model_table(catalog: Catalog, now: datetime, benchmark: str | None) -> Chart:
    names, boards, facts = directory(catalog), board_data(catalog), model_facts(catalog, now)

    def view(state: State) -> View:
        board = boards.get(board_data_name(state["benchmark"]))
        words = state["search"].lower().split()
        rows = []
        for fact in facts:
            row = {**fact, **model_cells(names, fact["id"])}
            text = f"{row['id']} {row['model']} {row['maker']}".lower()
            if passes(names, row["id"], state) and all(word in text for word in words):
                score = board["scores"].get(row["id"], {}) if board else {}
                said = ", ".join(filter(None, (score.get("conditions"), score.get("reported"))))
                rows.append(
                    row
                    | {
                        "score": score.get("score"),
                        "conditions": said,
                        "score_source": score.get("score_source"),
                    }
                )
        score_label, score_style = (board or {}).get("name", "Score"), (board or {}).get("format", "number")
        return View(
            title=counted(len(rows), "model"),
            conditions="Prices are in USD for a million tokens, at the maker or else the cheapest standard "
            f"provider, on {now.date()}. Newest first; any heading sorts.",
            columns=[
                Column("model", "Model", link="page", note="maker", swatch="color"),
                Column("id", "Id", hidden=True),
                Column("input", "Input", "usd", 4),
                Column("output", "Output", "usd", 4),
                Column("provider", "Price at", cite="price_source"),
                Column("score", score_label, score_style, note="conditions", cite="score_source"),
                Column("context", "Context", "compact"),
                Column("released", "Released", "date"),
                Column("open_weights", "Open weights"),
                Column("source", "Source of the facts", "source"),
            ],
            rows=rows,
            empty="No model matches these settings." if facts else "There are no models yet.",
        )

    search = Control("search", "search", "Search", "", unit="Name, maker or id")
    maker, open_weights = model_filters(catalog)
    return Chart(
        "models",
        "models/",
        view,
        [search, maker, board_control(catalog, benchmark), open_weights],
        script="models",
        shared={"directory": names, "model-facts": facts, **boards},
        table_open=True,
    )
