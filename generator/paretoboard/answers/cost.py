"""The bill of one request."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from paretoboard.analysis.prices.cost import Usage
from paretoboard.analysis.prices.market import Market
from paretoboard.analysis.prices.offers import Quote
from paretoboard.errors import UsageError
from paretoboard.formats import show
from paretoboard.loading.paths import Places


@dataclass(frozen=True)
class Cost:
    """Its fields are those of `cost --json`."""

    usd: float
    breakdown: dict[str, float]
    """`usd` by rate."""
    model: str | None
    provider: str
    id: str | None
    """The provider's own id for the model."""
    variant: str | None
    at: str
    notes: list[str]
    source_url: str | None
    checked: str
    file: str
    amount: float | None = None
    currency: str | None = None
    """These two are set where a currency other than dollars was asked for, or is the project's."""


def usage_of(**tokens: Any) -> Usage:
    try:
        return Usage(**tokens)
    except ValueError as error:
        raise UsageError(str(error)) from None


def cost_of(
    market: Market,
    found: Quote,
    notes: list[str],
    at: datetime,
    currency: str | None,
    own_currency: str,
    places: Places,
) -> Cost:
    offer, amount = found.offer, None
    if currency or own_currency != "USD":
        rate = market.exchange.rate("USD", currency or own_currency, at.date())
        amount, currency = float(found.bill.total * rate.value), rate.into
        if rate.record:
            said = show(amount, currency, 6)
            notes = [f"that is {said}, at the rate of {rate.record.date} ({rate.record.origin})", *notes]
    return Cost(
        usd=float(found.bill.total),
        breakdown={key: float(part) for key, part in found.bill.parts.items()},
        model=offer.model,
        provider=offer.provider,
        id=offer.id,
        variant=offer.variant,
        at=f"{at:%Y-%m-%dT%H:%M:%SZ}",
        notes=list(map(places.worded, notes)),
        source_url=offer.source.url,
        checked=offer.source.checked.isoformat(),
        file=places.file(str(offer.origin)),
        amount=amount,
        currency=currency,
    )
