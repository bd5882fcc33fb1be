"""Throughput at a chosen speed per user, read between measured points. `readings.js` is its twin."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from paretoboard.analysis.frontier import frontier

Curve = Sequence[tuple[float, float]]
"""`(speed per user, throughput)` pairs of one configuration, as `curve` gives them."""

FAR_APART = 2
"""Neighbours whose throughputs differ by more than this factor say little about what lies between."""


@dataclass(frozen=True)
class Estimate:
    """A figure, and the bounds that measurements set on it."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Reading(Estimate):
    """A throughput. `high` was measured at the speed `slower`, and `low` at the speed `faster`."""

    slower: float
    faster: float
    far_apart: bool


def curve(points: Sequence[tuple[float, float | None]]) -> Curve:
    """The frontier of measured points, slowest first, with repeats left out."""
    return list({points[index][0]: points[index][1] or 0.0 for index in frontier(points)}.items())


def _slopes(knots: Curve) -> list[float]:
    """Steffen's (1990) slopes, for a curve that only falls."""
    steps = [(x1 - x0, (y1 - y0) / (x1 - x0)) for (x0, y0), (x1, y1) in pairwise(knots)]
    inner = [max(2 * s0, 2 * s1, (s0 * h1 + s1 * h0) / (h0 + h1)) for (h0, s0), (h1, s1) in pairwise(steps)]
    first, last = steps[0][1], steps[-1][1]
    if not inner:
        return [first, last]
    return [(3 * first - inner[0]) / 2, *inner, (3 * last - inner[-1]) / 2]


def read(knots: Curve, speed: float) -> Reading | None:
    """The throughput at a speed by Steffen's monotone cubic, or None outside the measured speeds."""
    if not knots or not knots[0][0] <= speed <= knots[-1][0]:
        return None
    index = bisect_left(knots, speed, key=lambda knot: knot[0])
    faster, low = knots[index]
    if faster == speed:
        return Reading(low, low, low, speed, speed, far_apart=False)
    slower, high = knots[index - 1]
    width = faster - slower
    m0, m1 = _slopes(knots)[index - 1 : index + 1]
    t = (speed - slower) / width
    value = high + (low - high) * t * t * (3 - 2 * t) + width * t * (1 - t) * (m0 * (1 - t) - m1 * t)
    # Rounding alone can step past a neighbour.
    return Reading(min(max(value, low), high), low, high, slower, faster, high > FAR_APART * low)


def best_reading(curves: Sequence[Curve], speed: float) -> tuple[int, Reading] | None:
    """The highest reading, and which curve gave it. Pooling the points would describe no real system.

    A curve that starts above the speed is fast enough, and counts with its slowest point.
    """
    readings = (read(knots, max(speed, knots[0][0])) if knots else None for knots in curves)
    found = [(index, reading) for index, reading in enumerate(readings) if reading]
    return max(found, key=lambda item: item[1].value, default=None)


def ratio(subject: Estimate, baseline: Estimate) -> Estimate:
    """One figure over another, with the widest bounds that theirs allow."""
    return Estimate(subject.value / baseline.value, subject.low / baseline.high, subject.high / baseline.low)


def shared_speeds(subject: Sequence[Curve], baseline: Sequence[Curve], steps: int) -> list[float]:
    """Speeds at which to plot a ratio: even steps over the range that both sides span, and every knot.

    Bounds jump at a knot, so a speed just to each side of it is included.
    """
    sides = [[speed for knots in side for speed, _ in knots] for side in (subject, baseline)]
    if not all(sides):
        return []
    start, end = max(map(min, sides)), min(map(max, sides))
    even = [start + (end - start) * step / steps for step in range(steps)]
    near = [speed * nudge for side in sides for speed in side for nudge in (1 - 1e-6, 1, 1 + 1e-6)]
    return sorted({speed for speed in even + near if start <= speed <= end})


def ratio_curve(
    subject: Sequence[Curve], baseline: Sequence[Curve], steps: int = 80
) -> list[tuple[float, Estimate]]:
    """The ratio of best readings over the shared range."""
    return [
        (speed, ratio(above[1], below[1]))
        for speed in shared_speeds(subject, baseline, steps)
        if (above := best_reading(subject, speed)) and (below := best_reading(baseline, speed))
    ]
