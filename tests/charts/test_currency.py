"""Views in another currency than dollars."""

import json

import pytest

from paretoboard.charts.chooser import chooser_chart, shortlist_chart
from paretoboard.charts.comparison import comparison_charts
from paretoboard.charts.currency import with_currency
from paretoboard.charts.explorer import explorer
from paretoboard.charts.home import quality_charts
from paretoboard.tables.plottable import plottable
from paretoboard.tables.prices import prices as price_table
from tests import builders
from tests.builders import offer, prices, source
from tests.charts.market import RECORDS, sold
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


@pytest.fixture(scope="module")
def explored():
    """The explorer in euros, on the prices that are listed in some currencies."""
    in_yen = prices(offer(model="acme/mid", input=300, output=900, currency="JPY"), provider="hub")
    tables = builders.tables(MARKET | {"prices/hub": in_yen})
    chart = explorer({"prices": plottable(tables.catalog, tables[price_table])}, "2026-12-25")
    chart = with_currency(chart, tables)
    return lambda *listed: view_of(chart, currency="EUR", where=json.dumps({"currency": listed}))


@pytest.mark.parametrize("listed", [["JPY"], ["JPY", "USD"]])
def test_prices_that_stay_as_listed_are_not_said_to_be_converted(explored, listed):
    found = explored(*listed)
    assert 900 in [row["output"] for row in found.rows]
    assert "EUR" not in " ".join([found.conditions, *found.notes])
    assert "shown_in" not in [column.key for column in found.columns]


def test_prices_that_are_converted_still_say_how_they_are_listed(explored):
    found = explored("USD")
    assert max(row["output"] for row in found.rows) == pytest.approx(3.2)
    assert found.conditions.endswith("Listed in: USD.")
    assert "Amounts are in EUR, at 0.8 to the dollar, the rate of 2026-03-01." in found.notes


@pytest.mark.parametrize(("currency", "tie"), [("USD", True), ("JPY", False)])
def test_bills_tie_only_where_they_look_alike(currency, tie):
    # Mid's is $100, or ¥15,000, and Twin's ¥15,060.
    close = MARKET | {"prices/bolt": prices(sold("bolt/twin", 100.4), provider="bolt")}
    del close["prices/hub"]
    tables = builders.tables(close)

    def shown(chart, **changes):
        return view_of(with_currency(chart, tables), currency=currency, **changes)

    assert ("each" in shown(shortlist_chart(tables, None), needs_image=True).answer) == tie
    assert ("ties" in shown(chooser_chart(tables, None), needs_image=True).rows[0]["remark"]) == tie
    assert ("tie" in shown(comparison(close), models=["acme/mid", "bolt/twin"]).answer) == tie
    picks = shown(quality_charts(tables, None)[1], cost="bill").rows
    assert any("value (one of 2" in row["pick"] for row in picks) == tie
