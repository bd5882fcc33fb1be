"""The few listings that can be a model's price, so that a page need not download the rest."""

import math
from collections.abc import Iterable, Sequence
from datetime import datetime
from decimal import Decimal

from paretoboard.analysis.prices.cost import rate
from paretoboard.analysis.prices.listings import Listing, Preference
from paretoboard.catalog import grouped
from paretoboard.records.period import LATEST
from paretoboard.records.price import RATE_KEYS, Offer, Peak, Rates

FEATURES = ("tool_calls", "structured_output", "image_input")


def contenders(listings: Iterable[Listing], *, for_needs: bool = False) -> list[Listing]:
    """Only the listings that can be a model's price for some request, date and choice.

    `for_needs` also keeps those that can win once features are asked for, or any one seller is ruled out.
    """
    kept: list[Listing] = []
    eligible = (listing for listing in listings if listing.offer.model and not listing.barred)
    for group in grouped(eligible, lambda listing: listing.offer.model).values():
        rivals: list[tuple[Listing, list[Decimal]]] = []
        for listing in group:
            ranges = _rate_ranges(listing.offer)
            lowest = [min(rates) for rates in ranges]
            better = (rival for rival, highest in rivals if _dominates(rival, highest, listing, lowest))
            if not (_has_substitutes(listing, better) if for_needs else any(better)):
                rivals.append((listing, [max(rates) for rates in ranges]))
        kept += [listing for listing, _ in rivals]
    return kept


def default_offers(listings: Iterable[Listing], at: datetime) -> list[Listing]:
    """Of the contenders, those at which a model can be billed by default at one moment."""
    in_force = grouped((one for one in listings if one.holds_at(at)), lambda one: one.offer.model)

    def rank(listing: Listing) -> tuple[bool, bool, int]:
        return listing.preference == Preference.NEVER, listing.retires_soon(at.date()), listing.preference

    return [
        # These are used for that moment only, so the page need not download their real dates.
        listing._replace(start=at, end=LATEST)
        for group in in_force.values()
        for listing in group
        if listing.preference != Preference.NEVER
        if not any(rank(rival) < rank(listing) and _accepts_same_requests(rival, listing) for rival in group)
    ]


def _accepts_same_requests(rival: Listing, listing: Listing) -> bool:
    return rival.batch <= listing.batch and (rival.context or math.inf) >= (listing.context or math.inf)


def _has_substitutes(listing: Listing, better: Iterable[Listing]) -> bool:
    """Whether a better listing with its features remains, whichever other provider is ruled out."""
    sellers = {rival.offer.provider for rival in better if _covers_features(rival, listing)}
    return len(sellers) > 1 or listing.offer.provider in sellers


def _covers_features(rival: Listing, listing: Listing) -> bool:
    """A known context and an unknown one cannot replace each other, since filters treat them differently."""
    order = (False, None, True)
    return (rival.context is None) == (listing.context is None) and all(
        order.index(getattr(rival, key)) >= order.index(getattr(listing, key)) for key in FEATURES
    )


def _rate_ranges(offer: Offer) -> list[list[Decimal]]:
    schedules: list[Offer | Peak] = [offer, *offer.peak]
    sets: list[Rates] = [*schedules, *(tier for schedule in schedules for tier in schedule.tiers)]
    return [*([rate(rates, key) for rates in sets] for key in RATE_KEYS), [offer.per_request or Decimal(0)]]


def _dominates(
    rival: Listing, highest: Sequence[Decimal], listing: Listing, lowest: Sequence[Decimal]
) -> bool:
    """Whether a rival that wins ties is on sale whenever the listing is, and never dearer."""
    return (
        rival.start <= listing.start
        and rival.end >= listing.end
        and rival.preference <= listing.preference
        and (not rival.retirement or rival.retirement == listing.retirement)
        and _accepts_same_requests(rival, listing)
        and all(a <= b for a, b in zip(highest, lowest, strict=True))
    )
