"""Price against quality, with the Pareto frontier. `views/quality.js` is the twin of its view."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from paretoboard.analysis.frontier import frontier
from paretoboard.analysis.offers import too_short
from paretoboard.analysis.packing import first_in_line, pack
from paretoboard.catalog import Catalog
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, State, options
from paretoboard.charts.directory import (
    NOT_INDEPENDENT,
    board_control,
    board_data,
    board_data_name,
    directory,
    model_cells,
    model_filters,
    passes,
)
from paretoboard.charts.traffic import (
    moment_of,
    price_notes,
    prices_for,
    quote_cells,
    scored_listings,
    scored_offers,
    traffic_controls,
    traffic_of,
    traffic_words,
)
from paretoboard.charts.view import Axis, Column, Layer, View
from paretoboard.formats import counted
from paretoboard.records.fields import midnight

COSTS = {"tokens": "Price per million tokens", "bill": "Monthly bill", "task": "Measured cost per task"}
_AXES = {
    "tokens": "USD per million tokens, input and output blended (log scale)",
    "bill": "USD a month (log scale)",
    "task": "Measured USD per task (log scale)",
}
_FRONTIER = "The frontier joins the models that no cheaper one beats."
_LAYERS = [
    Layer(
        "line", "cost", "score", by="run", where="run", color="color", faint="run", silent=True, unlisted=True
    ),
    Layer("step", "cost", "score", rows="frontier", name="Pareto frontier", silent=True),
    Layer(
        "point",
        "cost",
        "score",
        by="maker",
        color="color",
        label="label",
        hollow="reported",
        faint="behind",
        hover=["model", "score", "conditions", "cost", "bill", "provider", "score_source", "price_source"],
    ),
]
_BLANK = View(
    title="Price against quality",
    conditions="",
    columns=[],
    rows=[],
    layers=_LAYERS,
    series={"frontier": []},
    hollow=NOT_INDEPENDENT,
    height=490,
    empty="No model has both a price and a score under these settings.",
)
Rows = list[dict[str, Any]]


def _columns(board: Mapping[str, Any], cost: str) -> list[Column]:
    priced = [
        Column("bill", "Monthly bill", "usd", hidden=cost == "bill"),
        Column("provider", "Provider", note="terms"),
        Column("price_source", "Source of price", "source"),
    ]
    return [
        Column("model", "Model", link="page", note="maker", swatch="color"),
        Column("id", "Id", hidden=True),
        Column("score", "Score", board["format"], note="reported"),
        Column("cost", COSTS[cost], "usd"),
        Column("frontier", "On the frontier"),
        Column("conditions", "Conditions"),
        Column("date", "Date of score", "date"),
        *([] if cost == "task" else priced),
        Column("score_source", "Source of score", "source"),
    ]


def _by_task(names: Mapping[str, Any], board: Mapping[str, Any], state: State) -> Rows:
    rows = [run | model_cells(names, run["id"]) for run in board["costed"] if passes(names, run["id"], state)]
    for row in rows:
        row["run"] = f"{row['id']} {row['harness'] or ''}"
        row["label"] = f"{row['model']} ({row['effort']})" if row["effort"] else row["model"]
    return rows


def _by_price(catalog: Catalog, board: Mapping[str, Any], state: State, cost: str) -> Rows:
    names, quotes = directory(catalog), prices_for(scored_listings(catalog), state)
    tokens = state["requests"] * (state["input"] + state["output"] + state["reasoning"])
    rows = []
    for model, score in board["scores"].items():
        if model in quotes and passes(names, model, state):
            row = score | model_cells(names, model) | quote_cells(catalog, quotes[model], state)
            if row["bill"] > 0 and tokens:
                price = row["bill"] if cost == "bill" else float(f"{row['bill'] * 1e6 / tokens:.11e}")
                rows.append(row | {"cost": price, "label": row["model"]})
    return rows


def _view(catalog: Catalog, today: date, state: State) -> View:
    names, board = directory(catalog), board_data(catalog).get(board_data_name(state["benchmark"]))
    if not board:
        return replace(_BLANK, empty="There are no benchmark scores yet.")
    offered = [name for name in COSTS if name != "task" or board["costed"]]
    cost = state["cost"] if state["cost"] in offered else offered[0]
    rows = _by_task(names, board, state) if cost == "task" else _by_price(catalog, board, state, cost)
    points = [(row["cost"], row["score"]) for row in rows]
    best = frontier(points, "lower", "higher" if board["higher"] else "lower")
    on_frontier = set(best)
    for index, row in enumerate(rows):
        row |= {"frontier": index in on_frontier, "behind": index not in on_frontier}

    wanted = [model for model in names["models"] if passes(names, model, state)]
    scored = {model for model in wanted if model in board["scores"]}
    shown = len({row["id"] for row in rows})
    if cost == "task":
        short, lacks = 0, "measured cost"
        conditions = "The cost of one task as each source measured it. A line joins a model's effort levels."
    else:
        too_long = too_short(scored_listings(catalog), traffic_of(state).usage, moment_of(state))
        short, lacks, conditions = len(scored.intersection(too_long)), "price", traffic_words(state)
    reasons = [
        (len(wanted) - len(scored), "no score on this benchmark"),
        (len(scored) - shown - short, f"a score but no {lacks}"),
    ]
    missing = ", and ".join(f"{count:,} with {why}" for count, why in reasons if count)
    left_out = f"{counted(shown, 'model')} shown." + (missing and f" Left out: {missing}.")
    return replace(
        _BLANK,
        title=f"{COSTS[cost] if cost == 'task' else 'Price'} against {board['name']}",
        conditions=conditions,
        columns=_columns(board, cost),
        rows=rows,
        series={"frontier": [rows[index] for index in best]},
        x=Axis(_AXES[cost], "usd", "log"),
        y=Axis(board["title"], board["format"]),
        notes=[
            _FRONTIER,
            left_out,
            *([] if cost == "task" else price_notes(state, today.isoformat(), short)),
        ],
        choices={"cost": offered},
    )


def quality_chart(catalog: Catalog, today: date, benchmark: str | None) -> Chart:
    maker, open_weights = model_filters(catalog)
    traffic, *rest = traffic_controls(today, upfront=("traffic",))
    # The page opens on a third of the offers. Another date or choice of offer loads them all.
    rest = [replace(it, needs="scored-offers") if it.name in ("as_of", "price") else it for it in rest]
    opening = pack(catalog, first_in_line(scored_listings(catalog), midnight(today)))
    cost = Control("select", "cost", "Cost", "tokens", options(COSTS))
    return Chart(
        "price-quality",
        "",
        lambda state: _view(catalog, today, state),
        [board_control(catalog, benchmark), cost, traffic, maker, open_weights, *rest],
        script="quality",
        data={"today": today, "costs": COSTS, "axes": _AXES, "frontier": _FRONTIER},
        shared={
            "directory": directory(catalog),
            "opening-offers": opening,
            "scored-offers": scored_offers(catalog),
            **board_data(catalog),
        },
    )
