import pytest

from paretoboard.loading.writing import to_yaml
from paretoboard.records.eval import EvalRun
from tests import builders
from tests.evals.runs import result, run, totals, trials

OWN = {"title": "Our run", "own_run": True, "checked": "2026-12-01"}


def loaded(record, name="triage"):
    return builders.catalog({f"evals/{name}": record}).all(EvalRun)[0]


def test_an_own_run_needs_no_url_no_suite_record_and_no_model_record():
    found = loaded(run(result("our-finetune", "PF"), source=OWN))
    assert (found.source.url, found.results[0].source.label) == (None, "Our run")


def test_other_kinds_cannot_claim_an_own_run():
    found = builders.problems({"scores/a": {"source": OWN, "scores": [builders.score()]}})
    assert [(problem.field, problem.message) for problem in found] == [("own_run", "unknown key")]


@pytest.mark.parametrize(
    ("record", "field", "words"),
    [
        (run(result("a", "P"), source=OWN | {"own_run": False}), "url", "own_run: true"),
        (run(result("a", "P"), source=OWN | {"title": None}), "title", "needs a title"),
        (run(result("a", "P"), source=OWN | {"reporter": "secondary"}), "own_run", "not a secondary"),
        (run({"model": "a"}), "trials", "no results"),
        (run(result("a", "P") | totals("a", 1)), "totals", "both"),
        (run(totals("a", 181)), "passes", "exceed"),
        (run(totals("a", 179, errors=2)), "passes", "exceed"),
        (run(totals("a", 1, trials=59)), "tasks", "more tasks"),
        (run(totals("a", 1, median_seconds=3, p95_seconds=2)), "p95_seconds", "below the median"),
        (run(totals("a", 1, cost=2)), "cost", "no basis"),
        (run(result("a", "P", cost_basis="billed")), "cost_basis", "no cost"),
        (run(result("a", "P", outcome="passed")), "outcome", "did you mean 'pass'"),
        (run(result("a", "P", judged=True)), "judged", "names no judge"),
        (run(result("a", "P"), judge={"model": "j", "too_strict": 1}), "labelled", "more labels"),
        (run(result("a", "P"), result("a", "F")), "model", "duplicate result"),
        (run({"model": "a", "trials": trials("P") + trials("F")}), "repeat", "duplicate trial"),
        (run(result("a", "P", group="x"), result("b", "P", group="y")), "group", "one group"),
    ],
)
def test_a_fault_is_reported_at_its_key(record, field, words):
    (problem,) = builders.problems({"evals/triage": record})
    assert problem.field == field
    assert words in str(problem)


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("triage/v1.2", "triage/v1.2"),
        ("Team A/First Run!", "team-a/first-run"),
        ("index.md.yaml", "index-md"),
    ],
)
def test_any_file_name_gives_a_safe_address(name, slug):
    assert loaded(run(result("a", "P")), name).slug == slug


def test_two_files_may_not_share_a_page():
    (problem,) = builders.problems({"evals/a b": run(result("a", "P")), "evals/a-b": run(result("a", "P"))})
    assert "/evals/a-b/" in problem.message


def test_a_written_trial_is_one_line_and_reads_back_the_same():
    record = loaded(run(result("a", "PF E T", cost="0.0012", seconds=1.5, output=" no\n"), source=OWN))
    text = to_yaml(record)
    facts = "task: t1, repeat: 2, outcome: fail, cost: 0.0012, cost_basis: billed, seconds: 1.5"
    assert "- {" + facts + ', output: " no\\n"}\n' in text
    assert loaded(text) == record
