import pytest

from paretoboard.analysis.scores import leaderboards, place_of_effort
from tests.builders import catalog, score, scores

RUN = score(value=81.25, stderr=2, effort="high", date="2026-03-04")


def board(first, second, measured_by="Lab"):
    files = {
        "scores/a": scores(*first, measured_by="Lab", url="https://example.com/a"),
        "scores/b": scores(*second, measured_by=measured_by, url="https://example.com/b"),
    }
    return leaderboards(catalog(files))["quiz-2"]


def test_one_run_from_two_mirrors_is_one_score_with_both_sources():
    found = board([score(value=81.3)], [RUN])
    (run,) = found.runs
    assert (run.value, run.effort) == (81.25, "high")
    assert [record.source.url[-1] for record in found.records(run)] == ["b", "a"]


@pytest.mark.parametrize("change", [{"value": 81.4}, {"effort": "low"}, {"date": "2026-03-05"}])
def test_a_run_that_differs_stays(change):
    assert len(board([RUN], [RUN | change]).runs) == 2


@pytest.mark.parametrize("measured_by", ["Another lab", None])
def test_the_same_figure_from_another_measurer_is_another_run(measured_by):
    assert len(board([RUN], [RUN], measured_by).runs) == 2


def test_a_copy_with_no_effort_does_not_join_two_runs_into_one():
    found = board([RUN, RUN | {"effort": "max"}], [score(value=81.25)])
    assert [(run.effort, len(found.records(run))) for run in found.runs] == [("high", 1), ("max", 2)]


def test_efforts_run_from_the_most_thinking_to_the_least():
    efforts = [
        "max",
        "High",
        "64K tokens",
        "16K tokens",
        "medium",
        "8K tokens",
        None,
        "low",
        "minimal",
        "none",
    ]
    places = [place_of_effort(effort) for effort in efforts]
    assert places == sorted(set(places))
