"""Sending a job set's requests: a bounded number at once, with retries, until done or stopped."""

import asyncio
import random
import signal
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import httpx2

from paretoboard import clock
from paretoboard.runner.budget import Budget
from paretoboard.runner.client import Connection
from paretoboard.runner.console import Bar, say
from paretoboard.runner.dialects import Demand, request_for
from paretoboard.runner.endpoint import Endpoint
from paretoboard.runner.estimates import Prices
from paretoboard.runner.job_sets import JobSet, SendOptions
from paretoboard.runner.journal import Attempt, Job, Journal
from paretoboard.runner.replies import is_account_limit

FIRST_BACKOFF = 0.5
LONGEST_BACKOFF = 30
LONGEST_RETRY_AFTER = 300
MOST_WAITS = 8
"""Rate limits say nothing of a model, so they are waited out more often than other errors are retried."""
MOST_REFUSALS = 20
"""In a row. By then the cause is the account or a setting, whatever the server calls it."""


class Stop(NamedTuple):
    reason: str
    at_cap: bool = False
    """Whether only the next request was too dear, so that a cheaper one may still be sent."""


def _why_stop(endpoint: Endpoint, attempt: Attempt) -> str:
    said = attempt.complaint
    if attempt.status == 401:
        fix = f"check {endpoint.key_variable}" if endpoint.key_variable else "put its key in OPENAI_API_KEY"
        return f"{endpoint.label} refused the key ({said}); {fix}"
    if attempt.remedy != "stop" and attempt.status in (402, 429):
        return f"{attempt.job.model} stays rate-limited ({said}); lower --concurrency, or try later"
    if is_account_limit(attempt.status, attempt.detail):
        return f"there is no credit left ({said}); add some, or raise the key's limit"
    if attempt.status == 403 or attempt.remedy == "skip":
        return f"{attempt.job.model} is refused ({said}); check the account's limits and the settings"
    if attempt.status is None and attempt.refused:
        return f"{endpoint.url} cannot be reached ({said}); check --base-url and that the server is up"
    return f"{endpoint.url} does not serve {attempt.job.model} ({said}); check --model and --base-url"


@contextmanager
def _on_interrupt(handle: Callable[[], None]) -> Iterator[None]:
    loop = asyncio.get_running_loop()
    before = signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(handle))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


class Sender:
    """What lasts through a command: the connections, the budget, and what is learnt of each model."""

    def __init__(self, options: SendOptions, prices: Prices) -> None:
        self.options, self.prices, self.budget = options, prices, Budget(options.max_cost)
        self.dropped: dict[str, str] = {}
        """The models that were given up, each with the reason."""
        self.demands: defaultdict[str, set[Demand]] = defaultdict(set)
        self.refusals_in_a_row: Counter[str] = Counter()
        self._loop = asyncio.Runner()
        self._connections: list[Connection] = []

    def close(self) -> None:
        with self._loop:
            for connection in self._connections:
                self._loop.run(connection.client.aclose())

    def resume(self, journal: Journal) -> None:
        """Takes in what earlier commands spent and learnt."""
        for attempt in journal:
            if attempt.demand:
                self.demands[attempt.job.model].add(attempt.demand)
        if self.budget.limit:
            self.prices.estimate(journal)
            self.budget.count_saved(journal)

    def send(self, job_set: JobSet, journal: Journal, jobs: list[Job], bar: Bar) -> Stop | None:
        """Returns, with nothing in flight, when the jobs are done or the sending has stopped."""
        if not jobs:
            return None
        if not self._connections:
            options, tls = self.options, httpx2.create_ssl_context()
            options.endpoint.require_key()
            self._connections = [
                Connection(options.endpoint, options.timeout, tls) for _ in range(options.concurrency)
            ]
        self.prices.expect(self.budget, job_set, jobs)
        dispatcher = _Dispatcher(self, job_set, journal, bar)
        return self._loop.run(dispatcher.run(self._connections[: len(jobs)], jobs))


class _Dispatcher:
    def __init__(self, sender: Sender, job_set: JobSet, journal: Journal, bar: Bar) -> None:
        self._sender, self._options, self._budget = sender, sender.options, sender.budget
        self._job_set, self._journal, self._bar = job_set, journal, bar
        self._stopping = asyncio.Event()
        self._settled = asyncio.Event()
        self._workers: list[asyncio.Task[None]] = []
        self._reason: Stop | None = None

    async def run(self, connections: list[Connection], jobs: list[Job]) -> Stop | None:
        queue = iter(jobs)
        with _on_interrupt(self._interrupt):
            self._workers = [asyncio.create_task(self._worker(one, queue)) for one in connections]
            endings = await asyncio.gather(*self._workers, return_exceptions=True)
        for ending in endings:
            if isinstance(ending, Exception):
                raise ending
        return self._reason

    def _stop(self, reason: str, *, at_cap: bool = False) -> None:
        """No more is sent. Requests in flight are charged whether or not we listen, so they may finish."""
        if self._reason is None and (waiting := self._budget.in_flight.total()):
            say(f"Stopping when {waiting} in flight have ended. Ctrl-C abandons them.")
        self._reason = self._reason or Stop(reason, at_cap)
        self._stopping.set()
        self._settled.set()

    def _interrupt(self) -> None:
        if self._reason:
            for worker in self._workers:
                worker.cancel()
        self._stop("interrupted")

    async def _worker(self, connection: Connection, queue: Iterator[Job]) -> None:
        try:
            for job in queue:
                await self._trial(connection, job)
                if self._reason:
                    return
        except Exception:
            self._stop("failed")
            raise

    async def _room_for(self, model: str) -> bool:
        while not self._reason and model not in self._sender.dropped:
            if self._budget.allows(model):
                return True
            if not self._budget.in_flight.total():
                self._stop(self._budget.why_exhausted(), at_cap=True)
            else:
                self._settled.clear()
                await self._settled.wait()
        return False

    async def _attempt(self, connection: Connection, job: Job) -> Attempt:
        met = set(self._sender.demands[job.model])
        # OpenAI's reasoning models refuse `max_tokens`, which is the only name that many other servers know.
        if self._options.provider == "openai":
            met.add("max_completion_tokens")
        request = request_for(self._job_set.body(job, self._journal.turns(job)), met)
        self._journal.note_sending(job)
        self._budget.in_flight[job.model] += 1
        try:
            reply = await connection.ask(*request)
        finally:
            self._budget.in_flight[job.model] -= 1
            self._settled.set()
        attempt = Attempt(**vars(reply), job=job, at=clock.now(), concurrency=self._options.concurrency)
        if attempt.demand in met:
            attempt.demand = None
        self._sender.prices.mark_private(attempt)
        if self._budget.limit:
            self._sender.prices.estimate([attempt])
        self._budget.count(attempt)
        return self._job_set.review(attempt)

    def _ends_trial(self, attempt: Attempt, tries: int) -> bool:
        """What is wrong with the account, the network or a model's id leaves the trial open."""
        job, remedy, refusals = attempt.job, attempt.remedy, self._sender.refusals_in_a_row
        refusals[job.model] = refusals[job.model] + 1 if remedy == "skip" else 0
        if not attempt.error:
            turn = len(self._journal.turns(job)) + 1
            return not attempt.calling or attempt.truncated or turn >= self._job_set.most_turns(job)
        exhausted = tries > {"retry": self._options.retries, "wait": MOST_WAITS}.get(remedy, 0)
        if remedy == "stop" or (exhausted and attempt.refused and attempt.status is None):
            self._stop(_why_stop(self._options.endpoint, attempt))
        elif remedy == "drop" or (exhausted and remedy == "wait") or refusals[job.model] >= MOST_REFUSALS:
            self._sender.dropped.setdefault(job.model, _why_stop(self._options.endpoint, attempt))
        elif not exhausted and (attempt.retry_after or 0) > LONGEST_RETRY_AFTER:
            wait = f"a wait of {attempt.retry_after:,.0f} s"
            self._stop(f"the endpoint asks for {wait} ({attempt.complaint}); try again then")
        else:
            return exhausted
        return False

    async def _trial(self, connection: Connection, job: Job) -> None:
        tries: Counter[str] = Counter()
        while await self._room_for(job.model):
            attempt = await self._attempt(connection, job)
            if attempt.demand:
                self._sender.demands[job.model].add(attempt.demand)
                self._journal.add(attempt)
                continue
            tries[attempt.remedy] += 1
            attempt.last = self._ends_trial(attempt, tries[attempt.remedy])
            self._journal.add(attempt)
            self._bar.attempted(attempt)
            if attempt.last or job.model in self._sender.dropped:
                return
            if not attempt.error:
                tries.clear()
            else:
                backoff = min(FIRST_BACKOFF * 2 ** (tries.total() - 1), LONGEST_BACKOFF)
                wait = backoff if attempt.retry_after is None else attempt.retry_after
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._stopping.wait(), wait + random.uniform(0, wait / 4))
