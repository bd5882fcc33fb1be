"""Which score stands for a model, how sure it is, and what rank it earns."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from math import sqrt
from typing import Literal
from weakref import WeakKeyDictionary

from paretoboard.catalog import Catalog, grouped
from paretoboard.records.benchmark import Benchmark
from paretoboard.records.score import Score

REPORTERS = ("independent", "vendor", "secondary")
EFFORTS = ("max", "xhigh", "high", "medium", "low", "none")
Z95 = 1.959964


def _place(word: str | None, order: tuple[str, ...]) -> int:
    word = (word or "").lower()
    return order.index(word) if word in order else len(order)


def effort_place(score: Score) -> int:
    """0 for the highest effort."""
    return _place(score.effort, EFFORTS)


def precedence(score: Score) -> tuple[int, int, int, str, int]:
    """Of several scores, the least by this key stands for the model. The value plays no part."""
    newest = -(score.date or date.min).toordinal()
    reporter = _place(score.source.reporter, REPORTERS)
    return reporter, effort_place(score), newest, score.origin.path, score.origin.line


@dataclass(frozen=True)
class Interval:
    """A 95% interval, with what it was worked out from."""

    low: float
    high: float
    basis: Literal["stated", "standard error", "item count"]


def wilson(share: float, size: float) -> tuple[float, float]:
    """The 95% Wilson interval of a share of `size` items, as fractions."""
    pull = Z95**2 / size
    centre = (share + pull / 2) / (1 + pull)
    half = Z95 * sqrt(share * (1 - share) / size + pull / (4 * size)) / (1 + pull)
    return max(0.0, min(share, centre - half)), min(1.0, max(share, centre + half))


def interval(score: Score, benchmark: Benchmark) -> Interval | None:
    """The source's own interval, else one from its standard error, else one from the number of items."""
    percent = benchmark.unit == "percent"
    if score.ci_low is not None and score.ci_high is not None:
        return Interval(score.ci_low, score.ci_high, "stated")
    # A perfect score often comes with a standard error of zero, which is no proof of certainty.
    if score.stderr:
        low, high = score.value - Z95 * score.stderr, score.value + Z95 * score.stderr
        return Interval(max(low, 0), min(high, 100) if percent else high, "standard error")
    if percent and (items := score.items or benchmark.items):
        low, high = wilson(score.value / 100, items)
        return Interval(100 * low, 100 * high, "item count")
    return None


def conditions(score: Score) -> str:
    """The settings of a run that affect a comparison, in words."""
    tools = {True: "with tools", False: "no tools", None: None}[score.tools]
    parts = (score.effort and f"effort {score.effort}", score.harness, tools, score.conditions)
    return ", ".join(filter(None, parts))


@dataclass(frozen=True)
class Leaderboard:
    """The scores that may be compared: one benchmark's runs with tools, or its other runs."""

    benchmark: Benchmark
    tools: bool
    runs: list[Score]

    @property
    def id(self) -> str:
        return f"{self.benchmark.id}:tools" if self.tools else self.benchmark.id

    @property
    def name(self) -> str:
        return f"{self.benchmark.name}, with tools" if self.tools else self.benchmark.name

    @cached_property
    def scores(self) -> dict[str, Score]:
        """Each model's score, by model id, best first."""
        chosen = [min(runs, key=precedence) for runs in grouped(self.runs, lambda run: run.model).values()]
        sign = -1 if self.benchmark.higher_is_better else 1
        return {score.model: score for score in sorted(chosen, key=lambda s: (sign * s.value, s.model))}

    @cached_property
    def ranks(self) -> dict[str, tuple[int, int]]:
        """Each model's best and worst rank. Another outranks it only if their intervals do not meet."""
        spans = {}
        for model, score in self.scores.items():
            bar = interval(score, self.benchmark)
            low, high = (bar.low, bar.high) if bar else (score.value, score.value)
            spans[model] = (low, high) if self.benchmark.higher_is_better else (-high, -low)
        lows, highs = sorted(low for low, _ in spans.values()), sorted(high for _, high in spans.values())
        total = len(spans)
        return {
            model: (1 + total - bisect_right(lows, high), total - bisect_left(highs, low))
            for model, (low, high) in spans.items()
        }


_known: WeakKeyDictionary[Catalog, dict[str, Leaderboard]] = WeakKeyDictionary()


def leaderboards(catalog: Catalog) -> dict[str, Leaderboard]:
    """Every leaderboard by its id (`quiz-2`, `quiz-2:tools`), the one with most models first."""
    if catalog not in _known:
        groups = grouped(catalog.scores, lambda score: (score.benchmark, bool(score.tools)))
        boards = [
            Leaderboard(catalog.benchmarks[name], tools, runs) for (name, tools), runs in groups.items()
        ]
        _known[catalog] = {board.id: board for board in sorted(boards, key=lambda b: (-len(b.scores), b.id))}
    return _known[catalog]
