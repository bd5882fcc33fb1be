"""`import vllm` and `import sglang`."""

import csv
import json

import pytest

from paretoboard.loading.loader import load
from paretoboard.project import Project
from tests.builders import hardware, workload, write

FLAGS = {
    "model": "acme/acme-1",
    "hardware": "chip-1",
    "gpus": 4,
    "workload": "chat",
    "source_url": "https://example.com/run",
}
VLLM = {
    "date": "20261103-101252",
    "backend": "openai",
    "model_id": "/models/acme-1",
    "num_prompts": 10,
    "request_rate": "inf",
    "max_concurrency": 8,
    "completed": 10,
    "total_input_tokens": 8000,
    "total_output_tokens": 2000,
    "output_throughput": 400.0,
    "total_token_throughput": 2000.0,
    "median_ttft_ms": 150.0,
    "median_tpot_ms": 20.0,
    "p99_tpot_ms": 40.0,
    "median_itl_ms": 60.0,
    "generated_texts": ["a private answer"],
}
OLD_SGLANG = {
    "backend": "sglang",
    "request_rate": float("inf"),
    "max_concurrency": None,
    "concurrency": 7.4,
    "completed": 10,
    "total_input_tokens": 3000,
    "total_output_tokens": 1000,
    "total_output_tokens_retokenized": 990,
    "output_throughput": 800.0,
    "median_itl_ms": 10.0,
}


@pytest.fixture
def bring(cli, project, tmp_path):
    """Imports rows, or a file, with the usual flags; a flag set to None is left out."""

    def run(tool, *rows, file=None, **changes):
        if not file:
            file = tmp_path / "result.json"
            file.write_text("\n".join(row if isinstance(row, str) else json.dumps(row) for row in rows))
        flags = [f"--{key.replace('_', '-')}={value}" for key, value in (FLAGS | changes).items() if value]
        outcome = cli("import", tool, file, "--project", project, *flags)
        outcome.runs = load(Project.at(project)).serving
        return outcome

    return run


def stated(record):
    return record.model_dump(exclude_none=True)


def test_a_vllm_result_becomes_one_point_per_gpu_with_speed_from_tpot(bring):
    (run,) = bring("vllm", VLLM, model=None).runs
    assert (run.model, run.engine, str(run.date)) == ("acme/acme-1", "vLLM", "2026-11-03")
    assert [stated(point) for point in run.points] == [
        {
            "user_tok_s": 50,
            "total_tok_s_per_gpu": 500,
            "output_tok_s_per_gpu": 100,
            "ttft_ms": 150,
            "concurrency": 8,
            "gpus": 4,
            "failed_percent": 0,
        }
    ]


def test_an_old_sglang_result_is_labelled_as_itl_and_has_no_concurrency_limit(bring):
    (run,) = bring("sglang", OLD_SGLANG, date="2024-12-10").runs
    assert (run.engine, run.speed_latency, run.ttft_statistic) == ("SGLang", "itl", None)
    assert stated(run.points[0]) == {
        "user_tok_s": 100,
        "total_tok_s_per_gpu": 800,
        "output_tok_s_per_gpu": 200,
        "gpus": 4,
    }


def test_neither_generated_text_nor_server_settings_are_kept(bring, project):
    server = {"model_path": "/home/kim/acme-1", "version": "0.5.9", "api_key": "private-key"}
    bring("vllm", VLLM)
    runs = bring("sglang", OLD_SGLANG | {"server_info": server}, model=None, date="2026-11-03").runs
    assert [run.engine_version for run in runs] == ["0.5.9", None]
    written = "".join(path.read_text() for path in project.rglob("*.yaml"))
    assert "private" not in written
    assert "kim" not in written


def test_one_error_names_every_missing_flag(bring):
    outcome = bring("sglang", OLD_SGLANG, **dict.fromkeys(FLAGS))
    assert (outcome.code, outcome.runs) == (2, [])
    assert [line.split()[0] for line in outcome.err.splitlines()[1:]] == [
        "--model", "--hardware", "--gpus", "--workload", "--date", "--source-url",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ({"hardware": "chip-2"}, "did you mean 'chip-1'"),
        ({"model": "acme/acme-7"}, "did you mean 'acme/acme-1'"),
        ({"workload": "rag"}, "known: chat"),
        ({"date": "03/11/2026"}, "year-month-day"),
        ({"source_url": "my laptop"}, "not a web address"),
        ({"gpus": -1}, "--gpus"),
    ],
)
def test_a_wrong_flag_is_bad_usage(bring, flag, words):
    outcome = bring("vllm", VLLM, **flag)
    assert (outcome.code, outcome.runs) == (2, [])
    assert words in outcome.err


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"completed": 0, "failed": 10, "output_throughput": 0}, "10 of 10 requests failed"),
        ({"completed": 7}, "3 of 10 requests failed"),
        ({"errors": ["", "timeout"]}, "requests failed"),
        ({"median_tpot_ms": 0.0}, "no median_tpot_ms"),
        ({"output_throughput": float("nan")}, "no request gave any output"),
    ],
)
def test_a_failed_run_is_skipped_with_its_line_and_reason(bring, change, reason):
    outcome = bring("vllm", VLLM, VLLM | {"max_concurrency": 16} | change)
    assert [point.concurrency for point in outcome.runs[0].points] == [8]
    assert "result.json:2: " in outcome.err
    assert reason in outcome.err


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([VLLM, json.dumps(VLLM)[:-30]], "cut short"),
        ([OLD_SGLANG], "use `paretoboard import sglang`"),
        ([VLLM, {"results": {}}], ":2: file: this is not a result of vllm"),
        (["[1]"], "row 1"),
        (["[]"], "nothing to import"),
        ([VLLM | {"median_ttft_ms": "1,5"}], "median_ttft_ms: '1,5'"),
        ([VLLM | {"output_throughput": True}], "output_throughput"),
        ([VLLM | {"total_token_throughput": 1}], "output exceeds the total"),
        ([VLLM | {"date": "20261340-000000"}], "impossible date"),
    ],
)
def test_a_truncated_or_wrong_file_writes_nothing(bring, rows, words):
    outcome = bring("vllm", *rows)
    assert (outcome.code, outcome.runs) == (1, [])
    assert words in outcome.err


def test_a_sweep_imported_file_by_file_makes_one_record(bring):
    bring("vllm", VLLM)
    (run,) = bring("vllm", VLLM | {"max_concurrency": 16}).runs
    assert [point.concurrency for point in run.points] == [8, 16]
    assert "0 files written, 1 unchanged" in bring("vllm", VLLM).err


def test_importing_again_corrects_the_gpus_and_the_source(bring):
    bring("vllm", VLLM)
    (run,) = bring("vllm", VLLM, gpus=8, source_url="https://example.com/right").runs
    assert (run.source.url, [point.gpus for point in run.points]) == ("https://example.com/right", [8])


def test_a_corrected_run_of_a_sweep_leaves_its_first_record(bring):
    bring("vllm", VLLM, VLLM | {"max_concurrency": 16})
    runs = bring("vllm", VLLM, gpus=8, source_url="https://example.com/right").runs
    assert sorted((p.concurrency, p.gpus) for run in runs for p in run.points) == [(8, 8), (16, 4)]


def test_a_run_is_not_recorded_under_two_conditions(bring):
    (first,) = bring("vllm", VLLM, precision="fp4").runs
    outcome = bring("vllm", VLLM, precision="fp8")
    assert (outcome.code, [run.precision for run in outcome.runs]) == (1, ["fp4"])
    assert f"{first.origin.path} holds the same measurements" in outcome.err


def test_another_day_source_or_statistic_takes_its_own_record(bring):
    bring("vllm", VLLM, VLLM | {"date": "20261104-000000"})
    bring("vllm", VLLM | {"max_concurrency": 16}, source_url="https://example.com/other")
    runs = bring("vllm", VLLM, statistic="p99").runs
    assert sorted((run.date.day, run.speed_statistic, run.points[0].user_tok_s) for run in runs) == [
        (3, "median", 50), (3, "median", 50), (3, "p99", 25), (4, "median", 50),
    ]  # fmt: skip


def test_traffic_unlike_the_workload_is_pointed_out(bring, project):
    write(project, {"workloads/long": workload(input_tokens=8192, output_tokens=200)})
    assert "averaged 800 tokens in and 200 out" in bring("vllm", VLLM, workload="long").err
    other = VLLM | {"max_concurrency": 16}
    assert "averaged" not in bring("vllm", other).err
    assert "averaged 1,600" in bring("vllm", other, other | {"total_input_tokens": 16000}).err


def test_unlike_traffic_stays_noted_in_the_record_when_like_points_join_it(bring, project):
    write(project, {"workloads/long": workload(input_tokens=8192, output_tokens=200)})
    bring("vllm", VLLM, workload="long")
    like = VLLM | {"total_input_tokens": 81920, "max_concurrency": 16}
    (run,) = bring("vllm", like, workload="long").runs
    assert len(run.points) == 2
    assert "800 tokens in and 200 out" in run.note


def test_an_unknown_model_is_not_only_steered_to_a_similar_one(bring):
    assert (
        "add its record under data/models/, or did you mean" in bring("vllm", VLLM, model="acme/acme-7").err
    )


@pytest.mark.parametrize("index", range(8))
def test_real_files_give_what_they_state(bring, project, samples, index):
    with (samples / "expected_serving.csv").open() as table:
        expected = list(csv.DictReader(table))[index]
    tool = expected["file"].partition("/")[0]
    names = ["b200", "b300", "gb200", "gb300", "h100", "h200", "mi300x", "mi325x", "mi355x"]
    write(project, {f"hardware/{name}": hardware(name) for name in names})
    outcome = bring(tool, file=samples / expected["file"], gpus=1, date="2025-10-18")
    points = [point for run in outcome.runs for point in run.points]
    if expected["outcome"] == "refused":
        assert (outcome.code, points) == (1, [])
        return
    assert (outcome.code, len(points)) == (0, int(expected["runs"]))
    (first,) = (p for p in points if p.ttft_ms == pytest.approx(float(expected["median_ttft_ms"])))
    assert first.output_tok_s_per_gpu == pytest.approx(float(expected["output_tok_s"]))
    assert str(first.concurrency or "") == expected["concurrency"]
