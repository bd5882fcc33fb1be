from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paretoboard.errors import BadDataError
from paretoboard.loading.documents import validated
from paretoboard.records.fields import is_slug, slugify
from paretoboard.records.price import Offer
from paretoboard.records.score import Score
from tests.builders import (
    benchmark,
    catalog,
    model,
    offer,
    organization,
    prices,
    problems,
    score,
    scores,
    serving,
    source,
)

TIER = {"above": 1000, "input": 2, "output": 8}
POINT = {"user_tok_s": 50, "total_tok_s_per_gpu": 100}


def peak(hours):
    return prices(offer(peak=[{"hours": [hours], "input": 2, "output": 8}]))


def claim(**keys):
    return {"source": source(), "claims": [{"id": "c", "statement": "So"} | keys]}


@pytest.mark.parametrize(
    ("folder", "record", "field", "words"),
    [
        ("prices", prices(offer(until="2026-01-01")), "until", "ends before it starts"),
        ("prices", prices(offer(model=None)), "model", "does not say what it is for"),
        ("prices", prices(offer(output=None)), "output", "it is missing"),
        ("prices", prices(offer(input="1e-999")), "input", "too small to be an amount of money"),
        ("prices", prices(offer(currency="dollars")), "currency", "is not a currency code"),
        ("prices", prices(offer(tiers=[TIER, dict(TIER)])), "tiers", "the same threshold"),
        ("prices", peak("25:00-26:00"), "hours", "is not a span of hours"),
        ("prices", peak("01:00-01:00"), "hours", "is not a span of hours"),
        ("scores", scores(score(ci_low=70)), "ci_low", "has one end"),
        ("scores", scores(score(ci_low=2, ci_high=2)), "ci_low", "outside its interval"),
        ("serving", serving(), "points", "it is empty"),
        ("serving", serving({"user_tok_s": 50}), "total_tok_s_per_gpu", "has no throughput"),
        (
            "serving",
            serving(POINT | {"output_tok_s_per_gpu": 101}),
            "output_tok_s_per_gpu",
            "exceeds the total",
        ),
        ("serving", serving(POINT | {"prefix_hit_percent": 101}), "prefix_hit_percent", "limit of 100"),
        ("serving", serving(POINT, hardware="chip1"), "hardware", "did you mean 'chip-1'?"),
        ("serving", serving(POINT, workload="chats"), "workload", "did you mean 'chat'?"),
        ("claims", claim(value=90, value_high=80), "value_high", "no lower end below it"),
        ("benchmarks", benchmark(unit="%"), "unit", "use 'percent', 'rating' or 'points'"),
        ("organizations", organization(color="red"), "color", "is not a colour"),
    ],
)
def test_a_record_that_contradicts_itself_is_refused(folder, record, field, words):
    [found] = problems({f"{folder}/x": record})
    assert (found.field, words in str(found), found.warning) == (field, True, False), found


@pytest.mark.parametrize(
    "url",
    [
        "javascript:alert(1)",
        "JavaScript://example.com/%0Aalert(1)",
        "java\tscript:alert(1)",
        "data:text/html,<script>",
        "file:///etc/passwd",
        "ftp://example.com",
        "//example.com",
        "example.com",
        "https://",
        "https://[",
        "https://example.com/a b",
        "https://example.com/\nb",
        "https://me:secret@example.com",
    ],
)
def test_an_address_is_http_or_https_wherever_it_stands(url):
    records = {
        "scores/s": scores(url=url),
        "organizations/x": organization(url=url),
        "benchmarks/x": benchmark(homepage=url),
    }
    found = problems(records)
    assert [problem.field for problem in found] == ["homepage", "url", "url"]
    assert "secret" not in str(found)


@pytest.mark.parametrize("url", ["http://example.com", "HTTPS://example.com:8080/a?b=c&d#é"])
def test_a_web_address_is_kept_as_written(url):
    assert catalog({"scores/s": scores(score(), url=url)}).scores[0].source.url == url


def test_only_a_secondary_source_may_lack_an_address():
    sheet = scores(score(), url=None, reporter="secondary", title="A newsletter")
    assert catalog({"scores/s": sheet}).scores[0].source.label == "A newsletter"


def test_a_model_may_list_several_sources():
    found = catalog({"models/acme/acme-2": model(source=[source(title="Card"), source(title="Post")])})
    assert [each.label for each in found.models["acme/acme-2"].sources] == ["Card", "Post"]


def test_a_price_with_no_start_holds_from_the_day_it_was_checked():
    [found] = catalog({"prices/p": prices(offer(**{"from": None}), checked="2026-12-01")}).offers
    assert not found.holds_at(datetime(2026, 11, 30, 23, 59, tzinfo=UTC))
    assert found.holds_at(datetime(2026, 12, 1, tzinfo=UTC))


def test_tiers_are_put_in_order():
    found = validated(Offer, offer(tiers=[TIER | {"above": "1M"}, TIER]), "x")
    assert [tier.above for tier in found.tiers] == [1000, 1_000_000]


@pytest.mark.parametrize(("schema", "row"), [(Offer, offer(input=True)), (Score, score(value=True))])
def test_a_boolean_from_an_importer_is_no_number(schema, row):
    with pytest.raises(BadDataError, match=r"feed\.json:7: \w+: true is not a number"):
        validated(schema, row, "feed.json", 7)


@given(st.text() | st.sampled_from(["CON", "nul.txt", "..", "README.md", "index.html", "a" * 200]))
def test_any_name_has_a_nearest_id(name):
    assert is_slug(slugify(name))


def test_names_in_other_scripts_get_ids_of_their_own():
    names = ["硅基流动", "智谱", "智谱 AI", "月之暗面 AI", "Яндекс", "AI"]
    assert len(set(map(slugify, names))) == len(names)
    assert slugify("Яндекс Облако") == slugify("яндекс-облако")
    assert [slugify(name) for name in ("Together AI", "Café 2", "A \u2013 B")] == [
        "together-ai",
        "caf-2",
        "a-b",
    ]
