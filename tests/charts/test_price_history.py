from datetime import timedelta

from paretoboard.analysis.prices.price_periods import price_periods
from paretoboard.charts.price_history import history_chart
from paretoboard.tables.model_offers import CURRENT_COLUMNS, PERIOD_COLUMNS, model_offers
from paretoboard.tables.price_history import price_history
from paretoboard.tables.tables import Tables
from tests.builders import NOW, catalog, model, offer, organization, prices, tables
from tests.views import assert_reads_well, view_of

MODEL = "acme/acme-1"


def period(start, end=None, **changes):
    return offer(until=end, **{"from": start}, **changes)


def feed(*offers, title, copies):
    named = {"title": title, "url": f"https://example.com/{title}", "reporter": "secondary"}
    return prices(*offers, checked=copies[-1], **named) | {"copies": copies}


def chart(records):
    history = price_history(records, MODEL, price_periods(records.market.by_model[MODEL]))
    return history and history_chart(MODEL, history)


def offers_of(records):
    return model_offers(records, MODEL, price_periods(records.market.by_model[MODEL]))


def corners(records, rate="output"):
    return [(row["at"], row.get(rate)) for row in view_of(chart(records), rate=rate).series["steps"]]


def changes(records):
    return [(row["from"], row["output"]) for row in view_of(chart(records)).rows if "output_moved" in row]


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
    assert changes(records) == [("2026-02-01", 6)]
    assert_reads_well(chart(records), {"rate": "input"})


def test_a_price_that_nobody_checked_again_is_not_drawn_up_to_today():
    records = Tables(catalog({"prices/acme": prices(offer())}), NOW + timedelta(days=250))
    assert corners(records)[-1] == ("2026-12-01", None)


def test_a_feed_that_takes_over_is_no_event_and_a_change_within_one_is():
    def taking_over(output):
        older = feed(
            period("2026-05-01", "2026-08-01", output=8),
            period("2026-08-01"),
            title="Old",
            copies=["2026-05-01", "2026-08-01", "2026-11-15"],
        )
        newer = feed(period("2026-12-01", output=output), title="New", copies=["2026-12-01"])
        return tables({"prices/old": older, "prices/new": newer})

    same = view_of(chart(taking_over(4))).rows
    assert [(row["from"], row["from_note"], len(row["source"])) for row in same] == [
        ("2026-05-01", "first seen", 1),
        ("2026-08-01", "first seen", 2),
    ]
    assert changes(taking_over(4)) == changes(taking_over(5)) == [("2026-08-01", 4)]


def test_ended_and_announced_prices_stand_apart_from_todays():
    offers = (
        period("2026-01-01", "2026-02-01", promotion=True),
        period("2026-02-01", "2027-01-01", output=6),
        period("2027-01-01", output=9),
    )
    found = offers_of(tables({"prices/acme": prices(*offers)}))
    assert [
        [(row["output"], row["terms"]) for row in rows]
        for rows in (found.past, found.current, found.announced)
    ] == [[(4, "promotion")], [(6, "")], [(9, "")]]


def test_each_of_an_offers_terms_is_shown_once():
    sold = prices(offer(id="a1"), offer(id="a1", variant="flex", promotion=True, per_request=0.5))
    rows = offers_of(tables({"prices/acme": sold})).current
    assert [(row["told_apart"], row["other_terms"]) for row in rows] == [
        ("a1", ""),
        ("flex, promotion · a1", "$0.50 a request"),
    ]
    assert "terms" not in [column.key for column in (*CURRENT_COLUMNS, *PERIOD_COLUMNS)]


def test_an_announced_retirement_is_no_announced_price_and_cites_the_record_that_dates_it():
    dated = feed(period("2026-01-01", retires="2027-09-15"), title="feed", copies=["2026-01-01"])
    own = prices(period("2026-01-01"))
    found = offers_of(tables({"prices/acme": own, "prices/feed": dated}))
    [row] = found.retiring
    assert (row["retires"], row["told_apart"], found.announced, found.past) == ("2027-09-15", None, [], [])
    assert row["source"].startswith("data/prices/feed.yaml:")


def test_a_new_price_and_the_retirement_after_it_are_each_announced_once():
    leaving = {"retires": "2027-03-01", "successor": "acme/acme-2"}
    sold = prices(
        period("2026-01-01", "2027-02-01", **leaving),
        period("2027-02-01", "2027-04-01", output=6, **leaving),
        period("2027-04-01", output=9, **leaving),
    )
    found = offers_of(tables({"prices/acme": sold, "models/acme/acme-2": model("Acme 2")}))
    assert [(row["from"], row["output"]) for row in found.announced] == [("2027-02-01", 6)]
    assert [(row["retires"], row["successor"]) for row in found.retiring] == [("2027-03-01", "Acme 2")]


def test_the_day_of_a_retirement_is_not_called_a_first_sighting():
    dated = feed(period("2026-01-01", retires="2026-12-15"), title="feed", copies=["2026-01-01"])
    found = offers_of(tables({"prices/acme": prices(period("2026-01-01")), "prices/feed": dated}))
    assert (found.past[0]["from"], found.past[0]["from_note"]) == ("2026-12-15", None)


def test_one_offer_in_three_sources_is_one_row_that_quotes_the_one_that_disagrees():
    records = tables(
        {
            "prices/acme": prices(offer(), checked="2026-11-01"),
            "prices/agrees": feed(offer(), title="Other", copies=["2026-12-10"]),
            "prices/differs": feed(offer(output=9), title="Feed", copies=["2026-12-20"]),
        }
    )
    [row] = offers_of(records).current
    assert (row["output"], row["note"], str(row["checked"])) == (4, "Feed gives output $9.00.", "2026-12-10")
    assert len(row["source"]) == 3
    assert {price for _, price in corners(records)} == {4, None}


def test_of_many_offers_the_makers_and_the_cheapest_hosts_stand_open_and_none_is_lost():
    files = {"prices/acme": prices(offer(output=9))}
    for kind in ("host", "reseller"):
        for number in range(12):
            name = f"{kind}-{number}"
            files[f"organizations/{name}"] = organization(name, kind=kind)
            files[f"prices/{name}"] = prices(offer(output=8 - number / 10), provider=name)
    found = offers_of(tables(files))
    assert [row["provider"] for row in found.first] == ["Acme", *(f"host-{n}" for n in range(11, 3, -1))]
    assert (len(found.others), len(found.resellers)) == (4, 12)


def test_a_retired_model_has_only_past_prices():
    retired = model(status="retired", status_since="2026-06-01")
    found = offers_of(tables({"models/acme/acme-1": retired, "prices/acme": prices(offer())}))
    assert found.current == []
    assert [(row["until"], row["terms"]) for row in found.past] == [
        (None, "retired; retirement 2026-06-01"),
        ("2026-06-01", "retirement 2026-06-01"),
    ]


def test_a_contract_price_is_offered_and_is_no_disagreement_and_no_history():
    contract = {
        "source": {"title": "Ours", "checked": "2026-12-01"},
        "provider": "acme",
        "from": "2026-06-01",
    }
    records = tables(
        {
            "prices/acme": prices(offer()),
            "prices/feed": feed(offer(), title="Feed", copies=["2026-12-01"]),
            "contracts/acme": contract | {"discount_percent": 25},
        }
    )
    [row] = offers_of(records).current
    assert (row["output"], row["note"]) == (3, None)
    assert "25% off" in row["terms"]
    assert "data/contracts/acme.yaml:1" in row["source"]
    assert {price for _, price in corners(records)} == {4, None}


def test_another_currency_is_never_shown_as_dollars():
    records = tables({"prices/acme": prices(offer(currency="EUR"))})
    assert offers_of(records).current[0]["output"] == "€4.00"
    assert chart(records) is None


def test_two_providers_of_one_colour_are_told_apart():
    files = {f"organizations/{name}": organization(name, color="#112233") for name in ("acme", "hub")}
    files |= {f"prices/{name}": prices(offer(), provider=name) for name in ("acme", "hub")}
    maker, other = view_of(chart(tables(files))).rows
    assert maker["color"] == "#112233" != other["color"]


def test_offers_with_the_same_note_refer_to_one_copy_of_it():
    note = "A [caveat](https://example.com)."
    found = offers_of(tables({"prices/acme": prices(offer(note=note), offer(variant="batch", note=note))}))
    assert [(row["terms"], row["note"]) for row in found.current] == [
        ("", "See note 1."),
        ("batch", "See note 1."),
    ]
    assert found.notes == [note]
