"""The table of all models."""

import re
from dataclasses import replace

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
from paretoboard.tables.quality import INDEX, index_scores
from paretoboard.tables.table import Column, Row, Table
from paretoboard.tables.tables import Tables

FEATURE_CONTROLS = [
    Control("toggle", "tools", "Tool calls", False, more=True),
    Control("toggle", "json", "JSON output", False, more=True),
    Control("toggle", "image", "Image input", False, more=True),
]
KEEP_FEATURES = step(
    "keep",
    where={"tool_calls": t("{?tools}"), "structured_output": t("{?json}"), "image_input": t("{?image}")},
)
_VIEW = View(
    title=t("{!all}{!search}{#rows:count current model}|{#rows:count model}|0 models"),
    conditions=t(
        "[{!sort}Newest first; any|Any] heading sorts. Prices are in USD for a million tokens, "
        "at the maker or else the cheapest standard provider."
    ),
    answer=t("{?#rows.price_age}Some of these prices are old, and may have changed. Each says how old."),
    columns=[
        MODEL,
        ID,
        Column("index", "Quality index", "number", 4, note="provisional", cite="index_source"),
        Column("input", "Input", "usd", 4),
        Column("output", "Output", "usd", 4),
        Column("provider", "Price at", note="price_caveat", cite="price_source"),
        SCORE,
        Column("context", "Context", "compact"),
        Column("features", "Features"),
        Column("released", "Released", "date", note="withdrawn"),
        Column("open_weights", "Open weights"),
        Column("source", "Facts", "source"),
    ],
    notes=[
        t(
            "Left out: {#older:count model} that [{?#older>1}are|is] retired, deprecated, or over a year old "
            "and not on sale. Search, or tick “Older models too”."
        ),
        t("{?#made>#able}Models for which a feature or figure that you ask for is unknown are left out too."),
    ],
    empty=t(
        "{!models}There are no models yet.|{!found}No model's name, maker or id matches “{search}”."
        "|{?older}Only older models match. Tick “Older models too”."
        "|{!made}No such model [{?maker}is from that maker][{?maker}{?open} and ][{?open}has open weights]."
        "|No such model is known to have the features, context and index that are set under “More options”."
    ),
)


def spellings(*names: str) -> str:
    """Names without their gaps, so that a search for gpt5 or gpt51 finds GPT-5.1."""
    squeezed = (re.sub(gaps, "", name.lower()) for name in names for gaps in (r"[^\w.]", r"\W"))
    return " ".join(dict.fromkeys(squeezed))


def _listed(row: Row, quality: Row) -> Row:
    doubts = (
        row.get("price_age") and f"checked {row['price_age']}",
        row.get("price_dispute") and "sources disagree",
    )
    return {
        **row,
        "index": quality.get("score"),
        "provisional": quality.get("reported"),
        "index_source": quality.get("score_source"),
        "price_caveat": ", ".join(filter(None, doubts)) or None,
        "withdrawn": None if row["status"] == "current" else row["status"],
        "spellings": spellings(row["id"].partition("/")[2], row["model"]),
    }


def _model_list(tables: Tables) -> Table:
    index = {row["id"]: row for row in tables[index_scores].rows if row["board"] == INDEX and row["chosen"]}
    return Table.of(
        "model-list", (_listed(row, index.get(row["id"], {})) for row in tables[model_facts].rows)
    )


def model_table(tables: Tables, benchmark: str | None) -> Chart:
    controls = [
        Control("search", "search", "Search", "", unit="Name, maker or id"),
        *model_controls(tables),
        Control("toggle", "all", "Older models too", False, more=True),
        *FEATURE_CONTROLS,
        Control("number", "min_context", "Least context, tokens", None, unit="Any", more=True),
        Control("number", "min_quality", "Least quality index", None, unit="Any", more=True),
        replace(board_control(tables, benchmark), more=True),
    ]
    steps = [
        step("load", into="models", table=tables[_model_list]),
        step("sort", "models", "rows", by=["-released", "id"]),
        step("search", "rows", "found", text=t("{search}"), keys=["id", "model", "maker", "spellings"]),
        step("keep", "found", "rows"),
        keep_models(),
        step("keep", into="made"),
        KEEP_FEATURES,
        step("keep", where={"context": {"min": t("{min_context}")}, "index": {"min": t("{min_quality}")}}),
        step("keep", into="able"),
        step("keep", when="{!all}{!search}", where={"current": True}, rest="older"),
        *load_scores(tables, "board", "{benchmark}"),
        *(replace(each, when=f"{{!benchmark='{INDEX}'}}") for each in ADD_SCORES),
    ]
    return Chart("models", "models/", _VIEW, controls, steps, tables.dates, table_open=True)
