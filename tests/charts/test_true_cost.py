"""A model's quality and its tokens come from one effort, in the chooser and on the home page."""

from dataclasses import replace

import pytest

from paretoboard.analysis.efforts import usual_effort
from paretoboard.charts.chooser import chooser_chart, shortlist_chart
from paretoboard.charts.home import quality_charts
from paretoboard.charts.leaderboard import index_chart
from paretoboard.tables.tokens import effort_tokens
from tests import builders
from tests.charts.market import MODELS, RECORDS, sold
from tests.views import view_of

BIG = "bolt/big"
"""Sold at $4 a million tokens each way, and scored at low and high effort."""


def counted(effort, reasoning):
    return {
        "id": BIG,
        "effort": effort,
        "chat": [reasoning, reasoning / 2, reasoning * 2],
        "problem": [10 * reasoning] * 3,
        "agent": [reasoning] * 3,
        "turns": [2, 1, 3],
        "tokenizer": 1.5,
        "measured": ["problem"],
        "inferred": ["agent"],
        "tokens_source": [],
    }


@pytest.fixture(scope="module")
def tables():
    thinking = {f"models/{name}": RECORDS[f"models/{name}"] | {"reasoning": True} for name in MODELS}
    del thinking["models/bolt/twin"]
    return builders.tables(RECORDS | thinking)


def with_counts(chart, tables):
    """With round counts for one model in place of the fit's."""
    table = tables[effort_tokens]
    rows = [row for row in table.rows if row["id"] != BIG] + [counted("low", 1000), counted("high", 3000)]
    data = replace(chart.view.data, tokens=type(table).typed(table.name, table.row_type, rows))
    return replace(chart, view=replace(chart.view, data=data))


@pytest.fixture(scope="module")
def ranking(tables):
    return with_counts(shortlist_chart(tables, "plain"), tables)


def row_of(chart, model=BIG, **changes):
    return next(row for row in view_of(chart, **changes).rows if row["id"] == model)


def index(tables, effort):
    return next(it.value for it in tables.index.values if (it.model, it.level) == (BIG, effort))


def test_a_model_is_billed_at_the_lowest_effort_that_meets_the_floor(tables, ranking):
    low, high = (row_of(ranking, min_quality=index(tables, it) - 0.1) for it in ("low", "high"))
    # 100,000 requests of 1.5 x 2,000 typed tokens, and the reasoning.
    assert (low["effort"], low["bill"], low["bill_low"], low["bill_high"]) == ("low", 1600, 1400, 2000)
    assert (high["effort"], high["bill"], high["reasoning_tokens"]) == ("high", 2400, 3000)
    assert low["quality"] < high["quality"]
    assert (low["conditions"], high["conditions"]) == ("effort low", "effort high")


def test_an_agents_turns_multiply_its_requests(ranking):
    row = row_of(ranking, effort="low", work="agent")
    assert (row["bill"], row["bill_low"], row["bill_high"]) == (3200, 1600, 4800)


def test_a_bill_says_how_well_its_tokens_are_known(ranking):
    bases = [row_of(ranking, work=work)["token_basis"] for work in ("problem", "agent", "chat")]
    assert bases == ["measured", "estimated from its other counts", "typical of the effort"]


def test_a_model_with_no_counts_reasons_as_is_typical_and_one_that_cannot_does_not(ranking):
    mid, twin = (row_of(ranking, name, min_quality=0) for name in ("acme/mid", "bolt/twin"))
    assert mid["bill_low"] < mid["bill"] < mid["bill_high"]
    assert mid["reasoning_tokens"] > 0
    assert (twin["reasoning_tokens"], twin["bill"], twin["bill_high"]) == (0, 100, 100)


def test_reasoning_that_is_given_is_billed_with_the_tokens_as_typed(ranking):
    assert [row_of(ranking, reasoning=given)["bill"] for given in (0, 500)] == [800, 1000]


def test_with_no_reasoning_only_a_quality_without_reasoning_is_shown(ranking):
    assert row_of(ranking, reasoning=0)["quality"] is None
    assert row_of(ranking, "bolt/twin", reasoning=0)["quality"] > 0


def test_each_answer_is_set_against_the_model_in_use(tables):
    chooser = with_counts(chooser_chart(tables, None), tables)
    view = view_of(chooser, current=BIG, min_quality=index(tables, "low") - 0.1)
    first = view.series["picks"][0]
    assert (first["id"], first["effort"], first["saving"]) == (BIG, "low", 2400 - 1600)
    assert first["quality_change"] == pytest.approx(index(tables, "low") - index(tables, "high"), abs=0.11)
    assert view_of(chooser, current=BIG, current_effort="low").series["picks"][0]["saving"] >= 0


def test_home_has_a_point_for_each_effort_at_the_cost_of_one_hard_task(tables):
    plot = with_counts(quality_charts(tables, None)[0], tables)
    costs = {row["effort"]: row["cost"] for row in view_of(plot).rows if row["id"] == BIG}
    assert costs == {"low": 4 * (7500 + 10_000) / 1e6, "high": 4 * (7500 + 30_000) / 1e6}


def test_a_link_that_states_traffic_keeps_its_price_per_token(tables):
    plot = quality_charts(tables, None)[0]
    assert row_of(plot, traffic="retrieval")["cost"] == 4
    assert row_of(plot, cost="bill", reasoning=500)["cost"] == 1000


def test_runs_that_state_no_effort_stand_beside_those_without_reasoning():
    runs = RECORDS["scores/lab"]["scores"]
    named = {"high": None, "low": "none"}
    runs = [run | {"effort": named[run["effort"]]} if run["model"] == BIG else run for run in runs]
    tables = builders.tables(RECORDS | {"scores/lab": RECORDS["scores/lab"] | {"scores": runs}})
    plot, ranking = quality_charts(tables, None)[0], shortlist_chart(tables, None)
    assert {row["effort"] for row in view_of(plot).rows if row["id"] == BIG} == {None, "none"}
    assert row_of(ranking, min_quality=tables.index.of(BIG).value - 0.1)["effort"] is None
    assert usual_effort([None, "none"]) is None


def test_a_saving_is_not_rounded_up_to_the_whole_bill():
    dear = {"prices/bolt": builders.prices(sold(BIG, 80_000), provider="bolt")}
    chooser = chooser_chart(builders.tables(RECORDS | dear), None)
    first = view_of(chooser, current=BIG, min_quality=0).rows[0]
    assert first["saving_line"] == "Saves $79,990 a month (99%)"


def test_with_no_floor_the_step_up_is_at_the_effort_that_was_ranked():
    # Big is clearly better than Old at both efforts, and costs $1,600 at low and $2,400 at high.
    records = RECORDS | {
        "prices/acme": builders.prices(sold("acme/old", 2000)),
        "prices/bolt": builders.prices(sold(BIG, 800), provider="bolt"),
    }
    del records["prices/hub"]
    few = builders.tables(records)
    chooser = with_counts(chooser_chart(few, None), few)
    picks = view_of(chooser, show="all").series["picks"]
    assert [(it["pick"], it["bill"]) for it in picks] == [
        ("cheapest", 2000),
        ("fallback", 2400),
        ("step_up", 2400),
    ]


def test_with_no_reasoning_a_missing_index_is_said_to_be_that_without_reasoning(tables):
    notes = view_of(quality_charts(tables, None)[0], cost="bill", reasoning=0).notes
    assert "Left out: 8 models with no index without reasoning." in notes
    found = view_of(chooser_chart(tables, None), current=BIG, reasoning=0, min_quality=0)
    assert "(no index without reasoning)" in found.answer
    assert found.rows[0]["change_line"] == "yours has no index without reasoning, so it may be better"
    assert found.rows[-1]["quality_line"] == "No quality index without reasoning"


def test_home_says_current_only_if_it_picked_among_current_models():
    only_old = {name: it for name, it in RECORDS.items() if not name.startswith("prices/")}
    only_old["prices/acme"] = builders.prices(sold("acme/old", 10))
    said = [view_of(quality_charts(builders.tables(it), None)[1]).conditions for it in (RECORDS, only_old)]
    assert [it.partition(",")[0] for it in said] == ["Of every current model", "Of every model"]


@pytest.mark.parametrize("cost", ["tokens", "bill"])
def test_home_does_not_blame_prices_for_a_request_of_no_tokens(tables, cost):
    found = view_of(quality_charts(tables, None)[0], cost=cost, input=0, output=0, reasoning=0)
    assert found.empty == "This traffic costs nothing, so there is no cost to compare."
    assert not any("no price" in note for note in found.notes)


@pytest.mark.parametrize(("retires", "provider"), [("2027-01-20", "Hub"), ("2028-01-20", "Bolt")])
def test_home_and_the_leaderboard_bill_a_lasting_offer_as_the_chooser_does(retires, provider):
    others = [it for it in RECORDS["prices/bolt"]["offers"] if it["model"] != BIG]
    changed = {
        "prices/bolt": builders.prices(*others, sold(BIG, 800, retires=retires), provider="bolt"),
        "prices/hub": builders.prices(sold(BIG, 900), provider="hub"),
    }
    tables = builders.tables(RECORDS | changed)
    rows = [
        row_of(shortlist_chart(tables, "plain"), show="all"),
        row_of(quality_charts(tables, None)[0], older=True),
        row_of(index_chart(tables), older=True),
    ]
    assert [row["provider"] for row in rows] == [provider] * 3
