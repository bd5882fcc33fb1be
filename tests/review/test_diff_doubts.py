"""What `diff` takes for a likely slip, and which warnings it shows."""

import pytest

from tests.builders import offer, prices, score, scores

TIER = {"above": 200_000, "input": 2, "output": 8}
PEAK = {"hours": ["01:00-04:00"], "input": 2, "output": 8}


@pytest.mark.parametrize(
    ("before", "after", "why"),
    [
        (prices(offer(output=4)), prices(offer(output=40)), "rises 10.0-fold"),
        (prices(offer(input=0.3)), prices(offer(input=0.1)), "falls 3.0-fold"),
        (prices(offer()), prices(offer(input=0)), "to or from zero"),
        (prices(offer()), prices(offer(), offer(id="x", output=400)), "new, and 100.0-fold from the nearest"),
        (prices(offer()), prices(offer(tiers=[TIER | {"output": 80}])), "new, and 20.0-fold from the base"),
        (prices(offer()), prices(offer(tiers=[TIER | {"input": 0.2}])), "new, and 5.0-fold from the base"),
        (prices(offer()), prices(offer(peak=[PEAK | {"output": 80}])), "new, and 20.0-fold from the base"),
        (
            prices(offer(peak=[PEAK])),
            prices(offer(peak=[PEAK | {"tiers": [TIER | {"output": 160}]}])),
            "new, and 20.0-fold from the base",
        ),
        (
            prices(offer()),
            prices(offer(), offer(id="x", tiers=[TIER | {"output": 80}])),
            "new, and 20.0-fold from the base",
        ),
        (
            prices(offer()),
            prices(offer(until="2026-12-05"), offer(**{"from": "2026-12-05"}, tiers=[TIER | {"output": 80}])),
            "new, and 20.0-fold from the base",
        ),
        (scores(score(value=79.8)), scores(score(value=97.8)), "moves by 18 points"),
        (scores(score()), scores(score(), score(value=8)), "new, and 72 points from the nearest"),
    ],
)
def test_a_likely_slip_comes_first(diff, before, after, why):
    name = "prices/a" if "offers" in before else "scores/a"
    (title, rows), *_ = diff({name: before}, {name: after}).sections.items()
    assert (title, len(rows)) == ("Suspicious jumps", 1)
    assert rows[0][-1].startswith(why)


def test_a_tier_at_a_usual_multiple_of_the_base_rate_is_not_suspicious(diff):
    after = prices(offer(tiers=[TIER]), offer(id="x", tiers=[TIER | {"output": 24}]))
    assert "Suspicious jumps" not in diff({"prices/a": prices(offer())}, {"prices/a": after}).sections


def test_an_ordinary_cut_in_price_or_another_effort_is_not_suspicious(diff):
    before = {"prices/a": prices(offer(output=4)), "scores/a": scores(score())}
    after = {"prices/a": prices(offer(output=2)), "scores/a": scores(score(), score(effort="none", value=40))}
    assert list(diff(before, after).sections) == ["Figures", "Added"]


def test_only_warnings_that_the_change_brings_are_shown(diff):
    old = {"scores/a": scores(score(value=0.5))}
    (row,) = diff(old, old | {"prices/a": prices(offer(input=0.000002))}).sections["New warnings"]
    assert "under $0.001" in row[0]
