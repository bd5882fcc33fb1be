"""Price against quality, with the Pareto frontier."""

from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option
from paretoboard.charts.engine.evaluate import Step, step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.filters import (
    NOT_INDEPENDENT,
    board_control,
    keep_models,
    load_scores,
    model_controls,
)
from paretoboard.charts.traffic import BILL, PRICE_NOTES, TRAFFIC_WORDS, price, traffic_controls
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.models import ID, MODEL, model_names
from paretoboard.tables.prices import opening_offers, scored_offers
from paretoboard.tables.table import Column
from paretoboard.tables.tables import Tables

_COSTS = [
    Option(
        "tokens",
        "Price per million tokens",
        facts={"axis": "USD per million tokens, input and output blended"},
    ),
    Option("bill", "Monthly bill", facts={"axis": "USD a month"}),
    Option("task", "Measured cost per task", facts={"axis": "Measured USD per task"}),
]
_BY_TASK, _BY_PRICE = "{?cost='task'}", "{!cost='task'}"
_HOVER = ["model", "score", "conditions", "cost", "bill", "provider", "score_source", "price_source"]
_VIEW = View(
    title=t(f"[{_BY_TASK}Measured cost per task|Price] against [{{runs.benchmark}}|quality]"),
    conditions=t(
        f"{_BY_TASK}The cost of one task as each source measured it. A line joins a model's effort levels."
        f"|{TRAFFIC_WORDS}"
    ),
    columns=[
        MODEL,
        ID,
        Column("score", "Score", t("{runs.format}"), note="reported"),
        Column("cost", t("{chosen.cost.label}"), "usd"),
        Column("frontier", "On the frontier"),
        Column("conditions", "Conditions"),
        Column("date", "Date of score", "date"),
        Column("bill", "Monthly bill", "usd", hidden=t("{?cost='bill'}")),
        Column("provider", "Provider", note="terms"),
        Column("price_source", "Source of price", "source"),
        Column("score_source", "Source of score", "source"),
    ],
    x=Axis(t("{chosen.cost.axis} (log scale)"), "usd", "log"),
    y=Axis(t("{runs.axis}"), t("{runs.format}")),
    layers=[
        Layer(
            "line",
            "cost",
            "score",
            by="run",
            where="run",
            color="color",
            faint="run",
            silent=True,
            unlisted=True,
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
            hover=_HOVER,
        ),
    ],
    notes=[
        t("{?rows}The frontier joins the models that no cheaper one beats."),
        t("{#rows.id:count model} shown."),
        t("Left out: {#unscored:count model} with no score on this benchmark."),
        t(f"Left out: {{#unpriced:count model}} with a score but no [{_BY_TASK}measured cost|price]."),
        *PRICE_NOTES,
    ],
    hollow=NOT_INDEPENDENT,
    height=490,
    empty=t(
        "{?runs}No model has both a price and a score under these settings.|There are no "
        "benchmark scores yet."
    ),
)


def _steps(tables: Tables) -> list[Step]:
    return [
        *load_scores(tables, "board", "{benchmark}"),
        step("keep", "runs", "costed", where={"cost": {"known": True}}),
        step("choose", control="cost", among=["tokens", "bill", t("{?costed}task")]),
        # The page opens on a fraction of the offers. Another date or choice of offer loads them all.
        step("load", into="offers", table=tables[opening_offers], when="{?as_of=today}{?price='maker'}"),
        step("load", into="offers", table=tables[scored_offers], when="{!as_of=today}|{!price='maker'}"),
        step("load", into="models", table=tables[model_names]),
        keep_models("models"),
        step("match", "models", other=t("{scores}"), on="id", rest="unscored"),
        step("match", "offers", other=t(_BY_PRICE + "{models}"), on="id"),
        *price("offers"),
        step("keep", "offers", where={"per_million": {"above": 0}}),
        step("match", "scores", "rows", other=t("{offers}"), on="id"),
        step("join", other=t("{offers}"), on="id", keys=[*BILL, "per_million"]),
        step("derive", cells={"cost": t("{?cost='bill'}{.bill}|{.per_million}"), "label": t("{.model}")}),
        keep_models("costed"),
        step("sort", "costed", by=["effort_place"]),
        step(
            "derive",
            "costed",
            "rows",
            _BY_TASK,
            cells={"run": t("{.id} [{.harness}]"), "label": t("{.model}[ ({.effort})]")},
        ),
        step("frontier", x="cost", y="score", better=["lower", t("{runs.better}|higher")]),
        step("match", "models", other=[t("{rows}"), t("{too_short}")], on="id", rest="unpriced"),
    ]


def quality_chart(tables: Tables, benchmark: str | None) -> Chart:
    traffic, *rest = traffic_controls(tables.today, upfront=("traffic",))
    cost = Control("select", "cost", "Cost", "tokens", _COSTS)
    controls = [board_control(tables, benchmark), cost, traffic, *model_controls(tables), *rest]
    return Chart("price-quality", "", _VIEW, controls, _steps(tables), tables.dates)
