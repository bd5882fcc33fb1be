"""Which score stands for a model, how sure it is, and what rank it earns."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, lru_cache
from math import sqrt
from typing import Literal

from paretoboard.catalog import Catalog, grouped
from paretoboard.formats import as_shown
from paretoboard.records.benchmark import Benchmark
from paretoboard.records.score import Score

REPORTERS = ("independent", "vendor", "secondary")
_UNSTATED_EFFORT = 3000
_EFFORTS = {"max": 0, "xhigh": 1, "high": 2, "thinking": 1500, "medium": 2000}
_EFFORTS |= {"low": 4000, "minimal": 4001, "none": 4002}
_ROUNDING = 0.0501
Z95 = 1.959964


@lru_cache(maxsize=256)
def place_of_effort(effort: str | None) -> int:
    """0 for the highest. A thinking budget follows `high`, or `medium` if it is under 16K tokens.

    An unknown effort is most often the model's default, so it comes before `low`, `minimal` and `none`.
    """
    word = (effort or "").lower()
    if budget := re.fullmatch(r"(\d{1,3})k tokens", word):
        return (1500 if int(budget[1]) >= 16 else 2500) - int(budget[1])
    return _EFFORTS.get(word, _UNSTATED_EFFORT)


def precedence(score: Score) -> tuple[int, int, int, int, int, str, int]:
    """Of several scores, the least by this key stands for the model. The value plays no part."""
    newest = -(score.date or date.min).toordinal()
    source, origin = score.source, score.origin
    return (
        score.upstream,
        _reporter(score),
        place_of_effort(score.effort),
        newest,
        -source.checked.toordinal(),
        origin.path,
        origin.line,
    )


def _reporter(score: Score) -> int:
    reporter = score.source.reporter
    return REPORTERS.index(reporter) if reporter else len(REPORTERS)


def _details(score: Score) -> tuple[object, ...]:
    effort, harness = (text and text.lower() for text in (score.effort, score.harness))
    return effort, harness, score.date, score.conditions, score.items


def _is_copy(one: Score, other: Score) -> bool:
    """Whether two files hold one measurer's run. A copy may round the figure and leave details out."""
    return (
        abs(one.value - other.value) <= _ROUNDING
        and one.origin.path != other.origin.path
        and one.source.measured_by is not None
        and one.source.measured_by == other.source.measured_by
        and all(a is None or b is None or a == b for a, b in zip(_details(one), _details(other), strict=True))
    )


def distinct_runs(scores: list[Score]) -> list[list[Score]]:
    """One leaderboard's records by run, in the order given. A run's most detailed record comes first."""

    def most_detailed_first(score: Score) -> tuple[object, ...]:
        stated = sum(value is not None for value in score.__dict__.values())
        return _reporter(score), score.effort is None, -stated, precedence(score)

    runs: list[list[Score]] = []
    for records in grouped(scores, lambda score: score.model).values():
        own: list[list[Score]] = []
        for score in sorted(records, key=most_detailed_first) if len(records) > 1 else records:
            if run := next((run for run in own if all(_is_copy(score, other) for other in run)), None):
                run.append(score)
            else:
                own.append([score])
        runs += own
    places = {id(score): place for place, score in enumerate(scores)}
    return sorted(runs, key=lambda run: places[id(run[0])])


@dataclass(frozen=True)
class Interval:
    """A 95% interval, with what it was worked out from."""

    low: float
    high: float
    basis: Literal["stated", "standard error", "item count"]


def wilson(share: float, size: float) -> tuple[float, float]:
    """The 95% Wilson interval of a share of `size` items, as fractions."""
    shrinkage = Z95**2 / size
    centre = (share + shrinkage / 2) / (1 + shrinkage)
    half = Z95 * sqrt(share * (1 - share) / size + shrinkage / (4 * size)) / (1 + shrinkage)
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


def rank_ranges(spans: Mapping[str, tuple[float, float]]) -> dict[str, tuple[int, int]]:
    """Each one's best and worst rank. Another outranks it only if their intervals do not overlap."""
    lows, highs = sorted(low for low, _ in spans.values()), sorted(high for _, high in spans.values())
    total = len(spans)
    return {
        name: (1 + total - bisect_right(lows, high), total - bisect_left(highs, low))
        for name, (low, high) in spans.items()
    }


@dataclass(frozen=True)
class Leaderboard:
    """The scores that may be compared: one benchmark's runs with tools, or its other runs."""

    benchmark: Benchmark
    tools: bool
    runs: list[Score]
    """One record for each run."""
    _records: Mapping[int, list[Score]] = field(default_factory=dict, compare=False, repr=False)

    def records(self, run: Score) -> list[Score]:
        """A run's record and then its copies from other mirrors, so that all their sources can be cited."""
        return self._records.get(id(run), [run])

    @cached_property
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
        """Each model's best and worst rank."""
        spans = {}
        for model, score in self.scores.items():
            bar = interval(score, self.benchmark)
            # Scores that a reader sees as equal tie.
            seen = as_shown(score.value, "percent" if self.benchmark.unit == "percent" else "number")
            low, high = (bar.low, bar.high) if bar else (seen, seen)
            spans[model] = (low, high) if self.benchmark.higher_is_better else (-high, -low)
        return rank_ranges(spans)


def leaderboards(catalog: Catalog) -> dict[str, Leaderboard]:
    """Every leaderboard by its id (`quiz-2`, `quiz-2:tools`), the one with most models first."""
    boards = []
    groups = grouped(catalog.scores, lambda score: (score.benchmark, bool(score.tools)))
    for (name, tools), scores in groups.items():
        runs = distinct_runs(scores)
        copied = {id(run[0]): run for run in runs if len(run) > 1}
        boards.append(Leaderboard(catalog.benchmarks[name], tools, [run[0] for run in runs], copied))
    return {board.id: board for board in sorted(boards, key=lambda b: (-len(b.scores), b.id))}
