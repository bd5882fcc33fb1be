"""A comparison, the leaderboard and a model's page take a model's quality and its bill from one effort."""

from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest

from paretoboard.charts.chooser import chooser_chart
from paretoboard.charts.comparison import comparison_charts
from paretoboard.charts.leaderboard import index_chart
from paretoboard.charts.script import Split
from paretoboard.tables.verdicts import Verdicts, effort_rows
from tests import builders
from tests.builders import model, offer, prices, score, scores
from tests.charts.market import MODELS, RECORDS, sold
from tests.charts.test_true_cost import BIG, index, with_counts
from tests.views import assert_reads_well, view_of

TWIN = "bolt/twin"
"""It does not reason, and its bill for chat is $100."""
PAIR = [BIG, TWIN]


@pytest.fixture(scope="module")
def tables():
    thinking = {f"models/{it}": RECORDS[f"models/{it}"] | {"reasoning": True} for it in MODELS if it != TWIN}
    return builders.tables(RECORDS | thinking)


@pytest.fixture(scope="module")
def chart(tables):
    made = with_counts(comparison_charts(tables, None)[0], tables)
    data = replace(made.view.data, tokens=Split(made.view.data.tokens, "id"))
    return replace(made, view=replace(made.view, data=data))


def figures(chart, **changes):
    return {row["row"]: row for row in view_of(chart, **{"models": PAIR} | changes).rows}


@pytest.mark.parametrize(
    ("changes", "effort", "bill", "plain"),
    [
        ({}, "high", 2400, 81.76),
        ({"effort": "low"}, "low", 1600, 73.11),
        ({"effort": "none"}, "low", 1600, 73.11),
        ({"effort": "medium"}, "high", 2400, 81.76),
        ({"effort": "max"}, "high", 2400, 81.76),
        ({"efforts": [f"{BIG}@low"]}, "low", 1600, 73.11),
        ({"effort": "low", "reasoning": 500}, "low", 1000, 73.11),
    ],
)
def test_the_bill_the_index_and_the_scores_are_of_one_effort(tables, chart, changes, effort, bill, plain):
    rows = figures(chart, **changes)
    assert [rows["Monthly bill"][key] for key in ("effort_1", "value_1")] == [effort, bill]
    assert rows["Quality index"]["value_1"] == pytest.approx(index(tables, effort), abs=0.06)
    assert rows["Plain"]["value_1"] == plain


def test_with_no_reasoning_a_score_that_needed_it_is_not_shown(chart):
    rows = figures(chart, reasoning=0)
    assert rows["Monthly bill"]["value_1"] == 800
    assert "Plain" not in rows
    assert rows["Quality index"].get("value_1") is None


def test_with_no_shared_score_bills_are_drawn_in_dollars_and_with_no_bill_either_nothing_is(chart):
    found = view_of(chart, models=PAIR, reasoning=0)
    assert (found.x.format, [bar["length"] for bar in found.series["bills"]]) == ("usd", [800, 100])
    assert not view_of(chart, models=PAIR, reasoning=0, as_of="2020-01-01").layers


def test_over_scores_bills_are_read_from_an_axis_of_their_own(chart):
    found = view_of(chart, models=PAIR)
    assert (found.x.format, found.bar_axis.format) == ("percent", "usd")
    read = [bar["length"] / 100 * found.bar_axis.high for bar in found.series["bills"]]
    assert read == pytest.approx([2400, 100])


def test_the_ratio_of_bills_has_a_range(chart):
    # The bill is $1,600, from $1,400 to $2,000, against a sure $100.
    answer = view_of(chart, models=PAIR, effort="low").answer
    assert "Big at low effort costs 16× as much (likely 14×–20×)." in answer


def test_the_lowest_bill_is_only_probable_if_any_others_range_reaches_below_it():
    names = ["acme/acme-1", "acme/acme-2", BIG]
    records = {f"models/{name}": model(name.partition("/")[2], reasoning=name == BIG) for name in names}
    records["scores/lab"] = scores(score(model=BIG, effort="low"), reporter="independent")
    records["prices/a"] = prices(*map(sold, names, (1500, 1550, 800)))
    made = builders.tables(records)
    chart = with_counts(comparison_charts(made, None)[0], made)
    # The runner-up's bill is sure. The third's is $1,600, from $1,400 to $2,000.
    assert view_of(chart, models=names).answer.startswith("acme-1 probably costs least, $1,500 a month.")
    assert view_of(chart, models=names[:2]).answer.startswith("acme-1 costs least")


def test_with_nothing_to_compare_no_note_explains_a_plot(tables):
    assert [view_of(it, models=[BIG]).notes for it in comparison_charts(tables, None)] == [[], []]


def two(*runs):
    names = ["acme/acme-1", "acme/acme-2"]
    records = {"models/acme/acme-2": model("Acme 2"), "scores/lab": scores(*runs, reporter="independent")}
    records["prices/a"] = prices(offer(model=names[0], input=1, output=1), offer(model=names[1]))
    return view_of(comparison_charts(builders.tables(records), None)[0], models=names, reasoning=100)


def test_a_gap_with_no_error_bars_is_told_as_untested_with_its_measured_cost():
    found = two(score(value=9.9, cost_per_task=0.5), score(model="acme/acme-2", value=58.3, cost_per_task=2))
    assert "with no error bars to test it, Acme 2 is ahead on Quiz 2 (58.3% against 9.9%)." in found.answer
    assert "(4.0× as measured on 1 benchmark)" in found.answer
    [cost] = [row for row in found.rows if row["row"] == "Measured cost per task: Quiz 2"]
    assert (cost["value_1"], cost["value_2"]) == (0.5, 2)


def test_a_benchmark_shared_only_at_another_effort_is_named_and_not_shown():
    other = {"model": "acme/acme-2", "value": 50}
    found = two(
        score(value=60, effort="max"),
        score(**other, effort="low"),
        score(**other, effort="max", tools=True),
    )
    assert "Quiz 2" not in [row["row"] for row in found.rows]
    assert "Left out, as they share it only at other efforts: Quiz 2." in found.notes


def test_it_opens_on_each_leading_makers_best_current_model(chart):
    assert chart.state()["models"] == [BIG, "acme/mid"]
    assert_reads_well(chart, {"effort": "low"}, {"reasoning": 0}, {"as_of": "2020-01-01"}, {"models": [BIG]})


def test_a_gateways_global_endpoint_is_the_standard_offers_speed(tables, chart):
    assert figures(chart)["Output speed, tokens/s"]["value_1"] == 350
    assert view_of(index_chart(tables)).rows[0]["tokens_per_s"] == 350


def test_the_choosers_link_keeps_both_bills(tables):
    picks = view_of(chooser_chart(tables, "plain"), min_quality=index(tables, "low") - 20).rows[:2]
    query = parse_qs(urlsplit(picks[1]["compare_page"]).query)
    changes = {name: query[name][0].split(",") for name in ("models", "efforts")}
    bills = figures(comparison_charts(tables, None)[0], **changes)["Monthly bill"]
    assert [(bills[f"effort_{it}"], bills[f"value_{it}"]) for it in "12"] == [
        (pick["effort"], pick["bill"]) for pick in picks
    ]


def test_a_models_page_gives_each_effort_the_cost_of_its_own_hard_task(tables):
    board = with_counts(index_chart(tables), tables)
    verdicts = Verdicts(*(view_of(board, effort=it, older=True).rows for it in ("highest", "any")))
    rows = effort_rows(tables, BIG, verdicts.at_efforts(BIG))
    # At $4 a million: 1.5 x 5,000 typed tokens, and 30,000 or 10,000 of reasoning.
    assert [(row["effort"], row["task_cost"]) for row in rows] == [("high", 0.15), ("low", 0.07)]
    assert verdicts.of(BIG).standing == "One of the best: no current model is clearly better."
    assert verdicts.of("bolt/unscored") is None
    assert not {"acme/old", "acme/fading"} & {row["id"] for row in verdicts.of("acme/small").cheaper}
