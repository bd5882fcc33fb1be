"""LiteLLM's model_prices_and_context_window.json: an object of entries by model id, priced by the token."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints, TypeAdapter

from paretoboard.importers.batch import Batch
from paretoboard.importers.prices.deepseek import DEEPSEEK
from paretoboard.importers.prices.entries import NotAnOfferError, read_entries
from paretoboard.importers.prices.feed import FeedListing, import_feed, provider_id
from paretoboard.importers.prices.litellm_selection import selected
from paretoboard.importers.prices.rates import PerToken, Steps, Window, minutes, rates_of, scaled, timed_rates
from paretoboard.loading.jsonfile import read_json
from paretoboard.loading.text import refuse
from paretoboard.matching.spelling import organization_key, variant_of
from paretoboard.records.fields import Day, Moment, Money, Text, Whole, midnight, one_or_many
from paretoboard.records.model import Model
from paretoboard.records.price import WEEKDAYS

URL = "https://raw.githubusercontent.com/BerriAI/litellm/main/model_prices_and_context_window.json"
_SOURCE = {
    "title": "LiteLLM model prices",
    "url": "https://github.com/BerriAI/litellm/blob/main/model_prices_and_context_window.json",
    "reporter": "secondary",
    "licence": "MIT",
}
# Of two names for one rate, the later wins.
_KEYS = {
    "input_cost_per_token": "input",
    "output_cost_per_token": "output",
    "input_cost_per_token_cache_hit": "cache_read",
    "cache_read_input_token_cost": "cache_read",
    "cache_creation_input_token_cost": "cache_write",
    "cache_creation_input_token_cost_above_1hr": "cache_write_1h",
    "output_cost_per_reasoning_token": "reasoning",
}
_VARIANTS = {None: None, "batches": "batch"} | {
    name: name for name in ("flex", "priority", "balanced", "ultrafast")
}
_PRICE = re.compile(
    rf"({'|'.join(_KEYS)})(?:_above_(\d{{1,6}})k_tokens)?(?:_({'|'.join(filter(None, _VARIANTS))}))?"
)
_UPLIFT = re.compile(r"(regional|fedramp)(?:_processing|_endpoint)?_uplift_multiplier(?:_([a-z]+))?")
_FACTORS = TypeAdapter(dict[str, Annotated[Money, Field(gt=0)]])
_PRICES = TypeAdapter(dict[str, PerToken])
_TEXT_MODES = ("chat", "responses", "completion")
_NO_TIERS = "The feed gives no long-context rates for this variant."
_PEAK_ONLY = "The feed gives one price for all hours. Since peak hours began, that is the peak price."

_Span = Annotated[str, StringConstraints(pattern=r"^([01]\d|2[0-3]):[0-5]\d-([01]\d|2[0-4]):[0-5]\d$")]


def _weekday(day: Any) -> Any:
    name = day.strip().lower()[:3] if isinstance(day, str) else None
    return WEEKDAYS.index(name) + 1 if name in WEEKDAYS else day


class _Hours(BaseModel):
    hours_utc: Annotated[list[_Span], BeforeValidator(one_or_many)] = []
    weekdays: list[Annotated[int, Field(ge=1, le=7), BeforeValidator(_weekday)]] = [1, 2, 3, 4, 5, 6, 7]
    override_dates: list[str] = []


class _OffPeak(_Hours, extra="allow"):
    windows: list[_Hours] = []
    weekday_timezone: ZoneInfo = ZoneInfo("UTC")


class _Band(BaseModel, extra="allow"):
    range: tuple[Whole, Whole]


class _Scheduled(BaseModel, extra="allow"):
    effective_at: Moment


class _Entry(BaseModel):
    litellm_provider: Text
    max_input_tokens: Whole = 0
    input_cost_per_request: Money = Decimal(0)
    deprecation_date: Day | None = None
    successor_model: Any = None
    tiered_pricing: list[_Band] = []
    off_peak_pricing: _OffPeak | None = None
    scheduled_pricing: list[_Scheduled] = []
    max_output_tokens: Whole = 0
    supports_function_calling: bool | None = None
    supports_response_schema: bool | None = None


def _prices(fields: Mapping[str, Any]) -> dict[str | None, dict[str, Steps]]:
    """Each variant's prices. Tiers and variants are spelled in the names of the fields."""
    names = {name: found for name in fields if (found := _PRICE.fullmatch(name)) and fields[name] is not None}
    values = _PRICES.validate_python({name: fields[name] for name in names})
    prices: dict[str | None, dict[str, Steps]] = defaultdict(dict)
    for name, found in sorted(names.items(), key=lambda item: list(_KEYS).index(item[1][1])):
        # A zero in this feed stands for a price that nobody filled in.
        if values[name]:
            steps = prices[_VARIANTS[found[3]]].setdefault(_KEYS[found[1]], {})
            steps[int(found[2] or 0) * 1000] = values[name]
    return prices


def _windows(off_peak: _OffPeak, day: date) -> list[Window]:
    prices = _prices(off_peak.model_extra or {})[None]
    ahead = midnight(day).astimezone(off_peak.weekday_timezone).utcoffset() or timedelta()
    offset = ahead // timedelta(minutes=1)
    return [
        Window(prices, minutes(span[:5]), minutes(span[6:]), {day - 1 for day in hours.weekdays}, offset)
        for hours in (off_peak, *off_peak.windows)
        if not hours.override_dates
        for span in hours.hours_utc
    ]


def _multipliers(fields: Mapping[str, Any]) -> dict[str, Decimal]:
    """By variant, what the feed multiplies the standard prices by."""
    stated = {}
    for name, factor in fields.items():
        if found := _UPLIFT.fullmatch(name):
            stated[f"region-{found[2]}" if found[2] else found[1]] = factor
    specific = fields.get("provider_specific_entry")
    # This object also holds settings that are no prices.
    for name, factor in specific.items() if isinstance(specific, dict) else ():
        if name == "fast" or len(name) == 2:
            stated["fast" if name == "fast" else f"region-{name}"] = factor
    return _FACTORS.validate_python({name: factor for name, factor in stated.items() if factor is not None})


def _provider_and_id(key: str, provider: str) -> tuple[str, str]:
    """LiteLLM puts its own route in front of most ids, and splits some providers by family of model."""
    provider = re.sub(r"^text-completion-|(?<=.)-[\w-]*models$", "", provider)
    route, _, rest = key.partition("/")
    routes = {organization_key(provider), organization_key(provider.partition("_")[0])}
    is_route = organization_key(route.removeprefix("text-completion-")) in routes
    return provider, rest if rest and is_route else key


def _place(key: str, fields: Any) -> tuple[str, str]:
    provider = fields.get("litellm_provider") if isinstance(fields, dict) else None
    if isinstance(provider, str):
        return _provider_and_id(key, provider)
    return _provider_and_id(key, key.partition("/")[0]) if "/" in key else ("", key)


def _retirement(batch: Batch, entry: _Entry, provider: str, raw_id: str, day: date) -> dict[str, Any]:
    """An offer's `retires` and `successor`."""

    def model_of(name: str, on: date) -> Model | None:
        match = batch.catalog.resolver.resolve(name, provider_id(batch, provider), midnight(on))
        return batch.catalog.models[match.model] if match else None

    retires, model = entry.deprecation_date, model_of(raw_id, day)
    if model and retires and retires <= day and model_of(raw_id, retires - timedelta(days=1)) is not model:
        raise NotAnOfferError("it retired, and its id has since passed to another model")
    advised = entry.successor_model if isinstance(entry.successor_model, str) else ""
    successor = model_of(_provider_and_id(advised, entry.litellm_provider)[1], day)
    # The feed sometimes names the model itself, or an older one.
    if successor is model or (
        model and successor and (successor.released or date.max) < (model.released or date.min)
    ):
        successor = None
    return {"retires": retires, "successor": successor and successor.id}


def _listings(batch: Batch, key: str, fields: Mapping[str, Any], day: date) -> list[FeedListing]:
    """An entry's offers. Each scheduled change lays its prices over those before it."""
    listings = {listing.variant: listing for listing in _at_one_time(batch, key, fields, day)}
    changes = _Entry.model_validate(fields).scheduled_pricing
    for change in sorted(changes, key=lambda change: change.effective_at):
        fields = {**fields, **(change.model_extra or {})}
        for later in _at_one_time(batch, key, fields, day):
            periods = listings.setdefault(later.variant, replace(later, periods=[])).periods
            if periods:
                periods[-1]["until"] = change.effective_at
            periods.append(later.periods[0] | {"from": change.effective_at})
    return list(listings.values())


def _at_one_time(batch: Batch, key: str, fields: Mapping[str, Any], day: date) -> list[FeedListing]:
    if key == "sample_spec" or "litellm_provider" not in fields:
        raise NotAnOfferError("not a provider's model")
    if str(fields.get("mode")).strip().lower() not in _TEXT_MODES:
        raise NotAnOfferError("not a text model")
    entry, prices = _Entry.model_validate(fields), _prices(fields)
    for band in entry.tiered_pricing:
        for rate, steps in _prices(band.model_extra or {})[None].items():
            if 0 in steps:
                prices[None].setdefault(rate, {})[band.range[0]] = steps[0]
    priced = {
        variant: steps
        for variant, steps in prices.items()
        if 0 in steps.get("input", {}) and 0 in steps.get("output", {})
    }
    if None not in priced:
        raise NotAnOfferError("no price for input and output tokens")
    provider, raw_id = _provider_and_id(key, entry.litellm_provider)
    windows = _windows(entry.off_peak_pricing, day) if entry.off_peak_pricing else []
    usual = priced.pop(None)
    standard = timed_rates(usual, windows)
    withdrawn = provider == "deepseek" and raw_id in DEEPSEEK.withdrawn
    if provider == "deepseek" and not (windows or withdrawn):
        standard["note"] = _PEAK_ONLY
    facts = {
        "context": entry.max_input_tokens or None,
        "max_output": entry.max_output_tokens or None,
        "tool_calls": entry.supports_function_calling,
        "structured_output": entry.supports_response_schema,
        "per_request": entry.input_cost_per_request or None,
        "retired": withdrawn or (entry.deprecation_date or date.max) <= day,
    } | _retirement(batch, entry, provider, raw_id, day)
    listings = [FeedListing(provider, raw_id, [standard | facts])]
    for variant, variant_prices in priced.items():
        rates = rates_of(variant_prices)
        note = _NO_TIERS if standard["tiers"] and not rates["tiers"] else None
        listings.append(FeedListing(provider, raw_id, [rates | facts | {"note": note}], variant))
    # The price of an id that names a region is that region's already.
    multipliers = {} if "region" in (variant_of(raw_id) or "") else _multipliers(fields)
    for variant, factor in multipliers.items():
        raised = [replace(window, prices=scaled(window.prices, factor)) for window in windows]
        rates = timed_rates(scaled(usual, factor), raised)
        listings.append(FeedListing(provider, raw_id, [rates | facts], variant))
    return listings


def import_prices(batch: Batch, path: Path, day: date) -> None:
    entries = read_json(path, merge=True)
    if not isinstance(entries, dict) or isinstance(entries.get("data"), list):
        fix = "give LiteLLM's model_prices_and_context_window.json"
        raise refuse(path, 1, "json", "it is not an object of prices by model id", fix)
    # Of an id listed with and without its route, the first is kept.
    routed_first = sorted(entries.items(), key=lambda entry: ("/" not in entry[0], entry[0]))
    listings = read_entries(batch, routed_first, partial(_listings, batch, day=day), _place)
    source = batch.source(_SOURCE | {"checked": day})
    import_feed(batch, "litellm", source, list(selected(batch, listings, day)))
