"""A journal's replies, graded, as the record of a run."""

from collections import Counter
from importlib.metadata import version
from itertools import groupby
from typing import Any

from paretoboard.analysis.evals.refusals import NO_VERDICT
from paretoboard.records.eval import MAX_OUTPUT, EvalRun, Judge, Result, Trial, Uncounted
from paretoboard.records.fields import digest
from paretoboard.records.source import RunSource
from paretoboard.runner.costs import public_cost
from paretoboard.runner.dialects import CONDITIONS, Demand
from paretoboard.runner.failures import Failure, Failures
from paretoboard.runner.grading import Graded, labelled
from paretoboard.runner.journal import Attempt, Journal
from paretoboard.runner.judging import Judging
from paretoboard.runner.plan import Plan, clipped

_TOKENS = ("input_tokens", "cached_tokens", "output_tokens", "reasoning_tokens")
_HELD = "failures left out in proportion to the answers with no verdict"


def failures_of(plan: Plan, journal: Journal, graded: list[Graded]) -> Failures:
    failures = [
        Failure(
            **trial.ending.job._asdict(),
            outcome=trial.outcome,
            reason=trial.reason,
            prompt=plan.suite.cases[trial.ending.job.task].messages[-1]["content"],
            output=trial.output,
        )
        for trial in graded
        if trial.outcome and trial.reason
    ]
    models = list(dict.fromkeys(trial.ending.job.model for trial in graded))
    return Failures(run=journal.path.stem, models=models, tasks=list(plan.suite.cases), failures=failures)


def judge_of(plan: Plan, judging: Judging) -> Judge:
    labels = labelled(plan)
    pairs = Counter(
        (ruling.passed, label) for asked, label in labels.items() if (ruling := judging.ruling(asked))
    )
    return Judge(
        model=judging.judge,
        provider=plan.options.provider,
        labelled=pairs.total(),
        labels_without_verdict=len(labels) - pairs.total(),
        too_lenient=pairs[True, False],
        too_strict=pairs[False, True],
        **public_cost(judging.attempts)._asdict(),
    )


def _total(turns: list[Attempt], name: str) -> Any:
    counts = [getattr(turn, name) for turn in turns]
    return None if None in counts else sum(counts)


def _trial(plan: Plan, graded: Graded, keep_outputs: bool) -> Trial:
    ending = graded.ending
    # `transformers serve` adds the default revision to the id.
    own_names = ending.job.model, f"{ending.job.model}@main"
    return Trial(
        task=ending.job.task,
        group=plan.suite.cases[ending.job.task].task.group,
        repeat=ending.job.repeat,
        outcome=graded.outcome or "error",
        seconds=round(_total(graded.turns, "seconds"), 3),
        turns=len(graded.turns),
        judged=bool(graded.question),
        provider=ending.provider,
        answered_by=ending.answered_by if ending.answered_by not in own_names else None,
        reason=ending.error or (clipped(graded.reason) if keep_outputs and graded.reason else None),
        output=graded.output[:MAX_OUTPUT] or None if keep_outputs else None,
        **{name: _total(graded.turns, name) for name in _TOKENS},
        **public_cost(graded.attempts)._asdict(),
    )


def _note(trials: list[Graded], demands: set[Demand | None]) -> str | None:
    attempts = [attempt for trial in trials for attempt in trial.attempts]
    notes = [words for demand, words in CONDITIONS.items() if demand in demands]
    turn = " for a turn" if any(len(trial.turns) > 1 for trial in trials) else ""
    if retried := sum(sum(not one.demand for one in trial.attempts) > len(trial.turns) for trial in trials):
        notes.append(f"{retried:,} of {len(trials):,} trials took more than one request{turn}.")
    if sellers := sorted({attempt.priced_at for attempt in attempts if attempt.priced_at}):
        notes.append(f"Estimated costs use the prices of {' and '.join(sellers)}.")
    return " ".join(notes) or None


def _fingerprint(plan: Plan) -> str:
    cases = {
        name: [case.sent, case.expect.model_dump(exclude_defaults=True)]
        + ([case.task.vars] if case.expect.python else [])
        for name, case in plan.suite.cases.items()
    }
    code = [file.read_bytes().splitlines() for file in plan.suite.grader_files.values()]
    return digest([cases, code, *filter(None, [plan.judge])], 10)


def _uncounted(plan: Plan, journal: Journal, every: list[Graded]) -> list[Uncounted]:
    left_out = (one for one in every if not one.outcome)
    reasons = Counter((one.ending.job.model, NO_VERDICT if one.question else _HELD) for one in left_out)
    for job, attempts in journal.attempts.items():
        if job.model in plan.models and attempts[-1].error and not journal.ending(job):
            reasons[job.model, f"not served: {attempts[-1].error}"] += 1
    return [
        Uncounted(model=model, trials=count, reason=why) for (model, why), count in sorted(reasons.items())
    ]


def record_of(
    plan: Plan, journal: Journal, every: list[Graded], judge: Judge | None, *, keep_outputs: bool
) -> EvalRun:
    suite = plan.suite
    made = {model: list(trials) for model, trials in groupby(every, lambda one: one.ending.job.model)}
    graded = {model: kept for model in made if (kept := [one for one in made[model] if one.outcome])}
    endings = [trial.ending for trials in graded.values() for trial in trials]
    first, last = min(ending.at for ending in endings).date(), max(ending.at for ending in endings).date()
    whole_rounds = all(
        len(trials) == len(suite.cases) * max(trial.ending.job.repeat for trial in trials)
        for trials in made.values()
    )
    return EvalRun(
        source=RunSource(
            title="Own run",
            own_run=True,
            checked=last,
            flags=["synthetic"] if suite.record.synthetic else [],
            note=f"The trials were made from {first} to {last}." if first != last else None,
        ),
        suite=suite.id,
        name=suite.record.name,
        note=suite.record.note,
        fingerprint=_fingerprint(plan),
        date=last,
        harness=f"paretoboard {version('paretoboard')}",
        conditions=plan.conditions,
        concurrency=max(ending.concurrency for ending in endings),
        stopped_early=not (whole_rounds and all(map(journal.ending, plan.jobs))),
        judge=judge,
        uncounted=_uncounted(plan, journal, every),
        results=[
            Result(
                model=model,
                provider=plan.options.provider,
                note=_note(trials, {one.demand for one in journal if one.job.model == model}),
                trials=[_trial(plan, trial, keep_outputs) for trial in trials],
            )
            for model, trials in graded.items()
        ],
    )
