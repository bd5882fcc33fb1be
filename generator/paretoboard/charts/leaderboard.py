"""One benchmark's scores: ranked with their error bars, and against the models' release dates."""

from paretoboard.analysis.scores import Leaderboard
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option
from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.filters import NOT_INDEPENDENT, load_scores
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.models import ID, MODEL
from paretoboard.tables.scores import board_page
from paretoboard.tables.table import Column
from paretoboard.tables.tables import Tables

MOST_DRAWN = 30
_SCORE = Axis(t("{runs.axis}"), t("{runs.format}"))
_COLUMNS = [
    Column("score", "Score", _SCORE.format, note="reported"),
    Column("interval", "95% interval", right=True),
    Column("low", "Low", "number", hidden=True),
    Column("high", "High", "number", hidden=True),
    Column("conditions", "Conditions", note="note"),
    Column("date", "Date", "date"),
    Column("score_source", "Source", "source"),
]
_RANK = [
    step("limit", into="drawn", count=MOST_DRAWN),
    step("tally", "drawn", "names", by="model"),
    step("join", "drawn", other=t("{names}"), on="model", keys=["count"]),
    step("derive", "drawn", cells={"label": t("{?.count=1}{.model}|{.id}"), "text": t("{.score:.format}")}),
    step("best", into="best", key="score", better=t("{runs.better}"), format=t("{runs.format}")),
    step("match", into="top", other=t("{best}"), on="id", rest="close"),
    step("keep", "close", where={"may_lead": True}),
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
        "{best.model} [{?#best>1}share|has] the best score, {best.score:runs.format}"
        "[, but {#close:count other} cannot be told apart from it]."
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
            label="text",
            low="low",
            high="high",
            hollow="reported",
        )
    ],
    hollow=NOT_INDEPENDENT,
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
_DATE = [
    step("keep", where={"released": {"known": True}}, rest="undated"),
    step("sort", by=["released"]),
    step("frontier", x="released", y="score", better=["lower", t("{runs.better}")]),
]
_TIMELINE = View(
    title=t("{runs.benchmark}: score against release date"),
    conditions=(
        "The line joins the models that beat every earlier one. A run may be later than its model's release."
    ),
    columns=[MODEL, ID, Column("released", "Released", "date", cite="release_source"), *_COLUMNS],
    x=Axis("Release date", scale="date"),
    y=_SCORE,
    layers=[
        Layer("step", "released", "score", "frontier", silent=True),
        Layer(
            "point",
            "released",
            "score",
            by="maker",
            color="color",
            label="model",
            hollow="reported",
            faint="behind",
        ),
    ],
    hollow=NOT_INDEPENDENT,
    notes=[t("Left out: {#undated:count model} with no release date.")],
    empty="None of these models has a release date.",
)


def leaderboard_charts(tables: Tables, boards: list[Leaderboard]) -> tuple[Chart, Chart]:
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
        Chart(f"benchmark-{name}", page, _RANKING, controls, load + _RANK + unlike, facts),
        Chart(f"timeline-{name}", page, _TIMELINE, controls, load + _DATE, facts),
    )
