"""Each model's accuracy, cost and time in a run."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

import numpy as np

from paretoboard.analysis.evals.linking import linked_model
from paretoboard.analysis.evals.statistics import Estimate, pass_rate, pass_rate_of_totals
from paretoboard.catalog import Catalog, grouped
from paretoboard.records.eval import EvalRun, Result, Trial
from paretoboard.records.model import Model

MIN_COVERAGE = Fraction(9, 10)
"""The share of answers that must have a cost for a cost to show, and of tasks for a model to be compared."""


@dataclass(frozen=True)
class Spend:
    usd: Decimal
    """The sum of the known costs."""
    trials: int
    """How many trials have one."""
    basis: str
    """billed, estimated or mixed."""

    @property
    def per_trial(self) -> float:
        return float(self.usd / self.trials)


@dataclass(frozen=True)
class Timing:
    median: float
    p95: float | None
    trials: int | None
    """How many trials were timed, if that is known."""


@dataclass(frozen=True, eq=False)
class Standing:
    run: EvalRun
    result: Result
    model: Model | None
    """The record that the result's id means for certain."""
    name: str

    @property
    def model_id(self) -> str:
        return self.model.id if self.model else self.result.model

    @property
    def harness(self) -> str | None:
        return self.result.harness or self.run.harness

    @property
    def date(self) -> date | None:
        return self.result.date or self.run.date

    @cached_property
    def by_task(self) -> dict[str, list[Trial]]:
        """Empty where only totals are known."""
        return grouped(sorted(self.result.trials, key=lambda trial: trial.repeat), lambda trial: trial.task)

    @cached_property
    def means(self) -> dict[str, Fraction]:
        """Each task's share of passes."""
        return {
            task: Fraction(sum(trial.outcome == "pass" for trial in trials), len(trials))
            for task, trials in self.by_task.items()
        }

    @cached_property
    def _outcomes(self) -> Counter[str]:
        return Counter(trial.outcome for trial in self.result.trials)

    @cached_property
    def _answered(self) -> list[Trial]:
        return [trial for trial in self.result.trials if trial.outcome != "error"]

    @property
    def tasks(self) -> int:
        return self.result.totals.tasks if self.result.totals else len(self.by_task)

    @property
    def trials(self) -> int:
        return self.result.totals.trials if self.result.totals else len(self.result.trials)

    @property
    def passes(self) -> int:
        return self.result.totals.passes if self.result.totals else self._outcomes["pass"]

    @property
    def errors(self) -> int | None:
        return self.result.totals.errors if self.result.totals else self._outcomes["error"]

    @property
    def truncated(self) -> int | None:
        return None if self.result.totals else self._outcomes["truncated"]

    @cached_property
    def accuracy(self) -> Estimate:
        if self.result.totals:
            return pass_rate_of_totals(self.passes, self.trials, self.tasks)
        return self.accuracy_on(list(self.means))

    def accuracy_on(self, tasks: list[str]) -> Estimate:
        return pass_rate([self.means[task] for task in tasks], sum(len(self.by_task[task]) for task in tasks))

    @property
    def trials_with_cost(self) -> int:
        if totals := self.result.totals:
            return 0 if totals.cost is None else totals.trials
        return sum(trial.cost is not None for trial in self.result.trials)

    @cached_property
    def spend(self) -> Spend | None:
        """Unknown unless nearly every answer has a cost. Errors need none."""
        if totals := self.result.totals:
            return None if totals.cost is None else Spend(totals.cost, totals.trials, totals.cost_basis)
        known = sum(trial.cost is not None for trial in self._answered)
        if not known or known < MIN_COVERAGE * len(self._answered):
            return None
        costs = [trial.cost for trial in self.result.trials if trial.cost is not None]
        bases = {trial.cost_basis for trial in self.result.trials} - {"unknown"}
        return Spend(sum(costs, Decimal()), len(costs), bases.pop() if len(bases) == 1 else "mixed")

    @property
    def cost_per_trial(self) -> float | None:
        return self.spend.per_trial if self.spend else None

    @property
    def cost_per_pass(self) -> float | None:
        """All that was spent, failures included, for each pass. An answer of unknown cost takes the mean."""
        if not (self.spend and self.passes):
            return None
        paid = self.spend.trials + sum(trial.cost is None for trial in self._answered)
        return float(self.spend.usd * paid / self.spend.trials / self.passes)

    @cached_property
    def timing(self) -> Timing | None:
        """Of answers only: a request refused at once says nothing of how fast the model is."""
        if totals := self.result.totals:
            median = totals.median_seconds
            return None if median is None else Timing(median, totals.p95_seconds, None)
        seconds = [trial.seconds for trial in self._answered if trial.seconds is not None]
        if not seconds:
            return None
        return Timing(float(np.median(seconds)), float(np.percentile(seconds, 95)), len(seconds))

    @property
    def output_tok_s(self) -> float | None:
        """Output tokens over the whole time of the requests, the wait for the first token included."""
        timed = [
            (trial.output_tokens, trial.seconds)
            for trial in self._answered
            if trial.seconds and trial.output_tokens is not None
        ]
        return sum(tokens for tokens, _ in timed) / sum(seconds for _, seconds in timed) if timed else None

    @property
    def providers(self) -> list[tuple[str, int]]:
        """Who served the trials, and how many, most first."""
        return Counter(trial.provider for trial in self.result.trials if trial.provider).most_common()

    @property
    def judged(self) -> int:
        """How many outcomes the run's judge decided."""
        return sum(trial.judged for trial in self.result.trials)

    @property
    def uncounted(self) -> int:
        """Trials that have no outcome through no fault of the model, and so are not among `trials`."""
        return sum(one.trials for one in self.run.uncounted_of(self.result))

    @property
    def turns_per_trial(self) -> float | None:
        turns = [trial.turns for trial in self._answered]
        return sum(turns) / len(turns) if turns else None

    @property
    def stand_ins(self) -> list[tuple[str, int]]:
        """Other models that answered in this one's place, and how often."""
        return Counter(trial.answered_by for trial in self.result.trials if trial.answered_by).most_common()


def standings(catalog: Catalog, run: EvalRun) -> list[Standing]:
    """The run's models, most accurate first. Of equals, the cheapest comes first."""
    varied = len({result.variant for result in run.results}) > 1

    def named(base: str, result: Result) -> str:
        return f"{base} ({result.variant})" if result.variant and varied else base

    models = [linked_model(catalog, run, result) for result in run.results]
    names = [
        named(model.name if model else result.model, result)
        for model, result in zip(models, run.results, strict=True)
    ]
    found = [
        # Two ids of one model, such as a free and a paid one, are told apart by the ids.
        Standing(run, result, model, name if names.count(name) == 1 else named(result.model, result))
        for result, model, name in zip(run.results, models, names, strict=True)
    ]
    return sorted(found, key=lambda one: (-one.accuracy.value, not one.spend, one.cost_per_trial or 0))
