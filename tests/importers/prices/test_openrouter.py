from decimal import Decimal

import pytest


def entry(name="acme/acme-1", **pricing):
    return {
        "id": name,
        "context_length": 8000,
        "pricing": {"prompt": "0.000001", "completion": "0.000004"} | pricing,
    }


def test_price_strings_become_prices_for_a_million(feed, offers):
    feed(
        "openrouter",
        {"data": [entry(input_cache_read="0.00000003", internal_reasoning="0", request="0.005")]},
    )
    [offer] = offers()
    assert (offer.provider, offer.model, offer.context) == ("openrouter", "acme/acme-1", 8000)
    assert (offer.input, offer.output, offer.cache_read) == (1, 4, Decimal("0.03"))
    assert (offer.reasoning, offer.per_request) == (None, Decimal("0.005"))


def test_free_ids_are_a_variant_and_moving_ids_stay_unlinked(feed, offers):
    feed(
        "openrouter", {"data": [entry("acme/acme-1:free", prompt="0", completion="0"), entry("~acme/acme-1")]}
    )
    assert [(offer.model, offer.variant) for offer in offers()] == [("acme/acme-1", "free"), (None, None)]


def test_a_prompt_length_override_is_a_tier(feed, offers):
    feed("openrouter", {"data": [entry(overrides=[{"min_prompt_tokens": 272000, "prompt": "0.000002"}])]})
    assert [(tier.above, tier.input, tier.output) for tier in offers()[0].tiers] == [(272000, 2, 4)]


def test_a_night_discount_leaves_the_day_as_the_peak(feed, offers):
    night = {"utc_start": 1630, "utc_end": 30, "completion": "0.000002"}
    weekend = {"utc_days": ["saturday", "Sunday"], "completion": "0.000002"}
    feed("openrouter", {"data": [entry(overrides=[night, weekend])]})
    [offer] = offers()
    assert offer.output == 2
    assert [(peak.output, peak.hours, len(peak.weekdays)) for peak in offer.peak] == [(4, ["00:30-16:30"], 5)]


def test_googles_storage_fee_is_not_taken_for_the_price_of_a_cache_write(feed, offers):
    feed("openrouter", {"data": [entry("google/gemini-9", input_cache_write="0.00000008")]})
    [offer] = offers()
    assert offer.cache_write is None
    assert "storage fee" in offer.note


@pytest.mark.parametrize(
    ("odd", "reason"),
    [
        (entry("odd", prompt="-1", completion="-1"), "varies"),
        (entry("odd", completion=None), "no price"),
        (entry("odd", completion="4,5"), "pricing.completion"),
        (entry("odd", overrides=[{"region": "eu", "prompt": "0.1"}]), "conditions"),
        (entry("odd") | {"architecture": {"output_modalities": ["image"]}}, "not a text model"),
        ({"id": "odd"}, "pricing"),
    ],
)
def test_an_entry_without_a_sure_price_is_skipped_with_its_reason(feed, offers, odd, reason):
    outcome = feed("openrouter", {"data": [entry(), odd]})
    assert [offer.id for offer in offers()] == ["acme/acme-1"]
    assert any("'odd'" in line and reason in line for line in outcome.err.splitlines())


def test_an_error_reply_is_refused(feed):
    outcome = feed("openrouter", {"error": {"code": 429}})
    assert outcome.code == 1
    assert "there is no list of models" in outcome.err
