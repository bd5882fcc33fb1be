"""A journal's replies, graded, as the record of a run."""

import json
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from importlib.metadata import version
from typing import Any

from paretoboard.catalog import grouped
from paretoboard.records.eval import MAX_OUTPUT, EvalRun, EvalSource, Outcome, Result, Trial
from paretoboard.runner.failures import Failure, Failures
from paretoboard.runner.graders import why_wrong
from paretoboard.runner.journal import Attempt, Journal
from paretoboard.runner.plan import Plan, digest
from paretoboard.runner.python_graders import PythonGraders, grader_files

_TOKENS = ("input_tokens", "cached_tokens", "output_tokens", "reasoning_tokens")


@dataclass(frozen=True)
class Graded:
    attempts: list[Attempt]
    ending: Attempt
    outcome: Outcome
    reason: str | None
    """It may quote the output, the right answer or the server, so it is as private as they are."""


def _grade(plan: Plan, graders: PythonGraders, ending: Attempt) -> tuple[Outcome, str | None]:
    if ending.error:
        return "error", f"{ending.error}: {ending.detail}".removesuffix(": ")
    if ending.truncated:
        return "truncated", "reached the limit on output tokens"
    case = plan.suite.cases[ending.job.task]
    reason = why_wrong(ending.text, case.expect, partial(graders.why_wrong, case))
    # A reason may quote half of a surrogate pair from an output's JSON.
    return ("fail", reason.encode(errors="replace").decode()) if reason else ("pass", None)


def grade(plan: Plan, journal: Journal, graders: PythonGraders) -> dict[str, list[Graded]]:
    """Each model's finished trials, in the suite's order. Models of earlier commands stay in the run."""
    order = {task: index for index, task in enumerate(plan.suite.cases)}
    jobs = sorted(journal.attempts, key=lambda job: (job.model, order[job.task], job.repeat))
    graded = [
        Graded(journal.attempts[job], ending, *_grade(plan, graders, ending))
        for job in jobs
        if (ending := journal.ending(job))
    ]
    # One that never answered and is no longer asked for was most likely mistyped.
    return {
        model: trials
        for model, trials in grouped(graded, lambda trial: trial.ending.job.model).items()
        if model in plan.models or any(trial.outcome != "error" for trial in trials)
    }


def failures_of(plan: Plan, journal: Journal, graded: dict[str, list[Graded]]) -> Failures:
    failures = [
        Failure(
            **trial.ending.job._asdict(),
            outcome=trial.outcome,
            reason=trial.reason,
            prompt=plan.suite.cases[trial.ending.job.task].messages[-1]["content"],
            output=trial.ending.text,
        )
        for trials in graded.values()
        for trial in trials
        if trial.reason
    ]
    return Failures(
        run=journal.path.stem, models=list(graded), tasks=list(plan.suite.cases), failures=failures
    )


def _cost(attempts: list[Attempt]) -> dict[str, Any]:
    """Every attempt counts. One that may have been charged, with no figure, leaves the sum unknown."""
    charged = [attempt for attempt in attempts if attempt.spent is not None or not attempt.refused]
    if not charged or any(attempt.spent is None for attempt in charged):
        return {}
    billed = all(attempt.cost is not None for attempt in charged)
    total = sum((attempt.spent or 0 for attempt in charged), Decimal(0))
    return {"cost": total, "cost_basis": "billed" if billed else "estimated"}


def _trial(plan: Plan, graded: Graded, keep_outputs: bool) -> Trial:
    ending = graded.ending
    # `transformers serve` adds the default revision to the id.
    own_names = ending.job.model, f"{ending.job.model}@main"
    return Trial(
        task=ending.job.task,
        group=plan.suite.cases[ending.job.task].task.group,
        repeat=ending.job.repeat,
        outcome=graded.outcome,
        seconds=round(ending.seconds, 3),
        provider=ending.provider,
        answered_by=ending.answered_by if ending.answered_by not in own_names else None,
        reason=ending.error or (_clipped(graded.reason) if keep_outputs and graded.reason else None),
        output=ending.text[:MAX_OUTPUT] or None if keep_outputs else None,
        **{name: getattr(ending, name) for name in _TOKENS},
        **_cost(graded.attempts),
    )


def _clipped(text: str) -> str:
    return text if len(text) <= 500 else f"{text[:499]}…"


def _note(trials: list[Graded]) -> str | None:
    attempts = [attempt for trial in trials for attempt in trial.attempts]
    notes = []
    if retried := sum(len(trial.attempts) > 1 for trial in trials):
        notes.append(f"{retried:,} of {len(trials):,} trials took more than one request.")
    if sellers := sorted({attempt.priced_at for attempt in attempts if attempt.priced_at}):
        notes.append(f"Estimated costs use the prices of {' and '.join(sellers)}.")
    return " ".join(notes) or None


def _fingerprint(plan: Plan) -> str:
    cases = {
        name: [case.messages, case.expect.model_dump(exclude_defaults=True)]
        + ([case.task.vars] if case.expect.python else [])
        for name, case in plan.suite.cases.items()
    }
    return digest([cases, [file.read_bytes().splitlines() for file in grader_files(plan.suite).values()]])


def _conditions(plan: Plan) -> str:
    settings = [f"{key} {json.dumps(value).removesuffix('.0')}" for key, value in plan.settings.items()]
    text = f"{', '.join(settings) or 'Default settings'}, through {plan.endpoint.label}"
    return _clipped(plan.endpoint.hide_key(text))


def record_of(plan: Plan, graded: dict[str, list[Graded]], *, keep_outputs: bool) -> EvalRun:
    suite = plan.suite
    endings = [trial.ending for trials in graded.values() for trial in trials]
    first, last = min(ending.at for ending in endings).date(), max(ending.at for ending in endings).date()
    finished = {ending.job for ending in endings}
    whole_rounds = all(
        len(trials) == len(suite.cases) * max(trial.ending.job.repeat for trial in trials)
        for trials in graded.values()
    )
    return EvalRun(
        source=EvalSource(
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
        conditions=_conditions(plan),
        concurrency=max(ending.concurrency for ending in endings),
        stopped_early=not (whole_rounds and finished.issuperset(plan.jobs)),
        results=[
            Result(
                model=model,
                provider=plan.provider,
                note=_note(trials),
                trials=[_trial(plan, trial, keep_outputs) for trial in trials],
            )
            for model, trials in graded.items()
        ],
    )
