"""A whole run: its record, its stops, its resumption and what it keeps private."""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from decimal import Decimal

import pytest

from paretoboard.errors import UsageError
from paretoboard.project import BUNDLED
from paretoboard.runner.endpoint import endpoint_at
from tests.builders import TODAY, offer, prices, write
from tests.runner.stub import Response, answer, error, serving

KEY = "sk-or-v1-not-a-real-key-0123456789"


def everything_in(folder):
    return "".join(path.read_text() for path in folder.rglob("*") if path.is_file())


def test_every_model_gets_every_task_as_often_as_asked(bench):
    bench.suite(tasks=3, synthetic=True)
    bench.stub.reply = lambda request: answer("billing" if request.body["model"] == "good" else "sales")
    outcome = bench.run("--model", "bad", "--repeats", 2, model="good")
    (record,) = bench.records
    assert {result.model: [trial.outcome for trial in result.trials] for result in record.results} == {
        "good": ["pass"] * 6,
        "bad": ["fail"] * 6,
    }
    assert (record.suite, record.date, record.stopped_early) == ("triage", TODAY, False)
    assert (record.source.own_run, record.source.flags) == (True, ["synthetic"])
    assert (outcome.code, len(bench.stub.requests)) == (0, 12)
    assert f"new: {record.origin.path}" in outcome.out


def test_requests_run_at_once_up_to_the_bound(bench):
    def reply(request):
        if len(bench.stub.requests) == 3:
            threading.Timer(0.1, bench.stub.released.set).start()
        return Response(answer().body, delay=60)

    bench.suite(tasks=9)
    bench.stub.reply = reply
    bench.run("--concurrency", 3)
    assert (bench.stub.most_open, bench.records[0].concurrency) == (3, 3)


@pytest.mark.parametrize(
    ("response", "said"),
    [
        (error(401), "refused the key"),
        (error(401, status=200), "refused the key"),
        (error(402, metadata={"limit_source": "openrouter_credits"}), "no credit left"),
        (error(402, metadata={"limit_source": "openrouter_key_limit"}), "no credit left"),
        (error(402), "no credit left"),
        (error("insufficient_quota", status=429), "no credit left"),
        (error(404), "does not serve acme/acme-1"),
        (error(429, headers={"Retry-After": "86400"}), "a wait of 86,400 s"),
    ],
)
def test_a_fault_of_the_account_stops_the_run_at_once_and_counts_against_no_model(bench, response, said):
    bench.suite(tasks=20)
    bench.stub.reply = lambda request: response
    outcome = bench.run("--concurrency", 2)
    assert (outcome.code, bench.records) == (1, [])
    assert said in outcome.err
    assert len(bench.stub.requests) <= 2


def test_a_run_that_ran_out_of_credit_is_marked_and_then_completed(bench):
    bench.suite(tasks=4)
    bench.stub.script = [answer(), answer(), error(402)]
    assert bench.run("--concurrency", 1).code == 1
    assert (bench.records[0].stopped_early, len(bench.trials)) == (True, 2)
    assert bench.run().code == 0
    assert (bench.records[0].stopped_early, len(bench.trials), len(bench.stub.requests)) == (False, 4, 5)


def test_a_server_that_is_down_stops_the_run(bench):
    with serving() as gone:
        bench.stub = gone
    outcome = bench.run()
    assert (outcome.code, bench.records) == (1, [])
    assert "cannot be reached" in outcome.err


def test_max_cost_is_not_passed_at_any_concurrency_and_covers_the_whole_run(bench):
    bench.suite(tasks=30)
    bench.stub.reply = lambda request: answer(cost=0.01)
    outcome = bench.run("--max-cost", "0.055", "--concurrency", 16)
    assert (outcome.code, sum(trial.cost for trial in bench.trials)) == (1, Decimal("0.05"))
    assert "--max-cost" in outcome.err
    bench.run("--max-cost", "0.08")
    assert len(bench.stub.requests) == 8
    assert bench.run("--max-cost", "0.30").code == 0


def test_max_cost_sets_money_aside_for_a_request_of_unknown_cost(bench):
    bench.suite(tasks=9)
    bench.stub.script = [answer(), answer(cost=None), answer(cost=None)]
    bench.run("--max-cost", "0.004")
    assert len(bench.stub.requests) == 4


def test_max_cost_stops_a_run_whose_costs_cannot_be_known(bench):
    bench.suite(tasks=9)
    bench.stub.reply = lambda request: answer(cost=None)
    outcome = bench.run("--max-cost", 1)
    assert (outcome.code, len(bench.stub.requests)) == (1, 1)
    assert "cannot be kept" in outcome.err


def start(bench, *more):
    command = [sys.executable, "-m", "paretoboard", *bench.arguments(*more)]
    environment = os.environ | {"PYTHONPATH": str(BUNDLED / "generator")}
    return subprocess.Popen(
        command, env=environment, text=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )


def test_after_a_kill_the_same_command_pays_only_for_what_was_not_saved(bench):
    bench.suite(tasks=6)
    bench.stub.script = [answer(), answer(), answer(), Response(hang=True)]
    with start(bench, "--concurrency", 1) as process:
        try:
            bench.stub.wait_for(4)
            assert "another `paretoboard run`" in bench.run().err
        finally:
            process.kill()
    (journal,) = bench.project.glob(".paretoboard/runs/triage/*.jsonl")
    journal.write_bytes(journal.read_bytes() + b'{"seconds":0.2,"te')
    assert bench.run("--concurrency", 1).code == 0
    prompts = [request.prompt for request in bench.stub.requests]
    assert len(prompts) == 7
    assert not set(prompts[:3]) & set(prompts[3:])
    assert [trial.task for trial in bench.trials] == ["t1", "t2", "t3", "t4", "t5", "t6"]
    assert "unchanged: " in bench.run().out


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(("presses", "saved"), [(1, 2), (2, 1)])
def test_ctrl_c_waits_for_requests_in_flight_unless_pressed_again(bench, presses, saved):
    bench.suite(tasks=6)
    bench.stub.script = [answer(), Response(answer().body, delay=120)]
    with start(bench, "--concurrency", 1) as process:
        bench.stub.wait_for(2)
        process.send_signal(signal.SIGINT)
        assert any("Stopping" in line for line in process.stderr)
        process.send_signal(signal.SIGINT) if presses == 2 else bench.stub.released.set()
        said = process.stderr.read()
    assert (process.returncode, len(bench.trials), len(bench.stub.requests)) == (1, saved, 2)
    assert "stopped: interrupted" in said


@pytest.mark.parametrize("change", [{"system": "Be brief"}, {"tasks": 3}, {"temperature": 1}])
def test_a_change_to_what_is_sent_starts_a_run_of_its_own(bench, change):
    bench.suite(tasks=2)
    bench.run()
    bench.suite(**{"tasks": 2} | change)
    bench.stub.reply = lambda request: answer("sales")
    bench.run()
    outcomes = sorted([trial.outcome for trial in record.results[0].trials] for record in bench.records)
    assert outcomes == [["fail"] * change.get("tasks", 2), ["pass"] * 2]


def test_a_changed_grader_grades_every_saved_output_again_for_nothing(bench):
    bench.suite(tasks=2)
    bench.run()
    before = bench.records[0].fingerprint
    bench.suite(tasks=2, expect={"exact": "sales"})
    bench.run()
    assert ([trial.outcome for trial in bench.trials], len(bench.stub.requests)) == (["fail", "fail"], 2)
    assert bench.records[0].fingerprint != before


def test_a_model_or_a_repeat_is_added_to_a_run_and_a_mistyped_one_drops_out(bench):
    bench.stub.script = [error(400, "not a valid model ID")]
    assert bench.run(model="frist").code == 1
    bench.run(model="first")
    bench.run("--repeats", 2, model="second")
    assert {result.model: len(result.trials) for result in bench.records[0].results} == {
        "first": 1,
        "second": 2,
    }
    assert len(bench.stub.requests) == 4


def test_a_new_run_never_replaces_an_earlier_record(bench):
    bench.run()
    bench.run("--fresh")
    shutil.rmtree(bench.project / ".paretoboard")
    bench.run()
    assert (len(bench.records), len(bench.stub.requests)) == (3, 3)


def test_errors_are_tried_again_only_when_asked_and_keep_their_cost(bench):
    bench.stub.script = [answer("", cost=0.0005)]
    bench.run("--retries", 0)
    bench.run()
    assert [trial.outcome for trial in bench.trials] == ["error"]
    bench.run("--retry-errors")
    assert [(trial.outcome, trial.cost) for trial in bench.trials] == [("pass", Decimal("0.0015"))]


def test_a_key_that_the_server_repeats_reaches_no_file_and_no_output(bench, monkeypatch):
    monkeypatch.setenv("OPENROUTER_API_KEY", f"{KEY}\n")
    bench.suite(tasks=3)
    bench.stub.script = [answer(f"you sent {KEY}"), error(400, f"bad {KEY}"), error(401, f"{KEY} is wrong")]
    outcome = bench.run("--keep-outputs", "--concurrency", 1)
    assert bench.stub.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert "[key] is wrong" in outcome.err
    assert KEY not in everything_in(bench.project) + outcome.out + outcome.err


@pytest.mark.parametrize(
    ("url", "variables", "key"),
    [
        ("https://openrouter.ai/api/v1", {"OPENROUTER_API_KEY": "a", "OPENAI_API_KEY": "b"}, "a"),
        ("https://openrouter.ai/api/v1", {"OPENAI_API_KEY": "sk-proj-b"}, ""),
        ("https://openrouter.ai/api/v1", {"OPENAI_API_KEY": "sk-or-b"}, "sk-or-b"),
        ("https://example.com/v1", {"OPENROUTER_API_KEY": "a", "OPENAI_API_KEY": "b"}, "b"),
        ("https://example.com/v1", {"OPENROUTER_API_KEY": "a"}, ""),
    ],
)
def test_a_key_is_chosen_for_the_service_that_it_belongs_to(url, variables, key):
    assert endpoint_at(url, variables).key == key


def test_openrouter_without_a_key_is_bad_usage():
    with pytest.raises(UsageError, match="set OPENROUTER_API_KEY"):
        endpoint_at("https://openrouter.ai/api/v1", {}).require_key()


@pytest.mark.parametrize(
    "url", ["localhost:8000", "http://me:secret@example.com", "http://example.com?key=secret"]
)
def test_a_bad_address_is_refused_without_being_repeated(url):
    with pytest.raises(UsageError, match="--base-url") as refusal:
        endpoint_at(url, {})
    assert "secret" not in str(refusal.value)


def test_outputs_and_the_servers_words_stay_out_of_the_records_unless_asked_for(bench):
    bench.suite(tasks=2)
    bench.stub.script = [answer("private words"), error(400, "private: prompt is too long")]
    bench.run()
    assert "private" not in everything_in(bench.project / "data")
    assert (bench.project / ".paretoboard/runs/.gitignore").read_text() == "*\n"
    bench.run("--keep-outputs")
    assert {trial.output for trial in bench.trials} == {"private words", None}


def test_failures_shows_each_output_that_did_not_pass_with_its_reason(bench):
    bench.suite(tasks=2)
    bench.stub.reply = lambda request: answer("billing" if request.prompt == "Question 1" else "sales\x1b[2J")
    bench.run()
    show = ["failures", "triage", "--project", bench.project]
    assert bench.cli(*show).out.splitlines() == [
        "fail: t2, repeat 1, acme/acme-1",
        "  prompt  Question 2",
        "  output  sales\\x1b[2J",
        "  reason  expected exactly 'billing'",
        "",
    ]
    assert [one["output"] for one in json.loads(bench.cli(*show, "--json").out)] == ["sales\x1b[2J"]
    assert bench.cli(*show, "--task", "t1").out == ""
    assert "did you mean 'acme/acme-1'" in bench.cli(*show, "--model", "acme-1").err


def test_failures_before_any_run_says_so(bench):
    outcome = bench.cli("failures", "triage", "--project", bench.project)
    assert (outcome.code, "no run of 'triage'" in outcome.err) == (1, True)


@pytest.mark.parametrize(
    "flags",
    [
        ["--max-cost", "nan"],
        ["--max-cost", "0"],
        ["--timeout", "nan"],
        ["--extra-body", "[]"],
        ["--extra-body", '{"stream": true}'],
        ["--model", " "],
        ["--repeats", "1000000000"],
    ],
)
def test_a_bad_flag_is_bad_usage_and_nothing_is_sent(bench, flags):
    assert (bench.run(*flags).code, bench.stub.requests) == (2, [])


def test_a_project_that_could_not_take_the_record_is_refused_before_spending(bench):
    bench.run()
    (record,) = bench.project.glob("data/evals/triage/*")
    record.write_text(record.read_text().partition("\n")[2])
    outcome = bench.run("--repeats", 2)
    assert (outcome.code, len(bench.stub.requests), "so it is kept" in outcome.err) == (1, 1, True)


def test_a_folder_that_is_no_project_is_refused_before_spending(bench, tmp_path):
    outcome = bench.cli("run", "example", "--model", "m", "--base-url", bench.stub.url, "--project", tmp_path)
    assert (outcome.code, bench.stub.requests, "no data folder" in outcome.err) == (1, [], True)


def test_other_records_are_read_only_for_a_price_and_then_only_the_providers(bench):
    broken = "provider: other\noffers: broken\nsource: {url: 'https://example.com', checked: 2026-12-01}"
    write(bench.project, {"prices/acme": prices(offer()), "prices/other": broken})
    assert bench.run().code == bench.run("--repeats", 2, "--max-cost", 1, "--provider", "acme").code == 0
    outcome = bench.run("--repeats", 3, "--max-cost", 1, "--provider", "other")
    assert (outcome.code, len(bench.stub.requests), "other.yaml:2" in outcome.err) == (1, 2, True)
