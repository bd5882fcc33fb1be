"""A change of price that one source announced, beside sources that were last read before it."""

from datetime import UTC, datetime

import pytest

from paretoboard.analysis.prices.offers import in_force
from paretoboard.tables.listing_cells import source_cells_at
from tests.builders import offer, prices, tables

EVE = datetime(2026, 12, 31, 23, 59, tzinfo=UTC)
NEW_YEAR = datetime(2027, 1, 1, tzinfo=UTC)


def sold(**changes):
    return offer(id="acme-1", **changes)


def market(*others, read="2026-12-20", path="prices/litellm/acme", announced=(), reporter=None, **rise):
    """Input doubles at the new year, as a source that was read on 2026-12-22 says."""
    dated = sold(until="2027-01-01"), sold(**{"from": "2027-01-01"} | (rise or {"input": 2})), *announced
    records = {
        "prices/genai-prices/acme": prices(*dated, checked="2026-12-22", reporter="vendor"),
        path: prices(*others, checked=read, url="https://example.com/other", reporter=reporter),
    }
    return tables(records).market


def inputs(found, at):
    return {one.offer.variant: one.offer.input for one in in_force(found.listings, at)}


@pytest.mark.parametrize("read", ["2026-12-20", "2026-12-28"])
def test_an_announced_price_is_neither_disputed_nor_confirmed_by_a_reading_from_before_its_day(read):
    found = market(sold(), read=read)
    assert (inputs(found, EVE), inputs(found, NEW_YEAR)) == ({None: 1}, {None: 2})
    assert found.disagreements == []
    [listing] = in_force(found.listings, NEW_YEAR)
    cells = source_cells_at(listing, NEW_YEAR)
    assert (str(cells["checked"]), cells["note"]) == ("2026-12-22", None)


@pytest.mark.parametrize(
    ("read", "until", "expected"),
    [
        ("2026-12-28", None, 2),
        ("2026-12-28", "2027-02-01", 1),
        ("2026-12-20", "2027-02-01", 2),
        ("2027-01-01", None, 1),
    ],
    ids=["read before the day", "extended since", "cut short since", "read on the day"],
)
def test_an_equally_trusted_source_overrules_an_announcement_only_if_it_knows_better(read, until, expected):
    found = market(sold(until=until), read=read, path="prices/acme", reporter="vendor")
    for at in (NEW_YEAR, datetime(2027, 1, 10, tzinfo=UTC)):
        assert inputs(found, at) == {None: expected}


def test_a_service_price_that_starts_with_the_change_stands():
    batch = (
        sold(variant="batch", input=0.5, until="2027-01-01"),
        sold(variant="batch", **{"from": "2027-01-01"}),
    )
    assert inputs(market(sold(), *batch), NEW_YEAR) == {None: 2, "batch": 1}


def test_a_reading_from_after_its_day_disputes_an_announced_price():
    found = market(sold(), read="2027-01-05")
    assert [one.keys for one in found.disagreements] == [["input"]]


def test_two_sources_that_announce_different_prices_disagree():
    found = market(sold(until="2027-01-01"), sold(input=3, **{"from": "2027-01-01"}))
    assert [(one.used.input, one.overruled.input) for one in found.disagreements] == [(2, 3)]


@pytest.mark.parametrize("tier", ["batch", "flex", "priority"])
def test_a_service_tier_ends_with_the_standard_price_that_it_was_read_beside(tier):
    found = market(sold(), sold(variant=tier, input=0.5))
    assert (inputs(found, EVE), inputs(found, NEW_YEAR)) == ({None: 1, tier: 0.5}, {None: 2})


@pytest.mark.parametrize(
    ("variant", "changes"),
    [
        ("batch", {"read": "2027-01-05"}),
        ("batch", {"path": "prices/acme"}),
        ("batch", {"announced": [sold(variant="batch", input=0.5)]}),
        ("batch", {"cache_read": 0.1}),
        ("region-eu", {}),
    ],
    ids=["read since", "written by hand", "kept by the announcer", "same rates", "no tier"],
)
def test_other_variants_outlast_a_change_of_the_standard_price(variant, changes):
    found = market(sold(), sold(variant=variant, input=0.5), **changes)
    assert inputs(found, NEW_YEAR)[variant] == 0.5
