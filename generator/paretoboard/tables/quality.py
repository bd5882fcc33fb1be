"""The quality index: as it is published, and as scores that charts can rank like a benchmark's."""

from math import exp
from statistics import median
from typing import Any, TypedDict

from paretoboard.analysis.efforts import level, usual_effort
from paretoboard.analysis.quality.index import ANCHORS
from paretoboard.analysis.quality.values import OVERALL, Evidence, Quality
from paretoboard.analysis.scores import place_of_effort
from paretoboard.catalog import grouped
from paretoboard.formats import as_shown, counted, show
from paretoboard.tables.scores import ScoreRow, board_scores, score_format, scored_cells
from paretoboard.tables.sources import SOURCE_COLUMNS
from paretoboard.tables.table import Column, Row, Table, cite
from paretoboard.tables.tables import Tables

INDEX = f"quality:{OVERALL}"
"""The overall index's id among the leaderboards'. No benchmark's can be the same."""
_LIKE = ("domain",)
_STEP = 10
"""The points of the index whose worth `index_meaning` tells."""
_COLUMNS = [
    Column("model", "Model", meaning="The model's id."),
    Column("domain", "Domain", meaning="`overall`, or the one skill whose benchmarks were used."),
    Column(
        "effort", "Effort", meaning="The reasoning effort. Empty for the value that stands for the model."
    ),
    Column("value", "Quality index", "decimal", within=_LIKE, meaning="The index, fitted to the scores."),
    Column("ci_low", "Lower bound", "number", 4, within=_LIKE, meaning="Of its 95% interval."),
    Column("ci_high", "Upper bound", "number", 4, within=_LIKE, meaning="Of the same interval."),
    Column("benchmarks", "Benchmarks", "integer", meaning="How many benchmarks it rests on."),
    Column(
        "rank_best", "Best rank", "integer", within=_LIKE, meaning="The best rank that its interval allows."
    ),
    Column("rank_worst", "Worst rank", "integer", within=_LIKE, meaning="The worst."),
    Column("provisional", "Provisional", meaning="Whether it needs scores that are not independent."),
    Column(
        "at_effort", "At effort", meaning="The effort that the value is at. Empty if its runs state none."
    ),
    Column("broad", "Broad", meaning="Whether it rests on enough benchmarks and domains to be picked."),
]


def _nearest(one: Quality) -> list[Evidence]:
    """The scores at its own effort, or with none, or for the headline, all that it rests on."""
    own = [each for each in one.evidence if level(each.score.effort) == one.level] if one.level else []
    return own or list(one.evidence)


def _places(one: Quality) -> list[str]:
    """A score from each of its sources."""
    return [cite(own[0].score) for own in grouped(_nearest(one), lambda it: it.score.source.label).values()]


def _row(one: Quality) -> Row:
    sources = [each.score.source for each in _nearest(one)]
    return {
        **{key: getattr(one, key) for key in ("model", "domain", "benchmarks", "provisional", "broad")},
        "effort": one.level,
        "at_effort": one.effort,
        **{key: round(getattr(one, key), 2) for key in ("value", "ci_low", "ci_high")},
        **dict(zip(("rank_best", "rank_worst"), one.rank or (), strict=False)),
        "source": "Fitted to scores from " + "; ".join(dict.fromkeys(source.label for source in sources)),
        "checked": min(source.checked for source in sources),
        "flags": "estimate",
        "record": " ".join(cite(each.score) for each in _nearest(one)),
    }


def quality(tables: Tables) -> Table:
    about = (
        "The quality index by domain and effort. Where `effort` is empty, `record` lists every score that "
        "the model's values rest on; elsewhere, those at that effort if there are any."
    )
    return Table.of("quality", map(_row, tables.index.values), [*_COLUMNS, *SOURCE_COLUMNS], about)


def index_meaning(tables: Tables) -> str:
    """One line that gives a newcomer a feel for the scale. Empty if there is no index."""
    index = tables.index
    firm = [it for it in index.values if it.headline and it.domain == OVERALL and not it.provisional]
    if not firm:
        return ""
    anchors = tables.anchors or ANCHORS
    known = index.of(max(anchors, key=anchors.__getitem__)) if index.anchored else None
    other = known if known and known is not firm[0] else firm[-1]
    lifted = 100 / (1 + exp(-_STEP * median(it.slope for it in index.benchmarks)))
    return (
        f"The best model has an index of {firm[0].value:.1f}, and {tables.catalog.models[other.model].name} "
        f"has {other.value:.0f}; {_STEP} points lift a typical benchmark score from 50% to {lifted:.0f}%."
    )


def _conditions(one: Quality) -> str:
    basis = counted(one.benchmarks, "benchmark")
    if not one.effort:
        return f"effort not stated, {basis}"
    own = {each.score.benchmark for each in one.evidence if level(each.score.effort) == one.effort}
    part = f" ({len(own) or 'none'} at this effort)" * (len(own) < one.benchmarks)
    return f"effort {one.effort}, {basis}{part}"


def _scores_behind(tables: Tables, one: Quality) -> str:
    """On each leaderboard, the run at this effort, or else at the highest."""
    said = []
    for name, own in grouped(one.evidence, lambda each: each.leaderboard).items():
        run = min((each.score for each in own), key=lambda run: level(run.effort) != one.effort)
        board, other = tables.boards[name], level(run.effort) != one.effort
        effort = f" ({run.effort or 'effort not stated'})" * other
        said.append(f"{board.name} {show(run.value, score_format(board))}{effort}")
    return "; ".join(said)


def _score(tables: Tables, one: Quality) -> dict[str, Any]:
    name = "Quality index" + ("" if one.domain == OVERALL else f", {one.domain}")
    score, low, high = (as_shown(value, "decimal") for value in (one.value, one.ci_low, one.ci_high))
    return scored_cells(tables, one.model, one.effort) | {
        "board": f"quality:{one.domain}",
        "benchmark": name,
        "benchmark_page": "quality/" + f"?domain={one.domain}" * (one.domain != OVERALL),
        "axis": name,
        "format": "decimal",
        "better": "higher",
        "fitted": True,
        "chosen": one.headline,
        "level": one.level,
        "effort_place": place_of_effort(one.effort),
        "broad": one.broad,
        "score": score,
        "shown": f"{score:.1f}",
        "low": low,
        "high": high,
        "interval": f"{low:.1f}–{high:.1f}",
        "rank": one.rank and "–".join(map(str, dict.fromkeys(one.rank))),
        "conditions": _conditions(one),
        "note": None if one.domain == OVERALL else _scores_behind(tables, one),
        "benchmarks": one.benchmarks,
        "reported": "provisional" if one.provisional else None,
        "provisional": one.provisional,
        "score_source": _places(one),
    }


def index_scores(tables: Tables) -> Table:
    """In the shape of `board_scores`. The `chosen` row of a model repeats its row at its highest `level`."""
    by_model = grouped(tables.index.values, lambda one: (one.model, one.domain))
    usual = {key: usual_effort(one.effort for one in own) for key, own in by_model.items()}
    rows = (
        {**_score(tables, one), "usual": one.effort == usual[one.model, one.domain]}
        for one in tables.index.values
    )
    return Table.typed("index-scores", ScoreRow, rows)


SCORE_TABLES = (index_scores, board_scores)


def measures(tables: Tables) -> Table:
    """All that a reader can rank models by: the index, and each leaderboard."""
    return Table("measures", [row for own in SCORE_TABLES for row in tables[own].rows], row_type=ScoreRow)


class ModelKind(TypedDict):
    id: str
    maker_id: str
    open_weights: bool | None


def model_kinds(tables: Tables) -> Table:
    """The least by which a chart can count the models that it leaves out."""
    models = tables.catalog.models.values()
    rows = ({"id": it.id, "maker_id": it.maker, "open_weights": it.open_weights} for it in models)
    return Table.typed("model-kinds", ModelKind, rows)
