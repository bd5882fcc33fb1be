"""Prices in feeds that are more likely mistakes than bargains."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from decimal import Decimal
from functools import cache, partial
from statistics import median_high, median_low

from paretoboard.analysis.prices.precedence import EffectivePeriod, agreeing
from paretoboard.catalog import grouped
from paretoboard.records.fields import midnight
from paretoboard.records.model import Model
from paretoboard.records.price import Offer

OUTLIER_FACTOR = 10
_KEYS = ("input", "output")
_Medians = dict[str, tuple[Decimal, Decimal]]
"""For each rate, the low and the high median over providers."""


def _paid(offer: Offer) -> bool:
    return bool(offer.input or offer.output) and offer.currency == "USD" and not offer.subscription


def _median_prices(paid: list[EffectivePeriod], maker: str, at: datetime) -> _Medians:
    """Each provider counts once. With fewer than three, hand-written prices or else the maker's decide."""
    held = [one.offer for one in paid if one.start <= at < one.end]
    sellers = grouped([offer for offer in held if not offer.variant] or held, lambda offer: offer.provider)
    if len(sellers) < 3:
        written = {name: own for name, own in sellers.items() if not all(one.sheet.imported for one in own)}
        sellers = written or ({maker: sellers[maker]} if maker in sellers else sellers)
    votes = {key: [median_low(getattr(one, key) for one in own) for own in sellers.values()] for key in _KEYS}
    return {key: (median_low(prices), median_high(prices)) for key, prices in votes.items()}


def _outlier_reason(offer: Offer, medians: _Medians) -> str | None:
    for key, (low, high) in medians.items():
        price = getattr(offer, key)
        # From the geometric mean of the two medians, or two sellers would each be the other's outlier.
        cheap = (price * OUTLIER_FACTOR) ** 2 <= low * high
        dear = price**2 >= low * high * OUTLIER_FACTOR**2
        other = high if cheap else low if dear else None
        if other:
            ours, theirs = (f"${amount.normalize():f}" for amount in (price, other))
            return f"{key} costs {ours}, where the model's other offers ask about {theirs}"
    return None


def _confirmed_by_hand(period: EffectivePeriod) -> bool:
    return not all(one.sheet.imported for one in agreeing(period.offer, period.others))


def doubts(group: list[EffectivePeriod], model: Model | None) -> Iterator[str | None]:
    """What is suspect about each of one model's prices. A hand-written price is never doubted."""
    paid = [one for one in group if _paid(one.offer)]
    medians = cache(partial(_median_prices, paid, model.maker if model else ""))
    for period in group:
        offer, doubt = period.offer, None
        if offer.cache_read and offer.cache_read > offer.input:
            doubt = "a cache read costs more than input"
        if model and _paid(offer):
            last_seen = min(midnight(offer.source.checked), period.end - timedelta(seconds=1))
            doubt = _outlier_reason(offer, medians(max(period.start, last_seen))) or doubt
        yield None if not doubt or _confirmed_by_hand(period) else doubt
