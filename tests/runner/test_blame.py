"""Faults of the account, the endpoint or the suite, which must cost no model a point and no user money."""

import json
import shutil
from pathlib import Path
from time import time

import pytest

from paretoboard.runner import graders, publishing
from paretoboard.runner.endpoint import Endpoint
from paretoboard.runner.replies import read_reply
from tests.builders import offer, prices, write
from tests.runner.stub import Response, answer, error

RELEASED = Path(__file__).with_name("released")
LOST = [Response(drop=True), Response(hang=True)]


@pytest.mark.parametrize("lost", LOST)
def test_a_lost_request_with_no_known_worst_case_ends_a_capped_run_for_good(bench, lost):
    bench.suite(tasks=20)
    bench.stub.reply = lambda request: lost
    for _ in range(2):
        outcome = bench.run("--timeout", 0.3, "--max-cost", 0.6)
        assert (outcome.code, len(bench.stub.requests), "cannot be kept" in outcome.err) == (1, 1, True)


def test_a_lost_request_counts_at_its_token_limit_even_after_a_cheap_answer(bench):
    write(bench.project, {"prices/acme": prices(offer(input=0, output=500))})
    bench.suite(tasks=20, max_tokens=1000)
    bench.stub.script, bench.stub.reply = [answer()], lambda request: LOST[0]
    outcome = bench.run("--max-cost", "0.5015")
    assert (len(bench.stub.requests), "$0.501 is spent with 1 of unknown" in outcome.err) == (2, True)


def test_a_first_reply_of_no_cost_does_not_open_the_gate(bench):
    bench.suite(tasks=20)
    bench.stub.script, bench.stub.reply = [answer(cost=0)], lambda request: answer(cost=0.5)
    assert (bench.run("--max-cost", 0.6).code, len(bench.stub.requests)) == (1, 2)


def test_openai_is_sent_the_newer_name_of_the_token_limit(bench):
    bench.suite(max_tokens=50)
    bench.run("--provider", "openai")
    (request,) = bench.stub.requests
    assert (request.body["max_completion_tokens"], "max_tokens" in request.body) == (50, False)


def test_a_token_limit_in_the_extra_body_replaces_the_suites_under_either_name(bench):
    bench.suite(max_tokens=50)
    bench.run("--extra-body", '{"max_completion_tokens": 80}')
    (request,) = bench.stub.requests
    assert (request.body["max_completion_tokens"], "max_tokens" in request.body) == (80, False)
    assert bench.records[0].conditions.startswith("max_completion_tokens 80, through")


def test_a_journal_keeps_its_name_though_the_suites_token_limit_is_replaced(bench):
    bench.suite(max_tokens=50)
    bench.run("--extra-body", '{"max_tokens": 50, "max_completion_tokens": 80}')
    assert "Resuming" in bench.run("--extra-body", '{"max_completion_tokens": 80}').err


def test_another_host_gets_the_newer_name_once_it_asks_for_it(bench):
    said = "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead."
    bench.suite(tasks=2, max_tokens=50)
    bench.stub.reply = lambda request: error(400, said) if "max_tokens" in request.body else answer()
    bench.run("--concurrency", 1)
    assert ([trial.outcome for trial in bench.trials], len(bench.stub.requests)) == (["pass"] * 2, 3)


XAI_LIMIT = "Your team has either used all available credits or reached its monthly spending limit."
TOMORROW = {"X-RateLimit-Reset": str(int(time() + 86_400) * 1000)}


@pytest.mark.parametrize(
    "limit",
    [
        error(403, "Key limit exceeded (total limit)"),
        Response({"code": "permission-denied", "error": XAI_LIMIT}, 403),
        error(403, "In words that nobody has seen"),
        error(429, headers=TOMORROW),
        error(429, metadata={"headers": TOMORROW}),
    ],
)
def test_an_accounts_limit_stops_the_run_and_is_no_error_of_the_model(bench, limit):
    bench.suite(tasks=5)
    bench.stub.script = [answer(), limit]
    assert (bench.run("--concurrency", 1).code, len(bench.stub.requests)) == (1, 2)
    assert [trial.outcome for trial in bench.trials] == ["pass"]


@pytest.mark.parametrize(
    "refusal",
    [
        error(400, "Unsupported parameter: top_k"),
        error(403, "Blocked by a firewall"),
        error(413, "Request too large on tokens per minute"),
        error(422),
        error(400, status=200),
        Response(answer(cost=0).body, headers={"X-OpenRouter-Cache-Status": "HIT"}),
    ],
)
def test_a_refusal_that_is_not_known_to_be_about_the_task_is_not_counted_and_holds_up_no_other(
    bench, refusal
):
    bench.suite(tasks=3)
    bench.stub.reply = lambda request: (
        refusal if request.prompt == bench.stub.requests[0].prompt else answer()
    )
    assert [bench.run("--concurrency", 1).code for _ in range(2)] == [1, 1]
    assert [trial.outcome for trial in bench.trials] == ["pass", "pass"]
    assert [one.trials for one in bench.records[0].uncounted] == [1]


def test_a_model_is_dropped_after_many_refusals_in_a_row(bench):
    bench.suite(tasks=40)
    bench.stub.script, bench.stub.reply = [answer()], lambda request: error(400, "Usage limits reached")
    outcome = bench.run("--concurrency", 1)
    assert (outcome.code, len(bench.stub.requests), len(bench.trials)) == (1, 21, 1)


@pytest.mark.parametrize(("status", "detail"), [(403, XAI_LIMIT), (400, "missing a thought_signature")])
def test_a_refusal_that_an_earlier_release_counted_is_tried_again(bench, status, detail):
    bench.suite(tasks=2)
    bench.run()
    (journal,) = bench.project.glob(".paretoboard/runs/triage/*.jsonl")
    kept, other = (one for one in map(json.loads, journal.read_text().splitlines()) if "job" in one)
    refusal = {"error": f"HTTP {status}", "detail": detail, "status": status, "refused": True}
    refusal |= {key: other[key] for key in ("job", "at", "concurrency", "last")}
    journal.write_text(f"{json.dumps(kept)}\n{json.dumps(refusal)}\n")
    assert (bench.run().code, len(bench.stub.requests)) == (0, 3)
    assert [trial.outcome for trial in bench.trials] == ["pass", "pass"]


def test_a_reset_may_be_given_as_seconds_to_go():
    assert read_reply(429, {"x-ratelimit-reset": "20"}, "", 0).retry_after == 20


@pytest.mark.parametrize(
    ("refusal", "sent"), [(error("model_not_found", status=400), 1), (error(404), 1), (error(400), 3)]
)
def test_a_model_that_is_always_refused_is_dropped_until_it_is_served(bench, refusal, sent):
    bench.suite(tasks=3)
    bench.stub.reply = lambda request: refusal if request.body["model"] == "other" else answer()
    outcome = bench.run("--model", "other", "--concurrency", 1)
    (record,) = bench.records
    assert (outcome.code, len(bench.stub.requests), "Something broke" in outcome.err) == (1, 3 + sent, True)
    assert [result.model for result in record.results] == ["acme/acme-1"]
    assert [(one.model, one.trials) for one in record.uncounted] == [("other", sent)]
    bench.stub.reply = lambda request: answer()
    assert (bench.run("--model", "other").code, bench.records[0].uncounted) == (0, [])
    assert [trial.outcome for trial in bench.trials] == ["pass"] * 6


def test_a_server_that_only_fails_is_not_said_to_refuse(bench):
    bench.stub.reply = lambda request: error(500)
    outcome = bench.run("--retries", 0)
    assert outcome.code == 1
    assert "acme/acme-1 gave no answer (HTTP 500" in outcome.err


@pytest.mark.parametrize("status", [200, 400])
def test_openrouters_error_for_the_token_limit_is_a_truncation(bench, status):
    response = error(400, status=status, metadata={"error_type": "max_tokens_exceeded"})
    assert bench.trial(response).outcome == "truncated"


SLOW = r"^(\w+\s?)+$"


@pytest.mark.parametrize(
    "expect", [{"regex": SLOW}, {"extract": SLOW, "exact": "x"}, {"schema": {"pattern": f"^!?{SLOW}"}}]
)
def test_a_pattern_that_runs_away_names_its_task_and_costs_nothing_to_mend(bench, monkeypatch, expect):
    monkeypatch.setattr(graders, "PATTERN_SECONDS", 0.05)
    words = "a" * 50_000 + " b" * 50 + "!"
    bench.suite(expect=expect)
    bench.stub.reply = lambda request: answer(json.dumps(words) if "schema" in expect else words)
    outcome = bench.run()
    assert (outcome.code, bench.records, "on task 't1'" in outcome.err) == (1, [], True)
    bench.suite(expect={"contains": "a"})
    assert (bench.run().code, len(bench.stub.requests)) == (0, 1)


def test_outputs_that_would_not_fit_are_left_out_and_those_that_passed_go_first(bench, monkeypatch):
    monkeypatch.setattr(publishing, "_ROOM", 25_000)
    bench.suite(tasks=4, expect={"contains": "1"})
    bench.stub.reply = lambda request: answer(request.prompt + "é" * 5000)
    outcome = bench.run("--keep-outputs")
    assert (outcome.code, bench.records[0].outputs_left_out, "2 outputs are left" in outcome.out) == (
        0,
        2,
        True,
    )
    assert (len(bench.trials), bench.trials[0].outcome, bench.trials[0].output) == (4, "pass", None)


def test_a_run_that_version_0_1_began_resumes_with_no_request_sent_twice(bench, monkeypatch):
    """That version saved a pass, a fail, a 400 and a 500 before a pass, and then ran out of credit."""
    shutil.copytree(RELEASED / "data", bench.project / "data", dirs_exist_ok=True)
    shutil.copytree(RELEASED / "runs", bench.project / ".paretoboard/runs")
    (before,) = bench.records

    class Moved(str):
        """The address in the run's digest, whose requests go to today's stub."""

        def __format__(self, spec):
            return bench.stub.url

    url = Moved((RELEASED / "url.txt").read_text().strip())
    monkeypatch.setattr("paretoboard.runner.endpoint.endpoint_at", lambda *_: Endpoint(url, "127.0.0.1"))
    assert bench.run().code == 0
    (after,) = bench.records
    saved = before.results[0].trials
    missing = {f"Ticket: Question {n}" for n in range(1, 7)} - {
        f"Ticket: Question {one.task[1]}" for one in saved
    }
    assert (len(saved), sorted(request.prompt for request in bench.stub.requests)) == (4, sorted(missing))
    assert all(trial in after.results[0].trials for trial in saved)
    assert (after.fingerprint, after.stopped_early) == (before.fingerprint, False)
