import json
from datetime import date

import pytest

from paretoboard.loading.loader import load
from paretoboard.project import Project

RUN = {
    "results": {"quiz_2": {"alias": "quiz_2", "acc,none": 0.615, "acc_stderr,none": 0.02}},
    "n-shot": {"quiz_2": 5},
    "n-samples": {"quiz_2": {"original": 500, "effective": 200}},
    "config": {"model_args": "pretrained=Acme/Acme-1,token=hunter2", "limit": 200},
    "date": 1768964383.8,
    "lm_eval_version": "0.4.9",
}


@pytest.fixture
def imported(cli, project, tmp_path):
    def run(*flags, **changes):
        (tmp_path / "results.json").write_text(json.dumps(RUN | changes))
        outcome = cli("import", "lm-eval", tmp_path / "results.json", *flags, "--project", project)
        outcome.catalog = load(Project.at(project))
        outcome.values = {score.benchmark: score.value for score in outcome.catalog.scores}
        return outcome

    return run


def test_a_result_keeps_its_conditions_and_none_of_its_secrets(imported, project):
    (score,) = imported("--source-url", "https://example.com/run", "--reporter", "independent").catalog.scores
    assert (score.model, score.benchmark, score.value, score.stderr) == ("acme/acme-1", "quiz-2", 61.5, 2)
    assert (score.items, score.date, score.harness) == (200, date(2026, 1, 21), "lm-evaluation-harness 0.4.9")
    assert score.conditions == "5-shot, acc, part of the items only (limit 200)"
    assert score.source.reporter == "independent"
    assert "hunter2" not in (project / score.origin.path).read_text()


def test_each_metric_is_a_benchmark_of_its_own_in_old_files_and_new(imported):
    results = {
        "quiz_2": {"acc": 0.5, "acc_stderr": 0.1, "acc_norm": 0.6, "ppl": 0.9},
        "sums": {"exact_match,strict-match": 0.7, "exact_match_stderr,strict-match": "N/A"},
    }
    outcome = imported(results=results)
    assert outcome.values == {"quiz-2": 50, "quiz-2-acc-norm": 60, "sums-exact-match-strict-match": 70}
    assert "ppl of quiz_2 is not an accuracy" in outcome.err


@pytest.mark.parametrize("choices", [[["--task", "sums"], [], []], [[], ["--task", "sums"]]])
def test_a_run_imported_again_with_other_tasks_has_each_score_once(imported, choices):
    results = {"quiz_2": {"acc": 0.5}, "sums": {"acc": 0.7}}
    *_, last = (imported(*flags, results=results) for flags in choices)
    assert (last.code, sorted(score.value for score in last.catalog.scores)) == (0, [50, 70])


def test_a_group_stands_for_its_parts_unless_one_is_asked_for(imported):
    run = {
        "results": {"all": {"acc,none": 0.5}, "part": {"acc,none": 0.4}},
        "group_subtasks": {"all": ["part"], "part": []},
    }
    assert imported(**run).values == {"all": 50}
    assert imported("--task", "part", **run).values == {"all": 50, "part": 40}
    assert "did you mean 'part'?" in imported("--task", "parts", **run).err


@pytest.mark.parametrize(
    ("arguments", "model"),
    [
        ("pretrained=Acme/Acme-1,revision=step100", "acme/acme-1-step100"),
        ({"pretrained": "Acme/Acme-1", "peft": "Someone/Tuned"}, "someone/tuned"),
    ],
)
def test_a_checkpoint_or_an_adapter_is_not_credited_to_its_base(imported, arguments, model):
    assert [score.model for score in imported(config={"model_args": arguments}).catalog.scores] == [model]


@pytest.mark.parametrize("folder", ["/srv/me/acme-1", "./acme-1", "checkpoints/acme-1", r"C:\runs\acme-1"])
def test_a_local_folder_names_no_model(imported, folder):
    config = {"model_args": f"pretrained={folder}"}
    refused = imported(config=config)
    assert (refused.code, refused.values) == (1, {})
    assert "--model ID" in refused.err
    assert imported("--model", "acme-1", config=config).values == {"quiz-2": 61.5}


def test_a_run_with_no_page_cannot_claim_to_be_independent(imported):
    assert imported("--reporter", "independent").code == 2
    assert imported().catalog.scores[0].source.reporter == "secondary"


def test_a_later_run_in_a_file_of_the_same_name_adds_to_the_first(imported):
    imported()
    assert len(imported(results={"quiz_2": {"acc,none": 0.7}}).catalog.scores) == 2


def test_real_files_import_once_and_pass_check(cli, project, samples):
    files = sorted((samples / "lm-eval").glob("*.json"))
    assert cli("import", "lm-eval", *files, "--project", project).code == 0
    assert "0 files written" in cli("import", "lm-eval", *files, "--project", project).err
    values = {score.benchmark: score.value for score in load(Project.at(project)).scores}
    assert (values["sciq"], values["sciq-acc-norm"], values["math-rephrased-full"]) == (90.2, 85, 0.04)


@pytest.mark.parametrize(
    ("sort_keys", "shots"), [(False, ["3-shot", "2-shot", "0-shot"]), (True, ["shots unknown"] * 3)]
)
def test_a_list_of_shots_follows_the_order_of_the_run_if_the_file_still_has_it(
    cli, project, tmp_path, sort_keys, shots
):
    run = {
        "results": {"alpha": {"acc": 0.5}, "gamma": {"acc": 0.7}, "beta": {"acc": 0.6}},
        "versions": {"alpha": 1, "beta": 1, "gamma": 1},
        "config": {"model_args": "pretrained=acme/acme-1", "num_fewshot": [3, 2, 0]},
    }
    (tmp_path / "results.json").write_text(json.dumps(run, sort_keys=sort_keys))
    cli("import", "lm-eval", tmp_path / "results.json", "--project", project)
    found = {score.benchmark: score.conditions.split(",")[0] for score in load(Project.at(project)).scores}
    assert [found[task] for task in ("alpha", "beta", "gamma")] == shots


@pytest.mark.parametrize(
    ("arguments", "limit", "used", "conditions"),
    [
        ("", 1000, 500, "5-shot, acc"),
        ("", None, 20, "5-shot, acc, part of the items only (20 of 500)"),
        (",quantization=awq", None, 500, "5-shot, acc, quantized"),
    ],
)
def test_conditions_say_what_the_file_shows(imported, arguments, limit, used, conditions):
    config = {"model_args": f"pretrained=acme/acme-1{arguments}", "limit": limit}
    outcome = imported(config=config, **{"n-samples": {"quiz_2": {"original": 500, "effective": used}}})
    assert outcome.catalog.scores[0].conditions == conditions


def test_a_new_benchmark_runs_in_the_direction_that_the_file_states(imported):
    outcome = imported(results={"bias": {"acc,none": 0.2}}, higher_is_better={"bias": {"acc": False}})
    assert outcome.catalog.benchmarks["bias"].higher_is_better is False


def test_a_figure_written_as_text_is_read(imported):
    assert imported(results={"quiz_2": {"acc,none": "0.615"}}).values == {"quiz-2": 61.5}
