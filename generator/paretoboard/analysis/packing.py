"""Listings in the compact form that browsers get. `unpack` in `site_src/js/offers.js` reads it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from typing import Any

from paretoboard.analysis.cost import minutes, rate
from paretoboard.analysis.listings import Listing
from paretoboard.catalog import Catalog, grouped
from paretoboard.records.period import LATEST
from paretoboard.records.price import RATE_KEYS, WEEKDAYS, Offer, Peak, Rates

Packed = dict[str, tuple[list[Any], list[int]]]
"""For each field, its distinct values and which of them each listing has. One value needs no index."""


def pack(catalog: Catalog, listings: Iterable[Listing], *, ids: bool = False) -> Packed:
    """Providers' own ids weigh more than all the rest, so linked offers carry theirs only on request."""
    rows = [_row(catalog, listing, ids) for listing in listings]
    packed: Packed = {}
    for key in rows[0] if rows else ():
        seen: dict[str, tuple[int, Any]] = {}
        index = [seen.setdefault(repr(row[key]), (len(seen), row[key]))[0] for row in rows]
        # The length of the models' index is the number of listings.
        packed[key] = [value for _, value in seen.values()], index if len(seen) > 1 or key == "model" else []
    return packed


def contenders(listings: Iterable[Listing]) -> list[Listing]:
    """Only the listings that can be a model's price for some request, date and choice."""
    kept: list[Listing] = []
    eligible = (listing for listing in listings if listing.offer.model and not listing.barred)
    for group in grouped(eligible, lambda listing: listing.offer.model).values():
        rivals: list[tuple[Listing, list[Decimal]]] = []
        for listing in group:
            ranges = _rate_ranges(listing.offer)
            lowest = [min(rates) for rates in ranges]
            if not any(_beats(rival, highest, listing, lowest) for rival, highest in rivals):
                rivals.append((listing, [max(rates) for rates in ranges]))
        kept += [listing for listing, _ in rivals]
    return kept


def first_in_line(listings: Iterable[Listing], at: datetime) -> list[Listing]:
    """Of the contenders, those that can be a model's price at one moment if the maker's offer comes first."""
    in_force = grouped((one for one in listings if one.holds_at(at)), lambda one: one.offer.model)
    return [
        # They serve that one moment, so their dates need not be shipped.
        replace(listing, start=at, end=LATEST)
        for group in in_force.values()
        for listing in group
        if not any(rival.standing < listing.standing and _serves_as_much(rival, listing) for rival in group)
    ]


def _serves_as_much(rival: Listing, listing: Listing) -> bool:
    return rival.batch <= listing.batch and (rival.context or math.inf) >= (listing.context or math.inf)


def _rate_ranges(offer: Offer) -> list[list[Decimal]]:
    schedules: list[Offer | Peak] = [offer, *offer.peak]
    sets: list[Rates] = [*schedules, *(tier for schedule in schedules for tier in schedule.tiers)]
    return [*([rate(rates, key) for rates in sets] for key in RATE_KEYS), [offer.per_request or Decimal(0)]]


def _beats(rival: Listing, highest: Sequence[Decimal], listing: Listing, lowest: Sequence[Decimal]) -> bool:
    """Whether a rival that wins ties is on sale whenever the listing is, and never dearer."""
    return (
        rival.start <= listing.start
        and rival.end >= listing.end
        and rival.standing <= listing.standing
        and _serves_as_much(rival, listing)
        and all(a <= b for a, b in zip(highest, lowest, strict=True))
    )


def _rates(rates: Rates) -> dict[str, float | None]:
    return {key: None if (value := getattr(rates, key)) is None else float(value) for key in RATE_KEYS}


def _schedule(schedule: Offer | Peak) -> dict[str, Any]:
    return _rates(schedule) | {"tiers": [_rates(tier) | {"above": tier.above} for tier in schedule.tiers]}


def _peak(peak: Peak) -> dict[str, Any]:
    weekdays = [WEEKDAYS.index(day) for day in peak.weekdays]
    return _schedule(peak) | {"hours": [minutes(hours) for hours in peak.hours], "weekdays": weekdays}


def _row(catalog: Catalog, listing: Listing, ids: bool) -> dict[str, Any]:
    offer = listing.offer
    provider, origin = offer.provider, offer.origin
    return _schedule(offer) | {
        "model": offer.model,
        "id": offer.id if ids or not offer.model else None,
        "seller": {"id": provider, "name": catalog.organization_name(provider), "file": origin.path},
        "line": origin.line,
        "variant": offer.variant,
        "start": round(listing.start.timestamp() * 1000),
        "end": None if listing.end == LATEST else round(listing.end.timestamp() * 1000),
        "peak": [_peak(peak) for peak in offer.peak],
        "per_request": float(offer.per_request or 0),
        "currency": offer.currency,
        "context": listing.context,
        "standing": listing.standing,
        "batch": listing.batch,
        "barred": listing.barred,
        "promotion": offer.promotion,
        "inferred": offer.inferred,
    }
