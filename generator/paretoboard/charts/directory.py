"""Models and scores as the plain rows that several charts share, and the controls that filter them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from paretoboard.analysis.scores import Leaderboard, conditions, effort_place, interval, leaderboards
from paretoboard.catalog import Catalog
from paretoboard.charts.colors import organization_color
from paretoboard.charts.controls import Control, Option, State
from paretoboard.charts.view import Row, cite
from paretoboard.formats import Format
from paretoboard.records.score import Score

REPORTED = {"independent": None, "vendor": "vendor-reported", "secondary": "secondary source"}
NOT_INDEPENDENT = "Not independently measured"


def model_page(model: str) -> str:
    return f"models/{model}/"


def board_page(board: Leaderboard) -> str:
    return f"benchmarks/{board.benchmark.id}/"


def board_link(catalog: Catalog, board: Leaderboard) -> str:
    """Its page, set to the runs with tools where the page offers both."""
    both = board.tools and board.benchmark.id in leaderboards(catalog)
    return board_page(board) + ("?tools=with" if both else "")


@lru_cache(maxsize=1)
def directory(catalog: Catalog) -> dict[str, Any]:
    """The shared data set `directory`: each model's name and openness, each maker's name and colour."""
    makers = sorted({model.maker for model in catalog.models.values()})
    return {
        "models": {name: [model.name, model.open_weights] for name, model in catalog.models.items()},
        "makers": {m: [catalog.organization_name(m), organization_color(catalog, m)] for m in makers},
    }


def model_cells(names: Mapping[str, Any], model: str) -> dict[str, Any]:
    maker, color = names["makers"][model.partition("/")[0]]
    return {
        "id": model,
        "model": names["models"][model][0],
        "maker": maker,
        "color": color,
        "page": model_page(model),
    }


def model_filters(catalog: Catalog) -> list[Control]:
    makers = [Option(maker, name) for maker, (name, _) in directory(catalog)["makers"].items()]
    return [
        Control("multi", "maker", "Maker", [], sorted(makers, key=lambda maker: maker.label.lower())),
        Control("toggle", "open", "Open weights only", False),
    ]


def passes(names: Mapping[str, Any], model: str, state: State) -> bool:
    made = not state["maker"] or model.partition("/")[0] in state["maker"]
    return made and (not state["open"] or bool(names["models"][model][1]))


def reported(score: Score) -> str | None:
    """Who reported a score, unless they are independent."""
    return REPORTED.get(score.source.reporter or "", "reporter not stated")


def score_format(board: Leaderboard) -> Format:
    return "percent" if board.benchmark.unit == "percent" else "number"


def score_title(board: Leaderboard) -> str:
    """Such as `Quiz 2, pass@1 (%)`."""
    benchmark = board.benchmark
    metric = benchmark.metric or ("score" if benchmark.unit == "percent" else benchmark.unit)
    unit = " (%)" if benchmark.unit == "percent" else ""
    return f"{board.name}: {metric}{unit}{'' if benchmark.higher_is_better else ', lower is better'}"


def score_cells(score: Score, board: Leaderboard) -> dict[str, Any]:
    """Cells that would be empty are left out."""
    bar = interval(score, board.benchmark)
    cells = {
        "score": score.value,
        "low": bar and round(bar.low, 2),
        "high": bar and round(bar.high, 2),
        "conditions": conditions(score) or None,
        "reported": reported(score),
        "measurer": score.source.measurer,
        "date": score.date and score.date.isoformat(),
        "score_source": cite(score),
    }
    return {key: value for key, value in cells.items() if value is not None}


def board_data_name(board_id: str) -> str:
    return f"scores/{board_id.replace(':', '/')}"


def _task_cost(score: Score, board: Leaderboard) -> float | None:
    items = score.items or board.benchmark.items
    if score.cost_per_task is None and score.run_cost and items:
        return float(score.run_cost / items)
    return float(score.cost_per_task) if score.cost_per_task else None


def _board_data(catalog: Catalog, board: Leaderboard) -> dict[str, Any]:
    costed: list[Row] = [
        score_cells(run, board)
        | {"id": run.model, "cost": cost, "effort": run.effort, "harness": run.harness}
        for run in sorted(board.runs, key=effort_place)
        if (cost := _task_cost(run, board))
    ]
    return {
        "name": board.name,
        "page": board_link(catalog, board),
        "title": score_title(board),
        "format": score_format(board),
        "higher": board.benchmark.higher_is_better,
        "scores": {model: score_cells(score, board) for model, score in board.scores.items()},
        "costed": costed,
    }


@lru_cache(maxsize=1)
def board_data(catalog: Catalog) -> dict[str, dict[str, Any]]:
    """A shared data set for each leaderboard: each model's score, and the runs whose cost was measured."""
    return {
        board_data_name(name): _board_data(catalog, board) for name, board in leaderboards(catalog).items()
    }


def board_control(catalog: Catalog, default: str | None = None) -> Control:
    """Picks a leaderboard, and loads its entry of `board_data`."""
    boards = leaderboards(catalog)
    options = [Option(name, board.name, needs=board_data_name(name)) for name, board in boards.items()]
    options.sort(key=lambda option: option.label.lower())
    return Control("select", "benchmark", "Benchmark", default or next(iter(boards), ""), options)
