"""A snapshot of model-prices: each maker's ids, each with a timeline of prices for every mode."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime
from decimal import Decimal
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StringConstraints, TypeAdapter, ValidationError

from paretoboard.importers.batch import Batch
from paretoboard.importers.facts import record_organizations
from paretoboard.importers.prices.entries import NotAnOfferError, read_entries
from paretoboard.importers.prices.feed import FeedListing, import_feed, provider_id
from paretoboard.importers.prices.new_models import NOT_TEXT
from paretoboard.importers.prices.rates import (
    Keyword,
    PerMillion,
    Steps,
    Window,
    minutes,
    scaled,
    timed_rates,
)
from paretoboard.importers.prices.sellers import variant_at
from paretoboard.loading.jsonfile import read_json
from paretoboard.loading.text import refuse
from paretoboard.matching.spelling import join_variants
from paretoboard.records.fields import Count, Moment, Positive, Text, midnight, slugify
from paretoboard.records.period import LATEST

URL = "https://raw.githubusercontent.com/wakamex/model-prices/data/v1/latest.json"
_SOURCE = {
    "title": "model-prices",
    "url": "https://github.com/wakamex/model-prices",
    "reporter": "secondary",
    "licence": "MIT",
}
_WITHDRAWN = "The feed says that this id was withdrawn, but not when. It may have ended earlier."
_Clock = Annotated[str, StringConstraints(pattern=r"^([01]\d|2[0-4]):[0-5]\d$")]


class _Tier(PerMillion):
    above: Count


class _Rates(PerMillion):
    tiers: list[_Tier] = []
    valid_from: Moment
    valid_from_basis: Keyword | None = None


class _Step(BaseModel):
    start: Moment | None = None
    rates: _Rates | None = None
    recorded: _Rates | None = None
    """What `rates` corrects."""

    def begins(self) -> tuple[datetime | None, bool]:
        """When the step begins, and whether that is only when it was first seen."""
        if not self.rates:
            return self.start, True
        stated = self.rates.valid_from
        start = max(stated, self.start or stated)
        # A correction of the figures alone keeps the date of the commit that it corrects.
        borrowed = self.recorded is not None and self.recorded.valid_from == stated
        return start, self.rates.valid_from_basis != "documented" or borrowed or start != stated


class _Schedule(BaseModel):
    provider: Text
    valid_from: Moment
    valid_until: Moment = LATEST
    peak_hours_utc: list[tuple[_Clock, _Clock]] = []
    peak_multiplier: Positive = 1
    off_peak_hours_utc: list[tuple[_Clock, _Clock]] = []
    off_peak_multiplier: dict[str, Positive] = {}
    weekdays_only: bool = False

    def windows(self, raw_id: str, prices: Mapping[str, Steps]) -> Iterator[Window]:
        for hours, factor in (
            (self.peak_hours_utc, self.peak_multiplier),
            (self.off_peak_hours_utc, self.off_peak_multiplier.get(raw_id, 1)),
        ):
            timed = scaled(prices, Decimal(str(factor)))
            for start, end in hours if factor != 1 else ():
                yield Window(timed, minutes(start), minutes(end), range(5 if self.weekdays_only else 7))


class _Schedules(BaseModel):
    schedule: list[_Schedule] = []


class _Snapshot(BaseModel):
    version: Literal[1] = Field(alias="schema")
    updated_at: Moment
    prices: dict[str, dict[str, Any]]
    schedules: _Schedules = _Schedules()
    status: dict[str, dict[str, Keyword]] = {}


_MODES = TypeAdapter(dict[Keyword, list[_Step]])


def _timeline(steps: list[_Step]) -> dict[datetime, tuple[_Rates | None, bool]]:
    """The rates from each moment on. A price that was only seen at some hour is dated to the day."""
    timeline: dict[datetime, tuple[_Rates | None, bool]] = {}
    for step in steps:
        start, observed = step.begins()
        if start:
            start = max([midnight(start.date()) if observed else start, *timeline])
            timeline[start] = step.rates, observed and timeline.get(start, (None, True))[1]
    return timeline


def _periods(
    raw_id: str, steps: list[_Step], schedules: list[_Schedule], status: str | None, today: datetime
) -> Iterator[dict[str, Any]]:
    timeline = _timeline(steps)
    moments = {moment for one in schedules for moment in (one.valid_from, one.valid_until)}
    for start, end in pairwise(sorted({*timeline, *moments, today, LATEST})):
        began = max((moment for moment in timeline if moment <= start), default=None)
        rates, observed = timeline[began] if began else (None, False)
        if not rates or not (rates.input and rates.output) or (status == "removed" and start >= today):
            continue
        prices = rates.steps({tier.above: tier for tier in rates.tiers})
        held = [one for one in schedules if one.valid_from <= start < one.valid_until]
        yield timed_rates(prices, [window for one in held for window in one.windows(raw_id, prices)]) | {
            "from": start,
            "until": None if end == LATEST else end,
            "observed": observed and start == began,
            "retired": status == "deprecated" and start >= today,
            "note": _WITHDRAWN if status == "removed" and end == today else None,
        }


def _listings(snapshot: _Snapshot, name: str, modes: Mapping[str, Any]) -> list[FeedListing]:
    provider, _, raw_id = name.partition("/")
    if NOT_TEXT.search(raw_id):
        raise NotAnOfferError("not a text model")
    schedules = [one for one in snapshot.schedules.schedule if one.provider == provider]
    status, today = snapshot.status.get(provider, {}).get(raw_id), midnight(snapshot.updated_at.date())
    region = variant_at(provider)
    listings = [
        FeedListing(
            provider, raw_id, periods, join_variants(None if mode == "standard" else slugify(mode), region)
        )
        for mode, steps in _MODES.validate_python(modes).items()
        if (periods := list(_periods(raw_id, steps, schedules, status, today)))
    ]
    if not listings:
        raise NotAnOfferError("no price for input and output tokens")
    return listings


def import_prices(batch: Batch, path: Path, day: date) -> None:
    try:
        snapshot = _Snapshot.model_validate(read_json(path))
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"])) or "json"
        message = f"it is not a snapshot of model-prices in schema 1 ({fault['msg']})"
        raise refuse(path, 1, field, message, "give the file that its v1/latest.json names") from None
    made = snapshot.updated_at.date()
    if made > day:
        raise refuse(path, 1, "updated_at", f"it is dated {made}, later than {day}", "check the clock")
    entries = (
        (f"{provider}/{raw_id}", modes)
        for provider, ids in snapshot.prices.items()
        for raw_id, modes in ids.items()
    )
    listings = read_entries(batch, entries, lambda name, modes: _listings(snapshot, name, modes))
    source = batch.source(_SOURCE | {"checked": made})
    sellers = {provider_id(batch, listing.provider) for listing in listings}
    record_organizations(batch, source, {name: {"name": name.title()} for name in sellers})
    import_feed(batch, "model-prices", source, listings)
