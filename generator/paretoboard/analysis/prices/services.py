"""Slower and faster services, such as batch and priority, whose prices follow from the standard one."""

from collections.abc import Iterator
from datetime import datetime

from paretoboard.analysis.prices.precedence import EffectivePeriod, differences, predates
from paretoboard.records.period import LATEST
from paretoboard.records.price import Offer

DEFERRED = {"batch", "flex"}
PREMIUM = {"fast", "ultrafast", "ultraspeed", "highspeed", "priority", "pro"}


def variant_words(offer: Offer) -> set[str]:
    return {word.strip() for word in offer.variant.lower().split("+")} if offer.variant else set()


def _outdated(periods: list[EffectivePeriod]) -> dict[tuple[str, str | None], datetime]:
    """By a feed's file and id, when its standard price gives way to a change dated after its last reading."""
    found: dict[tuple[str, str | None], datetime] = {}
    for used, start, _, others in periods:
        for old in () if used.variant else others:
            if predates(old, used) and old.sheet.imported and {"input", "output"} & {*differences(old, used)}:
                key = old.origin.path, old.id
                found[key] = min(start, found.get(key, LATEST))
    return found


def while_current(periods: list[EffectivePeriod]) -> Iterator[EffectivePeriod]:
    """One model's periods. A service's ends with the standard price that it was read beside."""
    outdated = _outdated(periods)

    def end_of(record: Offer) -> datetime:
        end = outdated.get((record.origin.path, record.id), LATEST)
        return end if record.start < end else LATEST

    for period in periods:
        if outdated and variant_words(period.offer) & (DEFERRED | PREMIUM):
            records = (it for it in (period.offer, *period.others) if it.end >= period.end)
            yield period._replace(end=min(period.end, max(map(end_of, records))))
        else:
            yield period
