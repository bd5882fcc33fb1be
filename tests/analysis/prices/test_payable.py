"""Contracts, other currencies and approved providers, in bills and rankings."""

import json
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from paretoboard.analysis.prices.cost import Usage
from paretoboard.analysis.prices.market import Market
from paretoboard.analysis.prices.offers import model_prices
from paretoboard.charts.chooser import bills_chart
from paretoboard.charts.currency import with_currency
from tests import builders
from tests.builders import NOW, offer, organization, prices, source
from tests.views import assert_reads_well, view_of

LONG = Usage(500_000, 1000)
TIERED = offer(input=2, output=8, tiers=[{"above": 200_000, "input": 4, "output": 12}])
CONTRACT = {
    "source": {"title": "Our agreement", "checked": "2026-12-01"},
    "provider": "cloud",
    "discount_percent": 20,
    "from": "2026-06-01",
}
RATES = [{"date": "2026-03-01", "buys": {"USD": 1.25}}, {"date": "2026-11-01", "buys": {"USD": 1.6}}]
RECORDS = {
    "organizations/cloud": organization("Cloud"),
    "prices/acme": prices(TIERED),
    "prices/cloud": prices(TIERED, provider="cloud"),
    "contracts/cloud": CONTRACT,
    "rates/bank": {"source": source(), "base": "EUR", "rates": RATES},
}


def winner(records, at=NOW, providers=(), choice="maker"):
    market = Market(builders.catalog(records), providers)
    quote = model_prices(market.payable, LONG, at, choice).get("acme/acme-1")
    return quote and (quote.offer.provider, quote.bill.total)


def day(month):
    return datetime(2026, month, 1, tzinfo=UTC)


def test_a_contract_beats_the_makers_list_price_with_its_tiers_and_only_while_it_holds():
    # 500k × $4 and 1k × $12 a million is $2.012, less a fifth.
    assert winner(RECORDS) == ("cloud", Decimal("1.6096"))
    assert winner(RECORDS, day(5)) == ("acme", Decimal("2.012"))
    assert winner(RECORDS | {"contracts/cloud": CONTRACT | {"until": "2026-09-01"}}) == (
        "acme",
        Decimal("2.012"),
    )


def test_halving_the_list_price_halves_the_contract_price():
    halved = offer(input=1, output=4, tiers=[{"above": 200_000, "input": 2, "output": 6}])
    assert winner(RECORDS | {"prices/cloud": prices(halved, provider="cloud")}) == (
        "cloud",
        Decimal("0.8048"),
    )


def test_a_contract_is_no_part_of_the_public_market():
    market = Market(builders.catalog(RECORDS))
    assert ([one.offer.input for one in market.listings], market.disagreements) == ([2, 2], [])


def test_only_approved_providers_win():
    assert winner(RECORDS, providers=["acme"]) == ("acme", Decimal("2.012"))
    assert winner(RECORDS, providers=["other"]) is None


@pytest.mark.parametrize(("at", "expected"), [(day(2), None), (day(4), "0.63"), (NOW, "0.8064")])
def test_an_offer_in_euros_competes_at_the_rate_of_the_day(at, expected):
    records = {"rates/bank": RECORDS["rates/bank"], "prices/acme": prices(offer(currency="EUR"))}
    assert winner(records, at) == (expected and ("acme", Decimal(expected)))


def test_a_retired_offer_in_euros_stays_retired():
    records = {
        "rates/bank": RECORDS["rates/bank"],
        "prices/acme": prices(offer(currency="EUR", retired=True)),
    }
    assert winner(records) is None


def test_a_chart_in_euros_names_the_rate_and_marks_the_contract():
    tables = builders.tables(RECORDS)
    chart = with_currency(bills_chart(tables, None), tables)
    case = {"currency": "EUR", "input": 500_000, "output": 1000, "requests": 1000}
    view = view_of(chart, **case)
    [row] = view.rows
    assert (row["provider"], row["bill"]) == ("Cloud", pytest.approx(1609.6 / 1.6))
    assert "your price, 20% off the list's $2.00 / $8.00" in row["terms"]
    assert "€1,006" in view.answer
    assert "$" not in view.answer.replace("$2.00 / $8.00", "")
    assert "USD" not in view.x.title
    assert "Amounts are in EUR, at 0.625 to the dollar, the rate of 2026-11-01." in view.notes
    early = view_of(chart, **case, as_of="2026-02-01")
    assert early.rows[0]["bill"] == 2012
    assert "no rate for EUR is recorded on 2026-02-01" in early.notes[0]
    assert_reads_well(chart, case, case | {"as_of": "2026-02-01"}, case | {"as_of": "2026-04-01"})


def test_cost_gives_dollars_after_the_contract_and_the_amount_in_a_currency(cli, project):
    builders.write(project, RECORDS)
    asked = "cost", "acme/acme-1", "--input", 500_000, "--output", 1000, "--project", project, "--currency"
    found = json.loads(cli(*asked, "eur", "--json").out)
    assert (found["usd"], found["amount"], found["currency"]) == (1.6096, 1.006, "EUR")
    unknown, early = cli(*asked, "EUX"), cli(*asked, "EUR", "--at", "2026-02-01")
    assert (unknown.code, early.code) == (1, 1)
    assert "EUR" in unknown.err
    assert "the first is of 2026-03-01" in early.err


def test_choose_answers_in_the_sites_currency_and_its_json_in_dollars(cli, project):
    builders.write(project, RECORDS)
    (project / "mkdocs.yml").write_text("site_name: Ours\nextra: {paretoboard: {currency: EUR}}\n")
    asked = "choose", "--all", "--input", 500_000, "--output", 1000, "--requests", 1000, "--project", project
    out = cli(*asked).out
    assert out.count("€1,006") == 2
    assert "at 0.625 to the dollar" in out
    assert json.loads(cli(*asked, "--json").out)[0]["usd_per_month"] == pytest.approx(1609.6)


def test_cost_says_that_no_approved_provider_sells_a_model(cli, project):
    builders.write(project, RECORDS)
    (project / "mkdocs.yml").write_text("site_name: Ours\nextra: {paretoboard: {providers: [other]}}\n")
    said = cli("cost", "acme/acme-1", "--input", 1, "--output", 1, "--project", project).err
    assert "no standard offer for acme/acme-1 at an approved provider" in said
