"""OpenRouter's reply to /api/v1/models: `data`, a list of models priced by the token, in strings."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from paretoboard.importers.batch import Batch
from paretoboard.importers.prices.entries import NotAnOfferError, read_entries
from paretoboard.importers.prices.feed import FeedListing, import_feed
from paretoboard.importers.prices.rates import Keyword, PerToken, Steps, Window, timed_rates
from paretoboard.loading.jsonfile import read_json
from paretoboard.loading.text import refuse
from paretoboard.records.fields import Day, Money, Text, Whole
from paretoboard.records.price import RATE_KEYS, WEEKDAYS, Weekday

URL = "https://openrouter.ai/api/v1/models"
_SOURCE = {"title": "OpenRouter model list", "url": URL, "reporter": "vendor"}
_Clock = Annotated[int, Field(ge=0, le=2400)]
"""Hours times a hundred, plus minutes."""


class _Prices(BaseModel):
    input: PerToken | None = Field(None, alias="prompt")
    output: PerToken | None = Field(None, alias="completion")
    cache_read: PerToken | None = Field(None, alias="input_cache_read")
    cache_write: PerToken | None = Field(None, alias="input_cache_write")
    reasoning: PerToken | None = Field(None, alias="internal_reasoning")

    def steps(self, above: int = 0) -> dict[str, Steps]:
        return {key: {above: price} for key in RATE_KEYS if (price := getattr(self, key)) is not None}


class _Override(_Prices):
    min_prompt_tokens: Whole | None = None
    utc_start: _Clock | None = None
    utc_end: _Clock | None = None
    utc_days: list[Annotated[Weekday, BeforeValidator(lambda day: str(day).lower()[:3])]] | None = None

    @property
    def timed(self) -> bool:
        return self.utc_start is not None or bool(self.utc_days)

    def window(self) -> Window:
        start, end = (
            (clock or 0) // 100 * 60 + (clock or 0) % 100 for clock in (self.utc_start, self.utc_end)
        )
        return Window(self.steps(), start, end, [WEEKDAYS.index(day) for day in self.utc_days or WEEKDAYS])


class _Pricing(_Prices):
    request: Money | None = None
    overrides: list[_Override] | None = None


class _Architecture(BaseModel):
    output_modalities: list[Keyword] = ["text"]


class _Entry(BaseModel):
    id: Text
    pricing: _Pricing
    context_length: Whole = 0
    architecture: _Architecture = _Architecture()
    expiration_date: Day = date.max


def _listings(fields: Mapping[str, Any], day: date) -> list[FeedListing]:
    stated = fields.get("pricing")
    if isinstance(stated, dict) and any(stated.get(key) in ("-1", -1) for key in ("prompt", "completion")):
        raise NotAnOfferError("its price varies with the model that it routes to")
    entry = _Entry.model_validate(fields)
    pricing, outputs = entry.pricing, entry.architecture.output_modalities
    overrides, prices = pricing.overrides or [], pricing.steps()
    free = pricing.input == pricing.output == Decimal(0) and not pricing.request
    if "text" not in outputs or (free and outputs != ["text"]):
        raise NotAnOfferError("not a text model")
    if pricing.input is None or pricing.output is None:
        raise NotAnOfferError("no price for input and output tokens")
    windows = [override.window() for override in overrides if override.timed]
    for override in overrides:
        if override.timed == bool(override.min_prompt_tokens) or (windows and override.min_prompt_tokens):
            raise NotAnOfferError("its price has a mix of conditions that cannot be read for certain")
        if override.min_prompt_tokens:
            for key, steps in override.steps(override.min_prompt_tokens).items():
                prices.setdefault(key, {}).update(steps)
    facts = {
        "context": entry.context_length or None,
        "per_request": pricing.request or None,
        "retires": None if entry.expiration_date == date.max else entry.expiration_date,
        "retired": entry.expiration_date <= day,
    }
    return [
        FeedListing("openrouter", entry.id, [timed_rates(prices, windows) | facts], "free" if free else None)
    ]


def import_prices(batch: Batch, path: Path, day: date) -> None:
    reply = read_json(path)
    models = reply.get("data") if isinstance(reply, dict) else reply
    if not isinstance(models, list):
        raise refuse(path, 1, "data", "there is no list of models", f"give the reply of {URL}")
    entries = (
        (str(model["id"]) if isinstance(model, dict) and "id" in model else f"entry {number}", model)
        for number, model in enumerate(models, 1)
    )
    listings = read_entries(
        batch, entries, lambda _, fields: _listings(fields, day), lambda name, _: ("openrouter", name)
    )
    import_feed(batch, "openrouter", batch.source(_SOURCE | {"checked": day}), listings)
