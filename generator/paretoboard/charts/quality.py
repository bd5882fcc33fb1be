"""Price against quality, with the Pareto frontier, and the models that stand out on it."""

from dataclasses import replace
from typing import Any

from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option
from paretoboard.charts.engine.evaluate import Step, step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.filters import (
    AT_EFFORT,
    EFFORT,
    HIDDEN,
    KEEP_RECENT,
    OLDER,
    SUCH_MODELS,
    UNKNOWN_WEIGHTS,
    board_control,
    by_main_makers,
    count_unknown_weights,
    keep_models,
    load_scores,
    model_controls,
)
from paretoboard.charts.leaderboard import HOLLOW, SCORE, SCORE_SOURCE
from paretoboard.charts.traffic import BILL, PRICE_NOTES, TRAFFIC_WORDS, price, traffic_controls
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.models import ID, MODEL
from paretoboard.tables.prices import opening_offers, scored_offers
from paretoboard.tables.quality import INDEX, model_kinds
from paretoboard.tables.table import Column
from paretoboard.tables.tables import Tables

_COSTS = [
    Option(
        "tokens",
        "Price per million tokens",
        facts={"axis": "USD per million tokens, input and output blended", "unit": "per million tokens"},
    ),
    Option("bill", "Monthly bill", facts={"axis": "USD a month", "unit": "a month"}),
    Option("task", "Measured cost per task", facts={"axis": "Measured USD per task", "unit": "per task"}),
]
_BY_TASK, _BY_PRICE = "{?cost='task'}", "{!cost='task'}"
_AT_EFFORT = "[{!effort='highest'} at effort {effort}]"
_NO_REASONING = "[{!reasoning}{?thinkers} Reasoning tokens are left out, and would add to the bill.]"
_CONDITIONS = f"{_BY_TASK}The cost of one task as each source measured it.|{TRAFFIC_WORDS}{_NO_REASONING}"
_EMPTY = t(
    "{!runs}There are no benchmark scores yet."
    f"|{{!scores}}No {SUCH_MODELS} has this score{_AT_EFFORT}."
    f"|{_BY_TASK}No {SUCH_MODELS} has a measured cost per task{_AT_EFFORT}."
    "|{?too_short}No model with this score has the context for so long a request."
    f"|No {SUCH_MODELS} with this score{_AT_EFFORT} has a price on {{as_of}}."
)
_UNSCORED = f"{{#unscored:count model}} with no [{{?runs.fitted}}index|score on this benchmark]{_AT_EFFORT}"
_UNPRICED = f"{{#unpriced:count model}} with a score but no [{_BY_TASK}measured cost|price]"
_HOVER = ["model", "score", "interval", "conditions", "cost", "provider", "score_source", "price_source"]
_MAKERS, _POINTS = by_main_makers(
    Layer("point", "cost", "score", label="label", hollow="reported", faint="behind", hover=_HOVER)
)
_PLOT = View(
    title=t(f"[{{runs.benchmark}}|Quality]{_AT_EFFORT} against [{_BY_TASK}measured cost per task|price]"),
    conditions=t(_CONDITIONS),
    columns=[
        MODEL,
        ID,
        SCORE,
        Column("interval", "95% interval", right=True),
        Column("cost", t("{chosen.cost.label}"), "usd"),
        Column("frontier", "On the frontier"),
        Column("conditions", "Conditions"),
        Column("effort", "Effort", hidden=True),
        Column("date", "Date of score", "date"),
        Column("bill", "Monthly bill", "usd", hidden=t("{?cost='bill'}")),
        Column("provider", "Provider", note="terms"),
        Column("price_source", "Source of price", "source"),
        replace(SCORE_SOURCE, label="Source of score"),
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
        *_POINTS,
    ],
    notes=[
        t(
            "{#rows.id:count model} shown, with any reasoning effort in brackets. The frontier joins "
            f"those that no cheaper one beats.[{_BY_TASK} A thin line joins a model's efforts.]"
            "[{?provisional} Provisional values stay off it.]"
        ),
        t(HIDDEN + "[ Of those, {missed.model} would be on the frontier.]"),
        t(f"Left out: {_UNSCORED}[, and {_UNPRICED}].|Left out: {_UNPRICED}."),
        UNKNOWN_WEIGHTS,
        *PRICE_NOTES,
    ],
    hollow=HOLLOW,
    height=500,
    empty=_EMPTY,
)
_PICKS = View(
    title=t(f"[{{runs.benchmark}}|Quality]{_AT_EFFORT}: the picks"),
    conditions=t(f"From every {SUCH_MODELS} with a score and a cost. [{_CONDITIONS}]"),
    columns=[
        Column("pick", "Pick", fixed=True),
        replace(MODEL, fixed=True),
        ID,
        Column("shown", t("{runs.benchmark}|Score"), note="basis", fixed=True),
        replace(SCORE, hidden=True),
        Column("cost", t("{chosen.cost.label}"), "usd", note="sold", cite="price_source", fixed=True),
        Column("rule", "Rule", fixed=True),
        replace(SCORE_SOURCE, hidden=True),
    ],
    rows=t("{picks}"),
    empty=t("{?rows}Only provisional values are left, and those are never picked.|" + _EMPTY.template),
)


def _priced(tables: Tables) -> list[Step]:
    """As `rows`, the scores that have a `cost`, best first. `thinkers` are those that reasoned."""
    return [
        *load_scores(tables, "board", "{benchmark}"),
        *AT_EFFORT,
        step("keep", "runs", "costed", where={"cost": {"known": True}}),
        step("choose", control="cost", among=["tokens", "bill", t("{?costed}task")]),
        step("limit", "scores", "makers", by="maker_id"),
        step("choose", control="maker", among=t("{makers.maker_id}")),
        count_unknown_weights("scores"),
        keep_models("scores"),
        # The page opens on a fraction of the offers. Another date or choice of offer loads them all.
        step("load", into="offers", table=tables[opening_offers], when="{?as_of=today}{?price='maker'}"),
        step("load", into="offers", table=tables[scored_offers], when="{!as_of=today}|{!price='maker'}"),
        step("match", "offers", other=t(_BY_PRICE + "{scores}"), on="id"),
        *price("offers"),
        step("keep", "offers", where={"per_million": {"above": 0}}),
        step("match", "scores", "rows", other=t("{offers}"), on="id"),
        step("join", other=t("{offers}"), on="id", keys=[*BILL, "per_million"]),
        step("derive", cells={"cost": t("{?cost='bill'}{.bill}|{.per_million}")}),
        keep_models("costed"),
        step("keep", "costed", when="{!effort='highest'}", where={"level": t("{effort}")}),
        step("sort", "costed", by=["effort_place"]),
        step("derive", "costed", "rows", _BY_TASK, cells={"run": t("{.id} [{.harness}]")}),
        step("keep", into="thinkers", where={"reasons": True}),
        step("standings"),
    ]


def _plotted(tables: Tables) -> list[Step]:
    axes: dict[str, Any] = {"x": "cost", "y": "score", "better": ["lower", t("{runs.better}|higher")]}
    return [
        step("load", into="models", table=tables[model_kinds]),
        keep_models("models"),
        step("match", "models", other=t("{scores}"), on="id", rest="unscored"),
        step("match", "models", other=[t("{rows}"), t("{too_short}")], on="id", rest="unpriced"),
        step("keep", into="whole", where={"provisional": [False, None]}),
        step("frontier", "whole", line="whole_frontier", **axes),
        *KEEP_RECENT,
        step("match", "whole_frontier", "missed", other=t("{hidden}"), on="id"),
        step("keep", into="provisional", where={"provisional": True}, rest="rows"),
        step("frontier", **axes),
        step("derive", "provisional", "rows", append=True, cells={"frontier": False, "behind": True}),
        *_MAKERS,
    ]


def _pick(name: str, of: str, rule: str) -> list[Step]:
    """Of several that tie, the two cheapest."""
    cells = {
        "pick": t(f"{name}[{{?#{of}>1}}, one of {{#{of}}} that tie]"),
        "rule": t(rule),
        "basis": t("[{?.fitted}index|{.benchmark}][, {.interval}][, {.conditions}][, {.reported}]"),
        "sold": t("{chosen.cost.unit}[, {.provider}][, {.terms}]"),
    }
    return [
        step("sort", of, "tied", by=["cost"]),
        step("limit", "tied", count=2),
        step("derive", "tied", "picks", append=True, cells=cells),
    ]


_PICK = [
    step("keep", into="firm", test="{!.provisional}"),
    step("keep", "firm", "top", where={"best": True}, rest="close"),
    step("keep", "close", where={"meets": True}),
    *_pick("Best", "top", "The best score[, though {#close:count other} cannot be told apart from it]."),
    step("keep", "firm", "value", where={"meets": True}),
    step("best", "value", key="cost", better="lower", format="usd"),
    *_pick("Best value", "value", "The cheapest whose 95% interval meets that of the best."),
    step("keep", "firm", "downloadable", where={"open_weights": True}),
    step("standings", "downloadable"),
    step("keep", "downloadable", test="{!open}{?.best}"),
    *_pick("Best open weights", "downloadable", "The best score of those whose weights anyone can download."),
]


def quality_charts(tables: Tables, benchmark: str | None) -> tuple[Chart, Chart, Chart]:
    """The home page's plot and picks, by the index if there is one, and the same plot for a benchmark."""
    traffic, *rest = traffic_controls(tables.today, upfront=("traffic",))
    cost = Control("select", "cost", "Cost", "tokens", _COSTS)
    others = [EFFORT, cost, traffic, *model_controls(tables), *rest]
    controls = [board_control(tables, INDEX if tables.index.values else benchmark), *others]
    priced = _priced(tables)
    plot = Chart("quality-for-price", "", _PLOT, [*controls, OLDER], priced + _plotted(tables), tables.dates)
    of_benchmark = [board_control(tables, benchmark), *others, replace(OLDER, default=True)]
    return (
        plot,
        Chart("quality-picks", "", _PICKS, controls, priced + _PICK, tables.dates, image=False),
        replace(plot, id="price-quality", controls=of_benchmark),
    )
