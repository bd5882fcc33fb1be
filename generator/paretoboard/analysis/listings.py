"""Which record of a price counts, and when, where several sources list the same offer."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any, Literal

from paretoboard.catalog import Catalog, grouped
from paretoboard.records.price import RATE_KEYS, Offer

Bar = Literal["free", "subscription", "coding tool", "retired", "not in USD"]
MAKER, STANDARD, VARIANT = range(3)
"""A listing's standing: the maker's standard offer, another provider's, or a variant such as fp8."""

_DEFERRED = {"batch", "flex"}
_REPORTERS = ("vendor", "independent", None, "secondary")


@dataclass(frozen=True, slots=True)
class Listing:
    """An offer for as long as no better source overrules it, with what ranking needs to know."""

    offer: Offer
    start: datetime
    end: datetime
    context: int | None
    standing: int
    batch: bool
    """Whether answers come late, so that it counts only for requests that can wait."""
    barred: Bar | None
    """Why it never wins."""
    tool_calls: bool | None = None
    structured_output: bool | None = None
    image_input: bool | None = None
    max_output: int | None = None
    """These four and `context` are the offer's word, or else the model's."""
    also: tuple[Offer, ...] = ()
    """Other sources' records of the same offer during this time."""

    def holds_at(self, moment: datetime) -> bool:
        return self.start <= moment < self.end


@dataclass(frozen=True)
class Disagreement:
    """Two sources give one offer different prices at the same time."""

    used: Offer
    overruled: Offer
    keys: list[str]


@lru_cache(maxsize=1)
def listings(catalog: Catalog) -> list[Listing]:
    """Every offer that counts at some time, by model, and within one in the order that breaks ties."""
    found = [
        _listing(catalog, offer, start, end)
        for offer, betters in _with_betters(catalog)
        for start, end in _uncovered(offer, betters)
    ]
    return sorted(found, key=_order)


@lru_cache(maxsize=1)
def listings_by_model(catalog: Catalog) -> dict[str, list[Listing]]:
    linked = (listing for listing in listings(catalog) if listing.offer.model)
    return grouped(linked, lambda listing: listing.offer.model or "")


def disagreements(catalog: Catalog) -> list[Disagreement]:
    """Each overruled offer whose price differs from the one used. A rate that one omits is no difference."""
    return [
        Disagreement(better, offer, keys)
        for offer, betters in _with_betters(catalog)
        for index, better in enumerate(betters)
        if (keys := _differences(better, offer))
        and any(start < offer.end and offer.start < end for start, end in _uncovered(better, betters[:index]))
    ]


def _differences(one: Offer, other: Offer) -> list[str]:
    pairs = {key: (getattr(one, key), getattr(other, key)) for key in (*RATE_KEYS, "per_request")}
    keys = [key for key, (a, b) in pairs.items() if None not in (a, b) and a != b]
    tiers = [[(tier.above, tier.input, tier.output) for tier in offer.tiers] for offer in (one, other)]
    return [*keys, "tiers"] if all(tiers) and tiers[0] != tiers[1] else keys


def _precedence(offer: Offer) -> tuple[int, int, str]:
    """The provider's own page first and a secondary source last; then the latest checked; then by path."""
    source = offer.source
    return _REPORTERS.index(source.reporter), -source.checked.toordinal(), offer.origin.path


def _with_betters(catalog: Catalog) -> Iterator[tuple[Offer, list[Offer]]]:
    """Each offer, with those from better sources that price the same thing during its period, best first."""
    for offers in grouped(catalog.offers, lambda one: (one.provider, one.variant, one.currency)).values():
        by_id = grouped(offers, lambda one: (one.id or "").lower())
        by_model = grouped(offers, lambda one: one.model)
        # An offer that gives no id speaks for every id of its model.
        nameless = grouped(by_id.get("", []), lambda one: one.model)
        for offer in offers:
            same = (
                by_id[offer.id.lower()] + nameless.get(offer.model, []) if offer.id else by_model[offer.model]
            )
            rivals = [other for other in same if other is not offer and other.overlaps(offer)]
            betters = [other for other in rivals if _precedence(other) < _precedence(offer)]
            yield offer, sorted(betters, key=_precedence)


def _uncovered(offer: Offer, betters: list[Offer]) -> Iterator[tuple[datetime, datetime]]:
    start = offer.start
    for better in sorted(betters, key=lambda better: better.start):
        if start < (end := min(better.start, offer.end)):
            yield start, end
        start = max(start, better.end)
    if start < offer.end:
        yield start, offer.end


def _listing(catalog: Catalog, offer: Offer, start: datetime, end: datetime) -> Listing:
    model, provider = catalog.models.get(offer.model or ""), offer.provider
    seller = catalog.organizations.get(provider)
    words = {word.strip() for word in offer.variant.lower().split("+")} if offer.variant else set()
    bars: dict[Bar, bool] = {
        "not in USD": offer.currency != "USD",
        "retired": offer.retired,
        "subscription": offer.subscription,
        "coding tool": bool(seller and seller.coding_tool),
        "free": "free" in words or not (offer.input or offer.output or offer.per_request),
    }

    def stated(key: str) -> Any:
        return next((value for one in (offer, model) if (value := getattr(one, key, None)) is not None), None)

    return Listing(
        offer,
        start,
        end,
        context=offer.context or (model.context if model else None),
        standing=VARIANT if words - {"batch"} else MAKER if model and model.maker == provider else STANDARD,
        batch=bool(words & _DEFERRED),
        barred=next((bar for bar, applies in bars.items() if applies), None),
        tool_calls=stated("tool_calls"),
        structured_output=stated("structured_output"),
        image_input=None if (reads := stated("input_modalities")) is None else "image" in reads,
        max_output=stated("max_output"),
    )


def _order(listing: Listing) -> tuple[object, ...]:
    offer = listing.offer
    price = offer.input, offer.output
    return not offer.model, offer.model or offer.id, listing.standing, listing.batch, price, offer.provider
