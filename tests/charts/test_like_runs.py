"""Which runs a leaderboard or a comparison sets against each other, on known cases."""

import csv
import io

import pytest

from paretoboard.charts.comparison import comparison_charts
from paretoboard.charts.leaderboard import leaderboard_charts
from paretoboard.site.citations import Citations
from paretoboard.site.exports import view_csv
from tests import builders
from tests.builders import benchmark, model, offer, organization, prices, score, scores, source
from tests.views import assert_reads_well, view_of

PAIR = ["acme/acme-1", "acme/acme-2"]


def pair(*runs, **more):
    records = {
        "models/acme/acme-2": model("Acme 2"),
        "benchmarks/quiz-3": benchmark("Quiz 3"),
        "prices/a": prices(*(offer(model=name) for name in PAIR)),
        "scores/lab": scores(*runs, reporter="independent"),
    }
    return builders.tables(records | {name.replace("_", "/"): it for name, it in more.items()})


def run(number, value, **more):
    return score(model=PAIR[number - 1], value=value, stderr=1, **more)


def compared(tables):
    found = view_of(comparison_charts(tables, None)[0], models=PAIR)
    return found, {row["row"]: row for row in found.rows}


CASES = {
    "each at its own highest effort": ([run(1, 90, effort="max"), run(2, 70, effort="high")], 90, None),
    "two harnesses": ([run(1, 90, harness="A"), run(2, 70, harness="B")], 90, "≠ different harness (A / B)"),
    "a like harness": (
        [run(1, 90, harness="A", date="2026-11-01"), run(1, 85, harness="B"), run(2, 70, harness="b")],
        85,
        None,
    ),
    "no tools, said once": ([run(1, 90, tools=False), run(2, 70)], 90, None),
}


@pytest.mark.parametrize("case", CASES)
def test_only_like_runs_count_as_a_lead_and_a_like_pair_is_preferred(case):
    runs, value, unlike = CASES[case]
    found, rows = compared(pair(*runs))
    assert (rows["Quiz 2"]["value_1"], rows["Quiz 2"]["unlike"]) == (value, unlike)
    assert ("Acme 1 clearly leads on Quiz 2." in found.answer) == (not unlike)


@pytest.mark.parametrize(
    ("more", "value", "unlike"),
    [
        ([run(2, 5, effort="max", benchmark="quiz-3")], 90, "effort (max / high)"),
        ([run(2, 5, effort="max", benchmark="quiz-3"), run(1, 80, effort="high")], 80, None),
        ([], 90, None),
    ],
)
def test_the_chart_of_all_shared_scores_prefers_like_efforts_and_marks_others(more, value, unlike):
    tables = pair(run(1, 90, effort="max"), run(2, 70, effort="high"), *more)
    first = view_of(comparison_charts(tables, None)[1], models=PAIR).rows[0]
    assert (first["score"], first["unlike"], "≠" in first["name"]) == (value, unlike, bool(unlike))


def test_a_vendors_run_never_replaces_an_independent_one_for_being_like():
    own = scores(run(1, 99, harness="B"), reporter="vendor")
    _, rows = compared(pair(run(1, 90, harness="A"), run(2, 70, harness="B"), scores_own=own))
    assert rows["Quiz 2"]["value_1"] == 90


def test_scores_that_are_shown_alike_tie_everywhere():
    tables = pair(score(value=80.04), score(model=PAIR[1], value=79.96))
    found, rows = compared(tables)
    assert [rows["Quiz 2"][key] for key in ("model_1", "model_2")] == ["★ 80.0%"] * 2
    assert found.answer.startswith("Acme 1 and Acme 2 tie for the lowest bill, $350 a month.")
    ranking = view_of(leaderboard_charts(tables, [tables.boards["quiz-2"]], image=False)[0])
    assert [row["rank"] for row in ranking.rows] == ["1–2", "1–2"]
    assert ranking.answer == "Acme 1 and Acme 2 share the best score, 80.0%."


def test_a_leaderboard_says_when_its_best_score_is_the_vendors_own():
    tables = pair(run(2, 70), scores_own=scores(run(1, 99), reporter="vendor"))
    ranking = view_of(leaderboard_charts(tables, [tables.boards["quiz-2"]], image=False)[0])
    assert ranking.answer == "Acme 1 has the best score, 99.0% (vendor-reported)."


@pytest.mark.parametrize(("harness", "differ"), [("B", True), (None, True), ("a", False)])
def test_a_leaderboard_says_when_harnesses_differ_in_more_than_case(harness, differ):
    tables = pair(run(1, 90, harness="A"), run(2, 70, harness=harness))
    ranking = view_of(leaderboard_charts(tables, [tables.boards["quiz-2"]], image=False)[0])
    assert any(note.startswith("The runs differ in harness.") for note in ranking.notes) == differ


def test_two_benchmarks_of_one_name_keep_their_own_rows_in_a_comparison():
    twins = [run(1, 10, benchmark="twin"), run(2, 20, benchmark="twin")]
    found, _ = compared(pair(run(1, 90), run(2, 70), *twins, benchmarks_twin=benchmark("Quiz 2")))
    assert [row["value_1"] for row in found.rows if row["row"] == "Quiz 2"] == [90, 10]


def test_a_run_that_two_mirrors_give_cites_both():
    mirrors = {f"scores_{it}": scores(run(2, 70), title=it, measured_by="Lab") for it in ("one", "two")}
    tables = pair(run(1, 90), **mirrors)
    ranking = view_of(leaderboard_charts(tables, [tables.boards["quiz-2"]], image=False)[0])
    cited = Citations(tables.catalog).of(ranking.rows[1]["score_source"])
    assert sorted(source.label for _, source in cited) == ["one", "two"]


def hosted():
    speeds = [
        {"model": PAIR[0], "provider": "acme", "tokens_per_s": 85, "quantization": "fp8"}
        | {"trains_on_prompts": False},
        {"model": PAIR[1], "provider": "other", "tokens_per_s": 900},
    ]
    return pair(
        run(1, 90),
        run(2, 70),
        organizations_other=organization("Other"),
        speed_acme={"source": source(), "method": "observed", "date": "2026-12-01", "speeds": speeds},
        facts_feed={"source": source(title="A feed"), "models": [{"model": PAIR[1], "tool_calls": False}]},
    )


def test_the_comparison_gives_the_billed_hosts_speed_and_each_facts_own_source_in_plain_columns():
    tables = hosted()
    text = view_csv(compared(tables)[0], Citations(tables.catalog))
    rows = {row["row"]: row for row in csv.DictReader(io.StringIO(text))}

    def cells(row, keys):
        return [rows[row][key] for key in keys.split()]

    assert cells("Output speed, tokens/s", "value_1 value_2 unit") == ["85", "", "tokens/s"]
    assert cells("Quantization", "model_1") + cells("Trains on prompts, as stated", "model_1") == [
        "fp8",
        "no",
    ]
    assert cells("Tool calls", "model_1 value_2 source_2") == ["", "false", "A feed"]
    assert cells("Monthly bill", "id_2 name_2 value_2 unit") == [PAIR[1], "Acme 2", "350", "USD a month"]
    assert cells("Quiz 2", "value_2 low_2 standing_2 unit") == ["70", "68.04", "behind", "percent"]


def test_the_comparison_reads_well():
    for tables in (hosted(), pair(*CASES["a like harness"][0], run(1, 9, benchmark="quiz-3", effort="low"))):
        assert_reads_well(comparison_charts(tables, None)[0], {"models": PAIR})
