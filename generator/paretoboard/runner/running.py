"""`paretoboard run`, from a plan to a record. Whatever can be checked is, before anything is spent."""

import asyncio
from importlib.util import find_spec

from paretoboard import clock
from paretoboard.errors import ParetoboardError, UsageError
from paretoboard.loading import saving
from paretoboard.loading.loader import load
from paretoboard.project import Project
from paretoboard.runner.console import forecast_text, printable, progress_bar, say, summary_text
from paretoboard.runner.estimates import Prices
from paretoboard.runner.failures import save_failures
from paretoboard.runner.journal import Journal, find_journal, sole_run
from paretoboard.runner.plan import Plan
from paretoboard.runner.python_graders import PythonGraders, grader_files
from paretoboard.runner.results import failures_of, grade, record_of

MOST_TRIALS = 20_000
"""About as many as fit in the largest file that is read as a record."""


def _open_journal(project: Project, plan: Plan, fresh: bool) -> Journal:
    journal = find_journal(project, plan.suite.id, plan.digest, clock.today(), fresh=fresh)
    tasks = len(plan.suite.cases)
    total = tasks * len(plan.models) * plan.repeats
    if total > MOST_TRIALS or len({*plan.jobs, *journal.attempts}) > MOST_TRIALS:
        raise UsageError(f"a run holds at most {MOST_TRIALS:,} trials; use fewer tasks, models or repeats")
    sizes = f"tasks {tasks:,} × models {len(plan.models)} × repeats {plan.repeats}"
    say(f"{plan.suite.record.name}: {sizes} = {total:,}, at {plan.endpoint.url}")
    if saved := total - len(plan.to_do(journal)):
        say(f"Resuming {journal.path.stem}: {saved:,} of {total:,} are saved. --fresh starts a new run.")
    return journal


def dry_run(project: Project, plan: Plan, *, fresh: bool) -> None:
    """Sends nothing, writes nothing and runs none of the suite's code."""
    prices = Prices(load(project), plan, clock.now())
    grader_files(plan.suite)
    journal = _open_journal(project, plan, fresh)
    print(forecast_text([prices.forecast(model, journal) for model in plan.models]))


def _make_trials(plan: Plan, journal: Journal, prices: Prices) -> str | None:
    if not (remaining := len(plan.to_do(journal))):
        return None
    plan.endpoint.require_key()
    if not find_spec("openai"):
        raise ParetoboardError(
            "`run` needs the openai package; install the extra, as in pip install '.[run]'"
        )
    from paretoboard.runner.dispatch import Dispatcher

    with progress_bar(remaining) as bar:
        return asyncio.run(Dispatcher(plan, journal, prices, bar).run())


def _publish(
    project: Project, plan: Plan, journal: Journal, graders: PythonGraders, keep_outputs: bool
) -> bool:
    """Grades what the journal holds and writes the record. Returns whether any model answered."""
    graded = grade(plan, journal, graders)
    if not graded:
        return False
    failures = failures_of(plan, journal, graded)
    save_failures(journal.path, failures)
    record = record_of(plan, graded, keep_outputs=keep_outputs)
    print(summary_text(record.results))
    name = f"{plan.suite.id}/{journal.path.stem}"
    changes = saving.plan(project, {f"data/evals/{name}.yaml": record}, "run")
    saving.save(project, changes)
    print(f"{changes[0].status}: {changes[0].path}")
    say(f"`paretoboard serve` shows intervals and the verdict at /evals/{name}/")
    if failures.failures:
        say(f"`paretoboard failures {plan.suite.id}` shows the {len(failures.failures):,} that did not pass")
    return any(trial.outcome != "error" for trials in graded.values() for trial in trials)


def run(project: Project, plan: Plan, *, fresh: bool, keep_outputs: bool) -> None:
    prices = Prices(load(project), plan, clock.now())
    graders = PythonGraders(plan.suite)
    with sole_run(project, plan.suite.id, plan.digest):
        journal = _open_journal(project, plan, fresh)
        stopped = _make_trials(plan, journal, prices)
        answered = _publish(project, plan, journal, graders, keep_outputs)
    if stopped:
        again = "the same command without --fresh" if fresh else "the same command"
        raise ParetoboardError(
            f"stopped: {printable(stopped)}\nFinished trials are saved, and {again} resumes the run."
        )
    if not answered:
        raise ParetoboardError("every trial ended in an error; once that is mended, add --retry-errors")
