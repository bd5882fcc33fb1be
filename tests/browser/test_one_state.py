"""A reader's currency, traffic and needs hold on every page, and an answer is never for other settings."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests import builders as b
from tests.private import PUBLIC

MODEL = "models/acme/acme-1/"
RECORDS = PUBLIC | {
    "prices/acme": b.prices(
        b.offer(input=10, output=10, **{"from": "2026-01-01", "until": "2026-06-01"}),
        b.offer(input=1.23456, output=8, cache_write_1h=4, **{"from": "2026-06-01"}),
    ),
    "hardware/chip": b.hardware("Chip", rented_usd_per_hour=2.5),
    "rates/bank": {
        "source": {"url": "https://example.com/rates", "checked": "2026-12-01"},
        "base": "USD",
        "rates": [{"date": "2026-01-01", "buys": {"EUR": 0.5}}],
    },
}
# The page's words, folded ones too, but for those that it quotes.
OWN_WORDS = """article => {
  const copy = article.cloneNode(true);
  for (const each of copy.querySelectorAll("script, .pb-note, .pb-quoted, [popover]")) each.remove();
  return copy.textContent;
}"""


@pytest.fixture(scope="module")
def site(build_records):
    return build_records(RECORDS)


@pytest.fixture
def euros(visit, site):
    """A Reader of a site on which a dollar buys half a euro."""
    return visit(site)


def settings(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def amounts(page, sign):
    found = re.findall(rf"{re.escape(sign)}(\d[\d,]*\.?\d*)", page.locator("article").evaluate(OWN_WORDS))
    return [float(each.replace(",", "")) for each in found]


def open_whole(reader, path):
    page = reader.open(path)
    for figure in page.locator("figure.pb-chart").all():
        reader.rows(figure.get_attribute("id"))
    return page


@pytest.mark.parametrize("path", [MODEL, "hardware/", "explore/"])
def test_a_page_has_one_currency(euros, path):
    page = open_whole(euros, f"{path}?currency=EUR&y=input&frontier=none")
    expect(page.get_by_text("Amounts are in EUR").last).to_be_attached()
    assert amounts(page, "€")
    assert amounts(page, "$") == []


def test_a_charts_control_converts_the_rest_of_the_page_and_back(euros):
    page = euros.open(MODEL)
    price = page.locator(".pb-facts dd", has_text=re.compile("[$€]")).first
    chart = euros.chart(page.locator("figure:has([data-control=currency])").first.get_attribute("id"))
    chart.get_by_text("More options").click()
    chart.get_by_label("Currency").select_option("EUR")
    expect(price).to_have_text("€0.6173")
    expect(page.get_by_text("one-hour cache write €2.00").first).to_be_visible()
    chart.get_by_label("Currency").select_option("USD")
    expect(price).to_have_text("$1.235")


def test_traffic_needs_and_currency_survive_a_visit_to_a_model(euros):
    asked = {"requests": "7777", "input": "4321", "min_context": "9000", "currency": "EUR"}
    page = euros.open("prices/?search=acme&" + "&".join(map("=".join, asked.items())))
    euros.chart().locator("a[href*='models/']").first.click()
    page.wait_for_url("**/models/**")
    assert settings(page) == asked
    model = page.url
    for link, there in (("Bill for my traffic", "prices"), ("Compare with", "compare")):
        page.goto(model)
        expect(page.get_by_text("Show dollars")).to_be_attached()
        page.get_by_role("link", name=link).first.click()
        page.wait_for_url(re.compile(f"/{there}/"))
        assert asked.items() <= settings(page).items()
        assert not any(page.locator(".pb-notice").all_inner_texts())

    euros.open("prices/")
    expect(euros.chart().locator("[data-control=requests] input")).not_to_have_value("7,777")
    assert amounts(page, "€") == []


def test_a_preset_keeps_a_typed_cache_rate(reader):
    page = reader.open("prices/?cache_hit=37")
    chart = reader.chart()
    before = chart.locator("[data-control=input] input").input_value()
    chart.locator("[data-control=traffic] select").select_option("problem-solving")
    page.wait_for_url("**traffic=problem-solving**")
    expect(chart.locator("[data-control=input] input")).not_to_have_value(before)
    expect(chart.locator("[data-control=cache_hit] input")).to_have_value("37")


@pytest.mark.parametrize("chart", ["models", "monthly-bill"])
@pytest.mark.parametrize("typed", ["deepseekr1", "deepseek_r-1"])
def test_every_search_finds_a_name_however_it_is_spelt(reader, chart, typed):
    reader.open(f"embed/{chart}/?search={typed}")
    names = [" ".join(row) for row in reader.rows()]
    assert names
    assert all("R1" in name for name in names)


def test_when_data_fails_to_load_the_old_answer_fades_until_it_loads(visit, built):
    reader = visit(built)
    page = reader.open("embed/explore/")
    chart = reader.chart()
    page.route("**/assets/data/**", lambda route: route.abort())
    chart.locator("[data-control=table] select").select_option("scores")
    expect(chart.locator(".pb-notice")).to_contain_text("did not load")
    expect(chart.locator(".pb-plot")).to_have_css("opacity", "0.25")
    page.unroute("**/assets/data/**")
    chart.locator("[data-control=table] select").select_option("models")
    expect(reader.chart().locator(".pb-plot")).to_have_css("opacity", "1")
    expect(chart.locator(".pb-notice")).to_be_empty()
    assert all("did not load" in fault or "ERR_FAILED" in fault for fault in reader.faults)
    reader.faults.clear()
