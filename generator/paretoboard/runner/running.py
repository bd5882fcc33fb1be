"""`paretoboard run`, from a plan to a record. The suite is checked before anything is spent."""

from contextlib import closing

from paretoboard import clock
from paretoboard.errors import ParetoboardError, UsageError
from paretoboard.formats import counted
from paretoboard.project import Project
from paretoboard.records.eval import EvalRun
from paretoboard.runner.console import dollars, printable, say, summary_text
from paretoboard.runner.costs import paid_cost, public_cost
from paretoboard.runner.dispatch import Sender
from paretoboard.runner.estimates import Prices
from paretoboard.runner.failures import save_failures
from paretoboard.runner.grading import Graded, judged
from paretoboard.runner.journal import Attempt, Journal, find_journal, run_lock
from paretoboard.runner.plan import Plan
from paretoboard.runner.publishing import check_place, check_project, save_record, within_size
from paretoboard.runner.python_graders import PythonGraders
from paretoboard.runner.results import failures_of, judge_of, record_of
from paretoboard.runner.schedule import Schedule

MOST_TRIALS = 20_000
"""About as many as fit in the largest file that is read as a record."""


def _open_journal(project: Project, plan: Plan, fresh: bool) -> Journal:
    journal = find_journal(project, plan.suite.id, plan.digest, clock.today(), fresh=fresh)
    tasks = len(plan.suite.cases)
    total = tasks * len(plan.models) * plan.repeats
    if total > MOST_TRIALS or len({*plan.jobs, *journal.attempts}) > MOST_TRIALS:
        raise UsageError(f"a run holds at most {MOST_TRIALS:,} trials; use fewer tasks, models or repeats")
    sizes = f"tasks {tasks:,} × models {len(plan.models)} × repeats {plan.repeats}"
    say(f"{plan.suite.record.name}: {sizes} = {total:,}, at {plan.options.endpoint.url}")
    if saved := total - len(plan.to_do(journal)):
        say(f"Resuming {journal.path.stem}: {saved:,} of {total:,} are saved. --fresh starts a new run.")
    if lost := len(journal.abandoned):
        say(f"{counted(lost, 'request')} had no reply when the run was cut off, and may have been charged.")
    if plan.judge in plan.models:
        say(f"Warning: {plan.judge} judges its own answers, and may favour them.")
    return journal


def _verdicts(journal: Journal) -> Journal:
    return Journal(journal.path.with_suffix(".verdicts"))


def dry_run(project: Project, plan: Plan, *, fresh: bool) -> None:
    """Sends nothing, writes nothing and runs none of the suite's code."""
    from paretoboard.runner.forecasts import KINDS_OF_RECORD, Forecaster

    prices = Prices(project, plan.options.provider, clock.now(), KINDS_OF_RECORD)
    journal = _open_journal(project, plan, fresh)
    print(Forecaster(prices, plan, journal, _verdicts(journal)).text())


def _print_summary(record: EvalRun, journal: Journal, graded: list[Graded], by_judge: list[Attempt]) -> None:
    print(summary_text(record, graded, by_judge))
    shown = {trial.ending.job for trial in graded if trial.outcome}
    if rest := [one for one in journal if one.job not in shown and one.spent]:
        print(f"Trials that do not count cost {dollars(paid_cost(rest).cost)} more")
    if any(paid_cost(some) != public_cost(some) for some in [by_judge, *(one.attempts for one in graded)]):
        say(
            "These costs are what you pay. The record has only public list prices, since it may be published."
        )


def run(project: Project, plan: Plan, *, fresh: bool, keep_outputs: bool) -> None:
    prices = Prices(project, plan.options.provider, clock.now())
    graders = PythonGraders(plan.suite)
    check_project(project)
    with run_lock(project, plan.suite.id, plan.digest):
        journal = _open_journal(project, plan, fresh)
        name = f"{plan.suite.id}/{journal.path.stem}"
        path = f"data/evals/{name}.yaml"
        check_place(project, path, "run")
        verdicts = _verdicts(journal)
        schedule = Schedule(plan, journal, verdicts, graders)
        with closing(Sender(plan.options, prices)) as sender:
            reasons = schedule.send(sender)
        judging = schedule.judging()
        prices.estimate(verdicts)
        graded = judged(plan, schedule.graded, judging)
        judge = judge_of(plan, judging) if plan.judge else None
        if any(trial.outcome for trial in graded):
            prices.estimate(journal)
            failures = failures_of(plan, journal, graded)
            save_failures(journal.path, failures)
            record = within_size(record_of(plan, journal, graded, judge, keep_outputs=keep_outputs))
            _print_summary(record, journal, graded, judging.attempts)
            print(f"{save_record(project, path, record, 'run')}: {path}")
            say(f"`paretoboard serve` shows intervals and the verdict at /evals/{name}/")
            if count := len(failures.failures):
                say(f"`paretoboard failures {plan.suite.id}` shows the {count:,} that did not pass")
    if reasons:
        again = "the same command without --fresh" if fresh else "the same command"
        raise ParetoboardError(
            "".join(f"stopped: {printable(reason)}\n" for reason in reasons)
            + f"No model is blamed. Finished trials are saved, and {again} resumes the run."
        )
    if unjudged := sum(not trial.outcome for trial in graded if trial.question):
        why = next((f" ({one.complaint})" for one in reversed([*verdicts]) if one.error), "")
        raise ParetoboardError(
            f"the judge gave no verdict on {counted(unjudged, 'trial')}{printable(why)}, and no model is"
            " blamed; add --retry-errors, or choose another --judge"
        )
    if all(trial.outcome == "error" for trial in graded):
        raise ParetoboardError("every trial ended in an error; once that is mended, add --retry-errors")
