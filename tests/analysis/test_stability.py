import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from paretoboard.analysis.stability import Stability, find_collapse, summarize, thin

NAN = math.nan


def series(values):
    return np.arange(1, len(values) + 1), np.array(values, dtype=float)


def stability(values, window=None):
    return Stability(summarize(*series(values), window), 1, len(values))


def collapse(values, below=0.5):
    found = find_collapse(*series(values), below)
    return found and (found.after, found.by)


def test_the_ratio_is_of_the_medians_of_the_last_and_first_window():
    assert stability([1, 2, 900, 5, 5, 5, 0.1, 166, 170], window=3).ratio == 83


def test_a_window_is_a_tenth_of_the_steps_however_few_are_logged():
    summary = summarize(np.array([1, 50, 100, 460, 500]), np.array([2.0, 4, 100, 10, 20]))
    assert (summary.window, summary.first_median, summary.last_median) == (50, 3, 15)


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ([-1, -2, -3, 4, 5, 6], "the first window's median is not positive"),
        ([0, 0, 3, 4, 5, 6], "the first window's median is not positive"),
        ([1, 2, 3, 0, 0, 0], "the last window's median is not positive"),
        ([-5, 0.001, 3, 4, 5, 6], "some values in the windows are negative"),
        ([1, 2, 3, 4, 5], "the run is shorter than two windows"),
        ([1e-200] * 3 + [1e200] * 3, "the ratio is too large to hold"),
    ],
)
def test_a_ratio_that_would_mislead_is_refused_with_the_reason(values, reason):
    found = stability(values, window=3)
    assert (found.ratio, found.refusal) == (None, reason)


def test_peak_final_value_and_fall():
    found = stability([10, 40, 40, 30])
    assert (found.summary.peak, found.summary.peak_step, found.summary.final) == (40, 2, 30)
    assert (found.fall, found.fall_share) == (10, 0.25)


@pytest.mark.parametrize("values", [[-3, -1, -2], [1, 2, -2], [0, 0]])
def test_a_fall_through_or_below_zero_is_no_share_of_the_peak(values):
    assert stability(values).fall_share is None


@pytest.mark.parametrize(
    ("values", "between"),
    [
        ([15, 40, 0, 0, 0], (2, 3)),
        ([15, 40, 30, 21, 19, 18], (4, 5)),
        ([40, 5, 38, 3, 2], (3, 4)),
        ([15, 46, 40, 33], None),
        ([40, 20, 20], None),
        ([40, 5, 5, 39], None),
        ([40, 41, 5], None),
        ([40, 5, 5, 40, 5, 5], None),
        ([-1, -5, -9, -9], None),
        ([0, 0, 0], None),
        ([7], None),
    ],
)
def test_a_collapse_is_falling_below_half_the_running_peak_and_staying_there(values, between):
    assert collapse(values) == between


def test_the_threshold_of_a_collapse_can_be_chosen():
    assert collapse([15, 46, 40, 33, 32], below=0.8) == (3, 4)


def test_one_spike_in_a_dense_curve_does_not_make_the_rest_a_collapse():
    values = [1.0] * 200
    values[80] = 50
    assert collapse(values) is None
    assert collapse(values + [0.2] * 10) == (200, 201)


def test_values_after_a_divergence_are_counted_and_left_out():
    summary = summarize(*series([1, 2, 3, math.inf, NAN, NAN]))
    assert (summary.final, summary.readings, summary.not_finite, summary.diverged_at) == (3, 3, 3, 4)


@pytest.mark.parametrize("values", [[1, NAN, NAN, 2, NAN, NAN, 3, NAN, NAN], [NAN, NAN, 1, NAN], [1, NAN, 2]])
def test_nan_that_fills_the_gaps_of_a_sparse_column_is_no_divergence(values):
    assert summarize(*series(values)).diverged_at is None


def test_a_short_curve_is_kept_whole():
    assert thin(*series(range(500)), keep=[]) == (list(range(500)), [])


@given(st.integers(501, 20_000), st.integers(0, 2**32), st.data())
def test_thinning_keeps_the_ends_the_spikes_and_the_steps_asked_for(length, seed, data):
    steps, values = series(np.random.default_rng(seed).normal(size=length))
    up, down, asked = data.draw(st.lists(st.integers(0, length - 1), min_size=3, max_size=3, unique=True))
    values[up], values[down] = 100, -100
    places, means = thin(steps, values, keep=[asked + 1])
    assert {0, up, down, asked, length - 1} <= set(places)
    assert len(places) + len(means) <= 500


def test_the_means_of_a_thinned_curve_are_not_pulled_to_its_extremes():
    _, means = thin(*series(([0] * 9 + [1]) * 1500), keep=[])
    assert {round(mean, 9) for _, mean in means} == {0.1}
