"""One benchmark's scores: ranked with their error bars, and against the models' release dates."""

from typing import Any

from paretoboard.analysis.frontier import Better, frontier
from paretoboard.analysis.scores import Leaderboard, interval
from paretoboard.catalog import Catalog
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option, State
from paretoboard.charts.directory import (
    NOT_INDEPENDENT,
    board_page,
    directory,
    model_cells,
    score_cells,
    score_format,
    score_title,
)
from paretoboard.charts.view import Axis, Column, Layer, View, cite
from paretoboard.formats import counted, listed, show
from paretoboard.records.score import Score

MOST_DRAWN = 60
_BASES = {
    "stated": "as the source states them",
    "standard error": "from the source's standard error",
    "item count": "estimated from the number of items (Wilson)",
}


def score_row(catalog: Catalog, score: Score, board: Leaderboard) -> dict[str, Any]:
    row = model_cells(directory(catalog), score.model) | score_cells(score, board)
    style = score_format(board)
    if note := " ".join(filter(None, (score.note, score.source.note))):
        row["note"] = note
    if "low" in row:
        row["interval"] = f"{show(row['low'], style).removesuffix('%')}–{show(row['high'], style)}"
    if board.scores[score.model] is score:
        best, worst = board.ranks[score.model]
        row["rank"] = f"{best}" if best == worst else f"{best}–{worst}"
    return row


def _columns(board: Leaderboard, *first: Column) -> list[Column]:
    return [
        Column("model", "Model", link="page", note="maker", swatch="color"),
        Column("id", "Id", hidden=True),
        *first,
        Column("score", "Score", score_format(board), note="reported"),
        Column("interval", "95% interval", right=True),
        Column("low", "Low", "number", hidden=True),
        Column("high", "High", "number", hidden=True),
        Column("conditions", "Conditions", note="note"),
        Column("date", "Date", "date"),
        Column("score_source", "Source", "source"),
    ]


def _bar_notes(board: Leaderboard) -> list[str]:
    bars = [interval(score, board.benchmark) for score in board.scores.values()]
    bases = [basis for basis in _BASES if any(bar and bar.basis == basis for bar in bars)]
    if not bases:
        return ["No source gives error bars, so close scores may not differ at all."]
    notes = [
        f"Error bars are 95% intervals, {', or '.join(_BASES[basis] for basis in bases)}. "
        "A rank is a range over the models whose bars meet."
    ]
    return (
        [*notes, f"No error bar is known for {counted(bars.count(None), 'score')}."]
        if None in bars
        else notes
    )


def _unlike(board: Leaderboard) -> list[str]:
    scores = board.scores.values()
    kinds: dict[str, set[str | None]] = {
        "reasoning effort": {score.effort for score in scores},
        "harness": {score.harness for score in scores},
        "who measured them": {score.source.measurer for score in scores},
    }
    differing = listed([kind for kind, values in kinds.items() if len(values) > 1])
    return [f"The runs differ in {differing}. The table gives the conditions of each."] if differing else []


def _ranking(catalog: Catalog, board: Leaderboard) -> View:
    rows = [score_row(catalog, score, board) for score in board.scores.values()]
    names = [row["model"] for row in rows[:MOST_DRAWN]]
    for row in rows[:MOST_DRAWN]:
        row["label"] = row["model"] if names.count(row["model"]) == 1 else row["id"]
        row["text"] = show(row["score"], score_format(board))
    tied = sum(best == 1 for best, _ in board.ranks.values())
    lead = f"{rows[0]['model']} has the best score, {rows[0]['text']}"
    drawn = f"The best {MOST_DRAWN} of " if len(rows) > MOST_DRAWN else ""
    return View(
        title=f"{board.name}: scores and their error bars",
        conditions=f"{drawn}{counted(len(rows), 'model')}, one score each: "
        "independent before vendor-reported, then the highest effort, then the newest.",
        answer=f"{lead}, but {counted(tied - 1, 'other')} cannot be told apart from it."
        if tied > 1
        else f"{lead}.",
        columns=_columns(board, Column("rank", "Rank", right=True)),
        rows=rows,
        x=Axis(score_title(board), score_format(board)),
        y=Axis(scale="category"),
        layers=[
            Layer(
                "point",
                "score",
                "label",
                where="label",
                by="maker",
                color="color",
                label="text",
                low="low",
                high="high",
                hollow="reported",
            )
        ],
        hollow=NOT_INDEPENDENT,
        notes=[*_bar_notes(board), *_unlike(board)],
    )


def _timeline(catalog: Catalog, board: Leaderboard) -> View:
    dated = [(score, day) for score in board.scores.values() if (day := catalog.models[score.model].released)]
    dated.sort(key=lambda pair: pair[1])
    better: Better = "higher" if board.benchmark.higher_is_better else "lower"
    records = set(frontier([(day.toordinal(), score.value) for score, day in dated], "lower", better))
    rows = []
    for index, (score, day) in enumerate(dated):
        marks = {"record": index in records, "behind": index not in records}
        facts = {"released": day, "release_source": cite(catalog.models[score.model])}
        rows.append(score_row(catalog, score, board) | facts | marks)
    undated = len(board.scores) - len(rows)
    return View(
        title=f"{board.name}: score against release date",
        conditions="The line joins the models that beat every earlier one. "
        "A run may be later than its model's release.",
        columns=_columns(board, Column("released", "Released", "date", cite="release_source")),
        rows=rows,
        x=Axis("Release date", scale="date"),
        y=Axis(score_title(board), score_format(board)),
        layers=[
            Layer("step", "released", "score", where="record", silent=True),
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
        notes=[f"Left out: {counted(undated, 'model')} with no release date."] if undated else [],
        empty="None of these models has a release date.",
    )


def leaderboard_charts(catalog: Catalog, boards: list[Leaderboard]) -> tuple[Chart, Chart]:
    """For one benchmark's leaderboards: its runs without tools, with them, or both."""
    by_use = {"with" if board.tools else "without": board for board in sorted(boards, key=lambda b: b.tools)}
    uses = [Option(use, "With tools" if use == "with" else "Without tools") for use in by_use]
    controls = [Control("select", "tools", "Runs", "without", uses)] if len(uses) > 1 else []

    def board(state: State) -> Leaderboard:
        return by_use[state.get("tools", uses[0].value)]

    name, page = boards[0].benchmark.id, board_page(boards[0])
    return (
        Chart(f"benchmark-{name}", page, lambda state: _ranking(catalog, board(state)), controls),
        Chart(f"timeline-{name}", page, lambda state: _timeline(catalog, board(state)), controls),
    )
