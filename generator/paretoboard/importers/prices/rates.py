"""Prices as feeds state them, one key at a time, gathered into an offer's rates, tiers and peak hours."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from decimal import Context, Decimal
from itertools import groupby
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, StringConstraints

from paretoboard.records.fields import Money
from paretoboard.records.price import RATE_KEYS, WEEKDAYS

Steps = dict[int, Decimal]
"""A price for a million tokens, by the input length above which it applies. The base price is at 0."""

DAY = 24 * 60
# Feeds computed in floating point hold prices such as 2.0000000000000002e-07.
PerToken = Annotated[Money, AfterValidator(lambda price: Context(prec=10).multiply(price, 10**6))]
"""Read as the price of a token, and held as that of a million."""
_Rounded = Annotated[Money, AfterValidator(Context(prec=10).plus)]
Keyword = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)]
"""One of a feed's fixed words, such as a status, in any case."""


class PerMillion(BaseModel):
    """Rates under our own keys and in our own unit."""

    input: _Rounded | None = None
    output: _Rounded | None = None
    cache_read: _Rounded | None = None
    cache_write: _Rounded | None = None
    reasoning: _Rounded | None = None

    def steps(self, tiers: Mapping[int, "PerMillion"]) -> dict[str, Steps]:
        """These rates with their tiers, by threshold. A zero is a price that nobody filled in."""
        levels = {0: self, **tiers}
        return {
            key: steps
            for key in RATE_KEYS
            if (steps := {above: price for above, rates in levels.items() if (price := getattr(rates, key))})
        }


def minutes(clock: str) -> int:
    return int(clock[:2]) * 60 + int(clock[3:])


def scaled(prices: Mapping[str, Steps], factor: Decimal) -> dict[str, Steps]:
    return {key: {above: price * factor for above, price in steps.items()} for key, steps in prices.items()}


def rates_of(prices: Mapping[str, Steps]) -> dict[str, Any]:
    """An offer's rates and tiers. In each tier, a key with no step of its own keeps its last price."""
    stated = dict(prices)
    # Feeds write 0 where these cost nothing extra. The tokens are still billed as input and output.
    for key in ("cache_write", "cache_write_1h", "reasoning"):
        if not any(stated.get(key, {}).values()):
            stated.pop(key, None)
    if "reasoning" in stated and stated["reasoning"].items() <= stated.get("output", {}).items():
        del stated["reasoning"]

    def above(length: int) -> dict[str, Any]:
        reached = {key: [start for start in steps if start <= length] for key, steps in stated.items()}
        return {key: stated[key][max(starts)] for key, starts in reached.items() if starts}

    thresholds = sorted({start for steps in stated.values() for start in steps if start})
    return above(0) | {"tiers": [{"above": length, **above(length)} for length in thresholds]}


@dataclass(frozen=True)
class Window:
    """Prices that replace the usual ones for some minutes of some days."""

    prices: Mapping[str, Steps]
    start: int
    end: int
    """Minutes after midnight UTC. The span may cross midnight, and one that ends at its start is all day."""
    weekdays: Collection[int] = range(7)
    """Monday is 0."""
    offset: int = 0
    """How many minutes the calendar of `weekdays` is ahead of UTC."""

    def covers(self, minute_of_week: int) -> bool:
        length = (self.end - self.start) % DAY or DAY
        weekday = (minute_of_week + self.offset) // DAY % 7
        return (minute_of_week - self.start) % DAY < length and weekday in self.weekdays


def timed_rates(usual: Mapping[str, Steps], windows: Sequence[Window]) -> dict[str, Any]:
    """The cheapest rates of the week as the offer's own, and the others as its peaks. Later windows win."""
    if not windows:
        return rates_of(usual)
    choices = [rates_of(usual), *(rates_of({**usual, **window.prices}) for window in windows)]
    first_equal = [choices.index(rates) for rates in choices]
    week = [
        first_equal[max((at for at, window in enumerate(windows, 1) if window.covers(minute)), default=0)]
        for minute in range(7 * DAY)
    ]
    cheapest = min(sorted(set(week)), key=lambda at: (choices[at]["output"], choices[at]["input"]))
    days: dict[tuple[int, tuple[str, ...]], list[str]] = {}
    for number, weekday in enumerate(WEEKDAYS):
        for choice, hours in _spans(week[number * DAY : (number + 1) * DAY]).items():
            if choice != cheapest:
                days.setdefault((choice, tuple(hours)), []).append(weekday)
    peaks = [
        choices[choice] | {"hours": list(hours), "weekdays": weekdays if len(weekdays) < 7 else []}
        for (choice, hours), weekdays in days.items()
    ]
    return choices[cheapest] | {"peak": peaks}


def _spans(day: list[int]) -> dict[int, list[str]]:
    """For each value in a day's minutes, the hours that have it."""
    spans: dict[int, list[str]] = {}
    start = 0
    for value, run in groupby(day):
        end = start + len(list(run))
        spans.setdefault(value, []).append(f"{start // 60:02}:{start % 60:02}-{end // 60:02}:{end % 60:02}")
        start = end
    return spans
