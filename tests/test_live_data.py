"""What holds for data/ whatever it contains. No other test reads its records."""

import csv
from datetime import UTC, datetime

import pytest

from paretoboard.loading.loader import inspect
from paretoboard.project import BUNDLED, Project
from paretoboard.site.drafting import draft_site
from paretoboard.site.writing import write_pages
from paretoboard.tables.model_offers import model_offers
from paretoboard.tables.prices import prices
from paretoboard.tables.providers import provider_offers
from tests.builders import NOW


def test_the_records_check_clean_and_give_a_site_whose_every_row_has_a_source(tmp_path):
    # One test, so that parallel workers do not each draft the site.
    project = Project(BUNDLED)
    found = inspect(project)
    assert found.errors == []

    # The real clock, since a new record may be dated after the tests' fixed one.
    draft = draft_site(project, found.sound_catalog(), max(datetime.now(UTC), NOW))
    assert draft.site.privacy.problems() == []
    write_pages(draft, tmp_path)
    pages = tmp_path / "pages"
    assert [path for path in draft.site.pages if not (pages / path / "index.md").is_file()] == []
    assert [id for id in draft.site.charts if not (pages / "embed" / id / "index.html").is_file()] == []

    tables = sorted((pages / "api/v1").glob("*.csv"))
    assert {"models", "prices", "scores"} <= {table.stem for table in tables}
    for table in tables:
        with table.open(encoding="utf-8", newline="") as file:
            bare = [row for row in csv.DictReader(file) if not (row.get("source") and row.get("checked"))]
        assert bare[:3] == [], table.name

    assert_offers_agree(draft.site)


def assert_offers_agree(site):
    """The API, models' pages, providers' pages and the chooser have the same offers on sale, at one price."""
    tables = site.tables
    on_sale = {row["record"]: row for row in tables[prices].rows if row["in_force"]}
    assert {row["status"] for row in on_sale.values()} == {"on-sale"}

    def agree(rows, source, rate):
        places = {row[source] if isinstance(row[source], str) else row[source][0]: row for row in rows}
        for place, row in places.items():
            listed = on_sale[place]
            assert listed["currency"] != "USD" or row[rate] == pytest.approx(float(listed["output"])), place
        return set(places)

    assert agree(tables[provider_offers].rows, "source", "output") == set(on_sale)
    on_pages = [row for name in site.catalog.models for row in model_offers(tables, name, []).current]
    assert agree(on_pages, "source", "output") == {place for place, row in on_sale.items() if row["model"]}
    every = {"price": "all", "batch": True, "input": 1, "output": 1, "reasoning": 0}
    ranked = agree(site.views.of(site.charts["shortlist"], **every).rows, "price_source", "output_price")
    assert {row["record"] for row in on_sale.values() if row["suspect"]}.isdisjoint(ranked)
    assert len(ranked) > len(on_sale) / 2
