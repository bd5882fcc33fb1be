import random
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from paretoboard.analysis.frontier import frontier

DIRECTIONS = list(product(["higher", "lower"], repeat=2))
# Few distinct values, so that ties are common.
coordinates = st.integers(-3, 3) | st.floats(-1e9, 1e9)


def beats(a, b, directions):
    pairs = zip(a, b, directions, strict=True)
    return a != b and all(p >= q if better == "higher" else p <= q for p, q, better in pairs)


@given(st.lists(st.tuples(coordinates, coordinates), max_size=25), st.sampled_from(DIRECTIONS))
def test_the_frontier_is_the_unbeaten_points_from_left_to_right(points, directions):
    unbeaten = [i for i, p in enumerate(points) if not any(beats(q, p, directions) for q in points)]
    assert frontier(points, *directions) == sorted(unbeaten, key=lambda i: points[i][0])


def test_cheap_and_good_wins_when_lower_price_is_better():
    price_and_score = [(10, 90), (1, 60), (5, 55), (3, 80)]
    assert frontier(price_and_score, x="lower") == [1, 3, 0]


def test_identical_points_all_stay_and_a_tie_on_one_axis_goes_to_the_better():
    assert frontier([(2, 2), (2, 1), (2, 2), (1, 2)]) == [0, 2]


def test_missing_and_infinite_coordinates_take_no_part():
    assert frontier([(None, 9), (9, float("nan")), (float("inf"), 9), (1, 1)]) == [3]


def test_javascript_finds_the_same_frontier(js):
    pick = random.Random(4).choice
    values = [None, -2, 0, 0.5, 1, 2, 3, 7]
    calls = [
        [[(pick(values), pick(values)) for _ in range(size)], *directions]
        for size, directions, _ in product(range(14), DIRECTIONS, range(5))
    ]
    assert js("#frontier", "frontier", calls) == [frontier(*call) for call in calls]
