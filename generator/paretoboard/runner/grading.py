"""A journal's trials with their outcomes: first by the suite's own graders, and then by a judge."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from paretoboard.catalog import grouped
from paretoboard.loading.text import refuse
from paretoboard.records.eval import Outcome
from paretoboard.runner.conversations import after_calls
from paretoboard.runner.graders import PATTERN_SECONDS, answer_in, why_wrong
from paretoboard.runner.journal import Attempt, Journal
from paretoboard.runner.judging import Judging, question
from paretoboard.runner.plan import Plan, sending_order
from paretoboard.runner.python_graders import FREE_TO_FIX
from paretoboard.runner.replies import OUT_OF_TOKENS
from paretoboard.runner.suites import Case

PythonGrader = Callable[[Case, str], str | None]
"""Why a task's own function fails an answer, if it does."""


@dataclass(frozen=True)
class Graded:
    attempts: list[Attempt]
    turns: list[Attempt]
    """The replies that make up the trial, without those that were retried. The last ended it."""
    outcome: Outcome | None
    """None while it, or a like share of its model's answers, has no verdict. It then does not count."""
    reason: str | None = None
    """It may quote the output, the right answer or the server, so it is as private as they are."""
    question: str | None = None
    """What the judge is asked, if the other graders passed it."""

    @property
    def ending(self) -> Attempt:
        return self.turns[-1]

    @property
    def output(self) -> str:
        lines = [
            [turn.text, *(f"{call.name}({call.arguments})" for call in turn.calls)] for turn in self.turns
        ]
        return "\n".join(filter(None, (line for turn in lines for line in turn)))


def _why_wrong(case: Case, python: PythonGrader, turns: list[Attempt]) -> str | None:
    if case.task.tool_results and turns[-1].calls:
        return f"was still calling tools at the limit of {case.max_turns} turns"
    calls = [call for turn in turns for call in turn.calls]
    try:
        return why_wrong(turns[-1].text, case.expect, partial(python, case), calls)
    except TimeoutError:
        # Only outputs that do not match are slow, so to leave this one out would flatter its model.
        origin = case.task.origin
        cause = f"on task {case.task.id!r}, a regular expression took over {PATTERN_SECONDS} s"
        fix = f"it may hold a repeat within a repeat, as in (a+)+; {FREE_TO_FIX}"
        raise refuse(origin.path, origin.line, "expect", cause, fix) from None


def _graded(case: Case, python: PythonGrader, attempts: list[Attempt], ending: Attempt) -> Graded:
    turns = [*(one for one in attempts if not one.error and not one.last), ending]
    trial = partial(Graded, attempts, turns)
    # Version 0.1 saved the second as an error.
    if ending.truncated or OUT_OF_TOKENS in (ending.error or ""):
        return trial("truncated", "reached the limit on output tokens")
    if ending.error:
        return trial("error", ending.complaint)
    if reason := _why_wrong(case, python, turns):
        # A reason may quote half of a surrogate pair from an output's JSON.
        return trial("fail", reason.encode(errors="replace").decode())
    if not case.expect.rubric:
        return trial("pass")
    later = [one for turn in turns if turn.calls for one in after_calls(turn, case.task.tool_results)]
    if ending.calls:
        del later[-len(ending.calls) :]
    return trial(None, question=question(case, answer_in(ending.text, case.expect) or "", later))


def grade(plan: Plan, journal: Journal, python: PythonGrader, earlier: list[Graded]) -> list[Graded]:
    """The finished trials, by model and in the suite's order. Models of earlier commands stay in the run."""
    order = {task: index for index, task in enumerate(plan.suite.cases)}
    jobs = sorted(journal.attempts, key=lambda job: (job.model, order[job.task], job.repeat))
    known = {id(trial.ending): trial for trial in earlier}
    graded = [
        known.get(id(ending)) or _graded(plan.suite.cases[job.task], python, journal.attempts[job], ending)
        for job in jobs
        if (ending := journal.ending(job))
    ]
    # One that never answered and is no longer asked for was most likely mistyped.
    kept = {*plan.models, *(trial.ending.job.model for trial in graded if trial.outcome != "error")}
    return [trial for trial in graded if trial.ending.job.model in kept]


def labelled(plan: Plan) -> dict[str, bool]:
    """The judge's question for each answer that the suite labels, and whether it should pass."""
    return {
        question(case, label.answer.strip(), []): label.outcome == "pass"
        for case in plan.suite.cases.values()
        for label in case.task.labels
    }


def _ruled(trial: Graded, judging: Judging) -> Graded:
    ruling = trial.question and judging.ruling(trial.question)
    if not ruling:
        return trial
    why = f"the judge: {ruling.reason or 'it does not meet the rubric'}"
    return replace(trial, outcome="pass") if ruling.passed else replace(trial, outcome="fail", reason=why)


def judged(plan: Plan, graded: list[Graded], judging: Judging) -> list[Graded]:
    """Only answers that may pass wait for the judge, so to leave out those alone would lower a score.

    Of a model's trials that failed before they reached their rubric, the same share is left out.
    """
    trials, held = [_ruled(trial, judging) for trial in graded], set()
    with_rubric = (one for one in trials if plan.suite.cases[one.ending.job.task].expect.rubric)
    for own in grouped(with_rubric, lambda one: one.ending.job.model).values():
        if waiting := sum(one.outcome is None for one in own):
            failed = sorted((one.ending.job for one in own if not one.question), key=sending_order)
            held.update(failed[len(failed) - round(len(failed) * waiting / (len(own) - len(failed))) :])
    return [replace(one, outcome=None) if one.ending.job in held else one for one in trials]
