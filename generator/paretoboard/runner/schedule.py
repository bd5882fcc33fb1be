"""The order in which one command sends a run's trials and the judge's questions."""

from paretoboard.runner.blame import reopen_blameless
from paretoboard.runner.console import Bar, progress_bar
from paretoboard.runner.dispatch import Sender, Stop
from paretoboard.runner.grading import Graded, grade, labelled
from paretoboard.runner.journal import Job, Journal
from paretoboard.runner.judging import Judging
from paretoboard.runner.plan import Plan, sending_order
from paretoboard.runner.python_graders import PythonGraders


class Schedule:
    def __init__(self, plan: Plan, journal: Journal, verdicts: Journal, graders: PythonGraders) -> None:
        self._plan, self._journal, self._verdicts, self._graders = plan, journal, verdicts, graders
        self._asked: set[Job] = set()
        self.graded: list[Graded] = []

    def judging(self, *, labels: bool = True) -> Judging:
        trials = sorted(self.graded, key=lambda trial: sending_order(trial.ending.job))
        asked = [trial.question for trial in trials if trial.question]
        asked += labelled(self._plan) if labels else []
        return Judging(self._plan.options, self._plan.judge or "", asked, self._verdicts)

    def _grade(self) -> None:
        """Only while nothing is in flight, since a slow grader would add to the requests' times."""
        self.graded = grade(self._plan, self._journal, self._graders.why_wrong, self.graded)

    def _judge(self, sender: Sender, bar: Bar, *, labels: bool = False) -> Stop | None:
        if not self._plan.judge:
            return None
        self._grade()
        judging = self.judging(labels=labels and bool(self.graded))
        jobs = [job for job in judging.to_do(self._verdicts) if job not in self._asked]
        self._asked.update(jobs)
        bar.expect(len(jobs))
        stop = sender.send(judging, self._verdicts, jobs, bar)
        # Answers that nobody can grade are not worth paying for.
        given_up = sender.dropped.get(judging.judge) if jobs else None
        return stop or (Stop(f"the judge: {given_up}") if given_up else None)

    def _requests(self, job: Job) -> list[str]:
        """The model of each request that a trial can take."""
        judged = self._plan.suite.cases[job.task].expect.rubric and self._plan.judge
        return [job.model] * self._plan.most_turns(job) + ([judged] if judged else [])

    def _in_rounds(self, sender: Sender, jobs: list[Job], bar: Bar) -> Stop | None:
        """Under a cap, money must not run out on half-made trials. Rounds grow as costs become known."""
        started, stop = 0, self._judge(sender, bar)
        while started < len(jobs) and not stop:
            fit = sender.budget.affordable(map(self._requests, jobs[started : 2 * started]))
            this_round = jobs[started : started + max(fit, 1)]
            started += len(this_round)
            stop = sender.send(self._plan, self._journal, this_round, bar)
            if not stop or stop.at_cap:
                stop = self._judge(sender, bar) or stop
        return stop

    def _reopen_refused(self) -> dict[str, str]:
        reasons = {}
        for journal, models in (self._journal, self._plan.models), (self._verdicts, [self._plan.judge]):
            role = "the judge: " if journal is self._verdicts else ""
            for model, ending in reopen_blameless(journal).items():
                if model in models:
                    fate = "gave no answer" if (ending.status or 0) >= 500 else "was refused"
                    reasons[model] = f"{role}{model} {fate} ({ending.complaint})"
        return reasons

    def _resume(self, sender: Sender) -> None:
        plan, journal = self._plan, self._journal
        self._reopen_refused()
        sender.resume(journal)
        sender.resume(self._verdicts)
        # A saved request of unknown cost counts at its model's ceiling.
        sender.prices.expect(sender.budget, plan, [*plan.jobs, *journal.attempts, *journal.abandoned])
        if plan.judge:
            self._grade()
            judging = self.judging()
            sender.prices.expect(sender.budget, judging, judging.jobs)

    def send(self, sender: Sender) -> list[str]:
        """Does what the journals lack. Returns the reasons for anything that is left undone."""
        plan, journal = self._plan, self._journal
        self._resume(sender)
        jobs = plan.to_do(journal)
        with progress_bar(len(jobs)) as bar:
            if sender.budget.limit and (plan.judge or any(plan.most_turns(job) > 1 for job in jobs)):
                stop = self._in_rounds(sender, jobs, bar)
            else:
                stop = sender.send(plan, journal, jobs, bar)
            if not stop or stop.at_cap:
                stop = self._judge(sender, bar, labels=not stop) or stop
        dropped = {model: why for model, why in sender.dropped.items() if model in plan.models}
        reasons = self._reopen_refused() | dropped
        self._grade()
        return [*reasons.values(), *([stop.reason] if stop else [])]
