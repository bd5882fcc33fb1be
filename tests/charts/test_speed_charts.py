import random

import pytest

from paretoboard.charts.chooser import shortlist_chart
from paretoboard.charts.speed import speed_charts
from paretoboard.project import Project
from paretoboard.site.drafting import draft_site
from paretoboard.tables.tables import Tables
from tests.builders import NOW, benchmark, catalog, model, offer, prices, score, scores, source, tables
from tests.views import assert_reads_well, view_of


def host(provider, speed, **more):
    return {"model": "acme/acme-1", "provider": provider, "tokens_per_s": speed} | more


def sold(**rates):
    return {
        f"prices/{name}": prices(offer(input=i, output=o), provider=name) for name, (i, o) in rates.items()
    }


def speeds(*hosts, **changes):
    sheet = {"source": source(), "method": "observed", "gateway": "gate", "date": "2026-08-07"}
    return sheet | {"speeds": list(hosts)} | changes


RECORDS = {
    "models/acme/acme-2": model("Acme 2", released="2026-09-01"),
    "models/acme/acme-0": model("Acme 0", released="2025-01-01"),
    "speed/week": speeds(
        host("slow", 30, first_token_ms=200, trains_on_prompts=True, retains_prompts=True),
        host("quick", 350, first_token_ms=900, tokens_per_s_low=300, tokens_per_s_high=400),
        host("rival", 299.6, first_token_ms=300, quantization="fp8"),
        host("rapid", 600, price={"input": 0.01, "output": 0.01}, windows=1),
        host("silent", 100),
        **{"from": "2026-08-01", "window_minutes": 60},
    ),
    "speed/probe": speeds(host("quick", 9000), method="probe"),
    **sold(slow=(0.1, 0.1), quick=(1, 5), rival=(2, 2), rapid=(4, 4)),
}


@pytest.fixture(scope="module")
def hosts():
    return speed_charts(tables(RECORDS))[0]


def view(chart, **changes):
    return view_of(chart, **changes)


def test_the_cheapest_host_above_a_speed_is_named_at_todays_price(hosts):
    shown = view(hosts, min_speed=310)
    assert shown.answer == (
        "For Acme 1 at 310 tokens/s or more, the pick is quick: 350 tokens/s for $400 a month. "
        "The fastest was rapid (one hour only), at 600 tokens/s."
    )
    assert shown.conditions.startswith("Measured 2026-08-01 to 2026-08-07. Real traffic through gate")
    assert "Prices on 2026-12-25" in shown.conditions


def test_a_speed_counts_as_it_is_shown_and_equal_prices_tie(hosts):
    assert (
        "is quick: 350 tokens/s for $400 a month. rival asks the same." in view(hosts, min_speed=300).answer
    )
    assert "is rival: 300 tokens/s for $100 a month" in view(hosts, min_speed=300, mix=0).answer


def test_a_bill_of_nothing_is_not_a_missing_price(hosts):
    shown = view(hosts, input=0, output=0, reasoning=0, min_speed=310)
    assert shown.answer == (
        "This traffic costs nothing, so there is no cost to compare. "
        "The fastest was rapid (one hour only), at 600 tokens/s."
    )
    assert not [note for note in shown.notes if "no price" in note or "frontier" in note]
    assert shown.rows
    assert not shown.layers


def test_hosts_with_no_price_are_a_table_and_not_empty_axes():
    shown = view(speed_charts(tables({"speed/week": RECORDS["speed/week"]}))[0])
    assert shown.answer.startswith("No host that was measured has a price today")
    assert len(shown.rows) == 5
    assert not shown.layers


def test_it_opens_on_a_model_that_has_a_price_to_plot():
    unsold = speeds(*(host(f"host-{place}", 50, model="acme/acme-2") for place in range(9)))
    records = RECORDS | {
        "speed/week": RECORDS["speed/week"] | {"speeds": RECORDS["speed/week"]["speeds"] + unsold["speeds"]}
    }
    assert speed_charts(tables(records))[0].state()["model"] == "acme/acme-1"


def picked(shown):
    return [(row["host"], row["bill"]) for row in shown.rows if row["picked"]]


CONTRACT = {"source": source(), "provider": "rapid", "discount_percent": 10}


@pytest.mark.parametrize(
    ("changes", "approved", "pick"),
    [
        ({"contracts/ours": CONTRACT}, (), ("rapid", 720)),
        ({}, ("rapid", "slow"), ("rapid", 800)),
        ({"prices/quick": prices(offer(retires="2027-01-20"), provider="quick")}, (), ("rival", 400)),
        ({"prices/quick": prices(offer(retires="2026-10-01"), provider="quick")}, (), ("rival", 400)),
    ],
    ids=["contract", "approved providers", "retiring", "retired"],
)
def test_the_pick_is_one_that_the_project_can_buy_and_the_choosers_too(changes, approved, pick):
    made = Tables(catalog(RECORDS | changes), NOW, providers=approved)
    assert picked(view(speed_charts(made)[0], min_speed=300)) == [pick]
    chosen = view(shortlist_chart(made, None), min_speed=300, show="all").rows
    assert [(row["provider"], row["bill"]) for row in chosen] == [pick]


@pytest.mark.parametrize("traffic", ["chat", "coding-agent"])
def test_on_real_records_it_names_the_choosers_host_and_bill(frozen, traffic):
    hosts, chooser = (frozen.site.charts[name] for name in ("speed-hosts", "shortlist"))
    compared = 0
    for floor in (1, 50, 100, 351):
        asked = {"min_speed": floor, "traffic": traffic}
        for row in frozen.site.views.of(chooser, show="all", **asked).rows:
            shown = frozen.site.views.of(hosts, model=row["id"], **asked)
            found = [(it["host_page"], it["bill"]) for it in shown.rows if it["picked"]]
            assert found == [(f"providers/{row['seller']}/", row["bill"])]
            compared += 1
    assert compared > 3


def test_two_bases_never_share_an_axis(hosts):
    observed, probe = (view(hosts, basis=basis) for basis in view(hosts).choices["basis"][::-1])
    assert [row["tokens_per_s"] for row in probe.rows] == [9000]
    assert [row["host"] for row in observed.rows] == ["slow", "quick", "rival", "rapid", "silent"]
    assert [row["host"] for row in observed.series["frontier"]] == ["slow", "quick", "rapid"]


def test_an_unknown_first_token_does_not_pass_a_cap(hosts):
    assert [row["host"] for row in view(hosts, max_first_token=300).rows] == ["slow", "rival"]


def test_a_floor_that_leaves_nothing_is_named(hosts):
    assert view(hosts, min_speed=700).empty == (
        "No host of Acme 1 was measured at 700 tokens/s or more. "
        "The highest speed was 600 tokens/s, at rapid."
    )


def test_the_cheapest_hosts_are_those_that_brute_force_finds():
    draw = random.Random(2)
    drawn = {
        f"h{n:02}x": (draw.randrange(50, 500, 50), draw.randint(1, 4), draw.randint(1, 4)) for n in range(20)
    }
    listed = (host(name, speed) for name, (speed, *_) in drawn.items())
    rates = sold(**{name: price for name, (_, *price) in drawn.items()})
    chart = speed_charts(tables({"speed/a": speeds(*listed), **rates}))[0]
    for floor in range(50, 451, 50):
        for mix in (0, 1, 3):
            costs = {name: i * mix + o for name, (speed, i, o) in drawn.items() if speed >= floor}
            said = view(chart, min_speed=floor, mix=mix).answer.partition("The fastest")[0]
            cheapest = {name for name, cost in costs.items() if cost == min(costs.values())}
            assert {name for name in drawn if name in said} == cheapest


def test_the_hosts_read_well_under_limits_and_on_each_basis(hosts):
    changes = [{"min_speed": 300}, {"min_speed": 700}, {"mix": 0}, {"max_first_token": 300}]
    assert_reads_well(hosts, *changes, *({"basis": basis} for basis in view(hosts).choices["basis"]))


@pytest.fixture(scope="module")
def quality():
    """Five models, each stronger than the last. The strongest has no speed."""
    names, tests = [f"acme/m{number}" for number in range(5)], ["a", "b", "c", "d"]
    runs = [
        score(model=name, benchmark=test, value=20 + 12 * ability + 3 * ease)
        for ability, name in enumerate(names)
        for ease, test in enumerate(tests)
    ]
    measured = [(0, 400, 1), (1, 80, 1), (2, 200, 1), (2, 40, 9), (3, 50, 1)]
    records = {
        **{f"models/{name}": model(name[5:].upper()) for name in names},
        **{f"benchmarks/{test}": benchmark(test) for test in tests},
        "scores/lab": scores(*runs, reporter="independent"),
        "speed/a": speeds(*(host(f"h{fast}", fast, model=names[n], requests=k) for n, fast, k in measured)),
    }
    return speed_charts(tables(records))[1]


@pytest.mark.parametrize(
    ("changes", "frontier"),
    [
        ({}, ["M3", "M2", "M0"]),
        ({"host": "busiest"}, ["M3", "M1", "M0"]),
        ({"min_speed": 100}, ["M2", "M0"]),
        ({"host": "busiest", "min_speed": 100}, ["M0"]),
    ],
)
def test_the_frontier_of_quality_and_speed_follows_the_choice_of_host(quality, changes, frontier):
    shown = view(quality, **changes)
    assert [row["model"] for row in shown.series["frontier"]] == frontier
    assert f", {frontier[0]} (" in shown.answer
    assert shown.answer.endswith("No speed is known for 1 model with a higher index.")


def test_quality_against_speed_reads_well(quality):
    assert_reads_well(quality, {"host": "busiest"}, {"min_speed": 500}, {"open": True})


def test_a_models_page_has_a_table_for_each_basis_or_says_that_it_is_too_new(project):
    draft = draft_site(Project.at(project), catalog(RECORDS), NOW)
    pages = draft.site.pages
    assert pages["speed/"].description.endswith("2026-08-07. There is none for the 1 model released since.")
    text = {name: draft.renderer.page(pages[f"models/acme/acme-{name}/"]) for name in "012"}
    assert text["1"].count("Table: Speed by host") == 2
    said = (
        "the fastest was rapid (one hour only)",
        "300–400",
        "fp8",
        "$4.00",
        "may train on prompts, may keep",
    )
    assert [words for words in said if words not in text["1"]] == []
    assert "released after" in text["2"]
    assert 'id="speed"' not in text["0"]


def test_a_models_page_says_why_it_passes_over_the_fastest_host(project):
    ended = {"prices/rapid": prices(offer(retires="2026-10-01"), provider="rapid")}
    draft = draft_site(Project.at(project), catalog(RECORDS | ended), NOW)
    page = draft.renderer.page(draft.site.pages["models/acme/acme-1/"])
    assert "Of 5 endpoints, leaving out any that is no longer sold, the fastest was quick, at" in page
