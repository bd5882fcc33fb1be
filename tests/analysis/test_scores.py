import pytest
from scipy.stats import binomtest

from paretoboard.analysis.scores import interval, leaderboards
from tests.builders import benchmark, catalog, model, score, scores


def chosen(**sheets):
    records = {f"scores/{name}": sheet for name, sheet in sheets.items()}
    return leaderboards(catalog(records))["quiz-2"].scores["acme/acme-1"].value


def test_an_independent_score_beats_a_higher_one_from_the_vendor():
    vendor = scores(score(value=90, effort="max"), reporter="vendor")
    assert chosen(a=vendor, b=scores(score(value=70, effort="low"), reporter="independent")) == 70


def test_a_vendor_beats_a_secondary_source_and_one_that_does_not_say():
    secondary, vendor = (
        scores(score(value=95), reporter="secondary"),
        scores(score(value=60), reporter="vendor"),
    )
    assert chosen(a=scores(score(value=99)), b=secondary, c=vendor) == 60


def test_the_highest_effort_wins_even_with_a_lower_score():
    runs = score(value=90, effort="high"), score(value=85, effort="Max"), score(value=95, effort="turbo")
    assert chosen(a=scores(*runs)) == 85


def test_then_the_newest_wins_and_then_the_first_path():
    assert chosen(a=scores(score(value=90, date="2026-01-01"), score(value=80, date="2026-02-01"))) == 80
    assert chosen(b=scores(score(value=90)), a=scores(score(value=80))) == 80


def test_runs_with_tools_are_a_leaderboard_of_their_own():
    boards = leaderboards(catalog({"scores/a": scores(score(value=50), score(value=90, tools=True))}))
    values = {name: board.scores["acme/acme-1"].value for name, board in boards.items()}
    assert values == {"quiz-2": 50, "quiz-2:tools": 90}


def bar(items=None, **changes):
    found = catalog({"benchmarks/quiz-2": benchmark(items=items), "scores/a": scores(score(**changes))})
    return interval(found.scores[0], found.benchmarks["quiz-2"])


def test_an_error_bar_comes_from_the_best_evidence_given():
    assert (bar(50, stderr=9, ci_low=78, ci_high=83).low, bar(ci_low=78, ci_high=83).basis) == (78, "stated")
    assert (bar(50, value=99, stderr=1).low, bar(value=99, stderr=1).high) == (
        pytest.approx(97.04, abs=0.01),
        100,
    )
    expected = binomtest(40, 50).proportion_ci(method="wilson")
    assert (bar(50).low, bar(50).high) == pytest.approx((100 * expected.low, 100 * expected.high))
    assert bar() is bar(value=100, stderr=0) is None


@pytest.mark.parametrize(
    ("higher_is_better", "expected"),
    [
        (True, {"a": (1, 2), "b": (1, 3), "c": (2, 3), "d": (4, 4)}),
        (False, {"a": (3, 4), "b": (2, 4), "c": (2, 3), "d": (1, 1)}),
    ],
)
def test_models_whose_error_bars_meet_share_a_rank_range(higher_is_better, expected):
    values = {"a": 90, "b": 87, "c": 84, "d": 50}
    rows = [score(model=f"acme/{name}", value=v, ci_low=v - 2, ci_high=v + 2) for name, v in values.items()]
    records = {f"models/acme/{name}": model(name) for name in values} | {
        "benchmarks/quiz-2": benchmark(higher_is_better=higher_is_better),
        "scores/a": scores(*rows),
    }
    assert leaderboards(catalog(records))["quiz-2"].ranks == {f"acme/{k}": v for k, v in expected.items()}
