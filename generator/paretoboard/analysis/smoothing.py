"""A moving average over steps. `smoothing.js` is the twin of this module."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence


def smoothed(points: Sequence[Sequence[float]], width: float) -> list[float]:
    """For each point, the mean of the values within half of `width` steps on either side.

    The window is centred, so that a turn in the curve stays at its step. It is measured in steps and not in
    readings, so that arms logged at different rates are smoothed alike.
    """
    steps = [step for step, _ in points]
    windows = (
        points[bisect_left(steps, at - width / 2) : bisect_right(steps, at + width / 2)] for at in steps
    )
    # A running sum would never recover from a spike of 1e30.
    return [sum(value for _, value in window) / len(window) for window in windows]
