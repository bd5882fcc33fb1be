"""Try a cheap model first and hand its failures to a strong one, supposing that every failure is noticed."""

from dataclasses import dataclass
from itertools import permutations
from statistics import fmean

from paretoboard.analysis.evals.standings import Standing
from paretoboard.analysis.evals.statistics import Estimate, pass_rate_of_totals


@dataclass(frozen=True)
class Cascade:
    cheap: Standing
    strong: Standing
    tasks: list[str]
    """Those that both tried."""
    accuracy: Estimate
    escalated: float
    """The share of requests that go on to the strong model."""
    cost: float
    """USD for each task, both models together."""


def _task_costs(standing: Standing) -> dict[str, float]:
    """Each task's mean cost. One with no known cost takes the model's mean, never zero."""
    return {
        task: fmean(
            [float(trial.cost) for trial in trials if trial.cost is not None]
            or [standing.cost_per_trial or 0]
        )
        for task, trials in standing.by_task.items()
    }


def cascades(standings: list[Standing]) -> list[Cascade]:
    """Every pair in which the second model costs more and passes more, cheapest cascade first.

    It goes task by task, since the tasks that one model fails tend to be hard and dear for the other too.
    """
    costs = {standing: _task_costs(standing) for standing in standings if standing.means and standing.spend}
    found = []
    for cheap, strong in permutations(costs, 2):
        tasks = [task for task in cheap.means if task in strong.means]
        dearer = (strong.cost_per_trial or 0) > (cheap.cost_per_trial or 0)
        if not (tasks and dearer and strong.accuracy.value > cheap.accuracy.value):
            continue
        missed = {task: 1 - float(cheap.means[task]) for task in tasks}
        passed = sum(1 - missed[task] * (1 - float(strong.means[task])) for task in tasks)
        cost = fmean(costs[cheap][task] + missed[task] * costs[strong][task] for task in tasks)
        accuracy = pass_rate_of_totals(passed, len(tasks), len(tasks))
        found.append(Cascade(cheap, strong, tasks, accuracy, fmean(missed.values()), cost))
    return sorted(found, key=lambda cascade: cascade.cost)
