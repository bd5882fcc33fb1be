"""What the home page, the leaderboards and the comparison say, held against brute force."""

import random
import re
from math import exp, inf

import pytest

from paretoboard.charts.comparison import comparison_charts
from paretoboard.charts.filters import board_control, model_controls
from paretoboard.charts.home import quality_charts
from paretoboard.charts.leaderboard import index_chart
from paretoboard.charts.model_table import model_table
from paretoboard.tables.verdicts import Verdicts
from tests import builders
from tests.builders import benchmark, model, offer, organization, prices, score, scores
from tests.views import assert_reads_well, view_of

NAMES = [f"maker-{number % 12}/m{number}" for number in range(48)]


def market(seed):
    """Few prices, so that there are ties. Every third model is old, and the last is known from its vendor."""
    rng = random.Random(seed)
    price = {name: rng.choice([1, 2, 2, 5, 9]) for name in NAMES[1:]} | {NAMES[-1]: 0.5}
    is_open = {name: rng.choice([True, False, None]) for name in NAMES}
    ability = {name: rng.gauss(0, 1) for name in NAMES} | {NAMES[-1]: 4}

    def runs(name, effort="high", loss=0):
        shares = (1 / (1 + exp(test - 1 + loss - ability[name] + rng.gauss(0, 0.3))) for test in range(4))
        return [
            score(model=name, benchmark=f"b{test}", value=round(20 * share) * 5, stderr=3, effort=effort)
            for test, share in enumerate(shares)
        ]

    independent = [run for name in NAMES[:-1] for run in runs(name)]
    independent += [run for name in NAMES[:9] for run in runs(name, "low", 1)]
    records = {
        **{f"organizations/maker-{number}": organization(f"Maker {number}") for number in range(12)},
        **{f"benchmarks/b{test}": benchmark(f"B{test}", domain="coding") for test in range(4)},
        **{
            f"models/{name}": model(
                f"M{number}", open_weights=is_open[name], released=f"{2026 if number % 3 else 2024}-06-01"
            )
            for number, name in enumerate(NAMES)
        },
        "prices/a": prices(*(offer(model=name, input=it, output=it) for name, it in price.items())),
        "scores/lab": scores(*independent, reporter="independent"),
        "scores/own": scores(*runs(NAMES[-1]), reporter="vendor"),
    }
    return builders.tables(records), price, is_open


@pytest.fixture(scope="module", params=range(3))
def seeded(request):
    return market(request.param)


BY_PRICE = {"cost": "tokens"}


def ids(rows):
    return {row["id"] for row in rows}


def unbeaten(points):
    return {
        name
        for name, own in points.items()
        if not any(it != own and it[0] <= own[0] and it[1] >= own[1] for it in points.values())
    }


FILTERS = [
    {},
    {"open": True},
    {"maker": ["maker-1", "maker-2", "maker-11"]},
    {"effort": "low"},
    {"benchmark": "b0"},
    {"benchmark": "b3", "effort": "low"},
]


@pytest.mark.parametrize("changes", FILTERS)
def test_the_frontier_and_the_picks_are_those_that_brute_force_finds(seeded, changes):
    tables, price, is_open = seeded
    plot, picks, _ = quality_charts(tables, None)
    rows = view_of(plot, older=True, **BY_PRICE, **changes).rows
    assert ids(rows) == {
        name
        for name in (NAMES[1:9] if "effort" in changes else NAMES[1:])
        if (is_open[name] or "open" not in changes)
        and name.split("/")[0] in changes.get("maker", [name.split("/")[0]])
    }
    firm = {row["id"]: row for row in rows if row["id"] != NAMES[-1] or "benchmark" in changes}
    points = {name: (price[name], row["score"]) for name, row in firm.items()}
    assert ids(row for row in rows if row["frontier"]) == unbeaten(points)

    def top(names, key):
        return {name for name in names if key(name) == max(map(key, names))}

    firm = {name: row for name, row in firm.items() if name not in NAMES[::3]} or firm
    best = top(firm, lambda name: firm[name]["score"])
    close = [name for name in firm if firm[name]["score"] >= min(firm[it]["low"] for it in best)]
    downloadable = [name for name in firm if is_open[name] and "open" not in changes]
    expected = {
        "Best": best,
        "Best value": top(close, lambda name: -price[name]),
        "Best cheap model": set(),
        "Best open weights": top(downloadable, lambda name: firm[name]["score"]),
    }
    picked = view_of(picks, **BY_PRICE, **changes).rows
    for pick, names in expected.items():
        label = pick.lower() + f" (one of {len(names)} that tie)" * (len(names) > 1)
        found = ids(row for row in picked if label in re.split(", | and ", row["pick"].lower()))
        assert found <= names
        assert len(found) == min(2, len(names))
    assert len(picked) == len(ids(picked))


def test_a_model_that_is_picked_twice_has_one_card_that_says_both(seeded):
    _, picks, _ = quality_charts(seeded[0], None)
    [card] = view_of(picks, maker=["maker-1"], effort="low", open=False, **BY_PRICE).rows
    assert re.fullmatch("Best and best value|Best, best value and best open weights", card["pick"])


def test_the_plot_hides_older_and_weaker_models_and_says_which_would_be_on_the_frontier(seeded):
    tables, price, _ = seeded
    plot, picks, released = quality_charts(tables, "b1")
    opening, whole = view_of(plot), view_of(plot, older=True)
    hidden = ids(whole.rows) - ids(opening.rows)
    [note] = [note for note in opening.notes if note.startswith("Not shown")]
    weaker, older = map(int, re.findall(r"(\d+) (?:weaker model|models over a year old)", note))
    assert weaker + older == len(hidden)
    assert older <= len(hidden & set(NAMES[::3]))
    missed = [row for row in whole.rows if row["frontier"] and row["id"] in hidden]
    assert ids(missed) <= set(NAMES[::3])
    assert all(row["model"] in note for row in missed)
    assert ("would be on the frontier" in note) == bool(missed)
    current = [row for row in whole.rows if row["current"]]
    assert ids(sorted(current, key=lambda row: -row["score"])[:10]) <= ids(opening.rows)
    assert {row["label"] for row in view_of(picks).rows} <= {row["name"] for row in opening.rows}
    assert len({row["maker"] for row in opening.series["major"]}) <= 9
    assert ids(opening.series["major"] + opening.series["minor"]) == ids(opening.rows)
    assert ids(view_of(plot, as_of="2026-06-01").rows) == set(price)
    assert view_of(released).title == "B1 against the cost of one hard task"
    assert ids(view_of(released).rows) == set(price)


def test_the_notes_own_up_to_missing_prices_and_to_unknown_weights(seeded):
    tables, _, is_open = seeded
    plot, picks, _ = quality_charts(tables, None)
    for chart in (plot, picks):
        assert (
            view_of(chart, as_of="2025-01-01").empty == "No model with this score has a price on 2025-01-01."
        )
    unknown = f"Left out: {list(is_open.values()).count(None)} models whose weights may or may not be open."
    assert unknown in view_of(plot, open=True).notes
    assert unknown in view_of(index_chart(tables), open=True).notes


def test_a_provisional_value_has_no_rank_and_is_never_called_the_best(seeded):
    board = view_of(index_chart(seeded[0]))
    assert (board.rows[0]["model"], board.rows[0]["rank"]) == ("M47", None)
    assert board.answer.startswith(board.rows[1]["model"])
    assert "M47" not in board.answer


def test_the_model_list_gives_a_domains_index_a_column_and_the_overall_one_no_second(seeded):
    chart = model_table(seeded[0], None)
    for domain, shown in ("coding", True), ("overall", False):
        assert any(row.get("score") for row in view_of(chart, benchmark=f"quality:{domain}").rows) == shown


def test_a_domains_leaderboard_shows_the_scores_behind_a_value_and_names_the_models_with_none():
    names = "abcd"
    runs = [
        score(model=f"acme/{name}", benchmark=test, value=20 + 20 * number, effort="max")
        for number, name in enumerate(names)
        for test in "pqr"
    ]
    runs += [
        score(model=f"acme/{name}", benchmark="code", value=20 + 20 * number, effort="medium")
        for number, name in enumerate("abc")
    ]
    records = {f"models/acme/{name}": model(name.upper()) for name in names}
    records |= {f"benchmarks/{test}": benchmark(test) for test in "pqr"}
    records["benchmarks/code"] = benchmark("Code", domain="coding")
    tables = builders.tables(records | {"scores/lab": scores(*runs, reporter="independent")})
    coding = view_of(index_chart(tables), domain="coding")
    assert "Left out, with no score in coding: D." in coding.notes
    assert [coding.rows[0][key] for key in ("label", "conditions", "note")] == [
        "C (max)",
        "effort max, 1 benchmark (none at this effort)",
        "Code 60.0% (medium)",
    ]


def test_a_models_alternatives_are_those_that_brute_force_finds(seeded):
    tables, price, _ = seeded
    highest, every = (view_of(index_chart(tables), effort=it, older=True).rows for it in ("highest", "any"))
    verdicts = Verdicts(highest, every)
    current = [name for number, name in enumerate(NAMES[:-1]) if number % 3]
    for name in NAMES:
        verdict = verdicts.of(name)
        own, limit = verdict.own, verdict.own["task_cost"] or inf
        assert (own["effort"], limit < inf) == ("high", name in price)
        rivals = [row for row in every if row["id"] in current and row["id"] != name]
        cheaper = [it for it in rivals if it["task_cost"] < limit and it["score"] >= own["low"]]
        better = [it for it in rivals if it["task_cost"] <= limit < inf and it["low"] > own["high"]]
        assert (ids(verdict.cheaper), ids(verdict.better)) == (ids(cheaper), ids(better))


def test_the_index_and_the_main_makers_head_their_lists(seeded):
    tables = seeded[0]
    assert [it.value for it in board_control(tables).options[:3]] == [
        "quality:overall",
        "quality:coding",
        "b0",
    ]
    makers = [it.value for it in model_controls(tables)[0].options]
    assert "maker-11" in makers[:9]
    assert makers[9] == "acme"


def test_the_views_read_well_under_filters():
    tables = market(0)[0]
    plot, picks, _ = quality_charts(tables, None)
    assert_reads_well(plot, *FILTERS)
    assert_reads_well(picks, *FILTERS)
    assert_reads_well(index_chart(tables), *FILTERS[:4])
    assert_reads_well(comparison_charts(tables, None)[0], {"models": [*NAMES[:3], NAMES[-1]]})


@pytest.mark.parametrize(
    ("metric", "name"),
    [("average_score", "average score"), ("Win Rate (%)", "win rate"), ("Score OPT@1", "score OPT@1")],
)
def test_an_axis_names_a_sources_column_in_words(metric, name):
    records = {"benchmarks/b": benchmark("B", metric=metric), "scores/a": scores(score(benchmark="b"))}
    plot, _, _ = quality_charts(builders.tables(builders.BASICS | records), "b")
    assert view_of(plot, benchmark="b").y.title == f"B: {name} (%)"
