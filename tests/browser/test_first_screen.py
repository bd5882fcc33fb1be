"""Home and the chooser open on their answers, on the frozen site."""

import re

import pytest
from playwright.sync_api import expect

WORDS_BEFORE_THE_PICKS = """() => ["h1", "#quality-picks figcaption"]
  .flatMap((part) => document.querySelector(part).innerText.match(/\\S+/g)).length"""
CURRENT = "prices/?current=anthropic/claude-sonnet-5"


@pytest.mark.parametrize(("width", "height"), [(1440, 900), (375, 720)])
def test_homes_picks_are_on_the_first_screen_after_few_words(visit, built, width, height):
    page = visit(built, width=width, height=height).open()
    cards = page.locator("#quality-picks tbody tr")
    roles = ["Best", "Best value and best cheap model", "Best open weights"]
    expect(cards.locator(".pb-role")).to_have_text(roles)
    for card in cards.all():
        expect(card).to_be_in_viewport(ratio=1)
    assert page.evaluate(WORDS_BEFORE_THE_PICKS) <= 40
    meaning = page.locator("#quality-picks .pb-notes li").first
    expect(meaning).to_contain_text("The best model has an index of")
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_home_fetches_its_tables_only_for_a_change_and_they_give_the_same_view(visit, built):
    reader = visit(built)
    asked = []
    reader.page.on("request", lambda request: asked.append(request.url))
    page = reader.open()
    opening = reader.traces(), reader.rows("quality-picks")
    assert [url for url in asked if re.search("assets/(data|views)/", url)] == []
    page.get_by_text("All models", exact=True).click()
    assert reader.traces() != opening[0]
    page.get_by_text("All models", exact=True).click()
    assert (reader.traces(), reader.rows("quality-picks")) == opening


def test_an_estimate_of_tokens_is_drawn_hollow(reader):
    reader.open()
    points = [
        (text, fill == "#ffffff")
        for trace in reader.traces()
        if trace["mode"] == "markers"
        for text, fill in zip(trace["hovertext"], trace["marker"]["color"], strict=True)
        if "provisional" not in text
    ]
    assert {hollow for text, hollow in points if re.search("estimated|typical", text)} == {True}
    assert {hollow for text, hollow in points if "no reasoning" in text or "measured" in text} == {False}
    expect(reader.chart().locator(".pb-canvas")).to_contain_text("Tokens estimated")


def test_the_chooser_sets_its_cards_beside_the_model_in_use_under_few_controls(reader):
    page = reader.open(CURRENT)
    chart = reader.chart()
    assert chart.locator(".pb-control:visible").count() <= 8
    conditions = chart.locator(".pb-conditions")
    assert conditions.evaluate("words => words.scrollHeight <= words.clientHeight + 2")
    first, *_, yours = chart.locator("tbody tr").all()
    expect(yours).to_be_in_viewport(ratio=1)
    expect(yours).to_contain_text(re.compile(r"Your current model.*Claude Sonnet 5.*\$[\d,.]+ a month"))
    expect(first).to_contain_text(re.compile(r"at \w+ effort.*likely \$.*Saves \$"))
    assert "–" not in [cell.strip() for row in reader.rows() for cell in row]

    pick, fallback = chart.locator(".pb-name a").all_inner_texts()[:2]
    chart.get_by_role("link", name=f"Compare with {pick}").click()
    page.wait_for_url(re.compile("/compare/"))
    expect(page.locator(".pb-chips").first.locator("button")).to_have_text([pick, fallback])


def test_on_a_phone_the_answer_stays_in_view_while_one_edits(visit, built):
    reader = visit(built, width=375, height=720)
    page = reader.open("prices/")
    chart = page.locator("#chooser[data-status=live]")
    expect(chart.locator(".pb-amount").first).to_be_in_viewport(ratio=1)
    chart.get_by_role("button", name="Settings").click()
    expect(chart.get_by_label("Requests a month")).to_be_in_viewport(ratio=1)
    chart.get_by_text("More options").click()
    answer = chart.locator(".pb-answer")
    before = answer.inner_text()
    for label, value, shown in (
        ("Input tokens", "9000", ".pb-answer"),
        ("Minimum tokens/s", "1e6", ".pb-empty"),
    ):
        field = chart.get_by_label(label)
        field.click()
        field.fill(value)
        words = chart.locator(shown)
        expect(words).to_be_in_viewport(ratio=1)
        box = words.bounding_box()
        assert (words.inner_text() != before, box["height"] > 30, box["y"] >= 44) == (True, True, True)
        assert box["y"] + box["height"] <= field.bounding_box()["y"]


def test_the_themes_script_waits_for_plotly_and_then_works_the_switch(visit, built):
    reader = visit(built)
    asked = []
    reader.page.route("**/plotly.min.js", lambda route: None)
    reader.page.on("request", lambda request: "javascripts/bundle" in request.url and asked.append(request))
    page = reader.page
    page.goto(reader.address, wait_until="domcontentloaded")
    page.locator("#quality-picks[data-status=live]").wait_for()
    assert asked == []
    page.unroute("**/plotly.min.js")
    page.get_by_title("Switch to dark").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page = reader.open("benchmarks/")
    page.get_by_title("Switch to light").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")


def test_a_change_leaves_alone_the_cells_that_it_does_not_change(reader):
    reader.open("prices/")
    chart = reader.chart()
    role, amount = chart.locator(".pb-role").first.element_handle(), chart.locator(".pb-amount").first
    before = amount.inner_text()
    chart.get_by_label("Requests a month").fill("7")
    expect(amount).not_to_have_text(before, use_inner_text=True)
    assert role.evaluate("cell => cell.isConnected")
