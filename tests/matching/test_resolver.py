import csv
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paretoboard.loading.loader import load
from paretoboard.matching.resolver import Match
from paretoboard.matching.spelling import variant_of
from paretoboard.project import Project
from tests.builders import FROZEN, catalog, model, offer, organization, prices


def at(day):
    return datetime.fromisoformat(day).replace(tzinfo=UTC)


def chat(**period):
    return {"id": "acme-chat", "provider": "acme"} | period


MODELS = {
    "organizations/hostco": organization("HostCo", aliases=["hostco_converse"]),
    "models/acme/acme-v4.1-flash": model("Acme V4.1 Flash", released="2026-09-10"),
    "models/acme/acme-v4.1-flash-1017": model("Acme V4.1 Flash 1017", released="2026-10-17"),
    "models/acme/acme-r1": model("Acme R1", aliases=[chat(**{"from": "2025-01-01", "until": "2025-06-01"})]),
    "models/acme/acme-r2": model("Acme R2", aliases=[chat(**{"from": "2025-06-01", "until": "2026-01-01"})]),
    "models/acme/acme-r3": model(
        "Acme R3", aliases=[{"id": "quick", "provider": "hostco", "variant": "fast"}]
    ),
    "models/acme/wren3-1.7b": model("Wren3 1.7B"),
    "models/acme/wren-2-70b-instruct": model("Wren 2 70B Instruct"),
    "models/acme/sonnet": model("Sonnet"),
    "models/acme/command-r": model("Command R"),
    "models/acme/twin-1": model("Twin 1"),
    "models/rival/twin-1": model("Twin 1"),
    "models/anthropic/claude-opus-4": model("Claude Opus 4"),
    "models/anthropic/claude-opus-4.5": model("Claude Opus 4.5"),
    "models/x-ai/grok-4": model("Grok 4"),
}
FLASH = "acme/acme-v4.1-flash"


@pytest.fixture(scope="module")
def resolver():
    return catalog(MODELS).resolver


@pytest.mark.parametrize(
    ("raw_id", "expected", "variant"),
    [
        ("Acme-AI/Acme-V4.1-Flash", FLASH, None),
        ("accounts/hostco/models/acme-v4p1-flash", FLASH, None),
        ("hostco-acme-v4-1-flash", FLASH, None),
        ("acmev4_1_flash", FLASH, None),
        ("Acme 4.1 Flash", FLASH, None),
        ("@cf/acme-ai/acme-v4.1-flash-maas", FLASH, None),
        ("hf:mirror/acme-v4.1-flash", FLASH, None),
        ("acme-v4.1-flash-2026-09-10", FLASH, None),
        ("acme-v4-1-flash@20260901", FLASH, None),
        ("acme-v4.1-flash-20261017", f"{FLASH}-1017", None),
        ("global.acme.acme-v4-1-flash-v1:0", FLASH, None),
        ("us.acme.r1-v1:0", "acme/acme-r1", "region-us"),
        ("hostco/eu-west-2/acme.acme-r1-1:0", "acme/acme-r1", "region-eu-west-2"),
        ("acme/acme-r1:free", "acme/acme-r1", "free"),
        ("rival/Acme-R1-FP8:batch", "acme/acme-r1", "batch+fp8"),
        ("Acme-Wren-2-70B-Instruct-Turbo", "acme/wren-2-70b-instruct", "turbo"),
        ("wren3:1.7b", "acme/wren3-1.7b", None),
        ("rival/twin-1", "rival/twin-1", None),
        ("anthropic--claude-4.5-opus", "anthropic/claude-opus-4.5", None),
        ("claude-opus-4-0", "anthropic/claude-opus-4", None),
        ("xai.grok-4", "x-ai/grok-4", None),
    ],
)
def test_a_spelling_is_linked_by_rule(resolver, raw_id, expected, variant):
    assert resolver.resolve(raw_id, "hostco") == Match(expected, variant)


def test_a_name_at_ollama_links_only_with_its_size(resolver):
    assert resolver.resolve("acme-r1", "ollama") is resolver.resolve("ollama/acme-r1") is None
    assert resolver.resolve("wren3:1.7b", "ollama") == Match("acme/wren3-1.7b")


@pytest.mark.parametrize(
    "raw_id",
    [
        "acme-r1-0528",
        "acme-r1-distill-wren-70b",
        "acme-r1-turbo",
        "acme-r1-latest",
        "acme-r1:thinking",
        "acme-r1-v2",
        "acme-r11",
        "~acme/acme-r1",
        "ft:acme-r1",
        "rival/acme-r1",
        "rival-acme-r1",
        "tuned-acme-r1",
        "acme-v41-flash",
        "acme-v4.1-flash-2026-11-01",
        "acme-v4.1-flash-2026-07-01",
        "acme-v4.1-flash-20271017",
        "acme-v4.1-flash-0901",
        "wren3.1-7b",
        "stranger/sonnet",
        "Command R+",
        "twin-1",
        "claude-opus-4-1",
        "grok-4-fast",
        "",
    ],
)
def test_an_id_that_may_be_another_model_stays_unlinked(resolver, raw_id):
    assert resolver.resolve(raw_id, "hostco") is None


@pytest.mark.parametrize(
    ("day", "expected"),
    [
        ("2024-12-31", None),
        ("2025-05-31", Match("acme/acme-r1")),
        ("2025-06-01", Match("acme/acme-r2")),
        ("2026-01-01", None),
    ],
)
def test_a_moving_id_follows_its_dates(resolver, day, expected):
    assert resolver.resolve("acme/Acme_Chat", "acme", at(day)) == expected


def test_a_moving_id_has_no_answer_without_a_date_or_at_another_provider(resolver):
    assert resolver.resolve("acme-chat", "acme") is None
    assert resolver.resolve("acme-chat", "hostco", at("2025-02-01")) is None


def test_an_alias_holds_under_any_name_of_its_provider_and_may_name_a_variant(resolver):
    assert resolver.resolve("quick", "hostco_converse") == Match("acme/acme-r3", "fast")
    assert resolver.resolve("quick") is None


def test_a_models_own_name_can_pass_to_its_successor_at_one_provider():
    alias = {"id": "acme-1", "provider": "acme", "from": "2026-09-10"}
    resolver = catalog({"models/acme/acme-2": model(aliases=[alias])}).resolver
    assert resolver.resolve("acme-1", "acme", at("2026-09-09")) == Match("acme/acme-1")
    assert resolver.resolve("acme-1", "acme", at("2026-09-10")) == Match("acme/acme-2")
    assert resolver.resolve("acme-1", "hostco", at("2026-09-10")) == Match("acme/acme-1")


def test_a_models_own_name_can_lapse_with_no_successor_on_record():
    alias = {"id": "acme-1", "provider": "acme", "until": "2026-09-10"}
    resolver = catalog({"models/acme/acme-1": model(aliases=[alias])}).resolver
    assert resolver.resolve("acme-1", "acme", at("2026-09-09")) == Match("acme/acme-1")
    assert resolver.resolve("acme-1", "acme", at("2026-09-10")) is None


def test_a_record_of_a_variant_takes_its_id_from_the_rule():
    resolver = catalog({"models/acme/acme-1-fast": model("Acme 1 Fast")}).resolver
    assert resolver.resolve("acme-1-fast:batch") == Match("acme/acme-1-fast", "batch")


def test_models_that_differ_only_in_separators_are_each_found_by_their_own_id():
    resolver = catalog({"models/acme/acme-1.5": model("A"), "models/acme/acme-1-5": model("B")}).resolver
    assert resolver.resolve("acme/acme-1-5") == Match("acme/acme-1-5")
    assert resolver.resolve("acme/acme-1.5") == Match("acme/acme-1.5")
    assert resolver.resolve("acme_1_5") is None


def test_an_offer_that_spans_two_meanings_of_its_id_stays_unlinked():
    spanning = offer(model=None, id="acme-chat", **{"from": "2025-05-01", "until": "2025-07-01"})
    within = offer(model=None, id="acme-chat", **{"from": "2025-07-01", "until": "2026-01-01"})
    offers = catalog(MODELS | {"prices/acme": prices(spanning, within)}).offers
    assert [one.model for one in offers] == [None, "acme/acme-r2"]


def test_a_variant_is_read_from_the_id_of_an_unknown_model():
    assert variant_of("eu.nobody.unknown-9:batch") == "batch+region-eu"


@given(st.text(st.sampled_from("acme-r1v0p:/.@_~ é\n"), max_size=40))
def test_any_text_gives_a_known_model_or_none(resolver, raw_id):
    match = resolver.resolve(raw_id, raw_id)
    assert match is None or match.model.partition("/")[0] == "acme"
    assert len(resolver.near(raw_id)) <= 4


def test_real_provider_ids_link_to_their_labelled_models(samples):
    resolver = load(Project(FROZEN)).resolver
    with (samples.parent / "facts" / "identity.csv").open() as sheet:
        rows = list(csv.DictReader(sheet))
    found = [(row["canonical"], resolver.resolve(row["raw_id"], row["provider"])) for row in rows]
    linked = [
        (label, "+".join(filter(None, (match.model, match.variant)))) for label, match in found if match
    ]
    assert [pair for pair in linked if pair[0] != pair[1]] == []
    assert len(linked) >= 0.9 * sum(label != "MOVING-ALIAS" for label, _ in found)


def test_the_quantized_builds_that_inferencex_serves_are_linked(frozen):
    resolve = frozen.site.catalog.resolver.resolve
    assert resolve("DeepSeek-R1-0528-FP4-v2") == Match("deepseek/deepseek-r1-0528", "fp4")
    assert resolve("amd/DeepSeek-R1-0528-MXFP4-Preview") == Match("deepseek/deepseek-r1-0528", "mxfp4")


@pytest.mark.parametrize(
    ("kind", "expected"), [("host", Match("acme/acme-r1")), ("maker", None), (None, None)]
)
def test_a_host_that_also_makes_a_model_may_put_its_name_before_others(kind, expected):
    own = {"organizations/hostco": organization("HostCo", kind=kind), "models/hostco/twin-1": model("Twin 1")}
    resolver = catalog(MODELS | own).resolver
    assert resolver.resolve("hostco-acme-r1", "hostco") == expected
    assert resolver.resolve("hostco-twin-1", "hostco") == Match("hostco/twin-1")
