"""How far a run's scores rest on a model's verdicts, and how far that model can be trusted."""

from dataclasses import dataclass

from paretoboard.analysis.evals.linking import linked_model
from paretoboard.analysis.evals.standings import Standing
from paretoboard.analysis.evals.statistics import Estimate, pass_rate_of_totals
from paretoboard.catalog import Catalog
from paretoboard.records.eval import EvalRun, Judge, Result
from paretoboard.records.model import Model


@dataclass(frozen=True)
class Judgement:
    judge: Judge
    model: Model | None
    """The record that the judge's id means for certain."""
    trials: int
    """How many outcomes it decided."""
    self_judged: list[Standing]
    """The results in which it graded its own answers, under any of its ids."""

    @property
    def name(self) -> str:
        return self.model.name if self.model else self.judge.model

    @property
    def agreement(self) -> Estimate | None:
        """The share of the suite's labels that it agrees with, or None if there are none."""
        labelled = self.judge.labelled
        return pass_rate_of_totals(self.judge.agreed, labelled, labelled) if labelled else None


def judgement(catalog: Catalog, run: EvalRun, standings: list[Standing]) -> Judgement | None:
    if (judge := run.judge) is None:
        return None
    model = linked_model(catalog, run, Result.model_construct(model=judge.model, provider=judge.provider))

    def is_judge(one: Standing) -> bool:
        ids = {one.result.model, one.result.id, *dict(one.stand_ins)}
        return judge.model in ids or (model is not None and one.model is model)

    # A record written by hand may name a judge without saying which trials it decided.
    decided = sum(one.judged for one in standings)
    own = [one for one in standings if is_judge(one) and (one.judged or not decided)]
    return Judgement(judge, model, decided, own)
