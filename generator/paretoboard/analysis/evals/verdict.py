"""Which models are shown to be worse than the best, and which of the rest is cheapest."""

from dataclasses import dataclass, replace
from itertools import combinations

from paretoboard.analysis.evals.standings import ENOUGH, Standing
from paretoboard.analysis.evals.statistics import (
    ALPHA,
    Estimate,
    difference,
    holm,
    paired_p,
    task_correlation,
    unpaired_p,
)


@dataclass(frozen=True)
class Comparison:
    gap: Estimate
    """The first model's pass rate minus the second's."""
    p: float
    shared_tasks: int | None
    """None where one of the two has totals only, so that the test is unpaired."""

    @property
    def differs(self) -> bool:
        return self.p < ALPHA


def compare(first: Standing, second: Standing) -> Comparison:
    """On the tasks that both tried. The p-value is not yet corrected."""
    tasks = [task for task in first.means if task in second.means]
    if not tasks:
        p_value = unpaired_p((first.accuracy.value, first.tasks), (second.accuracy.value, second.tasks))
        return Comparison(difference(first.accuracy, second.accuracy), p_value, None)
    ones, others = ([standing.means[task] for task in tasks] for standing in (first, second))
    gap = difference(first.accuracy_on(tasks), second.accuracy_on(tasks), task_correlation(ones, others))
    return Comparison(gap, paired_p(ones, others), len(tasks))


def comparable(standings: list[Standing]) -> list[Standing]:
    """Those that tried nearly all the tasks. A model stopped after a few could never be shown to be worse."""
    fullest = max(standings, key=lambda standing: (standing.tasks, bool(standing.means)))

    def shared(standing: Standing) -> int:
        both_have_trials = standing.means and fullest.means
        return len(standing.means.keys() & fullest.means.keys()) if both_have_trials else standing.tasks

    return [standing for standing in standings if shared(standing) >= ENOUGH * fullest.tasks]


@dataclass(frozen=True)
class Verdict:
    compared: list[Standing]
    """Most accurate first."""
    against_best: dict[Standing, Comparison]
    """For each of the others, with Holm's correction."""
    pairs: int
    """How many tests the correction covers."""

    @property
    def best(self) -> Standing:
        return self.compared[0]

    @property
    def contenders(self) -> list[Standing]:
        """The best, and those not shown to be worse."""
        return [self.best, *(standing for standing, test in self.against_best.items() if not test.differs)]

    @property
    def unpriced(self) -> list[Standing]:
        """Contenders whose cost is unknown, any of which may be cheaper than the choice."""
        return [standing for standing in self.contenders if not standing.spend]

    @property
    def choice(self) -> Standing | None:
        """The cheapest contender of known cost. One that passed nothing is never chosen."""
        priced = [standing for standing in self.contenders if standing.spend and standing.passes]
        return min(priced, key=lambda standing: standing.cost_per_trial or 0, default=None)


def verdict(standings: list[Standing]) -> Verdict:
    """The best is picked after the fact, so the correction covers every pair and not only its own."""
    compared = comparable(standings)
    tests = [compare(first, second) for first, second in combinations(compared, 2)]
    corrected = [replace(test, p=p) for test, p in zip(tests, holm([test.p for test in tests]), strict=True)]
    # The best model's pairs come first.
    return Verdict(compared, dict(zip(compared[1:], corrected, strict=False)), len(tests))
