"""Tabs, search, links between pages, and the theme's own features."""

import json
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

import paretoboard
from tests import builders

OWN = """site_name: Ours
site_url: https://example.com/board/
theme:
  features: [navigation.tabs, navigation.instant, search.highlight]
nav:
  - Start: index.md
  - Catalog: [{Tests: benchmarks/index.md}, {Ours: models/index.md}]
"""


def found(page, query):
    page.get_by_label("Search the site").fill(query)
    return page.locator(".pb-site-matches a")


@pytest.mark.parametrize(
    ("path", "tab", "sibling"),
    [
        ("models/deepseek/deepseek-r1/", "Models", None),
        ("benchmarks/gpqa-diamond/", "Quality", "Benchmarks"),
        ("hardware/", "Run your own", "Accelerators"),
        ("docs/embedding/", "Data and docs", "Manual"),
    ],
)
def test_a_deep_page_marks_its_tab_without_javascript(visit, built, path, tab, sibling):
    page = visit(built, java_script_enabled=False).open(path)
    assert page.locator(".pb-tabs a").count() <= 7
    assert page.locator(".pb-tabs [aria-current]").all_inner_texts() == [tab]
    if sibling:
        assert page.locator(".pb-pages [aria-current]").all_inner_texts() == [sibling]


def test_a_phone_has_one_row_of_header_and_reaches_a_tabs_other_pages(visit, built):
    page = visit(built, width=375, height=740).open("benchmarks/")
    assert page.locator(".md-header").bounding_box()["height"] <= 50
    page.locator(".pb-pages").get_by_role("link", name="Evals").click()
    page.wait_for_url("**/evals/")
    page.locator(".pb-site-search label").click()
    page.keyboard.type("deepseek r1")
    page.locator(".pb-site-matches a").first.click()
    page.wait_for_url("**/models/deepseek/deepseek-r1/")


def test_search_loads_its_list_on_focus_and_finds_names_ids_and_the_manual(visit, built):
    reader = visit(built)
    asked = []
    reader.page.on("request", lambda request: asked.append(request.url))
    page = reader.open("benchmarks/")
    page.wait_for_load_state("networkidle")
    assert not [url for url in asked if "search" in url]
    for query, path in (
        ("DeepSeek-V3", "models/deepseek/deepseek-v3/"),
        ("deepseekr1", "models/deepseek/deepseek-r1/"),
        ("hle", "benchmarks/humanitys-last-exam/"),
        ("allow-popups", "docs/embedding/#the-iframe"),
    ):
        expect(found(page, query).first).to_have_attribute("href", reader.address + path)
    expect(found(page, "zzzz")).to_have_count(0)
    expect(page.locator(".pb-site-matches")).to_have_text("Nothing matches “zzzz”.")


def test_a_link_with_a_query_opens_search_and_keys_choose_a_page(reader):
    page = reader.open("benchmarks/?q=deepseek")
    second = page.locator(".pb-site-matches a").nth(1).get_attribute("href")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url(second)


def test_every_entry_of_search_leads_to_a_page_and_a_heading_that_exist(built):
    entries = json.loads((built / "assets/search.json").read_text())
    assert {"models/", "method/", "docs/"} <= {entry["path"] for entry in entries}
    for entry in entries:
        path, _, anchor = entry["path"].partition("#")
        assert (f'id="{anchor}"' if anchor else "<h1") in (built / path / "index.html").read_text(), entry


def test_a_project_has_its_own_nav_and_the_themes_search_with_highlights(visit, project):
    (builders.write(project, {"scores/a": builders.scores(builders.score())}) / "mkdocs.yml").write_text(OWN)
    (project / "site_src/changes").mkdir(parents=True)
    (project / "site_src/changes/feed.xml").write_text("<feed/>")
    reader = visit(paretoboard.build(project, images="off"))
    page = reader.open("?h=models")
    expect(page.locator("mark[data-md-highlight]").first).to_be_visible()
    assert "navigation.instant" not in page.locator("#__config").text_content()
    feed = page.locator("link[rel~=alternate][type='application/atom+xml']")
    assert feed.evaluate("link => link.href") == f"{reader.address}changes/feed.xml"
    reader.open("models/acme/acme-1/?q=embedding")
    expect(page.locator(".md-search-result__item").first).to_contain_text("Embedding")
    assert page.locator(".pb-tabs a").all_inner_texts() == ["Start", "Catalog"]
    assert page.locator(".pb-pages [aria-current]").inner_text() == "Ours"


def test_a_link_to_another_price_view_keeps_the_traffic_the_offer_and_the_benchmark(reader):
    state = {"input": ["3000"], "price": ["cheapest"], "benchmark": ["humanitys-last-exam:tools"]}
    page = reader.open(f"routing/?{urlencode(state, doseq=True)}&utm_source=mail")
    page.locator(".pb-page a[href^='../prices/']").first.click()
    page.wait_for_url("**/prices/?*")
    assert parse_qs(urlsplit(page.url).query) == state
    assert reader.chart().locator(".pb-notice").inner_text() == ""
