from urllib.parse import parse_qs, urlsplit

import pytest

from paretoboard.project import Project
from paretoboard.site.drafting import draft_site
from paretoboard.tables.published import PUBLISHED
from tests import builders
from tests.builders import NOW, catalog, offer, prices, score, scores

REPOSITORY = "https://example.com/team/board"


def by_id(raw_id, **changes):
    return offer(model=None, id=raw_id, **changes)


def fed(*offers, name):
    return prices(*offers, url=f"https://example.com/{name}", reporter="secondary")


AILING = {
    "scores/launch": scores(score()),
    "prices/old": prices(by_id("<b>wren</b>-1"), provider="hostco", checked="2026-01-01"),
    "prices/genai-prices/acme": fed(by_id("wren-2:batch", variant="batch", output=4.0001), name="a"),
    "prices/litellm/acme": fed(by_id("wren-2:batch", variant="batch", output=4.0002), name="b"),
}


@pytest.fixture
def draft(tmp_path):
    def make(records, repository=REPOSITORY):
        (tmp_path / "mkdocs.yml").write_text(f"repo_url: {repository}" if repository else "")
        return draft_site(Project(tmp_path), catalog(records), NOW)

    return make


def html(draft):
    return draft.renderer.page(draft.site.pages["data-health/"])


def rows(draft):
    return {each.id: each.rows for each in draft.site.pages["data-health/"].context["lists"]}


def test_each_kind_of_finding_is_shown_and_record_text_stays_text(draft):
    page = html(draft(AILING))
    for words in ("No offer is linked to it", "output $4.0001", "output $4.0002", "358 days ago", "b&gt;-1"):
        assert words in page
    assert "<b>wren" not in page


def test_a_hand_written_list_is_fixed_in_its_file(draft):
    assert rows(draft(AILING))["stale"][0]["fix_url"] == f"{REPOSITORY}/edit/main/data/prices/old.yaml"


@pytest.mark.parametrize(("feed", "marks"), [("litellm", {}), ("models-dev", {"copies": ["2026-01-01"]})])
def test_an_imported_list_is_fixed_by_importing_again(draft, feed, marks):
    records = {f"prices/{feed}/acme": prices(offer(), checked="2026-01-01") | marks}
    assert rows(draft(records))["stale"][0]["fix_url"] == "docs/prices/#import-a-feed"


def filled_in(row):
    query = parse_qs(urlsplit(row["fix_url"]).query)
    text = (
        query["value"][0].replace('"https://"', '"https://example.com/own"').replace("name: ", "name: Wren")
    )
    path = query["filename"][0].removeprefix("data/").replace("MAKER", "acme")
    return {path: text.replace("input: , output: ", "input: 1, output: 4")}


def test_a_blank_fix_fails_check(draft):
    query = parse_qs(urlsplit(rows(draft(AILING))["unpriced"][0]["fix_url"]).query)
    faults = builders.problems({"prices/new": query["value"][0]})
    assert {fault.field.rpartition(".")[2] for fault in faults} == {"url", "input", "output"}


@pytest.mark.parametrize("finding", ["unpriced", "unlinked"])
def test_filling_in_a_fix_clears_the_finding(draft, finding):
    before = rows(draft(AILING))[finding]
    assert rows(draft(AILING | filled_in(before[0])))[finding] == before[1:]


def test_filling_in_the_list_price_overrules_both_feeds(draft):
    [dispute] = rows(draft(AILING))["disputed"]
    after = rows(draft(AILING | filled_in(dispute)))["disputed"]
    assert [row["detail"].partition(". ")[0] for row in after] == ["Used: example.com gives output $4.00"] * 2


def test_with_no_repository_the_fixes_lead_to_the_manual(draft, monkeypatch):
    monkeypatch.delenv("GITHUB_REPOSITORY", raising=False)
    found = [row for each in rows(draft(AILING, None)).values() for row in each]
    assert {row["fix_url"].partition("/")[0] for row in found} == {"docs"}


def test_the_page_does_not_grow_with_the_offers_and_the_api_has_them_all(draft):
    few, many = (draft({"prices/a": prices(*(by_id(f"m{n}x") for n in range(size)))}) for size in (30, 600))
    assert len(html(many)) < 1.05 * len(html(few))
    assert "The first 10 of 600." in html(many)
    assert [row["finding"] for row in many.site.tables[PUBLISHED["health"]].rows] == ["unlinked"] * 600


def test_suspect_prices_contradictions_and_disputed_ids_are_each_told_once(draft):
    copies = {"copies": ["2026-12-01"]}
    made = draft(
        {
            "models/acme/acme-2": builders.model("Acme 2"),
            "prices/vendor": prices(
                offer(), reporter="vendor", title="Acme", url=REPOSITORY, checked="2026-06-01"
            ),
            "prices/feed": prices(offer(output=5), reporter="secondary", title="Feed") | copies,
            "prices/hub": prices(
                offer(id="cheap", output=0.01),
                by_id("acme-1", listed_as="acme/acme-2"),
                provider="hub",
                title="Feed",
            )
            | copies,
        }
    )
    told = [(row["finding"], row["detail"]) for row in made.site.tables[PUBLISHED["health"]].rows]
    assert told == [
        ("suspect", "Output costs $0.01, where the model's other offers ask about $5."),
        (
            "contradicted",
            "Used: Feed, checked 2026-12-01, gives output $5.00. "
            "But Acme, checked 2026-06-01, gives output $4.00.",
        ),
        ("stale", "1 offer checked 207 days ago."),
        ("disputed-id", "Feed takes it for acme/acme-2, and the rules for acme/acme-1."),
    ]
    assert [(kind, row["detail"]) for kind, found in rows(made).items() for row in found] == told


def test_a_project_with_no_prices_is_told_how_to_import_some(draft):
    assert "There are no prices yet" in html(draft({}))
