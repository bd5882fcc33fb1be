"""Everything that one run shows, each part worked out once and only if asked for."""

from dataclasses import dataclass
from functools import cached_property

from paretoboard.analysis.evals.cascade import Cascade, cascades
from paretoboard.analysis.evals.judging import Judgement, judgement
from paretoboard.analysis.evals.standings import Standing, standings
from paretoboard.analysis.evals.verdict import Verdict, verdict
from paretoboard.catalog import Catalog
from paretoboard.records.eval import EvalRun, Uncounted


@dataclass(frozen=True, eq=False)
class Findings:
    catalog: Catalog
    run: EvalRun

    @cached_property
    def standings(self) -> list[Standing]:
        """Most accurate first, but those that tried too few tasks to be compared come last."""
        return [*self.verdict.compared, *self.partial]

    @cached_property
    def _ranked(self) -> list[Standing]:
        return standings(self.catalog, self.run)

    @cached_property
    def verdict(self) -> Verdict:
        return verdict(self._ranked)

    @cached_property
    def partial(self) -> list[Standing]:
        return [standing for standing in self._ranked if standing not in self.verdict.compared]

    @cached_property
    def cascades(self) -> list[Cascade]:
        return cascades(self.verdict.compared)

    @cached_property
    def judgement(self) -> Judgement | None:
        return judgement(self.catalog, self.run, self.standings)

    @property
    def dropped(self) -> list[Uncounted]:
        """The models that were tried and have no result, each with the reason."""
        shown = {result.model for result in self.run.results}
        return [one for one in self.run.uncounted if one.model not in shown]

    @cached_property
    def groups(self) -> dict[str, str | None]:
        """Each task's group, in the order of the file. Empty where only totals are known."""
        trials = [trial for result in self.run.results for trial in result.trials]
        named = {trial.task: trial.group for trial in trials if trial.group}
        return {trial.task: named.get(trial.task) for trial in trials}

    @property
    def tasks(self) -> int:
        return max(len(self.groups), *(standing.tasks for standing in self.standings))
