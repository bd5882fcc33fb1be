import re

import pytest

SOL = "prices/?search=openai/gpt-6.1-sol&as_of=2026-12-25&requests=1000000&output=1000"


def answer(reader):
    return reader.chart().locator(".pb-answer").inner_text()


def test_typed_traffic_gives_a_bill_and_a_link_that_brings_it_back(reader):
    page = reader.open(SOL)
    for tokens, hits, bill in [
        ("272000", "0", "$554,000"),
        ("272,001", "0", "$1,103,004"),
        ("100k", "80", "$58,000"),
    ]:
        reader.chart().get_by_label("Input tokens").fill(tokens)
        reader.chart().get_by_label("Cache hits").fill(hits)
        assert bill in answer(reader)
    assert {trace["name"]: trace["x"] for trace in reader.traces() if trace["type"] == "bar"} == {
        "Input": [pytest.approx(40_000)],
        "Cache reads": [pytest.approx(8_000)],
        "Output": [pytest.approx(10_000)],
    }
    page.wait_for_url(re.compile("cache_hit=80"))
    page.reload()
    assert "$58,000" in answer(reader)

    reader.chart().locator("tbody tr td:last-child a").click()
    page.wait_for_url(re.compile("price=all"))
    offers = reader.rows()
    assert len(offers) > 1
    assert all(row[0].startswith("GPT-6.1 Sol") for row in offers)
    assert any(row[1].startswith("OpenAI") and row[2] == "$58,000" for row in offers)


def test_a_preset_and_a_minimum_score_give_a_shortlist(reader):
    reader.open("prices/?benchmark=gpqa-diamond&as_of=2026-12-25")
    reader.chart().get_by_label("Traffic").select_option("coding-agent")
    reader.chart().get_by_label("Minimum score").fill("90")
    assert answer(reader).startswith("Cheapest with at least 90% on GPQA Diamond: ")
    assert reader.chart().get_by_label("Input tokens").input_value() == "60,000"
    assert min(float(row[-2].partition("%")[0]) for row in reader.rows()) >= 90


def test_the_routing_story_comes_out_of_the_controls(reader):
    reader.open("routing/")
    for label, value in [
        ("Cheap model", "DeepSeek-V3"),
        ("Strong model", "DeepSeek-R1"),
        ("Benchmark", "AIME 2024"),
    ]:
        reader.chart().get_by_label(label, exact=True).select_option(label=value)
    reader.chart().get_by_role("slider").fill("85")
    reader.chart().get_by_text("More options", exact=True).click()
    reader.chart().get_by_label("Input tokens").fill("0")
    for day, price, saving in [("2025-01-25", "$0.5665", "74.1%"), ("2025-03-01", "$1.2635", "42.3%")]:
        reader.chart().get_by_label("Prices as of").fill(day)
        assert reader.rows()[0][2:6] == [saving, price, "45.3%", "54.2%"]
        assert f"{saving} less" in answer(reader)
    reader.chart().get_by_label("Routing", exact=True).select_option("cascade")
    assert reader.rows()[0][2] == "34.8%"  # 1 − (1.10 + 0.15 × 2.19) / 2.19


@pytest.mark.parametrize("path", ["prices/", "routing/"])
def test_nonsense_gives_a_message_or_the_default_and_never_a_blank_chart(reader, path):
    reader.open(path)
    usual = answer(reader)
    reader.chart().get_by_text("More options", exact=True).click()
    for text in ("", "-5", "1e999", "many"):
        reader.chart().get_by_label("Output tokens").fill(text)
        assert "Enter a whole number" in reader.chart().locator("[data-control=output]").inner_text()
        assert answer(reader) == usual

    bad = (
        "input=-1&output=&requests=1e99&cache_hit=101&as_of=2026-02-30&traffic=x&price=x&benchmark=__proto__"
    )
    reader.open(f"{path}?{bad}&min_score=NaN&provider=x&share=200&length=0&cheap=x&mode=")
    assert answer(reader) == usual
    assert "The default is shown" in reader.chart().locator(".pb-notice").inner_text()

    for query in ("input=0&output=0", "input=1e8&output=1e8&requests=1e12", "as_of=1970-01-01"):
        reader.open(f"{path}?{query}")
        figure = reader.chart()
        assert not re.search("NaN|Infinity|undefined|null", figure.inner_text())
        assert figure.locator(".pb-empty").is_visible() or figure.locator(".pb-plot .point").count()


def test_a_models_page_shows_ended_prices_with_their_dates_and_as_steps(reader):
    page = reader.open("models/deepseek/deepseek-v3/")
    promotion = page.get_by_label("Table: Earlier and announced").locator("tr", has_text="promotion")
    assert re.search(r"\$0\.28.*2024-12-26.*2025-02-08.*ended", promotion.inner_text(), re.DOTALL)
    [line] = [
        trace for trace in reader.traces() if trace.get("name") == "DeepSeek" and trace["mode"] == "lines"
    ]
    assert (line["line"]["shape"], line["y"][:2]) == ("hv", [0.28, 1.1])

    reader.open("models/deepseek/deepseek-r1/")
    ended = page.get_by_label("Table: Earlier and announced").inner_text()
    assert re.search(r"\$2\.19.*2025-01-20.*2025-05-28", ended, re.DOTALL)


def test_the_traffic_goes_along_from_prices_to_routing_and_the_filters_do_not(reader):
    page = reader.open("prices/?price=all")
    reader.chart().get_by_label("Input tokens").fill("7000")
    page.wait_for_url(re.compile("input=7000"))
    page.get_by_role("link", name="mix a cheap and a strong model").click()
    page.wait_for_url(reader.address + "routing/?input=7000")
    assert "each of 7,000 input" in reader.chart().inner_text()


def test_a_digit_can_be_added_to_a_number_that_is_shown_with_commas(reader):
    page = reader.open("prices/")
    reader.chart().get_by_label("Input tokens").click()
    for key in ("End", "0", "Tab"):
        page.keyboard.press(key)
    assert reader.chart().get_by_label("Input tokens").input_value() == "15,000"
