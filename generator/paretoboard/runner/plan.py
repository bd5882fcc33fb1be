"""What a run will send."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from paretoboard.errors import UsageError
from paretoboard.records.fields import digest
from paretoboard.runner.conversations import after_calls
from paretoboard.runner.job_sets import JobSet, with_extra_body
from paretoboard.runner.journal import Attempt, Job
from paretoboard.runner.suites import OpenSuite

_OURS = ("model", "messages", "stream", "n")


def parse_extra_body(text: str) -> dict[str, Any]:
    try:
        extra = json.loads(text)
        json.dumps(extra, allow_nan=False)
    except (ValueError, RecursionError):
        extra = None
    if not isinstance(extra, dict):
        raise UsageError("""--extra-body is not a JSON object; write it like '{"top_p": 0.9}'""")
    if taken := [key for key in _OURS if key in extra]:
        raise UsageError(f"--extra-body may not set {taken[0]!r}; remove it")
    return extra


def clipped(text: str) -> str:
    """To the length of a record's text."""
    return text if len(text) <= 500 else f"{text[:499]}…"


def sending_order(job: Job) -> tuple[int, str]:
    """Models take turns on shuffled tasks, so a run that stops early holds a fair sample for each."""
    return job.repeat, digest(job.task)


@dataclass(frozen=True)
class Plan(JobSet):
    suite: OpenSuite
    models: list[str]
    repeats: int
    judge: str | None = None
    extra_body: dict[str, Any] = field(default_factory=dict)

    @property
    def _suite_settings(self) -> dict[str, Any]:
        return {"temperature": self.suite.record.temperature, "max_tokens": self.suite.record.max_tokens}

    @cached_property
    def settings(self) -> dict[str, Any]:
        """The fields of every request, apart from its model and messages."""
        return with_extra_body(self._suite_settings, self.extra_body)

    @cached_property
    def conditions(self) -> str:
        """The settings as a record states them."""
        settings = [f"{key} {json.dumps(value).removesuffix('.0')}" for key, value in self.settings.items()]
        text = f"{', '.join(settings) or 'Default settings'}, through {self.options.endpoint.label}"
        return clipped(self.options.endpoint.hide_key(text))

    @cached_property
    def digest(self) -> str:
        """Models and repeats are left out, so that more of either can be added to a run."""
        sent = {name: case.sent for name, case in self.suite.cases.items()}
        # Stored journals are named by these, a replaced `max_tokens` among them.
        stated = with_extra_body(self._suite_settings | self.extra_body, {})
        return digest([self.options.endpoint.url, stated, sent], 10)

    @cached_property
    def jobs(self) -> list[Job]:
        tasks, repeats = self.suite.cases, range(1, self.repeats + 1)
        jobs = (Job(model, task, repeat) for repeat in repeats for task in tasks for model in self.models)
        return sorted(jobs, key=sending_order)

    def most_turns(self, job: Job) -> int:
        return self.suite.cases[job.task].max_turns

    def body(self, job: Job, turns: list[Attempt]) -> dict[str, Any]:
        case = self.suite.cases[job.task]
        later = [message for turn in turns for message in after_calls(turn, case.task.tool_results)]
        tools = {"tools": case.tools} if case.tools else {}
        return {"model": job.model, "messages": case.messages + later} | self.settings | tools
