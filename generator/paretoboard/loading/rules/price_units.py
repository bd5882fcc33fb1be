"""A price far outside the usual range is likely in the wrong unit."""

from collections.abc import Iterator
from decimal import Decimal

from paretoboard.catalog import Catalog
from paretoboard.errors import Problem
from paretoboard.records.price import RATE_KEYS, PriceList, Rates

LOWEST, HIGHEST = Decimal("0.001"), Decimal(1000)


def _slips(rates: Rates) -> Iterator[Problem]:
    for key in RATE_KEYS:
        price = getattr(rates, key)
        if price and price < LOWEST:
            fix = f"if that is the price of one token, write {(price * 10**6).normalize():f}"
            yield rates.origin.problem(key, f"{price:f} is under $0.001 a million tokens", fix, warning=True)
        elif price and price > HIGHEST:
            fix = "check that it is in dollars for a million tokens"
            yield rates.origin.problem(key, f"{price:f} is over $1,000 a million tokens", fix, warning=True)


def check(catalog: Catalog) -> Iterator[Problem]:
    for prices in catalog.all(PriceList):
        for offer in prices.offers:
            if offer.currency == "USD":
                for rates in (
                    offer,
                    *offer.tiers,
                    *offer.peak,
                    *(tier for peak in offer.peak for tier in peak.tiers),
                ):
                    yield from _slips(rates)
