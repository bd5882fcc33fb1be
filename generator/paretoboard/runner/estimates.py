"""Costs from the project's price records, for replies that report none and for the budget.

The cap and the terminal use what the project pays. A record may be published, so it has public prices.
"""

import json
import re
from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from functools import cached_property

from paretoboard.analysis.prices.contracts import linked_contracts
from paretoboard.analysis.prices.cost import Usage, bill
from paretoboard.analysis.prices.market import Market
from paretoboard.analysis.prices.quoting import quote
from paretoboard.catalog import Catalog
from paretoboard.errors import ParetoboardError
from paretoboard.loading.loader import inspect_files
from paretoboard.loading.options import Layer, layers
from paretoboard.loading.paths import find_files, read_record
from paretoboard.loading.privacy import Privacy
from paretoboard.project import Project, files_under
from paretoboard.records.contract import Contract
from paretoboard.records.fields import slugify
from paretoboard.records.price import Offer
from paretoboard.runner.budget import LONGEST_OUTPUT, Budget, Ceiling
from paretoboard.runner.job_sets import JobSet, token_limit
from paretoboard.runner.journal import Attempt, Job

FEWEST_BYTES_IN_A_TOKEN = 2
_STANDARD_TIERS = (None, "auto", "default", "standard", "on_demand")
_PRICING_KINDS = ("contracts", "facts", "models", "organizations", "prices", "rates")
_TYPICAL = Usage(1000, 500)
_SELLER = re.compile(rb"^provider: ([a-z0-9.-]+)\r?$", re.MULTILINE)


def _usage(attempt: Attempt) -> Usage | None:
    """None unless the reply can be priced for certain."""
    sent, made = attempt.input_tokens, attempt.output_tokens
    # Some servers fill in zeros where they did not count.
    if not sent or made is None or (not made and (attempt.text or attempt.calling)):
        return None
    cached, written = attempt.cached_tokens or 0, attempt.cache_write_tokens or 0
    try:
        usage = Usage(sent, made, cached, written, attempt.reasoning_tokens or 0)
    except ValueError:
        # Earlier releases saved counts that do not add up.
        return None
    return usage if attempt.service_tier in _STANDARD_TIERS else None


def _may_hold_private_prices(layer: Layer) -> bool:
    """A quick look, which spares most runs the reading of every price."""
    sheets = files_under(layer.project.root / "data/prices").values()
    unlinked = (b"url" not in read_record(sheet) for sheet in sheets)
    return bool(layer.options.private or layer.project.files("data/contracts")) or any(unlinked)


class Prices:
    def __init__(
        self, project: Project, provider: str | None, at: datetime, more_kinds: Iterable[str] = ()
    ) -> None:
        self._project, self._provider, self.at = project, provider, at
        self._kinds = *_PRICING_KINDS, *more_kinds
        self._offers: dict[tuple[str, bool], Offer | None] = {}
        self._contracts: list[Contract] = []
        self._private_offers: list[Offer] = []
        # Read now, since to read the catalog while requests are in flight would add to their times.
        if any(map(_may_hold_private_prices, layers(project))):
            self._contracts = linked_contracts(self.catalog)
            self._private_offers = [it for it in self.catalog.offers if it.origin.path in self._privacy.paths]

    @cached_property
    def catalog(self) -> Catalog:
        """Read when first needed, and without other sellers' price lists, which are most of a project."""
        folders = tuple(f"data/{kind}/" for kind in self._kinds)
        stack = find_files(self._project)
        files = {path: text for path, text in stack.read()[0].items() if path.startswith(folders)}
        sellers = {path: found[1].decode() for path in files if (found := _SELLER.search(files[path]))}
        if self._provider in (*sellers.values(), "local"):
            files = {path: files[path] for path in files if sellers.get(path) in (None, self._provider)}
        return inspect_files(files, stack).sound_catalog()

    @cached_property
    def _privacy(self) -> Privacy:
        return Privacy(self._project, self.catalog)

    @cached_property
    def _own_market(self) -> Market:
        return Market(self.catalog)

    @cached_property
    def _public_market(self) -> Market:
        public = self._privacy.public
        return self._own_market if public is self.catalog else Market(public)

    def offer(self, model: str, *, public: bool = False) -> Offer | None:
        """The provider's offer or, where no provider is known, the one that the site shows for the model."""
        if (model, public) not in self._offers:
            market = self._public_market if public else self._own_market
            try:
                found, _ = quote(market, model, _TYPICAL, self.at, provider=self._provider)
                self._offers[model, public] = found.offer
            except ParetoboardError:
                self._offers[model, public] = None
        return self._offers[model, public]

    def _priced(self, attempt: Attempt, *, public: bool) -> tuple[Decimal | None, str | None]:
        """A cost and its seller, at the prices of the model that answered where those are known."""
        if usage := _usage(attempt):
            for model in filter(None, [attempt.answered_by, attempt.job.model]):
                if offer := self.offer(model, public=public):
                    return round(bill(offer, usage, attempt.at).total, 12), offer.provider
        return None, None

    def mark_private(self, attempt: Attempt) -> None:
        """Notes whether a contract or a private price list may have set the cost.

        In doubt it did: an unknown endpoint may be a proxy for any provider, and an id for any model.
        """
        if not (self._contracts or self._private_offers):
            return
        offer, sellers = self.offer(attempt.job.model), (self._provider, slugify(attempt.provider or ""))
        model = offer.model if offer else None
        terms: list[Contract | Offer] = [it for it in self._private_offers if model in (None, it.model)]
        terms += [it for it in self._contracts if model is None or it.covers(it.provider, model)]
        attempt.under_contract |= any(
            it.holds_at(attempt.at) and (self._provider is None or it.provider in sellers) for it in terms
        )

    def estimate(self, attempts: Iterable[Attempt]) -> None:
        """Fills in missing costs, and replaces those that were saved at another provider's prices."""
        for attempt in attempts:
            self.mark_private(attempt)
            if self._provider and attempt.priced_at not in (None, self._provider):
                attempt.estimate = attempt.list_cost = attempt.priced_at = None
            if attempt.spent is None:
                attempt.estimate, _ = self._priced(attempt, public=False)
            if attempt.list_cost is None and (attempt.cost is None or attempt.under_contract):
                attempt.list_cost, attempt.priced_at = self._priced(attempt, public=True)

    def _ceiling(self, model: str, sent: int, limit: int | None) -> Ceiling:
        if (offer := self.offer(model)) is None:
            return Ceiling(None, sent, limit or LONGEST_OUTPUT)
        record = self.catalog.models.get(offer.model or "")
        output = limit or (record and record.max_output) or offer.context or (record and record.context)
        if not output:
            return Ceiling(None, sent, LONGEST_OUTPUT)
        usages = Usage(sent, output), Usage(sent, output, cache_write=sent, reasoning=output)
        return Ceiling(max(bill(offer, usage, self.at).total for usage in usages), sent, output)

    def expect(self, budget: Budget, job_set: JobSet, jobs: list[Job]) -> None:
        """Tells the budget of the largest request among the jobs. Without a limit, that reads no price."""
        models = {job.model for job in jobs}
        # Looked up now, and not while requests are being timed.
        for model in models if budget.limit or self._contracts or self._private_offers else ():
            self.offer(model)
            self.offer(model, public=True)
        if budget.limit is None or not jobs:
            return
        bodies = [job_set.body(job, []) for job in {job.task: job for job in jobs}.values()]
        size = max(len(json.dumps(body, ensure_ascii=False).encode()) for body in bodies)
        turns, limit = max(map(job_set.most_turns, jobs)), token_limit(bodies[0])
        sent = size // FEWEST_BYTES_IN_A_TOKEN + (turns - 1) * (limit or 0)
        for model in models:
            budget.expect(model, self._ceiling(model, sent, limit))
