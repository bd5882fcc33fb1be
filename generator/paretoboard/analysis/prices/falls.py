"""How fast the lowest price for a given quality falls."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

import scipy

from paretoboard.analysis.prices.trends import MONTH, Panel, cheapest, months

LEAST_MONTHS = 6
"""A shorter series gets no rate."""
Series = Sequence[tuple[date, float]]


@dataclass(frozen=True)
class Fall:
    """By how many times a price falls in a year, with its 95% interval. Below 1, it rises."""

    factor: float
    low: float
    high: float


def monthly_percent(factor: float) -> float:
    return 100 * (1 - math.pow(factor, -1 / 12))


def pooled_fall(lines: Iterable[Series]) -> Fall | None:
    """The mean change in log price, over series that are read on the first of each month.

    Prices fall in a few steps and then stay, so a line fitted to them would look far surer than it is.
    One launch moves many series at once, so a month counts as one observation however many there are.
    """
    moves: dict[date, tuple[float, float]] = {}
    longest = 0
    for line in lines:
        for (start, old), (end, new) in pairwise(line):
            fall, days = moves.get(end, (0, 0))
            moves[end] = fall + math.log(old / new), days + (end - start).days
            longest = max(longest, (end - line[0][0]).days)
    count, length = len(moves), sum(days for _, days in moves.values())
    if longest < LEAST_MONTHS * MONTH or count < 2:
        return None
    daily = sum(fall for fall, _ in moves.values()) / length
    squares = sum((fall - daily * days) ** 2 for fall, days in moves.values())
    margin = (
        float(scipy.special.stdtrit(count - 1, 0.975)) * math.sqrt(squares * count / (count - 1)) / length
    )
    return Fall(*(math.exp(12 * MONTH * (daily + shift)) for shift in (0, -margin, margin)))


def fall_at(prices: Panel, *levels: float) -> Fall | None:
    """Each level counts from the day on which a model first reached it."""
    monthly = {day: prices.lowest(day) for day in months(prices.start, prices.today)}

    def line(level: float) -> Series:
        first = next((day for day, on_sale in prices.days.items() if cheapest(on_sale, level)), prices.today)
        read = {first: prices.days[first]} | {day: on_sale for day, on_sale in monthly.items() if day > first}
        return [(day, tied[0].price) for day, on_sale in read.items() if (tied := cheapest(on_sale, level))]

    return pooled_fall(map(line, levels))
