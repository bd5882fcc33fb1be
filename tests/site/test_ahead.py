import os

import pytest

from paretoboard.loading.loader import inspect
from paretoboard.project import Project
from paretoboard.site import forking
from paretoboard.site.ahead import fit_ahead, read_ahead, tabulate_ahead
from paretoboard.site.drafting import outline_site
from paretoboard.site.files import site_files
from paretoboard.site.folders import content_of
from paretoboard.site.forking import CAN_FORK
from paretoboard.site.outline import Outline
from paretoboard.site.rendering import Renderer
from paretoboard.site.views import Views
from paretoboard.tables.offers import offers
from paretoboard.tables.providers import provider_offers
from paretoboard.tables.published import PUBLISHED
from tests.builders import offer, prices, write


@pytest.fixture
def all_in_the_fork(monkeypatch):
    """Otherwise this process might be the quicker, and make everything itself."""
    here, untaken = os.getpid(), forking._untaken
    monkeypatch.setattr(forking, "_untaken", lambda *given: () if os.getpid() == here else untaken(*given))


@pytest.mark.usefixtures("all_in_the_fork")
def test_two_processes_find_the_records_and_problems_that_one_does(project, monkeypatch):
    monkeypatch.setattr("paretoboard.site.ahead.LEAST_BYTES", 0)
    write(
        project, {"prices/a": prices(offer()), "prices/b": prices(offer(model="acme/acme-9"), provider="b")}
    )
    two, one = inspect(Project(project), read_ahead), inspect(Project(project))
    assert two.problems == one.problems != []
    assert two.catalog.documents == one.catalog.documents
    for found in two.catalog.offers:
        assert found.sheet is two.catalog.documents[found.origin.path]


@pytest.mark.usefixtures("all_in_the_fork")
def test_fits_from_a_second_process_are_the_same_and_hold_the_same_records(frozen, monkeypatch):
    monkeypatch.setattr("paretoboard.site.ahead.LEAST_SCORES", 0)
    site = Outline(frozen.site.project, frozen.site.catalog, frozen.site.now, frozen.site.settings)
    fit_ahead(site)
    assert (site.tables.index, site.tables.token_use) == (
        frozen.site.tables.index,
        frozen.site.tables.token_use,
    )
    cited = {id(it.score) for value in site.tables.index.values for it in value.evidence}
    assert set() < cited <= set(map(id, site.catalog.scores))


@pytest.mark.usefixtures("all_in_the_fork")
def test_tables_from_a_second_process_are_the_same(frozen, monkeypatch):
    monkeypatch.setattr("paretoboard.site.ahead.LEAST_OFFERS", 0)
    site = Outline(frozen.site.project, frozen.site.catalog, frozen.site.now, frozen.site.settings)
    tabulate_ahead(site, lambda: None)
    for builder in (offers, PUBLISHED["prices"], provider_offers):
        made, expected = site.tables[builder], frozen.site.tables[builder]
        assert made.rows == expected.rows != []
        assert (made.columns, made.row_type) == (expected.columns, expected.row_type)


@pytest.mark.skipif(not CAN_FORK, reason="only Linux with two cores forks")
@pytest.mark.parametrize("wanted", [None, ["models/openai/gpt-5/"], ["routing"]])
def test_no_section_makes_a_table_that_the_second_process_is_making(frozen, monkeypatch, wanted):
    monkeypatch.setattr("paretoboard.site.ahead.LEAST_OFFERS", 0)
    twice = []

    def note(make, builders, other_work):
        other_work()
        twice.append(builders & make.__self__._made.keys())
        return {}

    monkeypatch.setattr("paretoboard.site.ahead.LEAST_SCORES", 10**9)
    monkeypatch.setattr("paretoboard.site.ahead.made_beside", note)
    outline_site(frozen.site.project, frozen.site.catalog, frozen.site.now, wanted=wanted)
    assert twice == [set()]


def test_views_are_the_same_when_v8_is_started_afresh_between_them(frozen, monkeypatch):
    monkeypatch.setattr("paretoboard.site.views.MOST_LOADED", 0)
    views = Views(frozen.site.project)
    for name in ("chooser", "shortlist", "explore"):
        chart = frozen.site.charts[name]
        assert views.of(chart) == frozen.site.views.of(chart)


def test_a_site_is_the_same_when_its_columns_hold_each_value_once(frozen, monkeypatch):
    def data_files(site):
        files = site_files(site.project, Renderer(site.project, site), [], {})
        wanted = ("api/v1/", "assets/data/", "models/openai/", "providers/", "changes/")
        return {name: content_of(content) for name, content in files if name.startswith(wanted)}

    given = frozen.site.project, frozen.site.catalog, frozen.site.now
    plain = data_files(outline_site(*given))
    monkeypatch.setattr("paretoboard.tables.rows.MOST_PLAIN", 0)
    assert data_files(outline_site(*given)) == plain != {}
