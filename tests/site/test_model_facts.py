from paretoboard.project import Project
from paretoboard.site.drafting import draft_site
from paretoboard.tables.models import models
from tests.builders import NOW, catalog, model, offer, prices, source, tables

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
