"""What each kind of response makes of a trial."""

from decimal import Decimal
from time import monotonic

import pytest

from paretoboard.runner.replies import read_reply
from tests.builders import model, offer, prices, write
from tests.runner.stub import Response, answer, error


def cost_of(trial):
    return trial.cost and str(trial.cost), trial.cost_basis


def test_a_trial_records_its_outcome_tokens_provider_and_billed_cost(bench):
    details = {
        "prompt_tokens_details": {"cached_tokens": 60},
        "completion_tokens_details": {"reasoning_tokens": 15},
    }
    trial = bench.trial(answer(cost=0.00042, more={"model": "acme/acme-2"}, **details))
    assert (trial.outcome, trial.provider, trial.answered_by) == ("pass", "Acme Cloud", "acme/acme-2")
    tokens = trial.input_tokens, trial.cached_tokens, trial.output_tokens, trial.reasoning_tokens
    assert tokens == (100, 60, 20, 15)
    assert cost_of(trial) == ("0.00042", "billed")


@pytest.mark.parametrize("name", ["acme/acme-1", "acme/acme-1@main"])
def test_the_model_that_was_asked_for_is_no_stand_in(bench, name):
    assert bench.trial(answer(more={"model": name})).answered_by is None


def test_a_request_holds_the_suites_prompts_and_settings_and_refuses_a_cache(bench):
    bench.suite(system="Be brief", template="Ticket: {{prompt}}", temperature=0, max_tokens=50)
    bench.run("--extra-body", '{"provider": {"only": ["acme"]}, "max_tokens": null}')
    (request,) = bench.stub.requests
    assert request.body == {
        "model": "acme/acme-1",
        "messages": [
            {"role": "system", "content": "Be brief"},
            {"role": "user", "content": "Ticket: Question 1"},
        ],
        "temperature": 0,
        "provider": {"only": ["acme"]},
    }
    assert request.headers["x-openrouter-cache"] == "false"
    assert bench.records[0].conditions == 'temperature 0, provider {"only": ["acme"]}, through a local server'


@pytest.mark.parametrize("text", ["billing", "", None])
def test_an_output_that_reaches_the_limit_is_truncated_whatever_it_says(bench, text):
    assert bench.trial(answer(text, finish="length")).outcome == "truncated"
    assert len(bench.stub.requests) == 1


def test_a_429_is_retried_after_the_wait_it_asks_for_which_is_not_counted_as_time(bench):
    trial = bench.trial(error(429, headers={"Retry-After": "0.15"}), answer())
    first, second = bench.stub.requests
    assert second.at - first.at >= 0.15
    assert (trial.outcome, *cost_of(trial)) == ("pass", "0.001", "billed")
    assert trial.seconds <= monotonic() - first.at - 0.15


def test_a_trials_seconds_include_the_servers_whole_wait(bench):
    assert bench.trial(Response(answer().body, delay=0.1)).seconds >= 0.1


def test_a_rate_limit_that_never_ends_is_no_fault_of_the_model(bench):
    bench.suite(tasks=3)
    bench.stub.script, bench.stub.reply = [answer()], lambda request: error(429, headers={"Retry-After": "0"})
    assert "stays rate-limited" in bench.run("--concurrency", 1).err
    assert ([trial.outcome for trial in bench.trials], len(bench.stub.requests)) == (["pass"], 10)


def test_the_402_of_a_full_in_flight_budget_is_waited_out(bench):
    full = error(402, headers={"Retry-After": "0"}, metadata={"limit_source": "openrouter_in_flight_budget"})
    assert bench.trial(full, full, full, answer()).outcome == "pass"


@pytest.mark.parametrize("status", [408, 500, 502, 503, 529])
def test_a_servers_error_is_retried(bench, status):
    assert bench.trial(error(status), Response(b"<html>Bad gateway</html>", 502), answer()).outcome == "pass"


def test_a_lasting_5xx_is_an_error_of_unknown_cost_that_stays_in_the_count(bench):
    bench.suite(tasks=3)
    bench.stub.reply = lambda request: error(503) if request.prompt == "Question 2" else answer()
    outcome = bench.run()
    assert [(trial.outcome, trial.cost_basis) for trial in bench.trials] == [
        ("pass", "billed"),
        ("error", "unknown"),
        ("pass", "billed"),
    ]
    assert (outcome.code, len(bench.stub.requests)) == (0, 5)
    for shown in ("2/3", "1 × HTTP 503", "billed, 2 of 3 trials"):
        assert shown in outcome.out


@pytest.mark.parametrize(
    "response",
    [
        error("context_length_exceeded", status=400),
        error(400, "This model's maximum context length is 4096 tokens"),
        error(403, metadata={"error_type": "content_policy_violation"}),
        error(403, metadata={"reasons": ["violence"], "flagged_input": "Question"}),
        error(503, availability={"retryable": False}),
        answer("billing", finish="content_filter"),
    ],
)
def test_an_error_that_another_try_would_repeat_is_not_retried(bench, response):
    bench.suite(tasks=2)
    bench.stub.script = [response]
    assert bench.run().code == 0
    assert sorted(trial.outcome for trial in bench.trials) == ["error", "pass"]
    assert len(bench.stub.requests) == 2


PARTIAL = {"message": {"content": "billing"}, "finish_reason": "stop", "error": {"code": 502}}


@pytest.mark.parametrize(
    ("response", "reason"),
    [
        (error(502, status=200, metadata={"error_type": "overloaded"}), "error 502 in HTTP 200 (overloaded)"),
        (answer(more={"choices": [PARTIAL]}), "error 502 in HTTP 200"),
        (answer("billing", finish="error"), "error reported in HTTP 200"),
        (Response({"error": "model is loading"}), "error reported in HTTP 200"),
        (Response(b"<html>Sign in</html>"), "not a chat completion"),
        (Response({"choices": []}), "not a chat completion"),
        (answer(""), "empty content"),
        (answer(None), "empty content"),
    ],
)
def test_an_error_inside_http_200_is_an_error_even_beside_a_right_answer(bench, response, reason):
    trial = bench.trial(response)
    assert (trial.outcome, trial.reason) == ("error", reason)


def test_every_attempt_that_was_charged_counts_in_the_cost(bench):
    trial = bench.trial(answer("", cost=0.0002), answer(cost=0.001))
    assert (trial.outcome, *cost_of(trial)) == ("pass", "0.0012", "billed")


def test_a_dropped_connection_is_retried_and_leaves_the_cost_unknown(bench):
    trial = bench.trial(Response(drop=True), answer())
    assert (trial.outcome, *cost_of(trial)) == ("pass", None, "unknown")


def test_a_hang_ends_at_the_deadline_despite_keep_alive_bytes(bench):
    trial = bench.trial(Response(hang=True), flags=["--timeout", 0.5])
    assert (trial.outcome, trial.reason, *cost_of(trial)) == ("error", "no answer in 0.5 s", None, "unknown")


@pytest.mark.parametrize("response", [answer(cost=None), answer(more={"usage": None}), answer(cost="NaN")])
def test_a_null_cost_with_no_price_is_unknown_and_not_zero(bench, response):
    assert cost_of(bench.trial(response)) == (None, "unknown")


def test_a_cost_of_zero_is_billed_as_free(bench):
    write(bench.project, {"prices/acme": prices(offer())})
    assert cost_of(bench.trial(answer(cost=0))) == (0, "billed")


def test_a_null_cost_is_estimated_from_our_prices(bench):
    write(bench.project, {"prices/acme": prices(offer(input=1, output=4, cache_read=0.1))})
    trial = bench.trial(answer(cost=None, prompt_tokens_details={"cached_tokens": 60}))
    assert cost_of(trial) == ("0.000126", "estimated")  # 40 × 1 + 60 × 0.1 + 20 × 4, in millionths
    assert bench.records[0].results[0].note == "Estimated costs use the prices of acme."


def test_an_estimate_follows_the_model_that_answered(bench):
    offers = prices(offer(), offer(model="acme/acme-2", input=10, output=40))
    write(bench.project, {"models/acme/acme-2": model("Acme 2"), "prices/acme": offers})
    assert bench.trial(answer(cost=None, more={"model": "acme/acme-2"})).cost == Decimal("0.0018")


def test_a_tier_with_prices_of_its_own_gets_no_estimate(bench):
    write(bench.project, {"prices/acme": prices(offer())})
    assert cost_of(bench.trial(answer(cost=None, more={"service_tier": "priority"}))) == (None, "unknown")


def test_another_providers_prices_do_not_stand_in_for_the_named_one(bench):
    write(bench.project, {"prices/acme": prices(offer())})
    assert cost_of(bench.trial(answer(cost=None), flags=["--provider", "local"])) == (None, "unknown")


@pytest.mark.parametrize(
    ("byok", "upstream", "expected"),
    [(True, 0.02, ("0.021", "billed")), (False, 0.001, ("0.001", "billed")), (True, None, (None, "unknown"))],
)
def test_upstream_cost_is_added_only_with_ones_own_provider_key(bench, byok, upstream, expected):
    response = answer(cost=0.001, is_byok=byok, cost_details={"upstream_inference_cost": upstream})
    assert cost_of(bench.trial(response)) == expected


def test_half_a_surrogate_pair_in_an_output_is_saved_and_graded(bench):
    assert bench.trial(answer("bill\ud83d"), flags=["--keep-outputs"]).output == "bill?"


@pytest.mark.parametrize(
    ("headers", "body", "seconds"),
    [
        ({"retry-after": "Wed, 21 Oct 2015 07:28:00 GMT"}, "{}", 0),
        ({}, '{"error": {"availability": {"retry_after": 7}}}', 7),
        ({"retry-after": "soon"}, "", None),
    ],
)
def test_a_wait_is_read_from_a_date_or_from_the_body(headers, body, seconds):
    assert read_reply(503, headers, body, 0).retry_after == seconds
