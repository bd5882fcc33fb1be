"""Which API self-hosting is set against, and what reasoning does to both sides."""

import pytest

from paretoboard.charts.currency import with_currency
from paretoboard.charts.serving import serving_charts
from paretoboard.tables.tokens import effort_tokens
from tests.builders import hardware, offer, prices, score, scores, serving, source, tables, workload
from tests.views import assert_reads_well, single_changes, view_of

POINT = {"user_tok_s": 50, "total_tok_s_per_gpu": 4000, "output_tok_s_per_gpu": 1000, "gpus": 1}
RECORDS = {
    "hardware/chip-1": hardware(rented_usd_per_hour=2),
    "workloads/chat": workload(input_tokens=3000, output_tokens=1000),
    "serving/a": serving(POINT),
    "scores/a": scores(score(effort="high"), score(effort="medium", value=70)),
    "prices/maker": prices(offer(input=1, output=5)),
    "prices/stall": prices(offer(input=0.5, output=2.5), provider="stall") | {"copies": ["2026-12-01"]},
}
REQUESTS = 10 * 3600 * 730 / 2
"""A month's, at half of a peak of ten a second."""


def hosting(records):
    return next(chart for chart in serving_charts(tables(records)) if chart.id == "serving-hosting")


@pytest.fixture(scope="module")
def chart():
    return hosting(RECORDS)


def row(chart, **changes):
    return view_of(chart, load=10_000, **changes).rows[0]


@pytest.mark.parametrize(
    ("changes", "price"),
    [({}, 0.008), ({"api": "stall"}, 0.004), ({"api": "custom", "api_input": 2, "api_output": 3}, 0.009)],
)
def test_the_api_is_the_default_sellers_unless_the_reader_names_or_types_one(chart, changes, price):
    assert row(chart, reasoning=0, **changes)["api_usd_per_month"] == pytest.approx(price * REQUESTS)


def test_an_unknown_reseller_is_no_default_even_alone():
    view = view_of(hosting({key: it for key, it in RECORDS.items() if key != "prices/maker"}))
    assert view.rows[0]["break_even"] is None
    assert "Choose another “API”, or type a price." in view.answer


@pytest.mark.parametrize(("reasoning", "gpus", "price"), [(0, 10, 0.008), (2000, 30, 0.018)])
def test_given_reasoning_takes_gpus_as_well_as_fees(chart, reasoning, gpus, price):
    found = row(chart, reasoning=reasoning)
    assert (found["gpus"], found["api_range"], found["effort"]) == (gpus, None, None)
    assert found["api_usd_per_month"] == pytest.approx(price * REQUESTS)
    assert found["break_even_requests"] == pytest.approx(gpus * 2 * 730 / price)


@pytest.mark.parametrize(("asked", "effort"), [("usual", "medium"), ("high", "high")])
def test_by_default_the_model_reasons_as_it_does_at_a_named_effort(chart, asked, effort):
    own = tables(RECORDS)[effort_tokens].by("id")["acme/acme-1"]
    [reasoning] = [it["chat"][0] for it in own if it["effort"] == effort]
    found, typed = row(chart, effort=asked), row(chart, reasoning=reasoning)
    assert [found[key] == typed[key] for key in ("gpus", "break_even_requests")] == [True, True]
    assert found["api_range"]
    assert f"at {effort} effort" in view_of(chart, effort=asked).conditions


def test_without_fixed_lengths_requests_are_counted_once_an_answers_length_is_given():
    chart = hosting(RECORDS | {"workloads/chat": workload()})
    assert (row(chart)["gpus"], row(chart)["break_even_requests"]) == (10, None)
    found = row(chart, answer_tokens=1000, reasoning=2000)
    assert found["break_even_requests"] == pytest.approx(30 * 2 * 730 / 0.018)
    assert_reads_well(chart, *single_changes(chart))


def test_it_reads_well_under_any_setting(chart):
    assert_reads_well(chart, *single_changes(chart))


def test_every_serving_chart_that_shows_money_follows_the_currency():
    rates = {"source": source(), "base": "USD", "rates": [{"date": "2026-01-01", "buys": {"EUR": 0.5}}]}
    made = tables(RECORDS | {"rates/bank": rates})
    for chart in (with_currency(it, made) for it in serving_charts(made)[:-1]):
        cost = {"metric": "cost"} if "metric" in chart.state() else {}
        view = view_of(chart, currency="EUR", rate="custom", **cost)
        said = " ".join([view.conditions, view.answer, view.x.title, view.y.title, *view.notes])
        assert "$" not in said
        assert "USD" not in said
        assert "usd" not in [view.y.format, *(column.format for column in view.columns)]
