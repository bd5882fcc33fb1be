import re
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from paretoboard.records.base import Record, fault
from paretoboard.records.exchange import Currency
from paretoboard.records.fields import Count, Day, ModelId, Money, Note, Slug, Text, midnight
from paretoboard.records.model import Features
from paretoboard.records.period import Period
from paretoboard.records.source import Row, Sheet

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
RATE_KEYS = ("input", "output", "cache_read", "cache_write", "reasoning")
_FEEDS_WITHOUT_COPIES = ("genai-prices", "litellm", "openrouter")
"""Their lists may be older than the key `copies`."""
_HOURS = re.compile(r"([01]\d|2[0-3]):[0-5]\d-(([01]\d|2[0-3]):[0-5]\d|24:00)")


@cache
def _written_by_feed(path: str, provider: str) -> bool:
    return any(path == f"data/prices/{feed}/{provider}.yaml" for feed in _FEEDS_WITHOUT_COPIES)


def _hours(text: str) -> str:
    if not _HOURS.fullmatch(text) or text[:5] == text[6:]:
        raise fault(f"{text!r} is not a span of hours", "write start and end in UTC, like 01:00-04:00")
    return text


class Rates(Record):
    input: Money
    """The price of a million input tokens."""
    output: Money
    """The price of a million output tokens."""
    cache_read: Money | None = None
    """The price of a million input tokens read from a cache. If absent, `input` applies."""
    cache_write: Money | None = None
    """The price of a million input tokens written to a cache. If absent, `input` applies."""
    cache_write_1h: Money | None = None
    """The same for a cache that lasts an hour, where the provider sells one."""
    reasoning: Money | None = None
    """The price of a million reasoning tokens. If absent, `output` applies."""


class Tier(Rates):
    """Rates for the whole request once its input is longer than a threshold."""

    above: Count
    """The longest input, in tokens, to which these rates do not yet apply."""


def _rising(tiers: list[Tier]) -> list[Tier]:
    if len({tier.above for tier in tiers}) < len(tiers):
        raise fault("two tiers have the same threshold", "keep one tier for each value of above")
    return sorted(tiers, key=lambda tier: tier.above)


Tiers = Annotated[list[Tier], AfterValidator(_rising)]


class Peak(Rates):
    """Rates that replace the offer's own at some hours."""

    hours: list[Annotated[str, AfterValidator(_hours)]] = Field(min_length=1)
    """Spans in UTC, such as 01:00-04:00. The end is excluded, and a span may cross midnight."""
    weekdays: list[Weekday] = []
    """The days in UTC on which the hours count. By default, all."""
    tiers: Tiers = []
    """Long-context rates during these hours."""


class _Named(Record):
    """Kept apart so that a written offer starts with what it is for."""

    model: ModelId | None = None
    """The model. If absent it is looked up from `id`, and the offer stays unlinked unless that is certain."""
    id: Text | None = None
    """The provider's own id for the model."""
    variant: Text | None = None
    """What sets it apart from the standard offer: batch, free, fp8, region-us. Join several with `+`."""


class Offer(Features, Rates, Period, _Named, Row):
    """What a provider charges for a model during one period. With no `from`, it holds from `checked`."""

    tiers: Tiers = Field(default_factory=list)
    """Long-context rates."""
    peak: list[Peak] = Field(default_factory=list)
    """Rates at peak hours. The offer's own rates are then the off-peak ones."""
    per_request: Money | None = None
    """A fee for each request, on top of the tokens."""
    currency: Currency = "USD"
    """The currency of all the prices. Ranking converts them to USD."""
    context: Count | None = None
    """The context window at this provider, where it differs from the model's."""
    promotion: bool = False
    """Whether the price is a temporary discount."""
    subscription: bool = False
    """Whether the price needs a paid plan."""
    retired: bool = False
    """Whether the provider has stopped serving the id, though a price is still listed."""
    retires: Day | None = None
    """The first day on which the provider no longer serves the id."""
    successor: ModelId | None = None
    """The model to which the provider advises moving. It need not be an equal."""
    inferred: bool = False
    """Whether `from` was inferred from the model's release, and not stated by the source."""
    observed: bool = False
    """Whether `from` is only when the source first saw the price, which may have begun earlier."""
    listed_as: Text | None = None
    """The model that a feed takes `id` for. If the spelling rules find another, the offer stays unlinked."""
    note: Note | None = None
    """Anything else that a buyer should know."""

    @model_validator(mode="after")
    def _names_a_model(self) -> Self:
        if self.model is None and self.id is None:
            raise fault(
                "the offer does not say what it is for", "add model, or the provider's id", key="model"
            )
        return self

    if TYPE_CHECKING:
        sheet: ClassVar["PriceList"]

    @property
    def provider(self) -> str:
        return self.sheet.provider

    @property
    def start(self) -> datetime:
        return self.since or midnight(self.source.checked)


class PriceList(Sheet):
    """One provider's offers, from one source. Prices are for a million tokens."""

    folder = "prices"
    noun = "price list"

    provider: Slug
    """The id of the organization that sells."""
    copies: list[Day] = []
    """Days on which the feed was read. A period that starts or ends on one did so since the one before."""
    offers: list[Offer]
    """The offers. Periods for one id and variant may not overlap."""

    @property
    def imported(self) -> bool:
        """Whether a feed wrote it, and not a person."""
        return bool(self.copies) or _written_by_feed(self.origin.path, self.provider)
