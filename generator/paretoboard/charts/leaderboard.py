"""The index or one benchmark's scores: ranked with their error bars, and against release dates."""

from dataclasses import replace

from paretoboard.analysis.quality.values import OVERALL
from paretoboard.analysis.scores import Leaderboard
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option
from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.filters import (
    AT_EFFORT,
    EFFORT,
    HIDDEN,
    KEEP_RECENT,
    NOT_INDEPENDENT,
    OLDER,
    SUCH_MODELS,
    UNKNOWN_WEIGHTS,
    by_main_makers,
    count_unknown_weights,
    keep_models,
    load_scores,
    model_controls,
)
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.models import ID, MODEL
from paretoboard.tables.scores import board_page
from paretoboard.tables.table import Column
from paretoboard.tables.tables import Tables

MOST_DRAWN = 20
SCORE = Column(
    "score", t("{?runs.fitted}Index|Score"), t("{runs.format}"), t("{runs.digits}"), note="reported"
)
SCORE_SOURCE = Column("score_source", "Source", "source", hidden=t("{?runs.fitted}"))
"""An index rests on too many for a cell. They are in the CSV, under the chart and on the model's page."""
HOLLOW = t(f"{{?runs.fitted}}Provisional|{NOT_INDEPENDENT}")
_SCORE = Axis(t("{runs.axis}"), t("{runs.format}"))
_COLUMNS = [
    SCORE,
    Column("interval", "95% interval", right=True),
    Column("low", "Low", "number", hidden=True),
    Column("high", "High", "number", hidden=True),
    Column("conditions", "Conditions", note="note"),
    Column("date", "Date", "date"),
    SCORE_SOURCE,
]
_RANK = [
    step("limit", into="drawn", count=MOST_DRAWN),
    step("tally", "drawn", "names", by="label"),
    step("join", "drawn", other=t("{names}"), on="label", keys=["count"]),
    step("derive", "drawn", cells={"label": t("{?.count=1}{.label}|{.id}")}),
    step("standings", into="close"),
    step("keep", "close", "best", where={"best": True}, rest="close"),
    step("keep", "close", test="{?.meets}{!.provisional}"),
    step("keep", into="barred", where={"low": {"known": True}}, rest="unbarred"),
    step(
        "derive", into="runs_alike", cells={key: t(f"{{.{key}}}|not stated") for key in ("effort", "harness")}
    ),
]
_RANKING = View(
    title=t("{runs.benchmark}: scores and their error bars"),
    conditions=t(
        f"[{{?#rows>{MOST_DRAWN}}}The best {MOST_DRAWN} of ]{{#rows:count model}}, one score each: "
        "independent before vendor-reported, then the highest effort, then the newest."
    ),
    answer=t(
        "{best.model} [{?#best>1}share|has] the best [{?runs.fitted}index|score], {best.shown}"
        "[, but {#close:count other} cannot be told apart from [{?#best>1}them|it]]."
    ),
    columns=[MODEL, ID, Column("rank", "Rank", right=True), *_COLUMNS],
    x=_SCORE,
    y=Axis(scale="category"),
    layers=[
        Layer(
            "point",
            "score",
            "label",
            "drawn",
            by="maker",
            color="color",
            label="shown",
            low="low",
            high="high",
            hollow="reported",
        )
    ],
    hollow=HOLLOW,
    notes=[
        t(
            "{?barred}Error bars are 95% intervals[, {?rows.interval_basis='stated'}as the source "
            "states them]"
            "[, {?rows.interval_basis='standard error'}[{?rows.interval_basis='stated'}or ]from the "
            "source's standard error]"
            "[, {?rows.interval_basis='item count'}[{?#rows.interval_basis>1}or ]estimated from the "
            "number of items (Wilson)]"
            ". A rank is a range over the models whose bars meet."
            "|No source gives error bars, so close scores may not differ at all."
        ),
        t("{?barred}No error bar is known for {#unbarred:count score}."),
        t("The runs differ in {unlike.in}. The table gives the conditions of each."),
    ],
)
_INDEX = replace(
    _RANKING,
    title=t("[{runs.benchmark}|Quality index][{!effort='highest'} at effort {effort}]: the leaderboard"),
    conditions=t(
        f"[{{?#rows>{MOST_DRAWN}}}The best {MOST_DRAWN} of ]{{#rows:count model}}, "
        "[{?effort='highest'}each at its highest measured effort|from their runs at that effort]"
        ". Lines are 95% intervals.|Fitted to independent benchmark scores."
    ),
    columns=[*_RANKING.columns, Column("effort", "Effort", hidden=True)],
    notes=[
        t(
            "{?rows}A rank is a range, since one model outranks another only if their intervals do not meet. "
            "It is among all {#ranked:count model} ranked in this domain and at this effort."
        ),
        t("{?rows.provisional}A provisional value needs scores that are not independent, and has no rank."),
        t(HIDDEN),
        UNKNOWN_WEIGHTS,
    ],
    empty=t(
        f"{{?runs}}No {SUCH_MODELS} has this index[{{!effort='highest'}} at effort {{effort}}]."
        "|There is no index yet. It needs independent scores of three models on three benchmarks."
    ),
)
_MAKERS, _POINTS = by_main_makers(
    Layer("point", "released", "score", label="model", hollow="reported", faint="behind")
)
_DATE = [
    step("keep", where={"released": {"known": True}}, rest="undated"),
    step("sort", by=["released"]),
    step("frontier", x="released", y="score", better=["lower", t("{runs.better}")]),
    *_MAKERS,
]
_TIMELINE = View(
    title=t("{runs.benchmark}: score against release date"),
    conditions=(
        "The line joins the models that beat every earlier one. A run may be later than its model's release."
    ),
    columns=[MODEL, ID, Column("released", "Released", "date", cite="release_source"), *_COLUMNS],
    x=Axis("Release date", scale="date"),
    y=_SCORE,
    layers=[Layer("step", "released", "score", "frontier", silent=True), *_POINTS],
    hollow=NOT_INDEPENDENT,
    notes=[t("Left out: {#undated:count model} with no release date.")],
    empty="None of these models has a release date.",
)


def index_chart(tables: Tables) -> Chart:
    found = dict.fromkeys([OVERALL, *(one.domain for one in tables.index.values)])
    domain = Control("select", "domain", "Domain", OVERALL, [Option(it, it.capitalize()) for it in found])
    steps = [
        *load_scores(tables, "board", "quality:{domain}"),
        *AT_EFFORT,
        step("keep", "scores", "ranked", test="{!.provisional}"),
        step("choose", control="maker", among=t("{scores.maker_id}")),
        count_unknown_weights("scores"),
        keep_models("scores"),
        step("standings", "scores", "rows"),
        *KEEP_RECENT,
        *_RANK,
    ]
    controls = [domain, EFFORT, *model_controls(tables), OLDER]
    return Chart("quality-index", "quality/", _INDEX, controls, steps, table_open=True)


def leaderboard_charts(tables: Tables, boards: list[Leaderboard], image: bool) -> tuple[Chart, Chart]:
    """For one benchmark's leaderboards: its runs without tools, and then those with."""
    uses = [
        Option(
            *(("with", "With tools") if board.tools else ("without", "Without tools")),
            facts={"board": board.id},
        )
        for board in boards
    ]
    controls = [Control("select", "tools", "Runs", "without", uses)] if len(uses) > 1 else []
    load, facts = (
        load_scores(tables, "board", "{chosen.tools.board}|{board}", "rows"),
        {"board": boards[0].id},
    )
    kinds = {"effort": "reasoning effort", "harness": "harness", "measurer": "who measured them"}
    unlike = [
        step("select", "best", "unlike", f"{{?#runs_alike.{key}>1}}", append=True, cells={"in": words})
        for key, words in kinds.items()
    ]
    name, page = boards[0].benchmark.id, board_page(boards[0])
    return (
        Chart(f"benchmark-{name}", page, _RANKING, controls, load + _RANK + unlike, facts, image=image),
        Chart(f"timeline-{name}", page, _TIMELINE, controls, load + _DATE, facts, image=False),
    )
