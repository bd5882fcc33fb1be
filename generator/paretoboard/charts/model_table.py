"""The table of all models."""

from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control
from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.filters import (
    ADD_SCORES,
    SCORE,
    board_control,
    keep_models,
    load_scores,
    model_controls,
)
from paretoboard.charts.view import View
from paretoboard.tables.models import ID, MODEL, model_facts
from paretoboard.tables.table import Column
from paretoboard.tables.tables import Tables

_VIEW = View(
    title=t("{#rows:count model}|0 models"),
    conditions=t(
        "Prices are in USD for a million tokens, at the maker or else the cheapest standard provider, "
        "on {today}. Newest first; any heading sorts."
    ),
    columns=[
        MODEL,
        ID,
        Column("input", "Input", "usd", 4),
        Column("output", "Output", "usd", 4),
        Column("provider", "Price at", cite="price_source"),
        SCORE,
        Column("context", "Context", "compact"),
        Column("released", "Released", "date"),
        Column("open_weights", "Open weights"),
        Column("source", "Source of the facts", "source"),
    ],
    empty=t("{?models}No model matches these settings.|There are no models yet."),
)


def model_table(tables: Tables, benchmark: str | None) -> Chart:
    search = Control("search", "search", "Search", "", unit="Name, maker or id")
    steps = [
        step("load", into="models", table=tables[model_facts]),
        step("sort", "models", "rows", by=["-released", "id"]),
        keep_models(),
        step("search", text=t("{search}"), keys=["id", "model", "maker"]),
        *load_scores(tables, "board", "{benchmark}"),
        *ADD_SCORES,
    ]
    controls = [search, board_control(tables, benchmark), *model_controls(tables)]
    return Chart("models", "models/", _VIEW, controls, steps, tables.dates, table_open=True)
