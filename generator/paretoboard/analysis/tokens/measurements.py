"""What is known of token use: the token lists, the project's evals, and which models reason."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from statistics import fmean, median

from paretoboard.analysis.efforts import level, rung
from paretoboard.analysis.evals.linking import linked_model
from paretoboard.catalog import Catalog, grouped
from paretoboard.records.eval import EvalRun, Result, Trial
from paretoboard.records.model import Model
from paretoboard.records.source import Row
from paretoboard.records.tokens import Tokenizer, TokenList, Work

ANSWERS: dict[Work, int] = {"chat": 850, "problem": 2000, "agent": 300}
"""The visible tokens of a typical reply, rounded from the bundled runs with the least reasoning."""
_LEAST_TRIALS = 10


@dataclass(frozen=True)
class Measurement:
    """The mean for one task, of one model at one effort, in one source."""

    source: str
    work: Work
    model: str
    effort: str | None
    output: float
    reasoning: float | None
    turns: float | None
    record: Row

    @property
    def from_eval(self) -> bool:
        return isinstance(self.record, Result)


def _mean(rows: list[tuple[float | None, int]]) -> float | None:
    """Of values with their weights. It is unknown if any of them is."""
    known = [(value, weight) for value, weight in rows if value is not None]
    return fmean(*zip(*known, strict=True)) if len(known) == len(rows) else None


def _listed(catalog: Catalog) -> Iterator[Measurement]:
    rows = (
        ((sheet.name, sheet.work, run.model, level(run.effort)), run)
        for sheet in catalog.all(TokenList)
        for run in sheet.runs
        # A maker's own mode, such as `pro`, says nothing of the model's other efforts.
        if sheet.work and (level(run.effort) or not run.effort)
    )
    for about, pairs in grouped(rows, lambda pair: pair[0]).items():
        output, reasoning, turns = (
            _mean([(getattr(run, key), run.tasks or 1) for _, run in pairs])
            for key in ("output", "reasoning", "turns")
        )
        assert output
        yield Measurement(*about, output, reasoning, turns, pairs[0][1])


def _effort(run: EvalRun, result: Result) -> str | None:
    """`run` and the importers write it among the settings, as in `reasoning_effort "high"`."""
    stated = re.search(r"effort\W+(\w+)", f"{result.variant}, {run.conditions}")
    return level(result.variant) or (level(stated[1]) if stated else None)


def _work(trials: list[Trial]) -> Work:
    if median(trial.turns for trial in trials) > 1:
        return "agent"
    return "problem" if fmean(trial.output_tokens or 0 for trial in trials) > ANSWERS["problem"] else "chat"


def _evaluated(catalog: Catalog, run: EvalRun) -> Iterator[Measurement]:
    def counted(result: Result) -> list[Trial]:
        return [trial for trial in result.trials if trial.output_tokens and not trial.answered_by]

    every = [trial for result in run.results for trial in counted(result)]
    if not every or "synthetic" in run.source.flags:
        return
    source, work = f"{run.suite} {run.fingerprint or ''}", _work(every)
    for result in run.results:
        if len(trials := counted(result)) >= _LEAST_TRIALS and (model := linked_model(catalog, run, result)):
            output = fmean(trial.output_tokens or 0 for trial in trials)
            reasoning = _mean([(trial.reasoning_tokens, 1) for trial in trials])
            turns = fmean(trial.turns for trial in trials) if work == "agent" else None
            yield Measurement(source, work, model.id, _effort(run, result), output, reasoning, turns, result)


def measurements(catalog: Catalog) -> list[Measurement]:
    return [*_listed(catalog), *(one for run in catalog.all(EvalRun) for one in _evaluated(catalog, run))]


def _shows_reasoning(one: Measurement) -> bool:
    long = one.work == "problem" and one.output > 2 * ANSWERS["problem"]
    return bool(one.reasoning or rung(one.effort) or long)


def reasoning_models(catalog: Catalog, measured: list[Measurement]) -> dict[str, bool | None]:
    """Whether each model reasons. Where its record does not say, its runs may.

    Failing that it is None, for "probably", if a third of the models released in its quarter of a year do.
    A third is enough, since reasoning that goes unbilled would make a model win by mistake.
    """

    def quarter(model: Model) -> int:
        day = model.released or date.max
        return 4 * day.year + (day.month - 1) // 3

    shown = {one.model for one in measured if _shows_reasoning(one)}
    shown |= {score.model for score in catalog.scores if rung(score.effort)}
    known = grouped((model for model in catalog.models.values() if model.reasoning is not None), quarter)

    def guess(model: Model) -> bool | None:
        peers = known[min(known, key=lambda it: (abs(it - quarter(model)), it))] if known else []
        return None if peers and 3 * sum(bool(peer.reasoning) for peer in peers) >= len(peers) else False

    return {
        name: (name in shown or guess(model)) if model.reasoning is None else model.reasoning
        for name, model in catalog.models.items()
    }


def tokenizers(catalog: Catalog) -> dict[str, Tokenizer]:
    """Each model's own, or else that of its maker's latest measured model before it, or the first after."""
    rows = (row for sheet in catalog.all(TokenList) for row in sheet.tokenizers)
    measured = {name: row for row in sorted(rows, key=lambda row: -row.upstream) for name in row.models}

    def day(model: Model) -> date:
        return model.released or date.max

    by_maker = grouped(sorted((catalog.models[name] for name in measured), key=day), lambda one: one.maker)
    found = {}
    for name, model in catalog.models.items():
        if kin := by_maker.get(model.maker):
            before = [other for other in kin if day(other) <= day(model)] or kin[:1]
            found[name] = measured[before[-1].id]
    return found | measured
