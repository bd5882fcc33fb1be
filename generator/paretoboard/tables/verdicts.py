"""What a model's page opens with: how good it is, what a hard task costs, and what to use instead."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf
from operator import attrgetter
from typing import NamedTuple

from paretoboard.analysis.quality.values import clearly_better, not_clearly_worse
from paretoboard.catalog import grouped
from paretoboard.formats import as_shown, counted, show
from paretoboard.tables.table import Row
from paretoboard.tables.tables import Tables
from paretoboard.tables.tokens import effort_tokens, tokens

_PLACES = ("Among the stronger", "Above the middle", "Below the middle", "Far behind")
"""By the quarter of the current models that is clearly better."""


@dataclass(frozen=True)
class Verdict:
    standing: str
    """How good it is at its highest effort, in a sentence."""
    top: Row
    """The model at that effort."""
    own: Row
    """The model at the effort that a user is taken to run it at. The alternatives are to this."""
    cheaper: list[Row]
    """Those that are not clearly worse, the cheapest first."""
    better: list[Row]
    """Those that are clearly better and cost no more, the best first. Empty if it has no price."""


class _Pick(NamedTuple):
    """A row that may be an alternative. Every model is set against all, so its figures are read once."""

    id: str
    cost: float
    """As it is shown, since costs that are shown alike tie."""
    score: float
    low: float
    row: Row


def _others(picks: Iterable[_Pick], model: str) -> list[Row]:
    """The first row of each other model."""
    return [own[0].row for name, own in grouped(picks, attrgetter("id")).items() if name != model]


class Verdicts:
    """From the leaderboard's rows, best first: at each model's highest effort, and at every effort."""

    def __init__(self, highest: Sequence[Row], every: Sequence[Row]) -> None:
        self._highest = {row["id"]: row for row in highest}
        self._efforts = grouped(every, lambda row: row["id"])
        self._current = {
            row["id"]: row["low"] for row in highest if row["current"] and not row["provisional"]
        }
        firm = (row for row in every if row["current"] and row["broad"] and not row["leaving"])
        self._picks = [
            _Pick(row["id"], as_shown(row["task_cost"], "usd"), row["score"], row["low"], row)
            for row in firm
            if row["task_cost"]
        ]
        self._by_cost = sorted(self._picks, key=lambda pick: pick.row["task_cost"])

    def at_efforts(self, model: str) -> dict[str | None, Row]:
        rows = (self._highest.get(model), *self._efforts.get(model, ()))
        return {row["effort"]: row for row in rows if row}

    def _standing(self, top: Row) -> str:
        if top["provisional"]:
            return "It has too few independent scores to be ranked."
        high = top["high"]
        better = sum(clearly_better(low, high) for low in self._current.values())
        others = len(self._current) - (top["id"] in self._current)
        if not better and not top["broad"]:
            return "It has too few scores to tell how good it is."
        if not better:
            return "One of the best: no current model is clearly better." if others else "It has no rival."
        if better == others:
            return "Every current model with an index is clearly better, at its highest effort."
        count = f"{better} of the {counted(others, 'current model')} with an index"
        said = f"{count} {'is' if better == 1 else 'are'} clearly better"
        return f"{_PLACES[len(_PLACES) * better // others]}: {said}."

    def of(self, model: str) -> Verdict | None:
        """None for a model with no index. One with no price is set against those at any cost."""
        if not (top := self._highest.get(model)):
            return None
        own = min(self._efforts[model], key=lambda row: not row["usual"])
        most = inf if own["task_cost"] is None else as_shown(own["task_cost"], "usd")
        low, high = own["low"], own["high"]
        below = self._by_cost[: bisect_left(self._by_cost, most, key=attrgetter("cost"))]
        cheaper = (it for it in below if not_clearly_worse(it.score, low))
        better = (it for it in self._picks if clearly_better(it.low, high) and it.cost <= most < inf)
        return Verdict(self._standing(top), top, own, _others(cheaper, model), _others(better, model))


def _token_cells(use: Row) -> Row:
    basis = "measured" if use["measured"] else "estimated" if use["sources"] else "typical"
    ends = "–".join(show(use[end], "compact", 2) for end in ("low", "high"))
    return {use["work"]: use["output"], f"{use['work']}_note": f"{basis}, {ends}"}


def effort_rows(tables: Tables, model: str, ranked: dict[str | None, Row]) -> Iterator[Row]:
    """Its index, cost and tokens at each effort, the highest first. `ranked` is from `at_efforts`."""
    uses = grouped(tables[tokens].by("model")[model], lambda use: use["effort"])
    for row in tables[effort_tokens].by("id")[model]:
        effort = row["effort"]
        if effort or None in ranked or len(uses) == 1:
            cells = {key: cell for use in uses[effort] for key, cell in _token_cells(use).items()}
            name = effort or ("not stated" if model in tables.reasoning else "no reasoning")
            yield {**ranked.get(effort, {}), **cells, "effort": name, "tokens_source": row["tokens_source"]}
