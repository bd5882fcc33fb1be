"""Which of several records of an offer counts, and which prices never win."""

import random
from datetime import timedelta

import pytest

from paretoboard.analysis.prices import health
from paretoboard.analysis.prices.cost import Usage
from paretoboard.analysis.prices.market import Market
from paretoboard.analysis.prices.offers import in_force, model_prices
from paretoboard.records.fields import parse_moment
from tests.builders import NOW, catalog, offer, prices


def period(start, output=4, **changes):
    return offer(model=None, id="acme-1", output=output, **{"from": start}) | changes


def fed(*offers, copies=("2026-12-01",), provider="acme", name="feed"):
    source = {"url": f"https://example.com/{name}", "checked": copies[-1], "reporter": "secondary"}
    return prices(*offers, provider=provider, **source) | {"copies": list(copies)}


def market(**lists):
    return Market(catalog({f"prices/{name}": one for name, one in lists.items()}))


def outputs(found, day):
    return [one.offer.output for one in in_force(found.listings, parse_moment(day))]


def cheapest(found):
    best = model_prices(found.listings, Usage(1000, 1000), NOW, "cheapest").get("acme/acme-1")
    return best and best.offer.provider


def test_one_offer_in_three_feeds_is_one_listing_with_what_any_of_them_knows():
    found = market(
        a=fed(period("2026-01-01"), name="a"),
        b=fed(period("2026-01-01", id="acme/Acme-1", tool_calls=True), name="b"),
        c=fed(period("2026-01-01", 5), name="c"),
    )
    [listing] = found.listings
    assert (len(listing.also), listing.tool_calls) == (2, True)
    assert [(one.overruled.output, one.keys) for one in found.disagreements] == [(5, ["output"])]


def test_two_routes_in_one_list_stay_two_offers():
    routes = fed(period("2026-01-01", id="east/acme-1"), period("2026-01-01", 5, id="west/acme-1"))
    found = market(a=routes, b=fed(period("2026-01-01", id="east/acme-1"), name="b"))
    assert outputs(found, "2026-12-25") == [4, 5]


def test_dated_history_beats_copies_until_a_copy_is_newer():
    copied = (period("2026-05-01", until="2026-11-01"), period("2026-11-01", 1))
    dated = (period("2026-02-01", until="2026-08-21"), period("2026-08-21", 2))
    found = market(
        a=fed(*copied, copies=("2026-05-01", "2026-11-01")), b=fed(*dated, copies=("2026-10-01",), name="b")
    )
    days = ("2026-03-01", "2026-08-21", "2026-10-20", "2026-11-01")
    assert [outputs(found, day) for day in days] == [[4], [2], [2], [1]]


@pytest.mark.parametrize(("checked", "left"), [("2026-10-01", []), ("2026-12-01", [4])])
def test_an_offer_seen_to_end_lives_on_only_in_a_fresher_feed(checked, left):
    gone = fed(period("2026-05-01", until="2026-11-01"), copies=("2026-05-01", "2026-11-01"))
    assert outputs(market(a=gone, b=fed(period("2026-02-01"), copies=(checked,), name="b")), NOW) == left


def test_one_record_counts_at_every_moment_that_any_covers():
    draw, start = random.Random(3), parse_moment("2026-01-01")
    for _ in range(25):
        spans = [sorted(start + timedelta(days) for days in draw.sample(range(300), 3)) for _ in range(3)]
        lists = {
            f"s{n}": prices(
                period(first, n + 1, until=last),
                url=f"https://example.com/{n}",
                checked=checked.date(),
                reporter=draw.choice(["vendor", "secondary"]),
            )
            for n, (first, checked, last) in enumerate(spans)
        }
        found = market(**lists)
        for at in (start + timedelta(days) for days in range(300)):
            assert len(in_force(found.listings, at)) == any(first <= at < last for first, _, last in spans)


def test_a_vendors_price_yields_after_sixty_days_of_contradiction():
    vendor = prices(period("2026-01-01"), checked="2026-06-01", reporter="vendor")
    found = market(own=vendor, feed=fed(period("2026-09-01", 2)))
    assert [outputs(found, day) for day in ("2026-10-31", "2026-11-01")] == [[4], [2]]
    for day, overruled in (("2026-10-01", False), ("2026-12-01", True)):
        [one] = health.contradicted(found, parse_moment(day))
        assert (one.stated.output, one.fresher.output, one.overruled) == (4, 2, overruled)


@pytest.mark.parametrize(
    ("rates", "suspect"),
    [({"input": 0.1}, True), ({"input": 0.11}, False), ({"input": 0.5, "cache_read": 0.6}, True)],
)
def test_a_suspect_price_never_wins_until_a_person_confirms_it(rates, suspect):
    row = period("2026-01-01", **rates)
    lists = {"acme": fed(period("2026-01-01")), "host": fed(row, provider="host")}
    found = market(**lists)
    assert [one.offer.provider for one in health.suspect(found, NOW)] == ["host"] * suspect
    assert cheapest(found) == ("acme" if suspect else "host")
    assert cheapest(market(**lists, own=prices(row, provider="host", reporter="vendor"))) == "host"


@pytest.mark.parametrize("each", [1, 2])
@pytest.mark.parametrize(("dear", "suspect"), [(30, False), (1000, True)])
def test_sellers_that_are_evenly_split_are_suspect_only_if_a_unit_must_be_wrong(each, dear, suspect):
    asked = {f"host-{place}": rate for place, rate in enumerate([1, dear] * each)}
    found = market(**{name: fed(period("2026-01-01", input=it), provider=name) for name, it in asked.items()})
    assert len(health.suspect(found, NOW)) == 2 * each * suspect


def test_the_makers_row_may_be_the_wrong_one():
    lists = {name: fed(period("2026-01-01"), provider=name) for name in ("one", "two")}
    found = market(acme=fed(period("2026-01-01", 400)), **lists)
    assert [one.offer.provider for one in health.suspect(found, NOW)] == ["acme"]


def test_a_premium_tier_never_stands_in_for_the_standard_price():
    assert cheapest(market(acme=prices(offer(variant="fast"), offer(variant="priority+region-us")))) is None


def test_an_id_that_one_feed_calls_retired_is_not_revived_by_anothers_silence():
    older = fed(period("2026-11-01", retired=True), copies=("2026-11-01",), name="b")
    found = market(a=fed(period("2026-01-01")), b=older)
    assert [(one.start.month, one.barred) for one in found.listings] == [(1, None), (11, "retired")]
