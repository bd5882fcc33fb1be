"""The controls that narrow a chart to some models or to one benchmark, and their steps."""

from dataclasses import replace

from paretoboard.charts.controls import Control, Option
from paretoboard.charts.engine.evaluate import Step, step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.view import Layer
from paretoboard.tables.models import model_names
from paretoboard.tables.quality import measures
from paretoboard.tables.scores import EFFORTS, board_scores
from paretoboard.tables.table import Column, Row
from paretoboard.tables.tables import Tables

NOT_INDEPENDENT = "Not independently measured"
MAIN_MAKERS = 9


def options_in(rows: list[Row], value: str, label: str) -> list[Option]:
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


def keep_models(of: str = "rows") -> Step:
    """Applies `model_controls` to any rows that have a model's cells."""
    return step("keep", of, where={"maker_id": t("{maker}"), "open_weights": t("{?open}")})


def count_unknown_weights(of: str = "rows") -> Step:
    """Goes before `keep_models`, for the note `UNKNOWN_WEIGHTS`."""
    where = {"maker_id": t("{maker}"), "open_weights": [None]}
    return step("keep", of, "unknown_weights", "{?open}", where=where)


UNKNOWN_WEIGHTS = t("Left out: {#unknown_weights.id:count model} whose weights may or may not be open.")
SUCH_MODELS = "[{?open}open-weights ]model[ by {chosen.maker.label}]"
"""Names what `model_controls` ask for, as in "No open-weights model by Acme"."""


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
_MEASURED = [t(f"{{?levels.level='{effort}'}}{effort}") for effort in EFFORTS]
AT_EFFORT = [
    step("tally", "runs", "levels", by="level"),
    step("choose", control="effort", among=["highest", *_MEASURED]),
    step("keep", "runs", "scores", "{!effort='highest'}", where={"level": t("{effort}")}),
    step("sort", "scores", when="{!effort='highest'}", by=[t("[{?scores.better='higher'}-]score")]),
]
"""After `load_scores`, takes the `scores` at the `EFFORT` that the reader chose, best first."""


OLDER = Control("toggle", "older", "Older models", False)
_CROWDED = "{!older}{!as_of<today}{?#rows>30}{?#recent>14}"
KEEP_RECENT = [
    step("keep", into="recent", test="{!.dated}|{?.best}|{?.meets}"),
    step("match", when=_CROWDED, other=t("{recent}"), on="id", rest="hidden"),
]
"""After `standings`, applies `OLDER` if enough rows are recent. Any that may be the best stay."""
HIDDEN = "Hidden until “Older models” is ticked: {#hidden.id:count model} over a year old or being withdrawn."


def by_main_makers(point: Layer) -> tuple[list[Step], list[Layer]]:
    """Colours the makers on the frontier and then those of the first rows. The others are grey."""
    steps = [
        step("sort", into="makers", by=["behind"]),
        step("limit", "makers", by="maker"),
        step("limit", "makers", count=MAIN_MAKERS),
        step("match", into="major", other=t("{makers}"), on="maker", rest="minor"),
    ]
    main = replace(point, rows="major", by="maker", color="color")
    return steps, [main, replace(point, rows="minor", name="Other makers")]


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
