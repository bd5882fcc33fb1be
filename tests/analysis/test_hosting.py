import random
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paretoboard.analysis.hosting import Fleet, bills, smallest_fleet, tok_s_per_megawatt, usd_per_million

RACK, NODE, QUICK = (1000, 72), (400, 8), (100, 8)


def test_dollars_and_megawatts(js):
    # 1,000 tokens/s is 3.6 million an hour, and a megawatt feeds 500 GPUs of 2 kW.
    assert [usd_per_million(7.2, 1000)] == js("#hosting", "usdPerMillion", [[7.2, 1000]]) == [2]
    assert [tok_s_per_megawatt(2, 1000)] == js("#hosting", "tokSPerMegawatt", [[2, 1000]]) == [500_000]


def test_a_small_load_takes_nodes_and_a_large_one_the_more_efficient_rack():
    assert smallest_fleet([RACK, NODE], 3201) == Fleet(index=1, deployments=2, gpus=16)
    assert smallest_fleet([RACK, NODE], 72_000) == Fleet(index=0, deployments=1, gpus=72)


def test_a_load_that_just_fits_takes_no_extra_deployment():
    assert smallest_fleet([(0.7, 3)], 2.1).deployments == 1


def test_bills_worked_by_hand():
    # Half of 10,000 tokens/s is 18 million an hour: $36 at the API, against $18 of GPUs.
    assert asdict(bills(18, 10_000, 0.5, 2)) == {
        "usd_per_month": 18 * 730,
        "usd_per_million": 1,
        "api_usd_per_month": 36 * 730,
        "break_even": 0.25,
        "break_even_tokens": 9e6 * 730,
    }


def test_without_a_paid_api_nothing_breaks_even():
    assert bills(18, 10_000, 0.5, None).api_usd_per_month is None
    assert bills(18, 10_000, 0.5, 0).break_even is None


@given(st.floats(0.1, 1e4), st.floats(1, 1e8), st.floats(0.001, 100))
def test_the_bills_are_equal_at_break_even(rate, peak, price):
    even = bills(rate, peak, bills(rate, peak, 1, price).break_even, price)
    assert even.api_usd_per_month == pytest.approx(even.usd_per_month)


def test_javascript_agrees(js):
    pick = random.Random(3).choice
    points = [RACK, NODE, QUICK, (450, 8), (450, 4), (0.7, 3)]
    fleets = [[[pick(points) for _ in range(1 + n % 5)], pick([2.1, 3200, 1e6])] for n in range(99)]
    expected = [asdict(smallest_fleet(*call)) for call in fleets]
    assert js("#hosting", "smallestFleet", fleets) == expected
    calls = [[pick([0, 29.6]), pick([7, 1e5]), pick([0.05, 1]), pick([None, 0, 0.37])] for _ in range(30)]
    assert js("#hosting", "bills", calls) == [pytest.approx(asdict(bills(*call))) for call in calls]
