import json
from datetime import timedelta
from decimal import Decimal

import pytest

from paretoboard.analysis.speed import by_basis, endpoints, latest
from paretoboard.loading.loader import load
from paretoboard.project import Project
from tests.builders import TODAY, organization, write
from tests.importers.exports import VERCEL_ENDPOINT as VERCEL

OPENROUTER = {
    "provider_name": "Host Co",
    "tag": "host-co/eu/fp8",
    "quantization": "fp8",
    "pricing": {"prompt": "-1", "completion": "-1"},
    "latency_last_30m": {"p50": 460, "p99": 2400},
    "throughput_last_30m": {"p50": 68.4, "p99": 22.9},
}
NO_KEY = OPENROUTER | {"latency_last_30m": None, "throughput_last_30m": None}


def reply(*hosts, model="acme/acme-1", **more):
    return {"data": {"id": model, "endpoints": list(hosts)}} | more


@pytest.fixture
def bring(cli, project, tmp_path):
    write(project, {"organizations/hostco": organization("Host Co")})

    def run(*replies, days_ago=0, flags=()):
        files = [tmp_path / f"{number}.json" for number in range(len(replies))]
        for file, content in zip(files, replies, strict=True):
            file.write_text(content if isinstance(content, str) else json.dumps(content))
        checked = TODAY - timedelta(days_ago)
        outcome = cli("import", "endpoints", *files, "--checked", checked, *flags, "--project", project)
        outcome.found = endpoints(load(Project.at(project)))
        return outcome

    return run


def test_vercels_hour_is_a_snapshot_with_its_price_and_policy(bring):
    (one,) = bring(reply(VERCEL)).found
    speed = one.speed
    assert (one.model, one.provider, one.date, one.snapshot) == ("acme/acme-1", "acme", TODAY, True)
    assert (speed.tokens_per_s, speed.first_token_ms, speed.first_token_ms_p95) == (354, 456.5, 775)
    assert (speed.price.input, speed.price.output) == (Decimal("0.25"), 1)
    assert (speed.trains_on_prompts, speed.retains_prompts, speed.tool_calls) == (False, None, True)
    assert (speed.sheet.window_minutes, speed.sheet.throughput) == (60, None)


def test_openrouters_tag_gives_host_and_variant_and_its_figures_keep_apart(bring):
    found = bring(reply(OPENROUTER), reply(VERCEL)).found
    (one,) = (one for one in found if one.basis.key == "observed-openrouter-whole-request")
    assert (one.provider, one.variant, one.speed.quantization) == ("hostco", "region-eu", "fp8")
    assert (one.speed.tokens_per_s, one.speed.price) == (68.4, None)
    assert len(by_basis(found)) == 2


@pytest.mark.parametrize(
    ("tag", "name", "host"),
    [
        ("google-ai-studio", "Google AI Studio", ("google", None)),
        ("acme-turbo", "Acme", ("acme", "turbo")),
        ("acme/global", "Acme", ("acme", "global")),
        ("new-host", "New Host 2", ("new-host", None)),
    ],
)
def test_a_host_takes_the_id_of_its_record_if_it_has_one(bring, project, tag, name, host):
    write(project, {"organizations/google": organization("Google")})
    (one,) = bring(reply(OPENROUTER | {"tag": tag, "provider_name": name})).found
    assert (one.provider, one.variant) == host


@pytest.mark.parametrize(
    ("change", "figures"),
    [
        ({"throughput_last_1h": None}, (None, 456.5)),
        ({"throughput_last_1h": {"p50": 0}}, (None, 456.5)),
        pytest.param({"latency_last_1h": {"p50": 0.25}}, (354, None), id="seconds"),
    ],
)
def test_a_missing_figure_is_unknown_and_never_zero(bring, change, figures):
    (one,) = bring(reply(VERCEL | change)).found
    assert (one.speed.tokens_per_s, one.speed.first_token_ms) == figures


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (reply(), "it lists no endpoint"),
        (reply(NO_KEY), "only with an API key"),
        ({"error": {"message": "Not found"}}, "no model with a list of endpoints"),
        (json.dumps(reply(VERCEL))[:-9], "cut short"),
    ],
)
def test_a_reply_with_no_speed_says_why_and_leaves_the_records(bring, content, words):
    bring(reply(VERCEL), days_ago=1)
    outcome = bring(content)
    assert (outcome.code, len(outcome.found)) == (1, 1)
    assert words in outcome.err


def test_a_faulty_or_repeated_endpoint_costs_only_itself_and_an_unknown_model_is_named(bring):
    faulty = VERCEL | {"throughput_last_1h": {"p50": "fast"}}
    outcome = bring(reply(faulty, VERCEL, VERCEL, model="acme/other"))
    assert [one.model for one in outcome.found] == [None]
    for words in ("endpoint 1: throughput.p50", "endpoint 3: nothing tells it", "matches 1 id"):
        assert words in outcome.err


def test_one_page_of_a_list_says_so_and_removes_nothing(bring):
    bring(reply(VERCEL, VERCEL | {"provider_name": "hostco"}), days_ago=1)
    outcome = bring(reply(VERCEL, has_more=True))
    assert "one page of several" in outcome.err
    assert [(one.provider, (TODAY - one.date).days) for one in latest(outcome.found)] == [
        ("acme", 0),
        ("hostco", 1),
    ]


def test_history_is_bounded_in_number_and_in_age(bring):
    bring(reply(VERCEL | {"provider_name": "hostco"}), days_ago=91)
    for days_ago in (3, 1, 2):
        bring(reply(VERCEL), days_ago=days_ago)
    outcome = bring(reply(VERCEL))
    assert [(TODAY - one.date).days for one in outcome.found] == [0, 1, 2]
    assert "dropped 2 older readings" in outcome.err
    assert "0 files written" in bring(reply(VERCEL)).err


@pytest.mark.parametrize(("parameters", "tool_calls"), [(["Tools"], True), (["seed"], False), ([], None)])
def test_tool_calls_are_read_in_any_case(bring, parameters, tool_calls):
    (one,) = bring(reply(VERCEL | {"supported_parameters": parameters})).found
    assert one.speed.tool_calls is tool_calls


@pytest.mark.parametrize(
    ("change", "what"),
    [
        ({"throughput_last_1h": {"p50": 0.354}}, "speeds are about 1,000 times lower"),
        ({"latency_last_1h": {"p50": 456_500}}, "latencies are about 1,000 times higher"),
        ({"pricing": {"prompt": "0.00025", "completion": "0.001"}}, "prices are about 1,000 times higher"),
    ],
)
def test_readings_in_other_units_are_refused_until_the_owner_accepts_them(bring, change, what):
    bring(reply(VERCEL), days_ago=7)
    outcome = bring(reply(VERCEL | change))
    assert (outcome.code, len(outcome.found), what in outcome.err) == (1, 1, True)
    assert bring(reply(VERCEL | change), flags=["--allow-jump"]).code == 0


def test_fixed_words_are_read_in_any_case(bring):
    content = reply(OPENROUTER | {"quantization": "FP8"})
    content["data"] |= {"type": "Language", "architecture": {"output_modalities": ["TEXT "]}}
    (one,) = bring(content).found
    assert (one.variant, one.speed.quantization) == ("region-eu", "fp8")
    content["data"]["type"] = "Embedding"
    assert "not a text model" in bring(content).err
