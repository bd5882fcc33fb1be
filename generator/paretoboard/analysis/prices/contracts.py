"""List prices under a company's contracts."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from paretoboard.analysis.prices.scaling import scaled
from paretoboard.catalog import Catalog
from paretoboard.records.contract import Contract
from paretoboard.records.period import EARLIEST, LATEST
from paretoboard.records.price import Offer


@dataclass(frozen=True, slots=True)
class ContractPrice:
    offer: Offer
    """The discounted copy, dated to when the list price and the contract both hold."""
    list_offer: Offer
    contract: Contract


def linked_contracts(catalog: Catalog) -> list[Contract]:
    """With our ids in place of a provider's, unless another contract has that model at the same time."""
    found = catalog.all(Contract)
    for index, contract in enumerate(found):
        rivals = [it for it in found if it is not contract and it.overlaps(contract)]
        models = []
        for name in contract.models:
            match = None if name in catalog.models else catalog.resolver.resolve(name, contract.provider)
            free = match and not any(it.covers(contract.provider, match.model) for it in rivals)
            models.append(match.model if match and free else name)
        found[index] = contract.model_copy(update={"models": models})
    return found


def under_contract(
    offer: Offer, contract: Contract, start: datetime = EARLIEST, end: datetime = LATEST
) -> ContractPrice | None:
    """None unless the contract covers the offer at some time. A listing narrows that by `start` and `end`."""
    start, end = max(start, offer.start, contract.start), min(end, offer.end, contract.end)
    if start >= end or not contract.covers(offer.provider, offer.model):
        return None
    period = {
        "since": start,
        "until": None if end == LATEST else end,
        "inferred": offer.inferred and start == offer.start,
    }
    discounted = scaled(offer, 1 - contract.discount_percent / 100)
    return ContractPrice(discounted.model_copy(update=period), offer, contract)


def contract_prices(
    offer: Offer, contracts: Iterable[Contract], start: datetime = EARLIEST, end: datetime = LATEST
) -> list[ContractPrice]:
    """The offer under each contract that covers it, earliest first. `check` sees that none overlap."""
    found = (under_contract(offer, contract, start, end) for contract in contracts)
    return sorted(filter(None, found), key=lambda price: price.offer.start)
