"""The controls that narrow a chart to some models or to one benchmark, and their steps."""

from paretoboard.charts.controls import Control, Option
from paretoboard.charts.engine.evaluate import Step, step
from paretoboard.charts.engine.templates import t
from paretoboard.tables.models import model_names
from paretoboard.tables.quality import measures
from paretoboard.tables.scores import board_scores
from paretoboard.tables.table import Column, Row
from paretoboard.tables.tables import Tables

NOT_INDEPENDENT = "Not independently measured"


def options_in(rows: list[Row], value: str, label: str) -> list[Option]:
    """The values of one column under the labels of another, in alphabetical order."""
    labels = {row[value]: row[label] for row in rows}
    return [Option(key, labels[key]) for key in sorted(labels, key=lambda key: (labels[key].lower(), key))]


def model_controls(tables: Tables, *, more: bool = False) -> list[Control]:
    return [
        Control(
            "multi",
            "maker",
            "Maker",
            [],
            options_in(tables[model_names].rows, "maker_id", "maker"),
            more=more,
        ),
        Control("toggle", "open", "Open weights only", False, more=more),
    ]


def keep_models(of: str = "rows") -> Step:
    """Applies `model_controls` to any rows that have a model's cells."""
    return step("keep", of, where={"maker_id": t("{maker}"), "open_weights": t("{?open}")})


def board_control(tables: Tables, default: str | None = None) -> Control:
    options = options_in(tables[measures].rows, "board", "benchmark")
    return Control("select", "benchmark", "Benchmark", default or next(iter(tables.boards), ""), options)


def load_scores(tables: Tables, by: str, keys: str, into: str = "scores") -> list[Step]:
    """The `runs` of some leaderboards or models, and those of them that stand for a model."""
    return [
        step(
            "load",
            into="runs",
            table=tables[measures if by == "board" else board_scores],
            by=by,
            keys=t(keys),
        ),
        step("keep", "runs", into, where={"chosen": True}),
    ]


ADD_SCORES = [
    step("derive", "scores", "qualified", cells={"conditions": t("[{.conditions}][, {.reported}]")}),
    step("join", other=t("{qualified}"), on="id", keys=["score", "conditions", "score_source"]),
]
"""Gives each row its model's score, for the column `SCORE`."""
SCORE = Column(
    "score", t("{scores.benchmark}|Score"), t("{scores.format}"), note="conditions", cite="score_source"
)
