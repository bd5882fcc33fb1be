"""The controls that narrow a chart to some models or to one benchmark."""

from collections.abc import Sequence
from dataclasses import replace

from paretoboard.charts.controls import Control, Option
from paretoboard.tables.models import model_names
from paretoboard.tables.quality import measures
from paretoboard.tables.scores import EFFORTS
from paretoboard.tables.table import Row
from paretoboard.tables.tables import Tables

MAIN_MAKERS = 9


def options_in(rows: Sequence[Row], value: str, label: str) -> list[Option]:
    """The values of one column under the labels of another, in alphabetical order."""
    labels = {row[value]: row[label] for row in rows}
    return [Option(key, labels[key]) for key in sorted(labels, key=lambda key: (labels[key].lower(), key))]


def model_controls(tables: Tables, *, more: bool = False) -> list[Control]:
    """The makers of the best models head the list, so that a long one need seldom be scrolled."""
    main = list(dict.fromkeys(one.model.partition("/")[0] for one in tables.index.values))[:MAIN_MAKERS]
    makers = options_in(tables[model_names].rows, "maker_id", "maker")
    makers.sort(key=lambda maker: maker.value not in main)
    return [
        Control("multi", "maker", "Maker", [], makers, more=more),
        Control("toggle", "open", "Open weights only", False, more=more),
    ]


def board_control(tables: Tables, default: str | None = None) -> Control:
    """The index comes first, and superseded benchmarks last."""

    def place(option: Option) -> int:
        board = tables.boards.get(option.value)
        return 1 + bool(board.benchmark.superseded_by) if board else 0

    options = sorted(options_in(tables[measures].rows, "board", "benchmark"), key=place)
    return Control("select", "benchmark", "Benchmark", default or next(iter(tables.boards), ""), options)


EFFORT = Control(
    "select",
    "effort",
    "Reasoning effort",
    "highest",
    [Option("highest", "Highest measured"), *(Option(effort, effort.capitalize()) for effort in EFFORTS)],
)
USUAL_EFFORTS = [Option("usual", "Nearest to medium"), *EFFORT.options[1:]]
"""For a reader who says which effort they run a model at."""


def effort_control(label: str) -> Control:
    """For a view that weighs every effort unless the reader names one. `label` says how."""
    return replace(EFFORT, default="any", options=[Option("any", label), *EFFORT.options])


OLDER = Control("toggle", "older", "Older models", False)
