"""`paretoboard run`, from a plan to a record. The suite is checked before anything is spent."""

from dataclasses import dataclass

from paretoboard import clock
from paretoboard.errors import ParetoboardError, UsageError
from paretoboard.formats import counted
from paretoboard.project import Project
from paretoboard.runner.blame import reopen_blameless
from paretoboard.runner.budget import Budget
from paretoboard.runner.console import printable, say, summary_text
from paretoboard.runner.dispatch import send
from paretoboard.runner.estimates import Prices
from paretoboard.runner.failures import save_failures
from paretoboard.runner.forecasts import forecast, forecast_text
from paretoboard.runner.grading import Graded, grade, judged, labelled
from paretoboard.runner.journal import Journal, find_journal, sole_run
from paretoboard.runner.judging import Judging, question
from paretoboard.runner.plan import Plan
from paretoboard.runner.publishing import check_place, check_project, save_alone, within_size
from paretoboard.runner.python_graders import PythonGraders, grader_files
from paretoboard.runner.results import failures_of, judge_of, record_of
from paretoboard.runner.work import Work

MOST_TRIALS = 20_000
"""About as many as fit in the largest file that is read as a record."""


def _open_journal(project: Project, plan: Plan, fresh: bool) -> Journal:
    journal = find_journal(project, plan.suite.id, plan.digest, clock.today(), fresh=fresh)
    tasks = len(plan.suite.cases)
    total = tasks * len(plan.models) * plan.repeats
    if total > MOST_TRIALS or len({*plan.jobs, *journal.attempts}) > MOST_TRIALS:
        raise UsageError(f"a run holds at most {MOST_TRIALS:,} trials; use fewer tasks, models or repeats")
    sizes = f"tasks {tasks:,} × models {len(plan.models)} × repeats {plan.repeats}"
    say(f"{plan.suite.record.name}: {sizes} = {total:,}, at {plan.terms.endpoint.url}")
    if saved := total - len(plan.to_do(journal)):
        say(f"Resuming {journal.path.stem}: {saved:,} of {total:,} are saved. --fresh starts a new run.")
    if plan.judge in plan.models:
        say(f"Warning: {plan.judge} judges its own answers, and may favour them.")
    return journal


def _verdicts(journal: Journal) -> Journal:
    return Journal(journal.path.with_suffix(".verdicts"))


def dry_run(project: Project, plan: Plan, *, fresh: bool) -> None:
    """Sends nothing, writes nothing and runs none of the suite's code."""
    prices = Prices(project, plan.terms.provider, clock.now())
    grader_files(plan.suite)
    journal = _open_journal(project, plan, fresh)
    forecasts = [forecast(prices, plan, model, journal) for model in plan.models]
    if plan.judge:
        cases = [(job, plan.suite.cases[job.task]) for job in plan.to_do(journal)]
        length = {one.model: one.output_characters for one in forecasts}
        # Answers are not known yet, and like ones would share a verdict.
        asked = [
            question(case, str(number).ljust(length[job.model]), [])
            for number, (job, case) in enumerate(cases)
            if case.expect.rubric
        ]
        judging = Judging(plan.terms, plan.judge, [*labelled(plan), *asked])
        forecasts.append(forecast(prices, judging, plan.judge, _verdicts(journal), " (judge)"))
    print(forecast_text(forecasts))


@dataclass(frozen=True)
class _Sitting:
    plan: Plan
    journal: Journal
    verdicts: Journal
    prices: Prices
    graders: PythonGraders

    def _judging(self, graded: list[Graded]) -> Judging:
        asked = [*labelled(self.plan), *(trial.question for trial in graded if trial.question)]
        return Judging(self.plan.terms, self.plan.judge or "", asked)

    def _send(
        self, work: Work, journal: Journal, elsewhere: Budget | None
    ) -> tuple[str | None, dict[str, str]]:
        """Why it stopped, if it did, and for each model that was given up, why."""
        budget = self.prices.budget(work, journal)
        if elsewhere:
            budget.elsewhere = elsewhere.committed
        stopped, dropped = send(work, journal, self.prices, budget)
        refused = {
            model: f"{model} was refused ({ending.complaint})"
            for model, ending in reopen_blameless(journal).items()
            if any(job.model == model for job in work.jobs)
        }
        return stopped, refused | dropped

    def make_trials(self) -> tuple[str | None, dict[str, str]]:
        judge = None
        if self.verdicts.attempts and self.plan.terms.max_cost:
            judge = self.prices.budget(
                self._judging(grade(self.plan, self.journal, self.graders)), self.verdicts
            )
        return self._send(self.plan, self.journal, judge)

    def judge(self, graded: list[Graded], stopped: str | None) -> tuple[Judging, str | None]:
        """Asks for the missing verdicts, unless the run has stopped."""
        judging = self._judging(graded)
        if stopped or not graded:
            return judging, stopped
        stopped, dropped = self._send(judging, self.verdicts, self.prices.budget(self.plan, self.journal))
        return judging, stopped or next((f"the judge: {why}" for why in dropped.values()), None)


def run(project: Project, plan: Plan, *, fresh: bool, keep_outputs: bool) -> None:
    prices = Prices(project, plan.terms.provider, clock.now())
    graders = PythonGraders(plan.suite)
    check_project(project)
    with sole_run(project, plan.suite.id, plan.digest):
        journal = _open_journal(project, plan, fresh)
        name = f"{plan.suite.id}/{journal.path.stem}"
        path = f"data/evals/{name}.yaml"
        check_place(project, path, "run")
        sitting = _Sitting(plan, journal, _verdicts(journal), prices, graders)
        stopped, dropped = sitting.make_trials()
        graded, judge = grade(plan, journal, graders), None
        if plan.judge:
            judging, stopped = sitting.judge(graded, stopped)
            graded = [judged(trial, judging, sitting.verdicts) for trial in graded]
            prices.estimate(sitting.verdicts)
            judge = judge_of(plan, judging, sitting.verdicts)
        if any(trial.outcome for trial in graded):
            prices.estimate(journal)
            failures = failures_of(plan, journal, graded)
            save_failures(journal.path, failures)
            record = within_size(record_of(plan, journal, graded, judge, keep_outputs=keep_outputs))
            print(summary_text(record))
            print(f"{save_alone(project, path, record, 'run')}: {path}")
            say(f"`paretoboard serve` shows intervals and the verdict at /evals/{name}/")
            if count := len(failures.failures):
                say(f"`paretoboard failures {plan.suite.id}` shows the {count:,} that did not pass")
    if reasons := [*dropped.values(), *filter(None, [stopped])]:
        again = "the same command without --fresh" if fresh else "the same command"
        raise ParetoboardError(
            "".join(f"stopped: {printable(reason)}\n" for reason in reasons)
            + f"No model is blamed. Finished trials are saved, and {again} resumes the run."
        )
    if unjudged := sum(trial.outcome is None for trial in graded):
        why = next((f" ({one.complaint})" for one in reversed([*sitting.verdicts]) if one.error), "")
        raise ParetoboardError(
            f"the judge gave no verdict on {counted(unjudged, 'trial')}{printable(why)}, and no model is"
            " blamed; add --retry-errors, or choose another --judge"
        )
    if all(trial.outcome == "error" for trial in graded):
        raise ParetoboardError("every trial ended in an error; once that is mended, add --retry-errors")
