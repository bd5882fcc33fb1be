from datetime import UTC, datetime
from decimal import Decimal

import pytest

from paretoboard.analysis.prices.contracts import contract_prices, under_contract
from paretoboard.analysis.prices.cost import Usage, bill
from paretoboard.analysis.prices.market import Market
from paretoboard.records.contract import Contract
from tests.builders import catalog, model, offer, prices, problems

EXAMPLE = """
source: {title: Our agreement, checked: 2026-12-01}
provider: acme
discount_percent: 20
from: 2026-01-01
"""
LISTED = offer(
    input=2,
    output=10,
    cache_read=0.5,
    per_request=0.01,
    tiers=[{"above": 200_000, "input": 4, "output": 15}],
    peak=[
        {
            "hours": ["01:00-04:00"],
            "input": 3,
            "output": 20,
            "tiers": [{"above": 200_000, "input": 6, "output": 30}],
        }
    ],
)


def contract(**changes):
    source = {"title": "Ours", "checked": "2026-12-01"}
    return {"source": source, "provider": "acme", "discount_percent": 20, "from": "2026-01-01"} | changes


def day(month, hour=0):
    return datetime(2026, month, 1, hour, tzinfo=UTC)


def records(*contracts, offers=(LISTED,)):
    return {"prices/acme": prices(*offers), "models/acme/acme-2": model("Acme 2")} | {
        f"contracts/c{index}": one for index, one in enumerate(contracts)
    }


def priced(*contracts, offers=(LISTED,)):
    found = catalog(records(*contracts, offers=offers))
    return contract_prices(found.offers[0], found.all(Contract))


@pytest.mark.parametrize(
    ("usage", "hour", "by_hand"),
    [
        (Usage(input=100_000, output=1000), 12, "0.176"),  # (0.2 + 0.01 + 0.01) × 0.8
        (Usage(input=500_000, output=1000), 12, "1.62"),  # (2 + 0.015 + 0.01) × 0.8
        (Usage(input=500_000, output=1000), 2, "2.432"),  # (3 + 0.03 + 0.01) × 0.8
    ],
)
def test_the_discount_reaches_tiers_peaks_and_fees(usage, hour, by_hand):
    (price,) = priced(EXAMPLE)
    assert bill(price.offer, usage, day(6, hour)).total == Decimal(by_hand)


def test_the_copy_keeps_its_place_and_the_list_price_is_untouched():
    (price,) = priced(EXAMPLE)
    assert (price.offer.cache_read, price.offer.cache_write) == (Decimal("0.4"), None)
    assert (price.offer.provider, price.offer.origin) == ("acme", price.list_offer.origin)
    assert (price.list_offer.input, price.list_offer.tiers[0].input) == (2, 4)


def test_each_price_holds_while_the_offer_and_its_contract_both_do():
    first, second = priced(
        contract(**{"from": "2026-06-01", "discount_percent": "30%"}),
        contract(**{"from": "2025-01-01", "until": "2026-06-01"}),
    )
    assert (first.offer.start, first.offer.until, first.offer.input) == (day(1), day(6), Decimal("1.6"))
    assert (second.offer.start, second.offer.until, second.offer.input) == (day(6), None, Decimal("1.4"))
    narrowed = under_contract(second.list_offer, second.contract, day(7), day(9)).offer
    assert (narrowed.start, narrowed.end) == (day(7), day(9))


@pytest.mark.parametrize(
    "other",
    [{"provider": "rival"}, {"models": "acme/acme-2"}, {"from": "2025-01-01", "until": "2026-01-01"}],
)
def test_a_contract_for_something_else_gives_no_price(other):
    assert priced(contract(**other)) == []


@pytest.mark.parametrize(
    ("contracts", "said"),
    [
        ([contract(discount_percent=120)], "discount_percent: "),
        ([contract(discount_percent=0.2)], "warning: this is only 0.2%; if you mean 20%"),
        ([contract(source={"checked": "2026-12-01"})], "needs a title"),
        ([contract(**{"from": None, "until": "2026-06-01"})], "add from"),
        ([contract(), contract()], "overlaps data/contracts/c0.yaml: both cover all models"),
        ([contract(), contract(models=["acme/acme-1"])], "both cover acme/acme-1"),
        ([contract(provider="acne")], "warning: acne has no list price for any model"),
        ([contract(models=["acme/acme-2"])], "warning: acme has no list price for acme/acme-2"),
        ([contract(models=["acme/gone"])], "warning: the model 'acme/gone' has no record"),
    ],
)
def test_check_says_what_is_wrong_with_a_contract(contracts, said):
    (problem,) = problems(records(*contracts))
    assert said in str(problem)


def test_check_warns_when_the_list_price_ends_before_the_contract():
    ended = [offer(until="2026-09-01")]
    assert "ends on 2026-09-01" in str(*problems(records(contract(), offers=ended)))
    assert problems(records(contract(until="2026-09-01"), offers=ended)) == []


def test_contracts_for_different_models_may_run_together():
    both = [contract(models=[f"acme/acme-{number}"]) for number in (1, 2)]
    assert problems(records(*both, offers=[offer(), offer(model="acme/acme-2")])) == []


def test_a_public_figure_still_needs_a_url():
    (problem,) = problems({"prices/acme": prices(offer(), url=None, title="Our agreement")})
    assert problem.field.endswith("url")


def paid(held):
    return [it.offer.input for it in Market(catalog(held)).payable if it.holds_at(day(7))]


def test_a_contract_may_name_a_model_by_the_providers_id():
    held = records(contract(models=["acme-1"]), offers=[offer(input=10)])
    assert (paid(held), problems(held)) == ([8], [])


@pytest.mark.parametrize(("other", "by_hand"), [("acme/acme-1", 5), ("Acme-1", 8)])
def test_a_model_that_two_contracts_spell_differently_gets_one_discount_and_a_warning(other, by_hand):
    both = contract(models=["acme-1"]), contract(models=[other], discount_percent=50)
    held = records(*both, offers=[offer(input=10)])
    (problem,) = problems(held)
    assert paid(held) == [by_hand]
    assert problem.warning
    assert "is acme/acme-1, which another contract covers" in problem.message
