"""What the index hands to tables and pages."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from paretoboard.formats import as_shown
from paretoboard.records.score import Score

OVERALL = "overall"


def clearly_better(low: float, others_high: float) -> bool:
    """Whether an index's 95% interval lies wholly above another's."""
    return low > others_high


def not_clearly_worse(index: float, others_low: float) -> bool:
    """Whether an index lies in another's 95% interval, or above it, as the two figures are shown."""
    return as_shown(index, "decimal") >= as_shown(others_low, "decimal")


@dataclass(frozen=True, slots=True)
class Evidence:
    """A score that a value rests on."""

    score: Score
    leaderboard: str
    """The leaderboard's id, such as `quiz-2:tools`."""
    predicted: float
    """What the overall value at its effort predicts, in the benchmark's unit. It is not a result."""
    surprise: float
    """By how many standard deviations the score beats the prediction. Within ±2 is ordinary."""


@dataclass(frozen=True, slots=True)
class Quality:
    """A model's index in one domain and at one effort."""

    model: str
    domain: str
    effort: str | None
    """None if the model's highest runs state no effort."""
    headline: bool
    """Whether it stands for the model. It repeats its highest effort's value, ranked among all models."""
    value: float
    ci_low: float
    ci_high: float
    benchmarks: int
    broad: bool
    """Whether it rests on enough benchmarks and domains to be picked by default."""
    rank: tuple[int, int] | None
    """The best and the worst rank among the values of this domain and level. None if provisional."""
    provisional: bool
    """Whether it needs scores that are not independent. Such a value stays off frontiers."""
    evidence: tuple[Evidence, ...]
    """The model's scores in this domain, at all its efforts."""

    @property
    def level(self) -> str | None:
        """The effort under which it is listed. None for the headline."""
        return None if self.headline else self.effort


@dataclass(frozen=True, slots=True)
class FittedBenchmark:
    """A leaderboard's curve: `chance + (ceiling − chance) × logistic(slope × (index − difficulty))`."""

    leaderboard: str
    name: str
    benchmark: str
    domain: str | None
    chance: float
    ceiling: float
    difficulty: float
    """The index at which a model is half way from chance to the ceiling."""
    slope: float
    """For each point of the index."""
    models: int


@dataclass(frozen=True)
class QualityIndex:
    values: tuple[Quality, ...]
    """By domain, then by effort, then the best first. The overall headline values lead."""
    benchmarks: tuple[FittedBenchmark, ...]
    """The easiest first."""
    scale: str
    """The scale, as a sentence."""
    anchored: bool
    """Whether the anchors set the scale."""
    left_out: Mapping[str, str]
    """Each model that has scores and no index, with the reason as a sentence."""

    @cached_property
    def _by_key(self) -> dict[tuple[str, str, str | None], Quality]:
        return {(one.model, one.domain, one.level): one for one in self.values}

    def of(self, model: str, domain: str = OVERALL, effort: str | None = None) -> Quality | None:
        return self._by_key.get((model, domain, effort))
