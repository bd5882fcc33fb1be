"""What `diff` counts as a retirement."""

import pytest

from tests.builders import model, offer, prices, source

TWO = {"models/acme/acme-2": model("Acme 2")}


@pytest.mark.parametrize("was", [{}, {"retires": "2027-09-01"}])
def test_a_new_date_of_retirement_is_a_retirement(diff, was):
    outcome = diff({"prices/a": prices(offer(**was))}, {"prices/a": prices(offer(retires="2027-01-15"))})
    assert [row[1:3] for row in outcome.sections["Retirements"]] == [["retired", "2027-01-15"]]


def test_a_new_period_that_repeats_a_date_of_retirement_is_none(diff):
    dated = {"retires": "2027-01-15"}
    periods = offer(until="2026-12-20", **dated), offer(**{"from": "2026-12-20"} | dated, output=3)
    outcome = diff({"prices/a": prices(offer(**dated))}, {"prices/a": prices(*periods)})
    assert "Retirements" not in outcome.sections


def test_retirements_have_their_own_section_and_a_new_price_is_none(diff):
    def at(provider, *offers):
        return {f"prices/{provider}": prices(*offers, provider=provider)}

    first, ended = offer(**{"from": "2026-01-01"}), offer(**{"from": "2026-01-01"}, until="2026-12-01")
    later = {"from": "2026-12-01"}
    gone = {"models/acme/acme-2": model("Acme 2", status="retired", status_since="2026-12-01")}
    outcome = diff(
        TWO | at("closed", first) | at("repriced", first) | at("flagged", first),
        gone
        | at("closed", ended)
        | at("repriced", ended, offer(**later, input=2))
        | at("flagged", ended, offer(**later, retired=True)),
    )
    assert [row[:3] for row in outcome.sections["Retirements"]] == [
        ["model acme/acme-2", "retired", "2026-12-01"],
        ["offer closed · acme/acme-1", "no longer sold", "2026-12-01"],
        ["offer flagged · acme/acme-1", "retired", "–"],
    ]
    assert [row[1] for row in outcome.sections["Other changes"]] == ["until"]


@pytest.mark.parametrize(("was", "listed"), [({}, ["retired"]), ({"status": "retired"}, [])])
def test_a_second_feed_that_is_the_first_to_retire_a_model_is_listed(diff, was, listed):
    def facts(**stated):
        return {"source": source(), "models": [{"model": "acme/acme-1", "context": 1000} | stated]}

    old = {"facts/a": facts(**was)}
    outcome = diff(old, old | {"facts/b": facts(status="retired")})
    assert [row[1] for row in outcome.sections.get("Retirements", [])] == listed
