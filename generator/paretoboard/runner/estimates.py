"""Costs from the project's price records: before a run, and for replies that report none."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from statistics import fmean

from paretoboard.analysis.cost import Usage, bill
from paretoboard.analysis.quoting import quote
from paretoboard.catalog import Catalog
from paretoboard.errors import ParetoboardError
from paretoboard.records.price import Offer
from paretoboard.runner.journal import Attempt, Journal
from paretoboard.runner.plan import Plan

CHARACTERS_IN_A_TOKEN = 4
TOKENS_AROUND_A_MESSAGE = 5
ASSUMED_OUTPUT = 500
_STANDARD_TIERS = (None, "auto", "default", "standard", "on_demand")
_TYPICAL = Usage(1000, ASSUMED_OUTPUT)


@dataclass(frozen=True)
class Forecast:
    """What one model's remaining trials may cost."""

    model: str
    trials: int
    offer: Offer | None
    output_tokens: int
    """For each trial: the mean of this run's earlier answers, or else an assumption."""
    usd: Decimal | None
    usd_at_limit: Decimal | None
    """If every output reached the limit on tokens."""


class Prices:
    def __init__(self, catalog: Catalog, plan: Plan, at: datetime) -> None:
        self._catalog, self._plan, self._at = catalog, plan, at
        self._offers: dict[str, Offer | None] = {}

    def offer(self, model: str) -> Offer | None:
        """The provider's offer or, where no provider is known, the one that the site shows for the model."""
        if model not in self._offers:
            try:
                found, _ = quote(self._catalog, model, _TYPICAL, self._at, provider=self._plan.provider)
                self._offers[model] = found.offer
            except ParetoboardError:
                self._offers[model] = None
        return self._offers[model]

    def estimate(self, attempt: Attempt) -> None:
        """Fills in the estimate, at the prices of the model that answered where those are known."""
        sent, made = attempt.input_tokens, attempt.output_tokens
        # Some servers fill in zeros where they did not count.
        if attempt.cost is not None or not sent or made is None or (attempt.text and not made):
            return
        if attempt.service_tier not in _STANDARD_TIERS:
            return
        offer = (attempt.answered_by and self.offer(attempt.answered_by)) or self.offer(attempt.job.model)
        cached, written = attempt.cached_tokens or 0, attempt.cache_write_tokens or 0
        try:
            usage = Usage(sent, made, cached, written, attempt.reasoning_tokens or 0)
        except ValueError:
            # The server counts in a way of its own, which cannot be priced for certain.
            return
        if offer:
            attempt.estimate = round(bill(offer, usage, attempt.at).total, 12)
            attempt.priced_at = offer.provider

    def forecast(self, model: str, journal: Journal) -> Forecast:
        plan, offer = self._plan, self.offer(model)
        inputs = [
            sum(len(turn["content"]) // CHARACTERS_IN_A_TOKEN + TOKENS_AROUND_A_MESSAGE for turn in messages)
            for job in plan.to_do(journal)
            if job.model == model and (messages := plan.suite.cases[job.task].messages)
        ]

        def cost(output: int | None) -> Decimal | None:
            if offer is None or output is None:
                return None
            return sum((bill(offer, Usage(tokens, output), self._at).total for tokens in inputs), Decimal(0))

        stated = plan.settings.get("max_completion_tokens", plan.settings.get("max_tokens"))
        limit = stated if isinstance(stated, int) and stated > 0 else None
        seen = [one.output_tokens for one in journal if one.job.model == model and one.output_tokens]
        output = round(fmean(seen)) if seen else min(ASSUMED_OUTPUT, limit or ASSUMED_OUTPUT)
        return Forecast(model, len(inputs), offer, output, cost(output), cost(limit))
