from paretoboard.charts.price_history import history_chart, offer_rows
from paretoboard.formats import iso
from tests.builders import offer, organization, prices, tables

MODEL = "acme/acme-1"


def period(start, end=None, **changes):
    return offer(until=end, **{"from": start}, **changes)


def corners(records, rate="output"):
    view = history_chart(records, MODEL).view({"rate": rate})
    return [(iso(row["at"].date()), row.get(rate)) for row in view.series["steps"]]


def test_the_line_steps_at_each_change_breaks_over_a_gap_and_ends_today():
    offers = (
        period("2026-01-01", "2026-02-01"),
        period("2026-02-01", "2026-03-01", output=6),
        period("2026-06-01", output=2),
    )
    records = tables({"prices/acme": prices(*offers)})
    assert corners(records) == [
        ("2026-01-01", 4),
        ("2026-02-01", 6),
        ("2026-03-01", 6),
        ("2026-03-01", None),
        ("2026-06-01", 2),
        ("2026-12-25", 2),
        ("2026-12-25", None),
    ]
    assert {price for _, price in corners(records, "input")} == {1, None}


def test_ended_and_announced_prices_stand_apart_from_todays():
    offers = (
        period("2026-01-01", "2026-02-01", promotion=True),
        period("2026-02-01", "2027-01-01", output=6),
        period("2027-01-01", output=9),
    )
    current, others, _ = offer_rows(tables({"prices/acme": prices(*offers)}), MODEL)
    assert [row["output"] for row in current] == [6]
    assert [(row["output"], row["status"], row["terms"]) for row in others] == [
        (9, "announced", ""),
        (4, "ended", "promotion"),
    ]


def test_an_overruled_price_is_listed_as_unused_and_not_drawn():
    feed = prices(offer(output=9), url="https://example.com/feed", reporter="secondary")
    records = tables({"prices/acme": prices(offer()), "prices/feed": feed})
    current, *_ = offer_rows(records, MODEL)
    assert [(row["output"], bool(row["note"])) for row in current] == [(4, False), (9, True)]
    assert {price for _, price in corners(records)} == {4, None}


def test_another_currency_is_never_shown_as_dollars():
    records = tables({"prices/acme": prices(offer(currency="EUR"))})
    assert offer_rows(records, MODEL)[0][0]["output"] == "4 EUR"
    assert history_chart(records, MODEL) is None


def test_two_providers_of_one_colour_are_told_apart():
    files = {f"organizations/{name}": organization(name, color="#112233") for name in ("acme", "hub")}
    files |= {f"prices/{name}": prices(offer(), provider=name) for name in ("acme", "hub")}
    maker, other = history_chart(tables(files), MODEL).default_view.rows
    assert maker["color"] == "#112233" != other["color"]


def test_offers_with_the_same_note_refer_to_one_copy_of_it():
    offers = (
        offer(note="A [caveat](https://example.com)."),
        offer(variant="batch", note="A [caveat](https://example.com)."),
    )
    current, _, notes = offer_rows(tables({"prices/acme": prices(*offers)}), MODEL)
    assert [(row["provider"], row["note"]) for row in current] == [
        ("Acme", "See note 1."),
        ("Acme (batch)", "See note 1."),
    ]
    assert notes == ["A [caveat](https://example.com)."]
