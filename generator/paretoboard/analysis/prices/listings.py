"""Offers as ranking sees them: for how long each counts, what it can do, and what keeps it from winning."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import IntEnum
from functools import cache
from typing import Any, Literal, NamedTuple

from paretoboard.analysis.prices.contracts import ContractPrice
from paretoboard.analysis.prices.currency import Converted
from paretoboard.analysis.prices.outliers import doubts
from paretoboard.analysis.prices.precedence import EffectivePeriod, disputed_keys, effective_periods
from paretoboard.analysis.prices.services import DEFERRED, PREMIUM, variant_words, while_current
from paretoboard.catalog import Catalog, grouped
from paretoboard.matching.spelling import name_key
from paretoboard.records.fields import midnight
from paretoboard.records.model import Facts, Model
from paretoboard.records.period import LATEST
from paretoboard.records.price import Offer
from paretoboard.records.speed import Speed

Bar = Literal[
    "free",
    "subscription",
    "coding tool",
    "retired",
    "not in USD",
    "premium tier",
    "suspect price",
    "not approved",
]
MAKER, STANDARD, VARIANT = range(3)
"""A listing's kind: the maker's standard offer, another provider's, or a variant like fp8."""
NOTICE = timedelta(days=90)
"""An offer that retires within this time is no default pick."""


class Preference(IntEnum):
    """By default a model's price is the cheapest offer in the first of these groups that has one."""

    MAKER = 0
    KNOWN = 1
    KNOWN_VARIANT = 2
    FROM_MEDIAN = 3
    BELOW_MEDIAN = 4
    OTHER_VARIANT = 5
    NEVER = 6


@dataclass(frozen=True)
class Retirement:
    """The day on which a provider stops serving an id."""

    day: date
    successor: str | None
    record: Offer | Model | Facts

    def is_near(self, today: date) -> bool:
        return self.day - NOTICE <= today


class Listing(NamedTuple):
    """An offer for as long as no better source overrules it, with what ranking needs to know."""

    offer: Offer
    start: datetime
    end: datetime
    context: int | None
    offer_kind: int
    batch: bool
    """Whether answers come late, so that it counts only for requests that can wait."""
    barred: Bar | None
    """Why it is never chosen as a model's price."""
    tool_calls: bool | None = None
    structured_output: bool | None = None
    image_input: bool | None = None
    max_output: int | None = None
    """These four and `context` come from the offer, else from a record in `also`, else from the model."""
    also: tuple[Offer, ...] = ()
    """Other sources' records of the same offer. Each holds for some of this time, not always for all."""
    doubt: str | None = None
    """What is suspect about the price."""
    converted: Converted | None = None
    contract: ContractPrice | None = None
    """Where `offer` is not the record as it stands, these two say what it was made from."""
    retirement: Retirement | None = None
    build: Speed | None = None
    """The measurement which shows that the provider serves a 4-bit build."""
    preference: Preference = Preference.MAKER
    caution: str | None = None
    """Why it wins only when a reader asks for the cheapest anywhere."""
    median_of: int | None = None
    """How many sellers there are, if it asks their median price. `sellers.py` sets these four, and until then
    every seller passes for known."""

    @property
    def variant(self) -> str | None:
        return self.offer.variant or (self.build.quantization if self.build else None)

    @property
    def is_standard(self) -> bool:
        return not (self.barred or self.batch or self.offer_kind == VARIANT)

    @property
    def is_special_service(self) -> bool:
        """Whether it is slower, faster or free, so that a buyer has to ask for it."""
        return self.batch or self.barred in ("premium tier", "free")

    @property
    def recorded(self) -> Offer:
        return (
            self.converted.original
            if self.converted
            else self.contract.list_offer
            if self.contract
            else self.offer
        )

    def has_id(self, name: str) -> bool:
        """Whether its provider calls it by this name, in any source."""
        return any((it.id or "").lower() == name.lower() for it in (self.offer, *self.also))

    def holds_at(self, moment: datetime) -> bool:
        return self.start <= moment < self.end

    def on_sale_at(self, moment: datetime) -> bool:
        return self.holds_at(moment) and self.barred != "retired"

    def retires_soon(self, today: date) -> bool:
        return bool(self.retirement and self.retirement.is_near(today))


@dataclass(frozen=True)
class Disagreement:
    """Two sources give one offer different prices at the same time."""

    used: Offer
    overruled: Offer
    keys: list[str]


def listings(catalog: Catalog) -> list[Listing]:
    """Every offer that counts at some time, by model, and within one in the order that breaks ties."""
    found: list[Listing] = []
    for name, group in grouped(effective_periods(catalog.offers), lambda one: one.offer.model).items():
        model = catalog.models.get(name or "")
        standard = (it for one in group for it in (one.offer, *one.others) if not it.variant)
        dated = grouped(
            (it for it in standard if it.retires and it.end == LATEST), lambda it: (it.provider, it.id)
        )
        for period, doubt in zip(while_current(group), doubts(group, model), strict=True):
            offer = period.offer
            inherited = dated.get((offer.provider, offer.id), []) if offer.variant else []
            found += _listings(catalog, model, period, doubt, inherited)
    return sorted(found, key=tie_order)


def disagreements_in(found: Iterable[Listing]) -> list[Disagreement]:
    """Each overruled offer whose price differs from the one used."""
    pairs = {(id(one.offer), id(other)): (one.offer, other) for one in found for other in one.also}
    return [
        Disagreement(used, other, keys)
        for used, other in pairs.values()
        if (keys := disputed_keys(used, other))
    ]


def _withdrawal(model: Model | None, offer: Offer) -> datetime:
    if not model:
        return LATEST
    # A feed dates a deprecation by the day on which the maker dropped the model. Other feeds may lag.
    dropped = model.status == "deprecated" and model.status_since and model.record_of("status") is not model
    if model.status != "retired" and not (dropped and offer.provider == model.maker and offer.sheet.imported):
        return LATEST
    return midnight(model.status_since or model.record_of("status").source.checked)


def _retirement(model: Model | None, offers: list[Offer]) -> Retirement | None:
    """The earliest that is stated. A feed's date gives way to a later look at the provider's own page."""
    used = offers[0]
    successor = next((offer.successor for offer in offers if offer.successor), None)
    stated = [
        Retirement(offer.retires, successor, offer)
        for offer in offers
        if offer.retires and (offer is used or used.sheet.imported or offer.retires > used.source.checked)
    ]
    if model and model.status == "retired" and model.status_since:
        stated.append(Retirement(model.status_since, successor, model.record_of("status")))
    return min(stated, key=lambda one: one.day, default=None)


def _listings(
    catalog: Catalog, model: Model | None, period: EffectivePeriod, doubt: str | None, standard: list[Offer]
) -> Iterator[Listing]:
    """One listing, or two if it retires meanwhile. An undated variant retires with the `standard` offers."""
    offer, provider = period.offer, period.offer.provider
    seller = catalog.organizations.get(provider)
    words = variant_words(offer)
    # A record that ended earlier no longer describes the offer.
    still_current = [other for other in period.others if other.end >= period.end]
    records: list[Offer | Model] = [offer, *still_current, model] if model else [offer, *still_current]

    def stated(key: str) -> Any:
        for record in records:
            if (value := getattr(record, key)) is not None:
                return value
        return None

    retirement = _retirement(model, [offer, *still_current]) or _retirement(model, [offer, *standard])
    modalities = stated("input_modalities")
    # Feeds mark an id as retired once that is announced, so a stated date outranks a mark.
    marks = [offer] if not offer.sheet.imported else [] if retirement else [offer, *still_current]
    ends = [one.start for one in marks if one.retired] + ([midnight(retirement.day)] if retirement else [])
    last = min([_withdrawal(model, offer), *ends])
    for start, end in ((period.start, min(period.end, last)), (max(period.start, last), period.end)):
        if start >= end:
            continue
        bars: dict[Bar, bool] = {
            "retired": start >= last,
            "subscription": offer.subscription,
            "coding tool": bool(seller and seller.coding_tool),
            "free": "free" in words or not (offer.input or offer.output or offer.per_request),
            "premium tier": bool(words & PREMIUM),
            "suspect price": bool(doubt),
            # Last, so that it hides no other reason: conversion to dollars removes this one.
            "not in USD": offer.currency != "USD",
        }
        barred = next((bar for bar, applies in bars.items() if applies), None)
        kind = VARIANT if words - {"batch"} else MAKER if model and model.maker == provider else STANDARD
        yield Listing(
            offer,
            start,
            end,
            context=stated("context"),
            offer_kind=kind,
            preference=Preference(kind),
            batch=bool(words & DEFERRED),
            barred=barred,
            tool_calls=stated("tool_calls"),
            structured_output=stated("structured_output"),
            image_input=None if modalities is None else "image" in modalities,
            max_output=stated("max_output"),
            also=period.others,
            doubt=doubt if barred == "suspect price" else None,
            retirement=retirement,
        )


def last_retirement(own: Sequence[Listing], at: datetime) -> Retirement | None:
    """When a provider stops, or stopped, serving the last of its ids for one model."""
    if any(it.on_sale_at(at) and it.offer_kind != VARIANT and not (it.retirement or it.batch) for it in own):
        return None
    return max((it.retirement for it in own if it.retirement), key=lambda it: it.day, default=None)


def makers_retirement(of_model: Sequence[Listing], at: datetime) -> Retirement | None:
    maker = (of_model[0].offer.model or "").partition("/")[0] if of_model else None
    return last_retirement([it for it in of_model if it.offer.provider == maker], at)


@cache
def _is_own_id(sold_as: str | None, model: str | None) -> bool:
    """Programs send the id of a model's price, so its own comes before a snapshot's or a redirected one."""
    return name_key((sold_as or "").rpartition("/")[2]) == name_key((model or "").partition("/")[2])


def tie_order(listing: Listing) -> tuple[object, ...]:
    offer = listing.offer
    price = offer.input, offer.output
    return (
        not offer.model,
        offer.model or offer.id,
        listing.preference,
        listing.offer_kind,
        listing.batch,
        price,
        offer.provider,
        # A date counts as much, so that an id with none does not hide another's retirement.
        -(_is_own_id(offer.id, offer.model) + bool(listing.retirement)),
    )
