"""The Pareto frontier of points on two axes. `site_src/js/frontier.js` is its twin."""

from collections.abc import Sequence
from math import isfinite
from typing import Literal

Better = Literal["higher", "lower"]


def frontier(
    points: Sequence[tuple[float | None, float | None]], x: Better = "higher", y: Better = "higher"
) -> list[int]:
    """Indices of the points that no other beats, from left to right.

    One point beats another if it is as good on both axes and better on one. So identical points
    all stay, in the order given. A point with a missing or infinite coordinate takes no part.
    """
    flip_x, flip_y = (-1 if better == "higher" else 1 for better in (x, y))
    best_first = sorted(
        (flip_x * px, flip_y * py, index)
        for index, (px, py) in enumerate(points)
        if px is not None and py is not None and isfinite(px) and isfinite(py)
    )
    kept: list[tuple[float, float, int]] = []
    for point in best_first:
        if not kept or point[1] < kept[-1][1] or point[:2] == kept[-1][:2]:
            kept.append(point)
    return [index for _, index in sorted((flip_x * px, index) for px, _, index in kept)]
