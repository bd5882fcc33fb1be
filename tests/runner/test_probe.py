"""Measuring speed. Figures come from streams with stated times; tests/benchmarks/probe.py uses a clock."""

from itertools import count

import anyio
import pytest

from paretoboard.analysis.speed import endpoints
from paretoboard.loading.loader import load
from paretoboard.project import Project
from paretoboard.runner.endpoint import endpoint_at
from paretoboard.runner.job_sets import SendOptions
from paretoboard.runner.probing import Probe
from paretoboard.runner.streams import Stream
from tests.runner.stub import Response, answer, chunk, error, line_of, streamed


def pace_of(events):
    stream = Stream()
    for seconds, event in events:
        stream.add(line_of(event), seconds)
    pace = stream.reply({}, 99).pace
    return pytest.approx((pace.first_token, pace.first_answer, pace.tokens_per_s))


def end(tokens, reasoning=None):
    usage = {"completion_tokens": tokens, "completion_tokens_details": {"reasoning_tokens": reasoning}}
    return 9, chunk("stop") | {"usage": usage}


TEN = "word " * 10
ANSWER = [(3, chunk(content=TEN)), (4, chunk(content=TEN))]


def test_tokens_are_counted_by_usage_and_timed_from_the_first_chunk_to_the_last():
    assert pace_of(streamed(delay=0.4, gap=0.1, chunks=6, tokens_each=8).events) == (0.4, 0.4, 80)


@pytest.mark.parametrize(
    "delta", [{"reasoning": TEN}, {"reasoning_content": TEN}, {"reasoning_details": [{"text": TEN}]}]
)
def test_the_first_reasoning_token_is_told_from_the_first_answer_token(delta):
    assert pace_of([(1, chunk(**delta)), (2, chunk(**delta)), *ANSWER, end(40, 20)]) == (1, 3, 10)


def test_reasoning_left_in_the_text_is_not_the_answer():
    thinking = [(1, chunk(content="<think>".ljust(50, "x"))), (2, chunk(content="</think>\n".rjust(50, "x")))]
    assert pace_of([*thinking, *ANSWER, end(40)]) == (1, 3, 10)
    assert pace_of([thinking[0], (2, chunk(content=TEN)), end(20)]) == (1, None, 10)


def test_reasoning_that_is_hidden_or_summed_up_does_not_inflate_the_rate():
    assert pace_of([*ANSWER, end(920, 900)]) == (3, 3, 10)
    assert pace_of([(2, chunk(reasoning=TEN)), *ANSWER, end(920, 900)]) == (2, 3, 10)


@pytest.fixture
def probe(cli, project, stub):
    def run(*script, flags=()):
        stub.script, stub.reply = list(script), lambda request: script[-1]
        where = ["--base-url", stub.url, "--project", project]
        outcome = cli("probe", "--model", "acme/acme-1", "--provider", "acme", *where, *flags)
        return outcome, endpoints(load(Project.at(project)))

    return run


def test_a_probe_sends_one_token_limit(probe, stub):
    probe(streamed(), flags=["--repeats", 1, "--extra-body", '{"max_completion_tokens": 80}'])
    body = stub.requests[0].body
    assert (body["max_completion_tokens"], "max_tokens" in body) == (80, False)


def test_a_probe_writes_a_linked_record_and_never_repeats_a_prompt(probe, stub):
    outcome, (found,) = probe(streamed(delay=0.02))
    speed = found.speed
    assert (outcome.code, found.model, found.provider, found.basis.method) == (
        0,
        "acme/acme-1",
        "acme",
        "probe",
    )
    assert (speed.requests, speed.failures, speed.input_tokens, speed.output_tokens) == (5, 0, 50, 12)
    assert speed.first_token_ms_low >= 20
    assert len({request.prompt[:24] for request in stub.requests}) == 5
    assert stub.requests[0].body["stream_options"] == {"include_usage": True}
    assert "Cost: $0.00500" in outcome.err
    assert len(probe(streamed())[1]) == 2


CUT = streamed().events[:4]


@pytest.mark.parametrize(
    ("response", "said"),
    [
        (Response(events=CUT), "stream cut short"),
        (Response(events=CUT, drop=True), "connection lost"),
        (Response(events=[*CUT, (0, {"error": {"code": 502}})]), "error 502 in HTTP 200"),
        (Response(events=[(0, "data: [DONE]")]), "empty content"),
        (answer(), "no token was streamed"),
        (error(500), "HTTP 500"),
    ],
)
def test_a_failure_is_counted_and_gives_no_speed(probe, response, said):
    outcome, found = probe(response, flags=["--repeats", 1])
    assert (outcome.code, found, said in outcome.err) == (1, [], True)
    _, (found,) = probe(response, streamed(), flags=["--repeats", 2])
    assert (found.speed.requests, found.speed.failures, said in found.speed.note) == (1, 1, True)


@pytest.mark.parametrize(
    ("response", "said"), [(streamed(usage=False), "no token count"), (streamed(chunks=1), "in one piece")]
)
def test_a_rate_that_cannot_be_known_is_left_out_with_the_reason(probe, response, said):
    outcome, (found,) = probe(response, flags=["--repeats", 2])
    assert (found.speed.tokens_per_s, found.speed.first_token_ms > 0, said in outcome.out) == (
        None,
        True,
        True,
    )


def test_a_refused_key_stops_a_probe_and_is_not_shown(probe, stub, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not-a-real-key")
    outcome, found = probe(error(401, "not-a-real-key is wrong"))
    assert (outcome.code, found, len(stub.requests), "[key] is wrong" in outcome.err) == (1, [], 1, True)


def test_a_refusal_of_the_account_is_no_failure_of_the_host(probe):
    outcome, (found,) = probe(streamed(), error(400, "Usage limits reached"), flags=["--repeats", 2])
    assert (outcome.code, found.speed.failures, "Usage limits" in outcome.err) == (1, 0, True)


def test_the_clock_starts_when_the_request_is_sent(probe, monkeypatch):
    """A clock that stands still, but for the time that it takes to connect."""
    now, connect = [0], anyio.connect_tcp

    async def slowly(*arguments, **options):
        now[0] += 5
        return await connect(*arguments, **options)

    monkeypatch.setattr(anyio, "connect_tcp", slowly)
    monkeypatch.setattr("paretoboard.runner.client.perf_counter", lambda: now[0] + next(ticks) / 1000)
    ticks = count()
    _, (found,) = probe(streamed(), flags=["--repeats", 1])
    assert (now, found.speed.first_token_ms < 100) == ([5], True)


def test_max_cost_stops_a_probe_and_what_was_measured_is_kept(probe):
    outcome, (found,) = probe(streamed(), flags=["--max-cost", "0.0025"])
    assert (outcome.code, found.speed.requests) == (1, 2)


def test_behind_openrouter_the_host_is_pinned():
    terms = SendOptions(endpoint_at("https://openrouter.ai/api/v1", {}), "openrouter", 1, None)
    work = Probe(terms, "m", "acme", 1, 100)
    assert work.body(work.jobs[0], [])["provider"] == {"only": ["acme"], "allow_fallbacks": False}
