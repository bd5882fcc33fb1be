import pytest

from paretoboard.charts.routing import routing_chart
from paretoboard.formats import show
from paretoboard.tables.tokens import effort_tokens
from tests.builders import benchmark, model, offer, organization, prices, score, scores, tables
from tests.views import assert_reads_well, single_changes, view_of

CHEAP, STRONG, APART = "acme/acme-1", "acme/strong", "acme/apart"


RECORDS = {
    "benchmarks/other": benchmark("Other"),
    "benchmarks/arena": benchmark("Arena", unit="rating"),
    f"models/{STRONG}": model("Strong", context=20_000),
    f"models/{APART}": model("Apart"),
    "scores/all": scores(
        score(value=40),
        score(model=STRONG, value=80),
        score(model=APART, benchmark="other"),
        score(benchmark="arena", value=1200),
        reporter="independent",
    ),
    "prices/acme": prices(offer(), offer(model=STRONG, input=10, output=20), offer(model=APART)),
}
EFFORTS = [score(model=STRONG, value=value, effort=effort) for effort, value in (("high", 80), ("low", 60))]
THINKING = RECORDS | {"scores/all": scores(score(value=40), *EFFORTS, reporter="independent")}


@pytest.fixture(scope="module")
def chart():
    return routing_chart(tables(RECORDS), "arena")


@pytest.fixture(scope="module")
def thinking():
    return routing_chart(tables(THINKING), None)


def test_it_opens_on_the_best_model_and_a_cheap_one_on_a_benchmark_that_can_be_mixed(chart):
    # Alone they cost $350 and $2,500.
    assert view_of(chart).answer == (
        "With 80% answered by Acme 1, the bill is $780.00 a month, 68.8% less than $2,500 for Strong alone. "
        "On Quiz 2 the mix scores 48.0% with a random router and 60.0% with a perfect one."
    )


@pytest.mark.parametrize(("effort", "scored"), [("high", 80), ("low", 60)])
def test_a_score_and_its_tokens_come_from_one_effort(thinking, effort, scored):
    own = tables(THINKING)[effort_tokens].by("id")[STRONG]
    [reasoning] = [row["chat"] for row in own if row["effort"] == effort]
    view = view_of(thinking, share=0, strong_effort=effort)
    # At $20 a million, a token in each of 100,000 requests costs $2.
    assert [view.rows[0][key] for key in ("bill", "bill_low", "bill_high")] == [
        2500 + 2 * n for n in reasoning
    ]
    assert view.rows[0]["random"] == scored
    assert f"for Strong at {effort} effort alone" in view.answer
    assert any("reasoning tokens a request, typical of the effort" in note for note in view.notes)


def test_with_no_reasoning_the_bill_stays_and_a_score_that_needs_reasoning_goes(thinking):
    view = view_of(thinking, reasoning=0)
    assert (view.rows[0]["bill"], view.rows[0]["random"], view.layers) == (780, None, [])
    assert view.answer.endswith("no score without reasoning is known for Strong.")
    assert_reads_well(thinking, *single_changes(thinking))


@pytest.mark.parametrize(
    "rival",
    [
        prices(offer(model=APART, input=0.5, output=1), provider="stall") | {"copies": ["2026-12-01"]},
        prices(offer(model=APART, input=0.5, output=1, retires="2027-01-20")),
    ],
    ids=["unknown seller", "retiring"],
)
def test_it_does_not_open_on_a_model_that_is_unsafe_to_adopt(rival):
    values = {CHEAP: 60, APART: 70, STRONG: 80}
    runs = [
        score(model=name, benchmark=test, value=value - 5 * n)
        for name, value in values.items()
        for n, test in enumerate("abcd")
    ]
    records = {
        **{f"models/{name}": model(name, released="2026-10-01") for name in values},
        **{f"benchmarks/{test}": benchmark(test) for test in "abcd"},
        "scores/all": scores(*runs, reporter="independent"),
        "prices/acme": prices(offer(), offer(model=STRONG, input=10, output=20)),
        "prices/rival": rival,
    }
    made = tables(records)
    assert APART in made.list_prices
    state = routing_chart(made, "a").state()
    assert (state["cheap"], state["strong"]) == (CHEAP, STRONG)


@pytest.mark.parametrize(
    ("changes", "bill"),
    [({"mode": "cascade"}, 850), ({"length": 3}, 1180), ({"share": 0}, 2500), ({"share": 100}, 350)],
)
def test_the_bill_follows_the_controls(chart, changes, bill):
    assert view_of(chart, **changes).rows[0]["bill"] == bill


def test_a_wordier_model_reads_the_same_and_writes_and_reasons_more(chart):
    traffic = {"input": 100, "output": 30, "reasoning": 10, "cache_hit": 0, "requests": 10**6}
    assert view_of(chart, share=0, length=2.5, **traffic).rows[0]["bill"] == 100 * 10 + 100 * 20


def test_a_cascade_that_escalates_everything_costs_more(chart):
    assert "14.0% more than $2,500" in view_of(chart, mode="cascade", share=0).answer


def test_a_bill_of_twice_as_much_or_more_is_given_as_a_multiple(chart):
    answer = view_of(chart, cheap=STRONG, strong=CHEAP, share=100).answer
    assert "$2,500 a month, 7.14× the $350.00 for" in answer


def test_the_table_says_that_a_mix_costs_more_and_keeps_the_number_to_sort_by(chart):
    view = view_of(chart, cheap=STRONG, strong=CHEAP, share=100)
    [column] = (it for it in view.columns if it.label == "Saving")
    saving = view.rows[0][column.key]
    assert (column.key, saving) == ("saving", pytest.approx(100 * (1 - 2500 / 350)))
    assert show(saving, column.format) == "costs 7.14× as much"


def test_the_perfect_routers_line_bends_where_it_reaches_the_better_score(chart):
    assert [(row["share"], row["perfect"]) for row in view_of(chart).series["curve"]] == [
        (100, 40),
        (60, 80),
        (0, 80),
    ]


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"as_of": "2020-01-01"}, "Acme 1 and Strong have no price on 2020-01-01."),
        ({"length": 100}, "too long for the context of Strong"),
        ({"cheap": APART}, "share no benchmark"),
    ],
)
def test_a_mix_that_cannot_be_drawn_says_why(chart, changes, said):
    view = view_of(chart, **changes)
    assert not view.rows
    assert said in view.empty


def test_a_benchmark_that_the_two_do_not_share_gives_way_and_says_so(chart):
    view = view_of(chart, benchmark="other")
    assert view.choices["benchmark"] == ["quiz-2"]
    assert "Quiz 2 is shown, since the two do not share Other." in view.notes


def test_it_reads_well_under_any_setting_and_with_the_models_swapped(chart):
    changes = list(single_changes(chart))
    swapped = {"cheap": STRONG, "strong": CHEAP, "mode": "cascade", "length": 2.5}
    assert_reads_well(chart, *changes, *(swapped | change for change in changes), {"input": 0, "output": 0})


def test_an_offer_that_retires_soon_is_passed_over_as_in_a_comparison():
    records = RECORDS | {
        "organizations/hub": organization("Hub", kind="host"),
        "prices/acme": prices(offer(retires="2027-01-20"), offer(model=STRONG, input=10, output=20)),
        "prices/hub": prices(offer(input=2, output=8), provider="hub"),
    }
    chart = routing_chart(tables(records), None)
    alone = {"cheap": CHEAP, "strong": STRONG, "share": 100}
    assert view_of(chart, **alone).rows[0]["bill"] == 700
    assert view_of(chart, **alone, price="cheapest").rows[0]["bill"] == 350
