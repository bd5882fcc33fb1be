import json
import zipfile

import pytest

from tests.evals.result_files import SECRET, log, lost, sample, zipped


def test_inspect_keeps_errors_in_the_count_and_epochs_as_repeats(bring):
    done = bring(
        "inspect",
        log(
            sample(1),
            sample(1, "I", epoch=2),
            sample(2, scores={}, error={"message": SECRET}),
            sample(3, "I", output={"choices": [{"stop_reason": "max_tokens"}]}),
            sample(4, "P"),
            sample(5, float("nan")),
            sample(10, True),
        ),
    )
    (result,) = done.runs[0].results
    assert [f"{one.task}.{one.repeat} {one.outcome}" for one in result.trials] == [
        *("1.1 pass", "1.2 fail", "2.1 error", "3.1 truncated", "4.1 fail", "10.1 pass")
    ]
    assert "partial credit" in result.note
    assert SECRET not in done.text


@pytest.mark.parametrize("input_tokens", [40, 100])
def test_inspect_counts_cached_input_once_and_not_the_graders_tokens(bring, input_tokens):
    own = {
        "input_tokens": input_tokens,
        "input_tokens_cache_read": 60,
        "output_tokens": 5,
        "total_tokens": 105,
    }
    usage = {"judge/big": {"input_tokens": 999}, "acme/acme-1": own}
    (run,) = bring("inspect", log(sample(1, model_usage=usage, total_time=9, working_time=2))).runs
    (trial,) = run.results[0].trials
    assert (trial.input_tokens, trial.cached_tokens, trial.seconds, trial.cost) == (100, 60, 2, None)


def test_inspect_does_not_count_a_scorers_failure_and_keeps_that_when_a_model_joins(bring):
    values = "C", "C", float("nan"), float("nan")
    samples = [sample(n, scores={"model_graded_qa": {"value": value}}) for n, value in enumerate(values)]
    crashed = sample(9, scores={}, error={"message": "Broke"}, events=[{"event": "step", "type": "scorer"}])
    bring("inspect", log(*samples, crashed))
    (run,) = bring("inspect", log(*samples, crashed, model="acme/b")).runs
    assert [(one.outcome, one.judged) for one in run.results[0].trials] == [("pass", True)] * 2
    assert (lost(run), run.judge.model) == ([(3, "the judge gave no verdict")] * 2, "an unnamed model")


@pytest.mark.parametrize(("scorer", "judge"), [("match", None), ("polite", "judge/big")])
def test_inspect_names_the_model_that_the_chosen_scorer_called(bring, scorer, judge):
    events = [
        {"event": "span_begin", "id": "a", "type": "scorers", "name": "scorers"},
        {"event": "span_begin", "id": "b", "parent_id": "a", "type": "scorer", "name": "polite"},
        {"event": "model", "span_id": "b", "model": "judge/big"},
    ]
    scores = {"match": {"value": "C"}, "polite": {"value": "C"}}
    (run,) = bring("inspect", log(sample(1, scores=scores, events=events)), flags=["--scorer", scorer]).runs
    assert (run.judge and run.judge.model, run.results[0].trials[0].judged) == (judge, bool(judge))


def test_inspect_keeps_a_result_when_a_later_log_was_only_refused(bring):
    bring("inspect", log(sample(1)))
    refused = sample(1, error={"message": "Error code: 401"})
    done = bring("inspect", log(refused, created="2026-12-21T10:00:00Z"))
    assert (done.runs[0].results[0].trials[0].outcome, "no trial counts" in done.err) == ("pass", True)


def test_inspect_joins_models_across_imports_but_never_changed_tasks(bring):
    bring("inspect", log(sample(1), model="acme/a"))
    done = bring("inspect", log(sample(1), model="acme/b"), log(sample(1, target="new"), model="acme/c"))
    assert sorted([one.model for one in run.results] for run in done.runs) == [
        ["acme/a", "acme/b"],
        ["acme/c"],
    ]
    assert "0 files written" in bring("inspect", log(sample(1), model="acme/a")).err


@pytest.mark.parametrize("later", ["2026-12-21T09:00:00Z", "2026-12-20T10:00:01Z"])
def test_inspect_keeps_the_later_of_two_logs_and_says_so(bring, later):
    done = bring("inspect", log(sample(1), created=later), log(sample(1, "I")))
    assert "file1.json: a later log" in done.err
    again = bring("inspect", log(sample(1, "I")))
    assert [trial.outcome for trial in again.runs[0].results[0].trials] == ["pass"]


def test_inspect_does_not_join_another_sources_results(bring):
    bring("inspect", log(sample(1)))
    done = bring("inspect", log(sample(1), model="acme/b"), flags=["--source-url", "https://example.com"])
    assert (done.code, len(done.runs[0].results)) == (1, 1)


def test_inspect_takes_the_scorer_that_is_named(bring):
    scores = {"stars": {"value": 4}, "checks": {"value": {"format": 1, "facts": 0}}}
    assert "choose with --scorer" in bring("inspect", log(sample(1, scores=scores))).err
    (run,) = bring("inspect", log(sample(1, scores=scores)), flags=["--scorer", "checks.facts"]).runs
    assert run.results[0].trials[0].outcome == "fail"


def test_inspect_reads_zstandard_archives_even_of_a_killed_run(bring):
    archive = zipped({"_journal/start.json": {"eval": log()["eval"]}, "samples/1_epoch_1.json": sample(1)})
    (result,) = bring("inspect", archive).runs[0].results
    assert (result.trials[0].outcome, result.note) == ("pass", "The run stopped early.")


def test_inspect_reads_deflated_archives(bring, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.eval", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("header.json", json.dumps(log()))
        archive.writestr("samples/1_epoch_1.json", json.dumps(sample(1)))
    assert bring("inspect", tmp_path / "a.eval").runs[0].results[0].trials[0].outcome == "pass"
