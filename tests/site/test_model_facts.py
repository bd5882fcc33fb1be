import pytest

from paretoboard.analysis.prices.cost import Usage
from paretoboard.analysis.prices.quoting import quote
from paretoboard.project import Project
from paretoboard.site.drafting import draft_site
from paretoboard.tables.models import models
from tests.builders import NOW, catalog, model, offer, organization, prices, source, tables

FACTS = {
    "total_params": "70B",
    "weights_licence": "apache-2.0",
    "weights_url": "https://example.com/acme-1",
    "successor": "acme/acme-2",
}
RECORDS = {
    "models/acme/acme-2": model("<Acme 2>", first_seen="2026-12-01"),
    "facts/open": {"source": source(), "models": [{"model": "acme/acme-1"} | FACTS]},
}


def test_a_models_page_gives_its_size_licence_weights_and_successor(project):
    draft = draft_site(Project.at(project), catalog(RECORDS), NOW)
    old, new = (
        draft.renderer.page(draft.site.pages[f"models/acme/{name}/"]) for name in ("acme-1", "acme-2")
    )
    for shown in (
        "<dd>70B",
        "<dd>apache-2.0",
        'href="https://example.com/acme-1"',
        'acme-2/">&lt;Acme 2&gt;</a>',
    ):
        assert shown in old
    assert ("<dt>First seen" in new, "<dt>Released" in new) == (True, False)


def test_the_api_gives_them_too():
    [row] = [row for row in tables(RECORDS)[models].rows if row["id"] == "acme/acme-1"]
    assert {key: row[key] for key in FACTS} == FACTS | {"total_params": 70 * 10**9}


def test_a_models_page_says_when_the_offer_behind_its_price_retires_soon(project):
    def page(retires):
        records = catalog({"prices/hub": prices(offer(retires=retires), provider="hub")})
        draft = draft_site(Project(project), records, NOW)
        return draft.renderer.page(draft.site.pages["models/acme/acme-1/"])

    assert "This one retires on <time>2027-01-20</time>." in page("2027-01-20")
    assert "This one retires" not in page("2028-01-20")


def succession(second, open_weights=False):
    """Acme 1 is retired in favour of Acme 2, which a cloud sells as well."""
    first = offer(retires="2026-06-01", successor="acme/acme-2")
    return {
        "organizations/cloud": organization("Cloud", kind="cloud"),
        "models/acme/acme-2": model("Acme 2", open_weights=open_weights),
        "models/acme/acme-3": model("Acme 3"),
        "prices/acme": prices(first, offer(model="acme/acme-2", **second), offer(model="acme/acme-3")),
        "prices/cloud": prices(first, offer(model="acme/acme-2"), provider="cloud"),
    }


GONE = {"retires": "2026-11-01"}


@pytest.mark.parametrize(
    ("records", "provider", "advised"),
    [
        (succession({"retires": "2028-01-01"}), "acme", "acme/acme-2"),
        (succession(GONE), "acme", None),
        (succession(GONE | {"successor": "acme/acme-1"}), "acme", None),
        (succession(GONE | {"successor": "acme/acme-3"}), "acme", "acme/acme-3"),
        (succession({"retires": "2027-02-01", "successor": "acme/acme-3"}), "acme", "acme/acme-3"),
        (succession(GONE), "cloud", "acme/acme-2"),
        (succession(GONE, open_weights=True), "acme", "acme/acme-2"),
    ],
)
def test_a_cost_names_only_a_successor_that_can_be_moved_to(records, provider, advised):
    _, notes = quote(tables(records).market, "acme/acme-1", Usage(1000, 100), NOW, provider=provider)
    assert (notes[0].partition("its successor is ")[2] or None) == advised


@pytest.mark.parametrize(
    ("second", "way_on"),
    [(GONE, "Choose a current model"), (GONE | {"successor": "acme/acme-3"}, 'acme-3/">Acme 3</a>')],
)
def test_a_models_page_leads_past_a_successor_that_is_retired_too(project, second, way_on):
    draft = draft_site(Project(project), catalog(succession(second)), NOW)
    page = draft.renderer.page(draft.site.pages["models/acme/acme-1/"])
    assert way_on in page
    assert "Its successor, Acme 2, is retired" in page
    assert 'acme-2/"' not in page
