"""Views in another currency than dollars."""

import pytest

from paretoboard.charts.comparison import comparison_charts
from paretoboard.charts.currency import with_currency
from tests import builders
from tests.builders import source
from tests.charts.market import RECORDS
from tests.views import view_of

RATES = [{"date": "2026-03-01", "buys": {"EUR": 0.8, "JPY": 150}}]
MARKET = RECORDS | {"rates/bank": {"source": source(), "base": "USD", "rates": RATES}}
PAIR = ["bolt/big", "bolt/twin"]
"""Their bills are $800 and $100."""


def comparison(records=MARKET):
    tables = builders.tables(records)
    return with_currency(comparison_charts(tables, None)[0], tables)


def test_a_comparisons_plain_values_are_in_the_currency_that_it_shows():
    rows = {row["row"]: row for row in view_of(comparison(), models=PAIR, currency="EUR").rows}
    bill, rates = rows["Monthly bill"], rows["Input / output, per million tokens"]
    assert [bill[key] for key in ("model_1", "unit", "shown_in")] == ["€640", "EUR a month", "EUR"]
    assert [bill[key] for key in ("value_1", "low_1", "high_1")] == [640, 640, 640]
    assert (rates["input_price_1"], rates["unit"]) == (3.2, "EUR per million tokens")
    assert rows["Against the lowest bill"]["value_1"] == 8


def test_the_axis_of_bills_ends_at_a_round_amount_of_that_currency():
    found = view_of(comparison(), models=PAIR, currency="JPY")
    assert found.bar_axis.high == pytest.approx(200_000)
    assert [bar["length"] for bar in found.series["bills"]] == pytest.approx([60, 7.5])
