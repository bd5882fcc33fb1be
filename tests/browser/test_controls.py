"""Clicking and typing in a chart's controls, and what they carry to other charts and pages."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.pointing import ERRANDS, WHERE, Press


def control(reader, name):
    """A control of the first chart, brought into sight."""
    reader.page.evaluate("for (const each of document.querySelectorAll('.pb-more')) each.open = true")
    return reader.chart().locator(f"[data-control={name}]")


def typed(reader, name, text):
    box = control(reader, name)
    box.locator("input").focus()
    reader.page.keyboard.type(text)
    reader.page.keyboard.press("Tab")
    return box


def conditions(reader):
    return reader.chart().locator(".pb-conditions")


@pytest.mark.parametrize("kind", ERRANDS)
def test_each_kind_of_control_works_by_a_click_on_its_words(reader, kind):
    errand = ERRANDS[kind]
    page = reader.open(errand.page)
    reader.chart()
    for step in errand.steps:
        if isinstance(step, Press):
            for key in step.keys:
                page.keyboard.press(key)
        else:
            spot = page.wait_for_function(WHERE, arg=[f"[data-control={errand.control}]", step])
            page.mouse.click(*spot.json_value())
    page.wait_for_url(lambda url: errand.query in url)


def test_a_tick_list_takes_a_tap_on_its_words_in_an_embed_and_closes_when_tab_leaves_it(visit, built):
    reader = visit(built, width=375, has_touch=True, is_mobile=True)
    page = reader.open("embed/price-quality/")
    reader.chart().get_by_role("button", name="Settings").tap()
    makers = control(reader, "maker")
    makers.locator("summary").tap()
    makers.get_by_text("Anthropic").tap()
    page.wait_for_url("**maker=anthropic")
    makers.get_by_role("checkbox").last.press("Tab")
    expect(makers.get_by_role("group", name="Maker")).to_be_hidden()


def test_a_number_is_read_whole_or_else_the_error_stays_and_the_last_good_value_holds(reader):
    reader.open("prices/")
    assert typed(reader, "cache_hit", "2,50").locator("input").input_value() == "2.5"
    wrong = typed(reader, "cache_hit", "150")
    typed(reader, "requests", "1.000.000")
    expect(conditions(reader)).to_contain_text("1,000,000 requests")
    expect(conditions(reader)).to_contain_text("2.5% of input")
    assert wrong.locator("input").input_value() == "150"
    assert wrong.locator(".pb-problem").inner_text() == "Enter a number from 0 to 100. Still using 2.5."

    wrong = typed(reader, "input", "many")
    control(reader, "traffic").locator("select").select_option("retrieval")
    expect(conditions(reader)).to_contain_text("1,000,000 requests a month, each of 12,000 input")
    expect(conditions(reader)).to_contain_text("2.5% of input")
    expect(wrong.locator("input")).to_have_value("12,000")
    assert wrong.locator(".pb-problem").inner_text() == ""
    assert control(reader, "traffic").locator("select").input_value() == "retrieval"


def test_long_lists_are_searched_by_keyboard_with_the_exact_name_first(reader):
    page = reader.open("compare/?models=")
    control(reader, "models").locator("input").focus()
    page.keyboard.type("gpt5\n")
    page.wait_for_url("**?models=openai/gpt-5")

    reader.open("routing/")
    menu = control(reader, "cheap").locator("select")
    control(reader, "cheap").click()
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()
    page.keyboard.type("deepseekr1\n")
    page.wait_for_url("**cheap=deepseek/deepseek-r1")
    expect(menu).to_be_focused()

    reader.open("prices/")
    providers = control(reader, "provider")
    providers.locator("summary").press("Enter")
    for name in ("openai", "deepseek"):
        providers.get_by_label("Find").fill(name)
        page.keyboard.press("Enter")
    page.wait_for_url("**?provider=deepseek,openai")


def test_a_filter_that_empties_a_chart_is_named_and_can_be_reset(reader):
    page = reader.open("models/?search=zzz&open=1")
    assert reader.chart().locator(".pb-resets button").all_inner_texts() == ["Reset “Search: zzz”"]
    reader.chart().locator(".pb-resets button").click()
    page.wait_for_url("**/models/?open=1")
    assert reader.rows()


def test_a_link_carries_what_the_other_page_knows_and_nothing_else(reader):
    def followed(path, link):
        page = reader.open(path)
        reader.chart()
        with page.expect_navigation():
            page.locator(link).first.click()
        assert reader.chart().locator(".pb-notice").inner_text() == ""
        return {name: value for name, [value] in parse_qs(urlsplit(page.url).query).items()}

    home = "a.pb-brand"
    assert followed("prices/?price=cheapest&open=1&search=deep", home) == {"price": "cheapest", "open": "1"}
    assert followed("prices/?price=all&currency=EUR", home) == {"currency": "EUR"}
    with_tools = followed("benchmarks/humanitys-last-exam/?tools=with", "a[href*='prices/?benchmark']")
    assert with_tools == {"benchmark": "humanitys-last-exam:tools"}


def test_controls_of_one_name_move_together_though_their_defaults_differ(visit, built):
    reader = visit(built)

    def with_another_default(route):
        first, _, rest = route.fetch().text().partition('"default":"throughput"')
        route.fulfill(body=f'{first}"default":"cost"{rest}', content_type="text/html")

    reader.page.route("**/serving/", with_another_default)
    page = reader.open("serving/")
    states = "paretoboard.modules['#chart/component'].charts.slice(0, 2).map(it => it.state.metric)"
    menu = control(reader, "metric").locator("select")
    reader.chart()
    assert page.evaluate(states) == ["cost", "throughput"]
    for metric in ("throughput", "cost"):
        menu.select_option(metric)
        control(reader, "scale").locator("select").select_option("linear")
        assert page.evaluate(states) == [metric, metric]


def test_on_a_phone_the_controls_fold_and_the_plot_starts_on_the_first_screen(visit, built):
    reader = visit(built, width=375, height=667)
    page = reader.open("quality/?open=1")
    chart = reader.chart()
    assert page.evaluate("document.querySelector('.pb-plot').getBoundingClientRect().top + scrollY") < 500
    assert chart.locator(".pb-stated").inner_text() == "Open weights only."
    expect(chart.get_by_label("Open weights only")).to_be_hidden()
    chart.get_by_role("button", name="Settings").press("Enter")
    expect(chart.get_by_label("Open weights only")).to_be_visible()
