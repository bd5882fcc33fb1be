import json
import re
import shutil
from dataclasses import replace
from datetime import date, timedelta

import feedparser
import pytest

from paretoboard.analysis.prices.falls import Fall
from paretoboard.charts.changes import changes_chart
from paretoboard.charts.script import Split
from paretoboard.charts.trends import lag_sentence, pace_sentence
from paretoboard.loading.loader import load
from paretoboard.project import Project
from paretoboard.site.drafting import draft_site
from paretoboard.site.outline import Outline
from paretoboard.site.sections import changes, trends
from paretoboard.tables.changes import changes as published
from paretoboard.tables.table import Table
from tests.builders import FROZEN, NOW, catalog, model, offer, prices, tables
from tests.views import assert_reads_well, single_changes, view_of

NAME = "<b>Acme</b> & ]]> 1"
RECORDS = {
    "models/acme/acme-1": model(NAME, released="2026-01-01"),
    "prices/a": prices(offer(until="2027-01-01"), offer(input=2, output=8, **{"from": "2027-01-01"})),
}
RETIRING = {
    "models/acme/acme-2": model("Acme 2"),
    "models/acme/acme-3": model("Acme 3", released="2026-11-01"),
    "prices/a": prices(
        *(offer(model=f"acme/acme-{one}", retires="2027-01-14", successor="acme/acme-3") for one in (1, 2)),
        offer(model="acme/acme-3"),
        title="Feed",
    )
    | {"copies": ["2026-12-01"]},
}
CHARTS = ("changes", "quality-prices", "price-falls", "past-frontiers", "best-index", "open-lag")


def feed(project, now=NOW, url=None, records=RECORDS):
    text = draft_site(Project.at(project), catalog(records), now, url).site.files["changes/feed.xml"]
    served = {
        "content-location": "https://example.com/b/changes/feed.xml",
        "content-type": "application/atom+xml",
    }
    return feedparser.parse(text.encode(), response_headers=served)


@pytest.mark.parametrize(
    ("url", "root"), [(None, "https://example.com/b"), ("https://example.org/c", "https://example.org/c")]
)
def test_the_feed_is_atom_in_which_names_stay_text(project, url, root):
    parsed = feed(project, url=url)
    assert (parsed.bozo, parsed.version) == (False, "atom10")
    rise, release = parsed.entries
    assert (release.title, release.title_detail.type) == (f"{NAME}: released", "text/plain")
    assert rise.title.endswith("price rise of 100% at Acme, due on 2027-01-01")
    assert rise.updated <= parsed.feed.updated
    assert rise.link == f"{root}/models/acme/acme-1/#changes"


def test_an_announced_rise_is_not_told_again_when_it_comes(project):
    before, after = feed(project), feed(project, NOW + timedelta(30), "https://example.org/")
    assert [one.id for one in before.entries] == [one.id for one in after.entries]


def test_a_models_page_and_the_home_page_show_changes_as_text(project):
    draft = draft_site(Project.at(project), catalog(RECORDS), NOW)
    for path in ("", "models/acme/acme-1/"):
        page = draft.renderer.page(draft.site.pages[path])
        assert "due <time>2027-01-01</time>" in page
        assert "$1.00 / $4.00 to $2.00 / $8.00" in page
        assert NAME not in page


def test_the_list_opens_on_makers_and_a_provider_brings_the_rest(frozen):
    chart = frozen.site.charts["changes"]
    answer = view_of(chart).answer
    assert re.search("Gemini 4 Argon.* up 100%", answer.partition("Due on 2027-01-01")[0])
    assert all(row["provider"] in (None, row["maker_id"]) for row in view_of(chart).rows)
    assert {row["provider"] for row in view_of(chart, provider="openrouter").rows} == {"openrouter"}
    none = view_of(chart, kind=["price"], since="2020-01-01", until="2020-02-01")
    assert (none.rows, none.answer) == ([], "")
    assert none.empty.startswith(
        "No change is recorded from 2020-01-01 to 2020-02-01 under “Price cuts and rises”."
    )


@pytest.mark.parametrize("name", CHARTS)
def test_each_chart_has_rows_and_reads_well(frozen, name):
    assert view_of(frozen.site.charts[name]).rows
    assert len(view_of(frozen.site.charts[name]).notes) <= 2
    assert_reads_well(frozen.site.charts[name], *single_changes(frozen.site.charts[name]))


def test_a_level_that_is_no_longer_on_sale_is_said_to_have_no_price(frozen):
    chart = frozen.site.charts["quality-prices"]
    fall = {"basis": "maker", "level": 150, "price": None, "first_price": 2, "first_date": "2026-01-01"}
    fall |= {"lowest": None}
    data = replace(chart.view.data, falls=Split(Table.of("falls", [fall]), "basis"))
    answer = view_of(replace(chart, view=replace(chart.view, data=data))).answer
    assert answer.endswith(
        "An index of 150 or more cost $2.00 on 2026-01-01. No such model has a price today."
    )


@pytest.mark.parametrize(
    ("fall", "said"),
    [
        (Fall(8.2, 1.9, 36), "has fallen 8.2× a year (95% interval 1.9× to 36×)."),
        (Fall(0.5, 0.25, 0.8), "has risen 2.0× a year (95% interval 1.3× to 4.0×)."),
        (
            Fall(2, 0.5, 8),
            "no sure trend: the 95% interval runs from a rise of 2.0× a year to a fall of 8.0×.",
        ),
        (Fall(1, 1, 1), "has not moved."),
    ],
)
def test_a_fall_is_claimed_only_if_its_interval_allows(fall, said):
    assert pace_sentence(fall, date(2024, 3, 26), [140, 130]).endswith(said)


def test_any_providers_line_names_the_cheaper_offer_that_it_leaves_out(frozen):
    shown = view_of(frozen.site.charts["quality-prices"], basis="any")
    line = {row["level"]: row["price"] for row in shown.rows if not row["left_out"]}
    others = [row for row in shown.rows if row["left_out"]]
    assert others
    assert all(row["price"] < line[row["level"]] for row in others)
    assert shown.notes[-1].startswith("Not in the lines")


def test_retirements_of_one_day_are_one_entry_that_is_not_told_again(project):
    entry, _ = feed(project, records=RETIRING).entries
    assert entry.title == "Acme retires 2 models: Acme 1 and Acme 2, due on 2027-01-14"
    assert "Acme 2: retires at Acme (successor: Acme 3)." in entry.summary
    assert feed(project, NOW + timedelta(30), records=RETIRING).entries[0].id == entry.id


def test_the_list_tells_what_is_due_and_where_its_feeds_end():
    chart = changes_chart(tables(RETIRING))
    shown = view_of(chart)
    assert (
        shown.answer
        == "Latest (2026-11-01): Acme 3 released. Due on 2027-01-14: Acme 1 and Acme 2 to retire."
    )
    assert shown.notes[0].endswith("Last read: Feed on 2026-12-01.")
    assert [row["why"] for row in view_of(chart, when="due").rows] == ["successor: Acme 3"] * 2
    assert len(view_of(chart, when="all").rows) == 3
    assert (
        "No feed was read after 2026-12-01." in view_of(chart, since="2026-12-02", until="2026-12-20").empty
    )


def test_the_latest_change_is_the_newest_listed_whoever_made_it():
    rise = prices(
        offer(until="2026-12-10"), offer(input=2, output=8, **{"from": "2026-12-10"}), provider="hub"
    )
    shown = view_of(changes_chart(tables(RETIRING | {"prices/hub": rise})), show="all")
    assert shown.rows[0]["date"] == "2026-12-10"
    assert shown.answer.startswith("Latest (2026-12-10): Acme 1 up 100% at hub.")


def test_an_empty_list_does_not_deny_the_minor_changes_that_match():
    rise = prices(
        offer(model="acme/acme-3", until="2027-02-01"),
        offer(model="acme/acme-3", input=2, output=8, **{"from": "2027-02-01"}),
        provider="hub",
    )
    without, chart = (changes_chart(tables(RETIRING | more)) for more in ({}, {"prices/hub": rise}))
    for asked in ({"kind": ["price"]}, {"when": "due", "search": "Acme 3"}):
        assert view_of(chart, **asked).empty == "Only minor changes match. “Everything” shows them."
        assert len(view_of(chart, show="all", **asked).rows) == 1
        assert "Everything" not in view_of(without, **asked).empty
    assert view_of(without, when="due", search="Acme 3").empty.startswith("Nothing is announced.")


def test_a_makers_releases_are_listed_under_it_as_a_provider():
    shown = view_of(changes_chart(tables(RETIRING)), provider="acme", kind=["model"])
    assert shown.answer == "Latest (2026-11-01): Acme 3 released."


def test_a_list_is_titled_coming_up_only_if_it_holds_what_is_due():
    chart = changes_chart(tables(RETIRING))
    assert view_of(chart, since="2027-01-01").title == "Coming up"
    assert view_of(chart, until="2020-01-01").title == "Prices, launches and retirements"


def test_a_lag_of_one_month_is_singular():
    row = {"months": 1.0, "model": "Open", "closed": "Closed", "closed_date": "2026-11-25", "high": None}
    assert lag_sentence(row) == "Today the lag is 1 month: Closed reached the level of Open on 2026-11-25."


def test_a_new_feed_makes_no_event_and_moves_no_trend(frozen, cli, tmp_path):
    project, listed = Project(shutil.copytree(FROZEN, tmp_path / "copy")), {}
    for name, quote in frozen.site.tables.list_prices.items():
        cost = {"input": float(quote.offer.input) * 0.6, "output": float(quote.offer.output) * 0.6}
        for provider in (quote.offer.provider, "newcomer"):
            entry = {"name": name, "cost": cost, "modalities": {"input": ["text"], "output": ["text"]}}
            listed.setdefault(provider, {"name": provider, "models": {}})["models"][
                quote.offer.id or name
            ] = entry
    (file := tmp_path / "api.json").write_text(json.dumps(listed))
    assert cli("import", "models-dev", file, "--checked", "2026-11-17", "--project", project.root).code == 0
    site = Outline(project, load(project), NOW, frozen.site.settings)
    assert len(site.catalog.offers) > len(frozen.site.catalog.offers) + 50
    changes.add(site)
    trends.add(site)

    def seen(site):
        basis = [(site.charts[name], basis) for name in CHARTS[1:4] for basis in ("maker", "any")]
        rows = [
            row for chart, one in basis for row in view_of(chart, basis=one).rows if not row.get("left_out")
        ]
        return [(row["date"], row["detail"]) for row in site.tables[published].rows], [
            (row.get("date"), row["price"], row["model"]) for row in rows
        ]

    assert seen(site) == seen(frozen.site)
