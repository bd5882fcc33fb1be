"""Benchmark scores."""

import re
from collections.abc import Iterator
from typing import Any, Literal

from paretoboard.analysis.scores import (
    Leaderboard,
    conditions,
    interval,
    place_of_effort,
    precedence,
)
from paretoboard.formats import Format, show
from paretoboard.records.benchmark import Benchmark
from paretoboard.records.score import Score
from paretoboard.tables.models import ModelCells, model_cells
from paretoboard.tables.sources import REPORTED, SOURCE_COLUMNS, source_cells
from paretoboard.tables.table import Column, Row, Table, cite, described
from paretoboard.tables.tables import Tables

EFFORTS = ("max", "xhigh", "high", "medium", "low", "minimal", "none")
"""Those that a reader can choose."""
_LINK = re.compile(r"\[([^\]]*)\]\([^)]*\)")
"""A note is Markdown, and a cell is plain text."""
_LIKE = ("benchmark", "tools")
_COLUMNS = [
    Column("model", "Model"),
    Column("benchmark", "Benchmark"),
    Column("value", "Score", "number", within=_LIKE),
    Column("stderr", "Standard error", "number", within=_LIKE),
    Column("ci_low", "Stated lower bound", "number", within=_LIKE),
    Column("ci_high", "Stated upper bound", "number", within=_LIKE),
    Column("effort", "Effort"),
    Column("harness", "Harness"),
    Column("tools", "With tools"),
    Column("conditions", "Conditions"),
    Column("date", "Date", "date"),
    Column("items", "Items", "integer"),
    Column("cost_per_task", "Cost per task", "usd", unit="USD", within=_LIKE),
    Column("run_cost", "Cost of the run", "usd", unit="USD", within=_LIKE),
    Column("seconds_per_task", "Time per task", "number", unit="s", within=_LIKE),
    Column("unit", "Unit", meaning="The benchmark's unit: percent, rating or points."),
    Column("low", "Lower bound", "number", within=_LIKE, meaning="Of the 95% interval that the site shows."),
    Column("high", "Upper bound", "number", within=_LIKE, meaning="Of the same interval."),
    Column("interval_basis", "Interval from", meaning="What that interval was worked out from."),
    Column("chosen", "Chosen", meaning="Whether this run stands for its model on the benchmark."),
]


def board_page(board: Leaderboard) -> str:
    return f"benchmarks/{board.benchmark.id}/"


def reported(score: Score) -> str | None:
    """Who reported a score, unless they are independent."""
    return REPORTED.get(score.source.reporter or "", "reporter not stated")


def score_format(board: Leaderboard) -> Format:
    return "percent" if board.benchmark.unit == "percent" else "number"


def _bar(run: Score, board: Leaderboard, places: int) -> dict[str, Any]:
    if not (bar := interval(run, board.benchmark)):
        return {}
    return {"low": round(bar.low, places), "high": round(bar.high, places), "interval_basis": bar.basis}


def scores(tables: Tables) -> Table:
    rows = (
        vars(run)
        | _bar(run, board, 4)
        | {"unit": board.benchmark.unit, "chosen": board.scores[run.model] is run}
        | source_cells(run.source, run)
        for board in tables.boards.values()
        for run in board.runs
    )
    about = "Every benchmark score. `chosen` marks the one that stands for its model."
    return Table.of("scores", rows, [*described(_COLUMNS, Score), *SOURCE_COLUMNS], about)


class ScoreRow(ModelCells):
    """One run on a leaderboard, or one value of the quality index."""

    board: str
    benchmark: str
    benchmark_page: str
    axis: str
    format: str
    better: Literal["higher", "lower"]
    ranked: int | None  # how many models the leaderboard has
    fitted: bool | None  # a value of the index, and not a measured score
    benchmarks: int | None  # how many a fitted value rests on
    provisional: bool | None  # a fitted value that needs scores which are not independent
    broad: bool  # false for a fitted value that rests on too little to be picked by default
    usual: bool | None  # for the index: the effort nearest to medium, taken where a user states none
    chosen: bool  # whether it stands for its model
    level: str | None  # the effort at which it stands for its model
    label: str
    effort: str | None
    effort_place: int | None  # 0 for the highest effort
    held_back: bool | None  # whether the model was also run at a higher effort
    reasons: bool
    released: str | None
    current: bool
    score: float
    shown: str
    low: float | None
    high: float | None
    interval: str | None
    interval_basis: str | None
    rank: str | None
    conditions: str | None
    harness: str | None
    setup: str | None
    reported: str | None  # by whom, unless they are independent
    measurer: str | None
    cost: float | None  # of one task, as measured
    date: str | None
    note: str | None
    release_source: str | None
    score_source: str | list[str]


def measure_name(benchmark: Benchmark) -> str | None:
    """Its `metric` as words. That is often a source's column, such as `average_score` or `Win Rate (%)`."""
    words = re.sub(r"_|\(%\)|%", " ", benchmark.metric or "").split()
    return " ".join(word.lower() if word.istitle() and len(word) > 2 else word for word in words) or None


def _board_cells(tables: Tables, board: Leaderboard) -> dict[str, Any]:
    benchmark = board.benchmark
    metric = measure_name(benchmark) or ("score" if benchmark.unit == "percent" else benchmark.unit)
    unit = " (%)" if benchmark.unit == "percent" else ""
    return {
        "board": board.id,
        "benchmark": board.name,
        "benchmark_page": board_page(board) + "?tools=with" * (board.tools and benchmark.id in tables.boards),
        "axis": f"{board.name}: {metric}{unit}{'' if benchmark.higher_is_better else ', lower is better'}",
        "format": score_format(board),
        "better": "higher" if benchmark.higher_is_better else "lower",
        "ranked": len(board.scores),
        "broad": True,
    }


def _task_cost(run: Score, board: Leaderboard) -> float | None:
    items = run.items or board.benchmark.items
    if run.cost_per_task is None and run.run_cost and items:
        return float(run.run_cost / items)
    return float(run.cost_per_task) if run.cost_per_task else None


def scored_cells(tables: Tables, model_id: str, effort: str | None) -> dict[str, Any]:
    """What every kind of score says of its model."""
    model = tables.catalog.models[model_id]
    return model_cells(tables.catalog, model_id) | {
        "effort": effort,
        "label": f"{model.name} ({effort})" if effort else model.name,
        "reasons": (effort or "").lower() != "none" and model_id in tables.reasoning,
        "released": model.released,
        "current": model_id in tables.current,
    }


def _held_back(tables: Tables, run: Score) -> bool:
    """Makers' names for efforts are not one scale, so a run is set against its own model's highest."""
    place, unknown = place_of_effort(run.effort), place_of_effort(None)
    own = tables.catalog.scores_by_model[run.model]
    return place > unknown or (
        place < unknown and any(place_of_effort(other.effort) < place for other in own)
    )


def _runs(tables: Tables, board: Leaderboard) -> Iterator[Row]:
    shared, style = _board_cells(tables, board), score_format(board)
    others = (run for run in sorted(board.runs, key=precedence) if board.scores[run.model] is not run)
    first: dict[tuple[str, str], Score] = {}
    for run in (*board.scores.values(), *others):
        bar, chosen = _bar(run, board, 2), board.scores[run.model] is run
        ends = bar and f"{show(bar['low'], style).removesuffix('%')}–{show(bar['high'], style)}"
        level, places = (run.effort or "").lower(), [cite(record) for record in board.records(run)]
        yield {
            **shared,
            **scored_cells(tables, run.model, run.effort),
            **bar,
            "chosen": chosen,
            "level": level if first.setdefault((run.model, level), run) is run and level in EFFORTS else None,
            "score": run.value,
            "shown": show(run.value, style),
            "interval": ends or None,
            "rank": "–".join(map(str, dict.fromkeys(board.ranks[run.model]))) if chosen else None,
            "conditions": conditions(run) or None,
            "effort_place": place_of_effort(run.effort),
            "held_back": _held_back(tables, run),
            "harness": run.harness,
            "setup": run.conditions,
            "reported": reported(run),
            "measurer": run.source.measurer,
            "cost": _task_cost(run, board),
            "date": run.date,
            "release_source": cite(tables.catalog.models[run.model].record_of("released")),
            "note": _LINK.sub(r"\1", " ".join(filter(None, (run.note, run.source.note)))) or None,
            "score_source": places if len(places) > 1 else places[0],
        }


def board_scores(tables: Tables) -> Table:
    """Every run of each leaderboard: those that stand for a model, best first, and then the others."""
    rows = (row for board in tables.boards.values() for row in _runs(tables, board))
    return Table.typed("board-scores", ScoreRow, rows)
