"""Which models are shown to be worse than the best, and which of the rest is cheapest."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import combinations

from paretoboard.analysis.evals.standings import MIN_COVERAGE, Standing
from paretoboard.analysis.evals.statistics import (
    ALPHA,
    Estimate,
    difference,
    holm,
    paired_p,
    task_correlation,
    unpaired_p,
)
from paretoboard.formats import as_shown


@dataclass(frozen=True)
class Comparison:
    rates: tuple[float, float]
    """The two models' pass rates, on the tasks that both tried."""
    gap: Estimate
    """The first minus the second."""
    p: float
    """In a verdict, with Holm's correction."""
    uncorrected_p: float
    shared_tasks: int | None
    """None where one of the two has totals only, so that the test is unpaired."""

    @property
    def differs(self) -> bool:
        return self.p < ALPHA

    @property
    def reversed(self) -> "Comparison":
        gap = Estimate(-self.gap.value, -self.gap.high, -self.gap.low)
        return replace(self, rates=self.rates[::-1], gap=gap)


def compare(first: Standing, second: Standing) -> Comparison:
    """On the tasks that both tried. The p-value is not yet corrected."""
    tasks = [task for task in first.means if task in second.means]
    one, other = (each.accuracy_on(tasks) if tasks else each.accuracy for each in (first, second))
    if tasks:
        ones, others = ([standing.means[task] for task in tasks] for standing in (first, second))
        gap, p_value = difference(one, other, task_correlation(ones, others)), paired_p(ones, others)
    else:
        gap = difference(one, other)
        p_value = unpaired_p((one.value, first.tasks), (other.value, second.tasks))
    return Comparison((one.value, other.value), gap, p_value, p_value, len(tasks) or None)


def comparable(standings: list[Standing]) -> list[Standing]:
    """Those that tried nearly all the tasks. A model stopped after a few could never be shown to be worse."""
    fullest = max(standings, key=lambda standing: (standing.tasks, bool(standing.means)))

    def shared(standing: Standing) -> int:
        both_have_trials = standing.means and fullest.means
        return len(standing.means.keys() & fullest.means.keys()) if both_have_trials else standing.tasks

    return [standing for standing in standings if shared(standing) >= MIN_COVERAGE * fullest.tasks]


@dataclass(frozen=True)
class Verdict:
    compared: list[Standing]
    """Most accurate first, on the tasks that each pair shares."""
    tests: dict[tuple[Standing, Standing], Comparison]
    """Of each pair, in both orders."""

    @property
    def pairs(self) -> int:
        """How many tests the correction covers."""
        return len(self.tests) // 2

    @property
    def best(self) -> Standing:
        """The one that the others are tested against. It may have equals among the `leaders`."""
        return self.compared[0]

    @property
    def leaders(self) -> list[Standing]:
        """Those that tie for the best pass rate, as far as a reader can see."""
        shown = {
            one: {as_shown(100 * rate, "percent") for rate in test.rates}
            for one, test in self.against_best.items()
        }
        return [self.best, *(one for one, rates in shown.items() if len(rates) == 1)]

    @property
    def same_tasks(self) -> bool:
        """Whether the rates that were tested against the best's are the models' whole pass rates."""
        tests = self.against_best.items()
        return all(test.rates == (self.best.accuracy.value, one.accuracy.value) for one, test in tests)

    @property
    def against_best(self) -> dict[Standing, Comparison]:
        return {one: self.tests[self.best, one] for one in self.compared[1:]}

    @property
    def contenders(self) -> list[Standing]:
        """The best, and those not shown to be worse."""
        worse = [one for one, test in self.against_best.items() if test.differs and test.gap.value > 0]
        return [one for one in self.compared if one not in worse]

    @property
    def unpriced(self) -> list[Standing]:
        """Contenders whose cost is unknown, any of which may be cheaper than the choice."""
        return [standing for standing in self.contenders if not standing.spend]

    @property
    def choices(self) -> list[Standing]:
        """The contenders that tie for the least known cost. One that passed nothing is never chosen."""
        costs = {
            one: as_shown(one.spend.per_trial, "usd") for one in self.contenders if one.spend and one.passes
        }
        return [one for one, cost in costs.items() if cost == min(costs.values())]


def verdict(standings: list[Standing]) -> Verdict:
    """The best is picked after the fact, so the correction covers every pair and not only its own."""
    compared = comparable(standings)
    plain = {pair: compare(*pair) for pair in combinations(compared, 2)}
    corrected = zip(plain.items(), holm([test.p for test in plain.values()]), strict=True)
    tests = {pair: replace(test, p=p) for (pair, test), p in corrected}
    tests |= {(other, one): test.reversed for (one, other), test in tests.items()}
    # A model that missed the hardest tasks can have the highest rate and yet lose on those that it tried.
    losses = Counter(one for (one, _), test in tests.items() if test.gap.value < 0)
    return Verdict(sorted(compared, key=losses.__getitem__), tests)
