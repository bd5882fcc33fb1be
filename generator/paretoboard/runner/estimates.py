"""Costs from the project's price records: before a run, and for replies that report none."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from statistics import fmean
from typing import Any

from paretoboard.analysis.cost import Usage, bill
from paretoboard.analysis.market import Market
from paretoboard.analysis.quoting import quote
from paretoboard.catalog import Catalog
from paretoboard.errors import ParetoboardError
from paretoboard.loading.loader import inspect_files
from paretoboard.loading.paths import read_files
from paretoboard.project import Project
from paretoboard.records.price import Offer
from paretoboard.runner.budget import Budget, Ceiling
from paretoboard.runner.console import dollars, table
from paretoboard.runner.journal import Attempt, Journal
from paretoboard.runner.work import Work, token_limit

CHARACTERS_IN_A_TOKEN = 4
FEWEST_BYTES_IN_A_TOKEN = 2
TOKENS_AROUND_A_MESSAGE = 5
ASSUMED_OUTPUT = 500
_STANDARD_TIERS = (None, "auto", "default", "standard", "on_demand")
_TYPICAL = Usage(1000, ASSUMED_OUTPUT)
_SELLER = re.compile(rb"^provider: ([a-z0-9.-]+)\r?$", re.MULTILINE)


@dataclass(frozen=True)
class Forecast:
    """What one model's remaining jobs may cost."""

    model: str
    trials: int
    offer: Offer | None
    output_tokens: int
    """For each request: the mean of this run's earlier answers, or else an assumption."""
    usd: Decimal | None
    usd_at_limit: Decimal | None
    """If every output reached the limit on tokens, and every conversation the limit on turns."""

    @property
    def output_characters(self) -> int:
        return self.output_tokens * CHARACTERS_IN_A_TOKEN


def _input_tokens(body: dict[str, Any]) -> int:
    texts = [turn["content"] + str(turn.get("tool_calls", "")) for turn in body["messages"]]
    texts += map(json.dumps, body.get("tools", []))
    return sum(len(text) // CHARACTERS_IN_A_TOKEN + TOKENS_AROUND_A_MESSAGE for text in texts)


class Prices:
    def __init__(self, project: Project, provider: str | None, at: datetime) -> None:
        self._project, self._provider, self._at = project, provider, at
        self._offers: dict[str, Offer | None] = {}

    @cached_property
    def catalog(self) -> Catalog:
        """Read when first needed, and without other sellers' price lists, which are most of a project."""
        folders = ("data/facts/", "data/models/", "data/organizations/", "data/prices/")
        files = {
            path: text for path, text in read_files(self._project)[0].items() if path.startswith(folders)
        }
        sellers = {path: found[1].decode() for path in files if (found := _SELLER.search(files[path]))}
        if self._provider in (*sellers.values(), "local"):
            files = {path: files[path] for path in files if sellers.get(path) in (None, self._provider)}
        return inspect_files(files).sound_catalog()

    def offer(self, model: str) -> Offer | None:
        """The provider's offer or, where no provider is known, the one that the site shows for the model."""
        if model not in self._offers:
            catalog = self.catalog
            try:
                self._offers[model] = quote(
                    Market(catalog), model, _TYPICAL, self._at, provider=self._provider
                )[0].offer
            except ParetoboardError:
                self._offers[model] = None
        return self._offers[model]

    def estimate(self, attempts: Iterable[Attempt]) -> None:
        """Fills in missing costs, at the prices of the model that answered where those are known."""
        for attempt in attempts:
            sent, made = attempt.input_tokens, attempt.output_tokens
            # Some servers fill in zeros where they did not count.
            uncounted = not sent or made is None or (not made and bool(attempt.text or attempt.calling))
            if attempt.spent is not None or uncounted or attempt.service_tier not in _STANDARD_TIERS:
                continue
            offer = (attempt.answered_by and self.offer(attempt.answered_by)) or self.offer(attempt.job.model)
            cached, written = attempt.cached_tokens or 0, attempt.cache_write_tokens or 0
            try:
                usage = Usage(sent or 0, made or 0, cached, written, attempt.reasoning_tokens or 0)
            except ValueError:
                # The server counts in a way of its own, which cannot be priced for certain.
                continue
            if offer:
                attempt.estimate = round(bill(offer, usage, attempt.at).total, 12)
                attempt.priced_at = offer.provider

    def _ceiling(self, model: str, size: int, turns: int, limit: int | None) -> Ceiling | None:
        if (offer := self.offer(model)) is None:
            return None
        record = self.catalog.models.get(offer.model or "")
        output = limit or (record and record.max_output) or offer.context or (record and record.context)
        if not output:
            return None
        sent = size // FEWEST_BYTES_IN_A_TOKEN + (turns - 1) * (limit or 0)
        usages = Usage(sent, output), Usage(sent, output, cache_write=sent, reasoning=output)
        return Ceiling(max(bill(offer, usage, self._at).total for usage in usages), stated=bool(limit))

    def budget(self, work: Work, journal: Journal) -> Budget:
        """Without a limit, no price is read until the requests are over."""
        if work.terms.max_cost is None:
            return Budget(None, [], {})
        self.estimate(journal)
        jobs = {job.task: job for job in work.jobs}.values()
        bodies = [work.body(job, []) for job in jobs]
        size = max((len(json.dumps(body, ensure_ascii=False).encode()) for body in bodies), default=0)
        turns, limit = max(map(work.most_turns, jobs), default=1), token_limit(bodies[0]) if bodies else None
        models = {job.model for job in [*work.jobs, *journal.attempts]}
        ceilings = {model: found for model in models if (found := self._ceiling(model, size, turns, limit))}
        return Budget(work.terms.max_cost, journal, ceilings)

    def forecast(self, work: Work, model: str, journal: Journal, role: str = "") -> Forecast:
        offer, jobs = self.offer(model), [job for job in work.to_do(journal) if job.model == model]
        bodies = [work.body(job, []) for job in jobs]

        def cost(output: int | None, turns: int) -> Decimal | None:
            if offer is None or output is None:
                return None
            usages = [
                Usage(_input_tokens(body) + turn * output, output)
                for job, body in zip(jobs, bodies, strict=True)
                for turn in range(min(turns, work.most_turns(job)))
            ]
            return sum((bill(offer, usage, self._at).total for usage in usages), Decimal(0))

        limit = token_limit(work.body(work.jobs[0], [])) if work.jobs else None
        seen = [one.output_tokens for one in journal if one.job.model == model and one.output_tokens]
        output = round(fmean(seen)) if seen else min(ASSUMED_OUTPUT, limit or ASSUMED_OUTPUT)
        most = max(map(work.most_turns, jobs), default=1)
        return Forecast(model + role, len(jobs), offer, output, cost(output, 2), cost(limit, most))


def forecast_text(forecasts: list[Forecast]) -> str:
    def row(one: Forecast) -> list[str]:
        offer = one.offer
        prices = f"{offer.provider}, checked {offer.source.checked}" if offer else "no price record"
        figures = f"{one.trials:,}", f"{one.output_tokens:,}", dollars(one.usd), dollars(one.usd_at_limit)
        return [one.model, *figures, prices]

    known = [one.usd for one in forecasts if one.usd is not None]
    total = dollars(sum(known, Decimal(0)) if known else None)
    if 0 < len(known) < len(forecasts):
        total += f" for the {len(known)} of {len(forecasts)} models that have a price"
    header = "Model", "Trials", "Output tokens each", "Estimate", "At max_tokens", "Prices"
    return (
        f"{table(header, *map(row, forecasts))}\nEstimated cost: {total}. Token counts are guesses"
        f" ({CHARACTERS_IN_A_TOKEN} characters to an input token), and reasoning can multiply the output."
    )
