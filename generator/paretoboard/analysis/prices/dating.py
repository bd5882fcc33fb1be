"""How well the start and end of each price are known, to tell real changes from gaps in the records."""

from collections.abc import Iterator
from datetime import date, datetime
from functools import lru_cache
from typing import Literal, NamedTuple

from paretoboard.catalog import Catalog, grouped
from paretoboard.records.fields import midnight
from paretoboard.records.price import Offer

Basis = Literal["documented", "inferred", "between", "sighted", "first import"]


class Dating(NamedTuple):
    """A moment in the records, and what it rests on.

    `documented`: the source states it. `inferred`: it is the model's release. `between`: a change or an end,
    first seen then. `sighted`: an offer first seen then, in a source that had been read before.
    `first import`: only the day on which the records began to follow the source, so no event at all.
    """

    moment: datetime
    basis: Basis
    after: date | None = None
    """The day of the source's previous copy, which did not show it yet. None if that is unknown."""


class DatedOffer(NamedTuple):
    offer: Offer
    began: Dating
    ended: Dating | None
    previous: Offer | None
    """The same source's period that ends as this begins. Its price is the same if only the id moved."""
    following: Offer | None
    """None if the offer goes on, or was withdrawn."""


def _dating(offer: Offer, moment: datetime, seen: Basis) -> Dating:
    sheet = offer.sheet
    return _among(tuple(sheet.copies or [sheet.source.checked] * sheet.imported), moment, seen)


@lru_cache(maxsize=4096)
def _among(copies: tuple[date, ...], moment: datetime, seen: Basis) -> Dating:
    if moment != midnight(moment.date()) or moment.date() not in copies:
        return Dating(moment, "documented")
    after = max((day for day in copies if day < moment.date()), default=None)
    return Dating(moment, seen, after) if after else Dating(moment, "first import")


def _began(offer: Offer, previous: Offer | None) -> Dating:
    seen: Basis = "between" if previous else "sighted"
    if offer.inferred or offer.observed or not offer.since:
        return Dating(
            offer.start, "inferred" if offer.inferred else seen if offer.observed else "first import"
        )
    return _dating(offer, offer.start, seen)


def dated_offers(catalog: Catalog) -> Iterator[DatedOffer]:
    """Every period of every source. Two sources may each report the same change."""
    series = grouped(
        catalog.offers, lambda one: (id(one.sheet), one.id or one.model, one.variant, one.currency)
    )
    for offers in series.values():
        starting, ending = {one.start: one for one in offers}, {one.end: one for one in offers}
        for offer in offers:
            previous, following = ending.get(offer.start), starting.get(offer.end)
            withdrawn = _dating(offer, offer.until, "between") if offer.until else None
            ended = _began(following, offer) if following else withdrawn
            yield DatedOffer(offer, _began(offer, previous), ended, previous, following)
