"""The price lists of the genai-prices package.

They are read directly. Its own calculator lets peak hours override history and matches ids by prefix.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time
from itertools import pairwise
from typing import Any

from genai_prices.types import (
    ConditionalPrice,
    ModelInfo,
    ModelPrice,
    PriceVariant,
    Provider,
    StartDateConstraint,
    TieredPrices,
    TimeOfDateConstraint,
)

from paretoboard.catalog import grouped
from paretoboard.errors import ParetoboardError
from paretoboard.importers.batch import Batch
from paretoboard.importers.prices.deepseek import DEEPSEEK
from paretoboard.importers.prices.feed import FeedListing, import_feed, recorded_lists
from paretoboard.importers.prices.rates import Steps, rates_of
from paretoboard.records.fields import slugify

NAME = "genai-prices"
_SOURCE = {"url": "https://github.com/pydantic/genai-prices", "reporter": "secondary", "licence": "MIT"}
_KEYS = {
    "input_mtok": "input",
    "output_mtok": "output",
    "cache_read_mtok": "cache_read",
    "cache_write_mtok": "cache_write",
    "cache_write_1h_mtok": "cache_write_1h",
    "output_reasoning_mtok": "reasoning",
}
_PROMOTION = re.compile(r"promotion|introductory", re.IGNORECASE)
_BORROWED = re.compile("Imported from OpenRouter|Seen on OpenRouter")
_ON_VERTEX = re.compile("^(claude|codestral|grok|llama|mistral|muse)-|/")
_NOT_BILLED_IN_USD = {"zhipuai": "billed-in-cny"}
_CAVEATS = {
    "zhipuai": "Converted from yuan at a fixed rate, for the shortest requests only.",
    "databricks": "Converted from Databricks units at the rate of its cheapest US regions.",
    "perplexity": "A fee for each request is the highest of those listed.",
}


def _steps(prices: ModelPrice) -> dict[str, Steps]:
    found = {}
    for theirs, ours in _KEYS.items():
        price = vars(prices).get(theirs)
        if isinstance(price, TieredPrices):
            found[ours] = {0: price.base} | {tier.start: tier.price for tier in price.tiers}
        elif price is not None:
            found[ours] = {0: price}
    return found


def _start(price: ConditionalPrice | PriceVariant) -> date:
    return price.constraint.start_date if isinstance(price.constraint, StartDateConstraint) else date.min


def _clock(moment: time) -> str:
    return f"{datetime.combine(date(2000, 1, 2), moment, moment.tzinfo or UTC).astimezone(UTC):%H:%M}"


def _peaks(prices: Sequence[ConditionalPrice]) -> list[dict[str, Any]]:
    """The daily windows, with those at one price together."""
    peaks: dict[str, dict[str, Any]] = {}
    for price in prices:
        if isinstance(window := price.constraint, TimeOfDateConstraint):
            rates = rates_of(_steps(price.prices))
            peak = peaks.setdefault(repr(rates), rates | {"hours": []})
            peak["hours"].append(f"{_clock(window.start_time)}-{_clock(window.end_time)}")
    return list(peaks.values())


class _Timeline:
    """One model's prices by day. `date.min` stands for the start that the package does not give."""

    def __init__(self, provider: str, model: ModelInfo) -> None:
        prices = model.prices if isinstance(model.prices, list) else [ConditionalPrice(prices=model.prices)]
        self.model = model
        self.standard = [price for price in prices if not isinstance(price.constraint, TimeOfDateConstraint)]
        self.days = sorted(map(_start, self.standard))
        self.peaks = _peaks(prices)
        hours = [peak["hours"] for peak in self.peaks]
        self.deepseek = provider == "deepseek" and hours == [DEEPSEEK.peak_hours]
        self.remarks = DEEPSEEK.remarks(self.peaks) if provider == "deepseek" else {}

    def _prices(self, day: date) -> ModelPrice:
        return next((price.prices for price in reversed(self.standard) if _start(price) <= day), ModelPrice())

    def _promotion(self) -> date | None:
        """The start of the price before the first rise, where the package's comment speaks of a promotion."""
        if _PROMOTION.search(self.model.price_comments or ""):
            outputs = [(day, _steps(self._prices(day)).get("output", {}).get(0, 0)) for day in self.days]
            return next((day for (day, old), (_, new) in pairwise(outputs) if new > old), None)
        return None

    def _peak(self, day: date, today: date) -> dict[str, Any]:
        if self.deepseek:
            return DEEPSEEK.peak_on(day if len(self.days) > 1 else today, self.model.id, self.peaks)
        # Daily windows carry no date, and are known to hold only beside the latest price.
        return {"peak": self.peaks if day >= self.days[-1] else []}

    def periods(self, today: date, overrides: Sequence[PriceVariant] = ()) -> list[dict[str, Any]]:
        """The standard offer's periods, or those of a variant laid over it key by key."""
        days = {*self.days, *map(_start, overrides)}
        if self.deepseek and len(self.days) > 1:
            days |= DEEPSEEK.changes()
        if overrides:
            first = min(map(_start, overrides))
            # A variant with no start says nothing of the past, whatever is known of the standard price.
            stated = min({_start(override) for override in overrides} - {date.min} | {today})
            days = {first} | {day for day in days if day >= (stated if first == date.min else first)}
        promotion, periods = self._promotion(), []
        for day, end in pairwise([*sorted(days), None]):
            assert day is not None
            read_on = min(today, end or today) if overrides and day == date.min else day
            standard = self._prices(read_on)
            steps = _steps(standard)
            for override in reversed(overrides):
                steps |= _steps(override.prices) if _start(override) <= day else {}
            if {"input", "output"} <= steps.keys():
                fee = vars(standard).get("requests_kcount")
                periods.append(
                    rates_of(steps)
                    | ({} if overrides else self._peak(day, today))
                    | {
                        "from": None if day == date.min else day,
                        "until": end,
                        "per_request": fee / 1000 if fee else None,
                        "context": self.model.context_window,
                        "promotion": promotion is not None and standard is self._prices(promotion),
                        "retired": bool(self.model.deprecated) and end is None,
                    }
                    | self.remarks
                )
        return periods


def _variant_name(variant: PriceVariant) -> str:
    plain = ("processing", "service_tier", "speed")
    return "+".join(
        slugify(value if key in plain else f"{key}-{value}") for key, value in variant.when.items()
    )


def _listings(batch: Batch, provider: Provider) -> Iterator[FeedListing]:
    today, passed_over = batch.today, batch.passed_over
    timelines = [_Timeline(provider.id, model) for model in provider.models]
    standard = {timeline.model.id: timeline.periods(today) for timeline in timelines}
    prefixed = {name.partition("/")[2].lower() for name, periods in standard.items() if periods}
    billing = _NOT_BILLED_IN_USD.get(provider.id)
    for timeline in timelines:
        name, place = timeline.model.id, f"{provider.id}/{timeline.model.id}"
        if not standard[name]:
            passed_over["no price for input and output tokens"].append(place)
        elif name.lower() in prefixed:
            passed_over["also listed with its maker's prefix"].append(place)
        elif provider.id != "openrouter" and _BORROWED.search(timeline.model.price_comments or ""):
            passed_over["the package says that the price is OpenRouter's"].append(place)
        elif provider.id == "deepseek" and name in DEEPSEEK.borrowed:
            passed_over["listed under its maker at OpenRouter's price"].append(place)
        elif provider.id == "google" and _ON_VERTEX.search(name):
            passed_over["another maker's model, which only Vertex AI sells"].append(place)
        else:
            yield FeedListing(provider.id, name, standard[name], billing)
            variants = [variant for variant in timeline.model.price_variants or () if _steps(variant.prices)]
            for variant, overrides in grouped(variants, _variant_name).items():
                if any(isinstance(override.constraint, TimeOfDateConstraint) for override in overrides):
                    passed_over[f"its {variant} price varies by the hour"].append(place)
                else:
                    periods = timeline.periods(today, overrides)
                    yield FeedListing(
                        provider.id, name, periods, f"{variant}+{billing}" if billing else variant
                    )


def _note(provider: Provider) -> str:
    pages = [f"It cites [the provider's prices]({url})." for url in (provider.pricing_urls or [])[:1]]
    return " ".join([*pages, _CAVEATS.get(provider.id, "")]).strip()


def _numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", text)[:3]]


def read(batch: Batch, providers: Sequence[Provider], version: str) -> None:
    """Import the providers of one version of the package."""
    for prices in recorded_lists(batch, NAME).values():
        if _numbers(prices.source.label) > _numbers(version):
            raise ParetoboardError(
                f"{batch.places.cited(prices.origin.path)} is from {prices.source.label}, and {version} would"
                " bring back older prices; run `pip install --upgrade genai-prices` (nothing was written)"
            )
    source = batch.source(_SOURCE | {"title": f"{NAME} {version}"})
    listings = [one for provider in providers for one in _listings(batch, provider)]
    notes = {provider.id: note for provider in providers if (note := _note(provider))}
    import_feed(batch, NAME, source, listings, notes)
