"""An offer has one discount at a time, and a contract needs a list price to take it from."""

from collections.abc import Iterator
from itertools import combinations

from paretoboard.analysis.prices.contracts import linked_contracts
from paretoboard.catalog import Catalog, grouped
from paretoboard.errors import Problem, did_you_mean
from paretoboard.records.contract import Contract
from paretoboard.records.price import Offer

_APART = "end one where the other starts, or give them different models"


def _shared(first: Contract, second: Contract) -> str | None:
    if first.provider != second.provider or not first.overlaps(second):
        return None
    if first.models and second.models:
        return next((model for model in first.models if model in second.models), None)
    return (first.models or second.models or ["all models"])[0]


def _overlaps(contracts: list[Contract]) -> Iterator[Problem]:
    for first, second in combinations(sorted(contracts, key=lambda contract: contract.start), 2):
        if shared := _shared(first, second):
            message = f"the contract overlaps {first.origin.path}: both cover {shared} at the same time"
            yield second.origin.problem("from", message, _APART)


def _why_idle(contract: Contract, offers: list[Offer], subject: str) -> str | None:
    last = max((offer.end for offer in offers if not offer.retired), default=None)
    if last is None:
        return f"{contract.provider} has no list price for {subject}, so the discount applies to nothing"
    if last < contract.end:
        return f"{contract.provider}'s last list price for {subject} ends on {last:%Y-%m-%d}"
    return None


def _lost_subjects(catalog: Catalog, contract: Contract, sold: dict[str, list[Offer]]) -> Iterator[Problem]:
    offers, end = sold.get(contract.provider, []), "end the contract with until, or add the list price"
    if reason := _why_idle(contract, offers, "any model"):
        guess = None if offers else did_you_mean(contract.provider, sold)
        yield contract.origin.problem("provider", reason, guess or end, warning=True)
        return
    for model in contract.models:
        if model not in catalog.models:
            fix = did_you_mean(model, catalog.models) or "remove it, or give its present id"
            cause = f"the model {model!r} has no record"
            if match := catalog.resolver.resolve(model, contract.provider):
                cause, fix = f"{model!r} is {match.model}, which another contract covers", _APART
            yield contract.origin.problem(
                "models", f"{cause}, so it gets no discount here", fix, warning=True
            )
        elif reason := _why_idle(contract, [offer for offer in offers if offer.model == model], model):
            yield contract.origin.problem("models", reason, end, warning=True)


def check(catalog: Catalog) -> Iterator[Problem]:
    contracts = linked_contracts(catalog)
    yield from _overlaps(contracts)
    # Linking every offer is slow, and most sites have no contract.
    sold = grouped(catalog.offers if contracts else [], lambda offer: offer.provider)
    for contract in contracts:
        yield from _lost_subjects(catalog, contract, sold)
        if (discount := contract.discount_percent) < 1:
            fix = f"if you mean {float(discount) * 100:g}%, write that number"
            yield contract.origin.problem("discount_percent", f"this is only {discount}%", fix, warning=True)
