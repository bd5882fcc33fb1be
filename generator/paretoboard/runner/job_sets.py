"""What a suite's trials, a judge's verdicts and a probe share: jobs, and how to send them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from paretoboard.runner.endpoint import Endpoint
from paretoboard.runner.journal import Attempt, Job, Journal


@dataclass(frozen=True)
class SendOptions:
    endpoint: Endpoint
    provider: str | None
    timeout: float
    max_cost: Decimal | None
    concurrency: int = 1
    retries: int = 0
    retry_errors: bool = False


@dataclass(frozen=True)
class JobSet(ABC):
    options: SendOptions

    @property
    @abstractmethod
    def jobs(self) -> list[Job]: ...

    @abstractmethod
    def body(self, job: Job, turns: list[Attempt]) -> dict[str, Any]:
        """A job's next request, after these replies."""

    def review(self, attempt: Attempt) -> Attempt:
        """The reply, with an error if it is of no use here."""
        return attempt

    def most_turns(self, job: Job) -> int:
        """How many replies a job may take, while the model goes on calling tools."""
        return 1

    def to_do(self, journal: Journal) -> list[Job]:
        """Those under way come first, and those that were refused last, where they hold up no other."""
        endings = {job: journal.ending(job) for job in self.jobs}
        jobs = [
            job for job, end in endings.items() if end is None or (self.options.retry_errors and end.error)
        ]
        refused = {one.job for one in journal if one.remedy in ("skip", "drop") and not one.demand}
        return sorted(jobs, key=lambda job: (job in refused, not journal.turns(job)))


def with_extra_body(given: dict[str, Any], extra: dict[str, Any]) -> dict[str, Any]:
    """A null removes a field. The token limit has two names, and OpenAI refuses both together."""
    replaced = {} if extra.get("max_completion_tokens") is None else {"max_tokens": None}
    return {key: value for key, value in (given | replaced | extra).items() if value is not None}


def token_limit(body: dict[str, Any]) -> int | None:
    stated = body.get("max_completion_tokens", body.get("max_tokens"))
    return stated if isinstance(stated, int) and stated > 0 else None
