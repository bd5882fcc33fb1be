"""Making a plan's trials: a bounded number at once, with retries, until done or stopped."""

import asyncio
import random
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from paretoboard import clock
from paretoboard.runner.budget import Budget
from paretoboard.runner.client import Ask, connections
from paretoboard.runner.console import Bar, dollars, say
from paretoboard.runner.estimates import Prices
from paretoboard.runner.journal import Attempt, Job, Journal
from paretoboard.runner.plan import Plan

FIRST_BACKOFF = 0.5
LONGEST_BACKOFF = 30
LONGEST_RETRY_AFTER = 300
MOST_WAITS = 8
"""Rate limits say nothing of a model, so they are waited out more often than other errors are retried."""


def _why_stop(plan: Plan, attempt: Attempt) -> str:
    endpoint, said = plan.endpoint, f"{attempt.error}: {attempt.detail}".removesuffix(": ")
    if attempt.status == 401:
        fix = f"check {endpoint.key_variable}" if endpoint.key_variable else "put its key in OPENAI_API_KEY"
        return f"{endpoint.label} refused the key ({said}); {fix}"
    if attempt.status in (402, 429):
        return f"there is no credit left ({said}); add some, or raise the key's limit"
    if attempt.status is None:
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


class Dispatcher:
    def __init__(self, plan: Plan, journal: Journal, prices: Prices, bar: Bar) -> None:
        self._plan, self._journal, self._prices, self._bar = plan, journal, prices, bar
        self._budget = Budget(plan.max_cost, journal)
        self._stopping = asyncio.Event()
        self._settled = asyncio.Event()
        self._workers: list[asyncio.Task[None]] = []
        self._reason: str | None = None

    async def run(self) -> str | None:
        """Why the run stopped early, or None if every trial was made."""
        plan, jobs = self._plan, self._plan.to_do(self._journal)
        queue = iter(jobs)
        async with connections(plan.endpoint, min(plan.concurrency, len(jobs)), plan.timeout) as askers:
            with _on_interrupt(self._interrupt):
                self._workers = [asyncio.create_task(self._work(ask, queue)) for ask in askers]
                endings = await asyncio.gather(*self._workers, return_exceptions=True)
        for ending in endings:
            if isinstance(ending, Exception):
                raise ending
        return self._reason

    def _stop(self, reason: str) -> None:
        """No more is sent. Requests in flight are charged whether or not we listen, so they may finish."""
        if self._reason is None and (waiting := self._budget.in_flight.total()):
            say(f"Stopping when {waiting} in flight have ended. Ctrl-C abandons them.")
        self._reason = self._reason or reason
        self._stopping.set()
        self._settled.set()

    def _interrupt(self) -> None:
        if self._reason:
            for worker in self._workers:
                worker.cancel()
        self._stop("interrupted")

    async def _work(self, ask: Ask, queue: Iterator[Job]) -> None:
        try:
            for job in queue:
                await self._trial(ask, job)
                if self._reason:
                    return
        except Exception:
            self._stop("failed")
            raise

    async def _room_for(self, model: str) -> bool:
        while not self._reason and not self._budget.allows(model):
            if not self._budget.in_flight.total():
                spent, limit = self._budget.spent, self._budget.limit
                self._stop(f"{dollars(spent)} is spent, and more could pass --max-cost {limit}; raise it")
            else:
                self._settled.clear()
                await self._settled.wait()
        return not self._reason

    async def _attempt(self, ask: Ask, job: Job) -> Attempt:
        self._budget.in_flight[job.model] += 1
        try:
            reply = await ask(self._plan.body(job))
        finally:
            self._budget.in_flight[job.model] -= 1
            self._settled.set()
        attempt = Attempt(**vars(reply), job=job, at=clock.now(), concurrency=self._plan.concurrency)
        self._prices.estimate(attempt)
        self._budget.count(attempt)
        return attempt

    async def _trial(self, ask: Ask, job: Job) -> None:
        tries: Counter[str] = Counter()
        while await self._room_for(job.model):
            attempt = await self._attempt(ask, job)
            tries[attempt.remedy] += 1
            allowed = {"retry": self._plan.retries, "wait": MOST_WAITS}.get(attempt.remedy, 0)
            exhausted = tries[attempt.remedy] > allowed
            # What is wrong with the account or the network is not held against a model.
            if attempt.remedy == "stop" or (exhausted and attempt.refused and attempt.status is None):
                self._stop(_why_stop(self._plan, attempt))
            elif not exhausted and (attempt.retry_after or 0) > LONGEST_RETRY_AFTER:
                self._stop(f"the endpoint asks for a wait of {attempt.retry_after:,.0f} s; try again then")
            else:
                attempt.last = exhausted
            self._journal.add(attempt)
            self._bar.attempted(attempt)
            if self._budget.is_blind_to(attempt):
                self._stop(
                    f"--max-cost cannot be kept: {job.model} has no reported cost and no price record;"
                    " add a price, or leave the flag out"
                )
            if exhausted:
                return
            backoff = min(FIRST_BACKOFF * 2 ** (tries.total() - 1), LONGEST_BACKOFF)
            wait = backoff if attempt.retry_after is None else attempt.retry_after
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), wait + random.uniform(0, wait / 4))
