import pytest

from paretoboard.analysis.study import studies, support
from paretoboard.project import BUNDLED
from tests.builders import catalog, hardware, problems, source
from tests.records.studies import ACCURACY, arm, curve, figure, metric, study


def test_files_of_one_study_are_read_together_and_each_figure_keeps_its_source():
    post = study(arm("a", figure(60, 200), seed=1), source=source(url="https://example.com/post"), model=None)
    paper = study(arm("b"), arm("a", figure(50), policy_lag=2), name="A trial", hardware="chip-1")
    found = studies(catalog({"training/1-post": post, "training/2-paper": paper}))["trial"]
    merged = found.arms["a"]
    assert (found.name, found.model, found.hardware) == ("A trial", "acme/acme-1", "chip-1")
    assert list(found.arms) == ["b", "a"]
    assert (merged.policy_lag, merged.seed, merged.kernels) == (2, 1, None)
    assert [(row.value, row.source.url) for row in merged.figures] == [
        (50, "https://example.com/page"),
        (60, "https://example.com/post"),
    ]


def test_arms_of_the_same_name_in_different_studies_stay_apart():
    records = {
        "training/x": study(arm("a", figure(1))),
        "training/y": study(arm("a", figure(2)), study="other"),
    }
    values = {
        name: [row.value for row in each.arms["a"].figures]
        for name, each in studies(catalog(records)).items()
    }
    assert values == {"other": [2], "trial": [1]}


def test_support_needs_no_study():
    row = {"technique": "Aligned kernels", "model": "acme/acme-1", "hardware": "chip-1"}
    found = catalog({"training/shown": {"source": source(), "support": [row]}})
    assert studies(found) == {}
    assert support(found)["Aligned kernels"][0].source.url == "https://example.com/page"


@pytest.mark.parametrize(
    ("record", "field", "words"),
    [
        (study(arm("a"), study=None), "study", "names no study"),
        (study(arm("a"), study="../up"), "study", "cannot be an id"),
        (study(arm("a"), model=None), "model", "has no model"),
        (study(arm("sync"), baseline="synk"), "baseline", "did you mean 'sync'?"),
        (study(arm("a", figure(1, metric="acuracy"))), "metric", "did you mean 'accuracy'?"),
        (study(arm("a", {"metric": "accuracy", "value": 1})), "step", "does not say what it refers to"),
        (study(arm("a", figure(101))), "value", "101 is not between 0 and 100"),
        (study(arm("a", curve({1: 5, 2: -5}))), "points", "-5 is not between 0 and 100"),
        (study(arm("a", curve({2: 5, 1: 5}))), "points", "step 1 comes after step 2"),
        (study(arm("a", curve({1: "nan"}))), "points", "not a finite number"),
        (study(arm("a", {"metric": "accuracy", "points": [5, 6]})), "points", "like [100, 43.4]"),
        (study(arm("a", curve({1: 5}) | {"means": [[1, 5]]})), "means", "has no summary"),
        (study(arm("a", curve({1: 5}), curve({2: 5}))), "metric", "already has a curve"),
        (study(arm("a", name_="x") | {"name_": None}), "name_", "did you mean 'name'?"),
        (study({"id": "a", "name": "Run"}, {"id": "b", "name": "Run"}), "name", "also called 'Run'"),
        (study(metrics=[metric("time", "step_time", "ms")]), "unit", "use s or min or h"),
    ],
)
def test_a_faulty_study_is_refused_with_the_key_and_the_cause(record, field, words):
    first = problems({"training/trial": record})[0]
    assert (first.field, words in str(first)) == (field, True), first


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"hardware": "chip-2"}, "hardware"),
        ({"arms": [arm("a", policy_lag=8)]}, "policy_lag"),
        ({"metrics": [ACCURACY | {"unit": "fraction"}]}, "unit"),
        ({"metrics": [ACCURACY | {"unit": None}]}, "unit"),
    ],
)
def test_files_of_one_study_must_agree(changes, field):
    first = study(arm("a", policy_lag=2), hardware="chip-1")
    [problem] = problems({"hardware/chip-2": hardware(), "training/a": first, "training/b": first | changes})
    assert (problem.path, problem.field) == ("data/training/b.yaml", field)
    assert "at data/training/a.yaml:" in problem.message


def test_the_manuals_example_is_valid():
    example = (BUNDLED / "docs/training.md").read_text("utf-8").partition("```yaml\n")[2].partition("```")[0]
    assert problems({"hardware/h100": hardware(), "training/acme-async": example}) == []
