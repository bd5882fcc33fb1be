import random
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from paretoboard.charts.chooser import chooser_chart, shortlist_chart
from paretoboard.charts.routing import routing_chart
from paretoboard.tables.tables import Tables
from tests import builders
from tests.builders import model, offer, organization, prices
from tests.charts.market import RECORDS, sold
from tests.views import assert_reads_well, single_changes, view_of

NEEDS = {"needs_tools": True, "needs_json": True, "needs_image": True, "min_context": 200_000}


@pytest.fixture(scope="module")
def tables():
    return builders.tables(RECORDS)


@pytest.fixture(scope="module")
def chooser(tables):
    return chooser_chart(tables, "plain")


@pytest.fixture(scope="module")
def shortlist(tables):
    return shortlist_chart(tables, "plain")


def shown(chart, **changes):
    return view_of(chart, **changes)


def picks(chart, **changes):
    return {
        row["pick"]: (row["id"], row["seller"], row["bill"])
        for row in shown(chart, **changes).series["picks"]
    }


def names(chart, **changes):
    return [row["model"] for row in shown(chart, **changes).rows]


def test_it_opens_on_current_models_above_a_floor_that_it_names(tables, shortlist):
    floor = 5 * (tables.index.of("acme/mid").value // 5)  # the best of the second maker
    current = ("acme/small", "acme/mid", "bolt/vague", "bolt/twin", "bolt/big")
    above = [name for name in current if tables.index.of(name).value >= floor]
    assert 1 < len(above) < 5
    assert sorted(row["id"] for row in shown(shortlist).rows) == sorted(above)
    assert f"an index of at least {floor:.0f}" in shown(shortlist).conditions


def test_the_default_floor_sinks_until_something_meets_the_other_needs(shortlist):
    assert names(shortlist, open=True) == ["Small"]


def test_the_default_floor_follows_a_change_of_traffic_that_leaves_a_model_too_short():
    short = {"models/acme/mid": RECORDS["models/acme/mid"] | {"context": 9000}}
    chart = shortlist_chart(builders.tables(RECORDS | short), "plain")
    usual, long, again = (names(chart, input=tokens) for tokens in (1000, 20_000, 1000))
    assert ("Small" in usual, "Small" in long, again) == (False, True, usual)


def test_a_deprecated_model_is_no_pick_even_under_a_floor_that_it_meets(shortlist):
    assert names(shortlist, min_quality=0)[:2] == ["Old", "Small"]
    assert "Fading" in names(shortlist, min_quality=0, price="cheapest")


def test_picks_of_one_model_share_a_card(chooser):
    mid, big = shown(chooser, **NEEDS).rows
    assert mid["also_line"] == "Cheaper elsewhere: $80.00 at Hub (fp8)."
    assert big["role"] == "Fallback, and next step up"


def test_all_models_include_the_old_and_unscored_and_a_deprecated_one_is_marked(shortlist):
    view = shown(shortlist, show="all")
    assert [(row["model"], row["terms"]) for row in view.rows[:3]] == [
        ("Old", None),
        ("Fading", "deprecated model"),
        ("Unscored", None),
    ]
    assert "current" not in view.conditions


def test_needs_lead_to_a_pick_a_fallback_and_a_cheaper_seller_that_also_qualifies(chooser):
    # Hub's $50 offer of Mid has no tool calls, and Twin's context is too short.
    found = picks(chooser, **NEEDS)
    assert found["cheapest"] == ("acme/mid", "acme", 100)
    assert found["fallback"] == found["step_up"] == ("bolt/big", "bolt", 800)
    assert found["elsewhere"] == ("acme/mid", "hub", 80)


def test_the_fallback_moves_to_another_provider_where_its_cheapest_is_the_picks(chooser):
    found = picks(chooser, **NEEDS, price="cheapest")
    assert (found["cheapest"], found["fallback"]) == (("acme/mid", "hub", 80), ("bolt/big", "bolt", 800))
    assert "elsewhere" not in found


def test_what_is_unknown_is_counted_and_listed_apart(chooser, shortlist):
    assert any("1 model: Vague ($60.00)" in note for note in shown(chooser, **NEEDS, reasoning=0).notes)
    [row] = shown(shortlist, needs_tools=True, needs_json=True, unknown=True, reasoning=0).rows
    assert (row["model"], row["unknown"]) == ("Vague", "tool calls and JSON output")


def test_floors_on_several_benchmarks_all_hold(shortlist):
    # Easy: Vague 73.1, Mid and Twin 81.8, Big 92.4. Hard: 26.9, 37.8 and 62.2.
    easy = {"benchmark": "easy", "min_score": 73}
    assert sorted(names(shortlist, **easy)) == ["Big", "Mid", "Twin", "Vague"]
    assert names(shortlist, **easy, benchmark_3="hard", min_score_3=40) == ["Big"]


def test_the_effort_decides_which_scores_count_and_stands_beside_them(tables, shortlist):
    floor = tables.index.of("bolt/vague").value + 0.2
    assert sorted(names(shortlist, min_quality=floor)) == ["Big", "Mid", "Twin"]
    [row] = shown(shortlist, min_quality=floor, effort="low").rows
    assert (row["model"], row["score"], row["conditions"]) == ("Big", 73.11, "effort low")
    assert row["quality_conditions"].startswith("effort low")


def test_speed_is_tested_on_the_offer_on_one_basis_with_its_date(chooser, shortlist):
    view = shown(shortlist, min_speed=300, price="cheapest", needs_tools=True)
    assert [(row["model"], row["variant"], row["tokens_per_s"]) for row in view.rows] == [
        ("Mid", "fp8", 400),
        ("Big", None, 350),
    ]
    assert any("2026-08-07 (Real traffic" in note for note in view.notes)
    assert any("Twin ($100)" in note for note in view.notes if "not known to qualify" in note)
    assert names(shortlist, min_speed=300, max_first_token=500) == ["Big"]
    probe = next(it for it in chooser.controls if it.name == "basis").options[1].value
    assert names(shortlist, min_speed=300, basis=probe) == ["Small"]


def test_a_change_ahead_is_warned_of_until_it_comes(chooser, shortlist):
    said = "changes on 2027-01-01 to $1.00 in and $1.00 out"
    assert said in shown(chooser, **NEEDS).rows[0]["warning"]
    assert said in shown(shortlist, **NEEDS).rows[0]["terms"]
    later = shown(chooser, **NEEDS, as_of="2027-01-01").rows[0]
    assert (later["bill"], later["warning"]) == (200, None)


def test_a_tie_is_named(chooser):
    first = shown(chooser, needs_tools=True, needs_image=True).rows[0]
    other = {"Mid": "Twin at high effort from Bolt", "Twin": "Mid at high effort from Acme"}[first["model"]]
    assert first["remark"] == f"The lowest bill of 3 models. It ties with {other}."


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"min_quality": 9999}, "No offer is known to pass “an index of at least 9,999”."),
        ({"open": True, "needs_image": True}, "“image input” with the needs before it. Set “Models” to All"),
        ({"provider": ["hub"], "search": "old", "open": True}, "No offer is known to pass “sold by Hub”."),
        ({"search": "nothing"}, "matches “nothing”"),
        ({"input": 900_000, "maker": ["acme"]}, "has the context for this request"),
    ],
)
def test_an_empty_chooser_names_what_emptied_it(chooser, changes, said):
    view = shown(chooser, **changes)
    assert not view.rows
    assert said in view.empty


def test_a_stale_price_says_its_age_on_every_view(tables, chooser):
    later = Tables(tables.catalog, datetime(2027, 9, 1, tzinfo=UTC))
    for build in (chooser_chart, shortlist_chart, routing_chart):
        assert "They were last checked 274 days before 2027-09-01." in view_of(build(later, None)).conditions
    assert "last checked 2026-12-01" in view_of(chooser_chart(later, None)).rows[0]["terms"]
    assert "last checked" not in view_of(chooser).conditions


def test_every_feed_that_lists_an_offer_is_cited_and_a_disagreement_is_said():
    feeds = {
        "prices/a": prices(offer(), title="Acme", reporter="vendor"),
        "prices/b": prices(offer(output=5), url="https://feed.example/", reporter="secondary"),
    }
    [row] = view_of(shortlist_chart(builders.tables(feeds), None)).rows
    assert [place.partition(":")[0] for place in row["price_source"]] == [
        f"data/{name}.yaml" for name in feeds
    ]
    assert (row["bill"], row["terms"]) == (350, "sources disagree")


def test_routing_opens_on_current_models_and_lists_them_first(tables):
    cheap, _, strong, *_ = routing_chart(tables, "plain").controls
    assert (cheap.default, strong.default) == ("acme/mid", "bolt/big")
    assert [it.label for it in cheap.options[-2:]] == ["Fading (not current)", "Old (not current)"]


def test_both_views_read_well_under_any_settings(chooser, shortlist):
    changes = [
        *single_changes(chooser),
        {"min_speed": 300, "max_first_token": 500},
        NEEDS | {"unknown": True},
    ]
    changes += [
        NEEDS | {"price": "all"},
        {"effort": "low", "min_score": 20, "benchmark_2": "hard", "min_score_2": 30},
    ]
    for chart in (chooser, shortlist):
        assert_reads_well(chart, *changes)


@pytest.mark.parametrize("seed", range(4))
def test_the_picks_from_the_pruned_offers_are_those_of_a_search_of_all(seed):
    draw, makers, sellers = random.Random(seed), ["acme", "bolt"], ["acme", "bolt", "hub", "mart"]
    models = [f"{maker}/m{n}" for maker in makers for n in range(3)]
    offers = [
        (
            name,
            seller,
            draw.choice([20, 40, 60, 80]),
            draw.choice([True, False, None]),
            draw.choice([9000, 99_000, None]),
        )
        for name in models
        for seller in sellers
        if draw.random() < 0.8
    ]
    records = {f"organizations/{name}": organization(name.title()) for name in sellers}
    records |= {f"models/{name}": model(name) for name in models}
    for seller in sellers:
        own = (
            sold(name, bill, tool_calls=tools, context=size)
            for name, by, bill, tools, size in offers
            if by == seller
        )
        records[f"prices/{seller}"] = prices(*own, provider=seller)
    chart = chooser_chart(builders.tables(records), None)
    # Pruned offers are loaded unless `show` is `all`, which is its only option without an index.
    controls = [replace(it, default="current") if it.name == "show" else it for it in chart.controls]
    chart = replace(chart, controls=controls)
    for tools, context in [(False, None), (True, None), (False, 50_000), (True, 50_000)]:
        able = [it for it in offers if (it[3] or not tools) and (it[4] or 0) >= (context or 0)]
        view = view_of(chart, needs_tools=tools, min_context=context, price="cheapest", maker=makers)
        found = {row["pick"]: row for row in view.series["picks"]}
        first = found["cheapest"]
        assert first["bill"] == min(it[2] for it in able)
        others = [
            it[2] for it in able if not it[0].startswith(first["maker_id"]) and it[1] != first["seller"]
        ]
        assert found.get("fallback", {}).get("bill") == min(others, default=None)


def test_a_model_whose_context_is_too_short_is_not_said_to_retire_because_one_offer_does():
    leaving = prices(sold("bolt/twin", 90, retires="2027-01-05"), provider="hub")
    chooser = chooser_chart(builders.tables(RECORDS | {"prices/hub": leaving}), "plain")
    notes = shown(chooser, input=200_000, min_quality=0).notes
    assert "Left out: 1 model whose context is too short for this request." in notes
    assert not any("Twin" in note for note in notes)


def test_the_offers_that_are_not_known_to_qualify_add_up_to_their_count():
    hub = prices(*(sold("bolt/unscored", 30, variant=f"v{it}") for it in range(8)), provider="hub")
    chooser = chooser_chart(builders.tables(RECORDS | {"prices/hub": hub}), "plain")
    [note] = [it for it in shown(chooser, price="all", min_quality=0).notes if "not known to" in it]
    assert "9 offers, cheapest first: Unscored at Bolt ($30.00), Unscored at Hub, v0 ($30.00)" in note
    assert "and 3 more." in note
