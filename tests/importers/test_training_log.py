import json
import math

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from paretoboard.analysis.study import studies
from paretoboard.importers.training_log import entries
from paretoboard.loading.loader import load
from paretoboard.project import Project

REWARD = ("--metric", "reward")


@pytest.fixture
def run(cli, project, tmp_path):
    """Imports files, given as `{name: text}`, into the study `trial`."""

    def run(files, *flags):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        paths = [tmp_path / name for name in files]
        common = ["--project", project, "--study", "trial", "--model", "acme/acme-1"]
        return cli("import", "training-log", *paths, *common, *flags)

    return run


@pytest.fixture
def imported(run, project):
    """The curves that an import gives, by arm and metric."""

    def imported(files, *flags):
        outcome = run(files, *(flags or REWARD))
        assert outcome.code == 0, outcome.err
        arms = studies(load(Project.at(project)))["trial"].arms.values()
        return {(arm.id, curve.metric): curve for arm in arms for curve in arm.curves}

    return imported


def points(curves):
    return {key: dict(curve.points) for key, curve in curves.items()}


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def table(*rows, header="step,reward"):
    return "\n".join([header, *(",".join(map(str, row)) for row in rows)])


HISTORY = [{"step": 1, "reward": 0.5}, {"step": 2, "reward": 1250.75}]


@pytest.mark.parametrize(
    "content",
    [
        "step,reward\n1,0.5\n2,1250.75\n",
        "\ufeffStep;Reward\r\n1;0,5\r\n2;1.250,75\r\n",
        'My run\n\nstep\treward\n1.0\t5e-1\n\n2.0\t"1,250.75"\n'.encode("utf-16"),
        "step,reward\n2,1250.75\n1,0.5\n",
        ",_step,train/global_step,reward\n0,10,1,0.5\n1,20,2,1250.75\n",
        "step,tag,value\n1,reward,0.5\n1,loss,9\n2,reward,1250.75\n",
        lines(*HISTORY),
        lines({"config": {"lr": 1}}, {"_step": 1, "reward": "0.5"}, {"_step": 2, "reward": 1250.75}),
        json.dumps(HISTORY),
        json.dumps(
            {"global_step": 2, "log_history": [*HISTORY, {"step": 2, "train_runtime": 9}], "z": 1}, indent=2
        ),
    ],
)
def test_the_same_log_reads_alike_in_every_format(imported, content):
    assert points(imported({"a.log": content})) == {("a", "reward"): {1: 0.5, 2: 1250.75}}


def test_json_is_read_across_the_chunks_in_which_it_arrives(imported, monkeypatch):
    monkeypatch.setattr(entries, "_CHUNK", 23)
    history = [{"step": step, "reward": step / 4} for step in range(40)]
    files = {"a.json": json.dumps({"log_history": history}, indent=1), "b.jsonl": lines(*history)}
    assert list(points(imported(files)).values()) == [{step: step / 4 for step in range(40)}] * 2


def test_nested_keys_are_columns(imported):
    log = lines({"step": 1, "data": {"critic/score": 3}})
    assert points(imported({"a.jsonl": log}, "--metric", "r=data/critic/score")) == {("a", "r"): {1: 3}}


def test_each_run_of_a_weights_and_biases_chart_is_an_arm(imported):
    columns = [f'"{name} - train/reward{band}"' for name in ("a - 1", "b") for band in ("", "__MIN", "__MAX")]
    log = table((1, 2, 0, 9, "", "", ""), (2, 3, 0, 9, 5, 0, 9), header=",".join(['"Step"', *columns]))
    assert points(imported({"wandb_export.csv": log}, "--metric", "reward=train/reward")) == {
        ("a-1", "reward"): {1: 2, 2: 3},
        ("b", "reward"): {2: 5},
    }


def test_tensorboard_files_of_one_run_are_mapped_by_their_names(imported):
    header = "Wall time,Step,Value"
    files = {
        "reward.csv": table((1.7e9, 1, 0.5), (1.7e9 + 60, 2, 0.6), header=header),
        "tag-kl.csv": table((1.7e9, 1, -0.1), header=header),
    }
    flags = ["--metric", "kl=tag-kl.csv", "--metric", "elapsed=Wall time", "--unit", "elapsed=s"]
    assert points(imported(files, "--arm", "A", *REWARD, *flags)) == {
        ("a", "reward"): {1: 0.5, 2: 0.6},
        ("a", "kl"): {1: -0.1},
        ("a", "elapsed"): {1: 0, 2: 60},
    }


def test_files_with_a_name_that_every_run_has_are_named_after_their_folders(imported):
    files = {f"{name}/checkpoint-9/trainer_state.json": json.dumps({"log_history": HISTORY}) for name in "xy"}
    assert list(imported(files)) == [("x", "reward"), ("y", "reward")]


def test_a_sparse_column_keeps_its_own_steps_and_a_blank_is_not_zero(imported):
    log = table((1, 0.1, 15), (2, 0.2, ""), (3, 0.3, "None"), (4, 0.4, 0), header="step,reward,acc")
    assert points(imported({"a.csv": log}, *REWARD, "--metric", "acc"))["a", "acc"] == {1: 15, 4: 0}


def test_a_divergence_ends_the_curve_and_is_recorded(imported):
    log = lines(*({"step": step, "reward": v} for step, v in enumerate([1, 1e30, math.inf, math.nan, "NaN"])))
    curve = imported({"a.jsonl": log})["a", "reward"]
    assert (dict(curve.points), curve.summary.diverged_at) == ({0: 1, 1: 1e30}, 2)


def test_a_restart_replaces_the_steps_that_it_went_back_on_in_sparse_columns_too(run, imported):
    rows = [(1, 1, ""), (2, 2, 20), (3, 3, ""), (4, 4, 40), (5, "nan", ""), (3, 30, ""), (4, 40, "")]
    files = {"a.csv": table(*rows, header="step,reward,acc")}
    assert "3 rows were replaced" in run(files, *REWARD).err
    assert points(imported(files, *REWARD, "--metric", "acc")) == {
        ("a", "reward"): {1: 1, 2: 2, 3: 30, 4: 40},
        ("a", "acc"): {2: 20},
    }


def test_an_evaluation_logged_late_is_no_restart(imported):
    log = lines(*({"step": step, "reward": step} for step in (1, 2, 3)), {"step": 1, "acc": 9})
    found = points(imported({"a.jsonl": log}, *REWARD, "--metric", "acc"))
    assert found == {("a", "reward"): {1: 1, 2: 2, 3: 3}, ("a", "acc"): {1: 9}}


def test_a_run_resumed_in_a_second_file_is_one_arm(imported):
    files = {"1.csv": table((1, 1), (2, 2), (3, 3), (4, 4)), "2.csv": table((2, 20), (3, 30))}
    assert points(imported(files, "--arm", "a", *REWARD)) == {("a", "reward"): {1: 1, 2: 20, 3: 30}}


def test_files_in_the_order_of_a_shell_lose_no_steps(imported):
    files = {
        "1.csv": table((1, 1), (2, 2), (3, 3)),
        "10.csv": table((5, 500), (6, 600)),
        "2.csv": table((3, 30), (4, 40), (5, 50)),
    }
    expected = {1: 1, 2: 2, 3: 30, 4: 40, 5: 500, 6: 600}
    assert points(imported(files, "--arm", "a", *REWARD)) == {("a", "reward"): expected}


def test_an_earlier_checkpoints_copy_of_the_log_is_no_restart(imported):
    files = {"1000.csv": table((500, 1), (1000, 2)), "500.csv": table((500, 1))}
    assert points(imported(files, "--arm", "a", *REWARD)) == {("a", "reward"): {500: 1, 1000: 2}}


def test_a_second_restart_may_go_back_further_than_the_first(imported):
    files = {"a.csv": table((1, 1), (2, 2), (3, 3)), "b.csv": table((3, 30)), "c.csv": table((2, 200))}
    assert points(imported(files, "--arm", "a", *REWARD)) == {("a", "reward"): {1: 1, 2: 200}}


def test_half_a_last_line_is_passed_over_and_said(run):
    outcome = run({"a.jsonl": lines(*HISTORY) + '{"step": 3, "rew'}, *REWARD)
    assert (outcome.code, "a.jsonl:3: the last line is cut short" in outcome.err) == (0, True)


def test_the_summary_is_of_the_full_log_and_the_thinned_curve_keeps_the_spike(imported):
    values = [(step % 10 == 0) * 7 + (2 if step <= 2500 else 6) for step in range(1, 5001)]
    values[1233] = 900
    curve = imported({"a.csv": table(*enumerate(values, 1))}, "--metric", "kl=reward", "--window", 1000)[
        "a", "kl"
    ]
    summary = curve.summary
    assert (summary.readings, summary.first_median, summary.last_median) == (5000, 2, 6)
    assert (len(curve.points) < 400, dict(curve.points)[1234]) == (True, 900)


def test_only_quality_can_collapse(imported):
    flags = (*REWARD, "--metric", "loss", "--metric", "wins", "--kind", "wins=quality")
    log = table(*((step, v, v, v) for step, v in enumerate([8, 9, 1, 1])), header="step,reward,loss,wins")
    collapsed = [
        metric for (_, metric), curve in imported({"a.csv": log}, *flags).items() if curve.summary.collapse
    ]
    assert collapsed == ["reward", "wins"]


def test_conditions_and_source_come_from_flags_and_a_second_import_adds_an_arm(run, project):
    flags = ["--kernels", "aligned", "--policy-lag", 8, "--asynchronous", "--hardware", "Chip 1"]
    run(
        {"a.csv": table((1, 1))},
        *REWARD,
        "--unit",
        "reward=%",
        *flags,
        "--source-url",
        "https://example.com/a",
    )
    assert run({"b.csv": table((1, 2))}, *REWARD, "--baseline", "a").code == 0
    found = studies(load(Project.at(project)))["trial"]
    a, b = found.arms.values()
    assert (found.hardware, found.baseline, found.metrics["reward"].unit) == ("chip-1", "a", "%")
    assert (a.kernels, a.policy_lag, a.synchronous, b.synchronous) == ("aligned", 8, False, None)
    assert (a.curves[0].source.url, b.curves[0].source.own_run) == ("https://example.com/a", True)


def test_importing_again_changes_nothing(run):
    run({"a.csv": table((1, 1 / 3))}, *REWARD)
    assert "0 files written, 1 unchanged" in run({"a.csv": table((1, 1 / 3))}, *REWARD).err


LOG = table((1, 1, 2), header="step,Reward/mean,loss")


@pytest.mark.parametrize(
    ("content", "flags", "code", "words"),
    [
        (LOG, (), 1, "the columns are step, Reward/mean and loss; map one"),
        (LOG, REWARD, 1, "the columns are step, Reward/mean and loss; did you mean 'Reward/mean'?"),
        (LOG, ("--metric", "loss", "--metric", "kl"), 1, "kl: no column has this name"),
        (
            lines({"t": 1, "reward": 1}),
            REWARD,
            1,
            "the columns are t and reward; name the column that counts",
        ),
        (table((1, 1), (2, "high")), REWARD, 1, "a.log:3: reward: 'high' is not a plain number"),
        (table((1, '"1,234"')), REWARD, 1, "a.log:2: reward: '1,234' could mean 1234 or 1.234"),
        (lines({"step": 1, "reward": True}), REWARD, 1, "'True' is not a plain number"),
        (table((1.5, 1)), REWARD, 1, "a.log:2: step: '1.5' is not a whole number of steps"),
        (table((1, "nan")), REWARD, 1, "reward: this column has no finite number"),
        (lines(*HISTORY) + '{"step": 3, "re\n' + lines(*HISTORY), REWARD, 1, "a.log:3: json: broken JSON"),
        (json.dumps({"log_history": HISTORY})[:-2], REWARD, 1, "broken JSON"),
        ("", REWARD, 1, "it is empty"),
        (table((1, 140)), (*REWARD, "--unit", "reward=%"), 1, "140 is not between 0 and 100"),
        (LOG, ("--metric", "step-time=loss"), 2, "--unit step-time=...: a metric of kind step_time needs"),
        (LOG, ("--metric", "loss", "--kind", "loss=qualty"), 2, "did you mean 'quality'?"),
        (LOG, ("--metric", "loss", "--unit", "los=s"), 2, "did you mean 'loss'?"),
        (LOG, ("--metric", "loss", "--model", "acme/acme1x"), 2, "did you mean 'acme/acme-1'?"),
        (LOG, ("--metric", "loss", "--study", "../up"), 2, "cannot be an id"),
        (LOG, ("--metric", "loss", "--arm", "a", "--arm", "b"), 2, "once for each"),
    ],
)
def test_a_fault_is_explained_and_nothing_is_written(run, project, content, flags, code, words):
    outcome = run({"a.log": content}, *flags)
    assert (outcome.code, words in outcome.err) == (code, True), outcome.err
    assert not (project / "data/training").exists()


PIECES = [
    *'{}[],:"\n;\t-.0 ',
    "step",
    "reward",
    '"step":1',
    '"reward":',
    "log_history",
    "NaN",
    "1e999",
    "9" * 400,
]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from([b"", b"step,reward\n1,", b'{"step":1,"reward":', b'{"log_history":[']),
    st.binary(max_size=40) | st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode),
)
def test_any_bytes_give_a_record_or_a_problem(run, start, content):
    outcome = run({"a.log": start + content}, *REWARD, "--dry-run")
    assert "points:" in outcome.out if outcome.code == 0 else "a.log:" in outcome.err


def test_the_sample_with_a_collapse_and_a_sparse_evaluation(imported, samples):
    log = (samples / "training-log/rasbt_7_5_plus_kl_collapse.csv").read_bytes()
    curves = imported({"a.csv": log}, "--metric", "accuracy=eval_acc", "--metric", "kl=kl_loss")
    accuracy = curves["a", "accuracy"].summary
    assert (accuracy.readings, accuracy.peak, accuracy.collapse.after, accuracy.collapse.by) == (
        11,
        40.8,
        50,
        100,
    )
    assert curves["a", "kl"].points[0] == (1, -0.09671)


def test_the_sample_in_json_lines(imported, samples):
    log = (samples / "training-log/tinker_arithmetic_metrics.jsonl").read_bytes()
    curve = imported({"a.jsonl": log}, "--metric", "reward=env/all/reward/total")["a", "reward"]
    assert (len(curve.points), curve.points[0], curve.summary.collapse) == (100, (0, 0.67625), None)
