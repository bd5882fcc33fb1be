"""Benchmark scores."""

from collections.abc import Iterator
from typing import Any

from paretoboard.analysis.scores import Leaderboard, conditions, effort_place, interval, precedence
from paretoboard.formats import Format, show
from paretoboard.records.score import Score
from paretoboard.tables.models import model_cells
from paretoboard.tables.sources import REPORTED, SOURCE_COLUMNS, source_cells
from paretoboard.tables.table import Column, Row, Table, cite, described
from paretoboard.tables.tables import Tables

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


def _board_cells(tables: Tables, board: Leaderboard) -> dict[str, Any]:
    benchmark = board.benchmark
    metric = benchmark.metric or ("score" if benchmark.unit == "percent" else benchmark.unit)
    unit = " (%)" if benchmark.unit == "percent" else ""
    return {
        "board": board.id,
        "benchmark": board.name,
        "benchmark_page": board_page(board) + "?tools=with" * (board.tools and benchmark.id in tables.boards),
        "axis": f"{board.name}: {metric}{unit}{'' if benchmark.higher_is_better else ', lower is better'}",
        "format": score_format(board),
        "better": "higher" if benchmark.higher_is_better else "lower",
        "ranked": len(board.scores),
    }


def _task_cost(run: Score, board: Leaderboard) -> float | None:
    items = run.items or board.benchmark.items
    if run.cost_per_task is None and run.run_cost and items:
        return float(run.run_cost / items)
    return float(run.cost_per_task) if run.cost_per_task else None


def _runs(tables: Tables, board: Leaderboard) -> Iterator[Row]:
    shared, style = _board_cells(tables, board), score_format(board)
    others = (run for run in sorted(board.runs, key=precedence) if board.scores[run.model] is not run)
    for run in (*board.scores.values(), *others):
        bar, chosen = _bar(run, board, 2), board.scores[run.model] is run
        ends = bar and f"{show(bar['low'], style).removesuffix('%')}–{show(bar['high'], style)}"
        yield {
            **shared,
            **model_cells(tables.catalog, run.model),
            **bar,
            "chosen": chosen,
            "score": run.value,
            "interval": ends or None,
            "rank": "–".join(map(str, dict.fromkeys(board.ranks[run.model]))) if chosen else None,
            "may_lead": chosen and board.ranks[run.model][0] == 1,
            "conditions": conditions(run) or None,
            "effort": run.effort,
            "effort_place": effort_place(run),
            "harness": run.harness,
            "reported": reported(run),
            "measurer": run.source.measurer,
            "cost": _task_cost(run, board),
            "date": run.date,
            "released": tables.catalog.models[run.model].released,
            "release_source": cite(tables.catalog.models[run.model]),
            "note": " ".join(filter(None, (run.note, run.source.note))) or None,
            "score_source": cite(run),
        }


def board_scores(tables: Tables) -> Table:
    """Every run of each leaderboard: those that stand for a model, best first, and then the others."""
    return Table.of("board-scores", (row for board in tables.boards.values() for row in _runs(tables, board)))
