"""Prices as feeds state them, one key at a time, gathered into an offer's rates and tiers."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

Steps = dict[int, Decimal]
"""A price for a million tokens, by the input length above which it applies. The base price is at 0."""


def rates_of(prices: Mapping[str, Steps]) -> dict[str, Any]:
    """An offer's rates and tiers. In each tier, a key with no step of its own keeps its last price."""

    def above(length: int) -> dict[str, Decimal]:
        reached = {key: [start for start in steps if start <= length] for key, steps in prices.items()}
        return {key: prices[key][max(starts)] for key, starts in reached.items() if starts}

    thresholds = sorted({start for steps in prices.values() for start in steps if start})
    rates: dict[str, Any] = above(0)
    # Feeds write 0 where a cache write costs nothing extra. Its tokens are still billed as input.
    if rates.get("cache_write") == 0:
        return rates_of({key: steps for key, steps in prices.items() if key != "cache_write"})
    if rates.get("reasoning") == 0 or prices.get("reasoning", {}).get(0, -1) == rates.get("output"):
        return rates_of({key: steps for key, steps in prices.items() if key != "reasoning"})
    return rates | {"tiers": [{"above": length, **above(length)} for length in thresholds]}
