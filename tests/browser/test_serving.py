"""The serving pages of the real site. Dates are pinned, so that newer results change nothing here."""

import csv
import re

from playwright.sync_api import expect

FLASH = "serving/?model=deepseek/deepseek-v4.1-flash&workload=agentx&through=2026-11-13"
BASELINE = "gb300-nvl72-dynamo-vllm-fp4-2026-10-20"


def points(reader, chart_id="serving"):
    return {trace["name"]: trace for trace in reader.traces(chart_id) if trace.get("hovertext")}


def test_the_explorer_marks_previews_and_names_what_a_measure_leaves_out(reader):
    reader.open(FLASH)
    drawn = points(reader)
    rubin, gb300 = drawn["Vera Rubin NVL72"], drawn["GB300 NVL72"]
    assert rubin["marker"]["line"]["width"][0] > gb300["marker"]["line"]["width"][0]
    assert all(word in gb300["hovertext"][0] for word in ("Dynamo SGLang", "Concurrency", "GPUs", "Source"))
    figure = reader.chart("serving")
    expect(figure.locator(".pb-canvas")).to_contain_text("cached input")

    figure.get_by_label("Tokens counted").select_option("output")
    expect(figure.locator(".pb-notes")).to_contain_text("no output throughput is recorded: Vera Rubin NVL72")
    assert "Vera Rubin NVL72" not in points(reader)


def test_another_model_moves_every_chart_and_the_address_restores_it(reader):
    page = reader.open(FLASH)
    figure = reader.chart("serving")
    figure.get_by_label("Model").select_option("openai/gpt-oss-120b")
    figure.get_by_label("Measure").select_option("cost")
    figure.get_by_label("GPUs are").select_option("custom")
    figure.get_by_label("USD a GPU-hour").fill("2.5")
    page.wait_for_url(lambda url: "hourly=2.5" in url)
    expect(figure.locator(".pb-conditions")).to_contain_text("your rate of $2.50")
    before = points(reader)
    for name in ("serving-readings", "serving-ratio", "serving-hosting"):
        expect(reader.chart(name).locator("figcaption")).to_contain_text("gpt-oss-120b")
    page.reload()
    assert points(reader) == before


def test_a_typed_speed_and_a_baseline_give_the_ratio_with_its_bounds(reader):
    reader.open(f"{FLASH}&hardware=gb300-nvl72,vera-rubin-nvl72")
    figure = reader.chart("serving-readings")
    figure.get_by_role("textbox", name="Tokens/s per user").fill("387")
    figure.get_by_label("Baseline").select_option(BASELINE)
    expect(figure.locator(".pb-answer")).to_contain_text("54.8×")
    expect(figure.locator(".pb-answer")).to_contain_text("3.68× to 57.6×")
    expect(reader.chart("serving-ratio").locator(".pb-title")).to_contain_text("Dynamo vLLM, fp4, 2026-10-20")
    assert any(trace.get("fill") == "toself" for trace in reader.traces("serving-ratio"))

    figure.get_by_role("textbox", name="Tokens/s per user").fill("5000")
    expect(figure.locator(".pb-empty")).to_be_visible()


def test_a_faster_run_qualifies_and_the_caption_and_csv_follow_the_state(reader):
    page = reader.open("serving/?model=deepseek/deepseek-r1-0528&metric=cost&speed=20&api=cheapest")
    readings = reader.chart("serving-readings")
    expect(readings.locator(".pb-answer")).to_contain_text(
        re.compile(r"^GB200 NVL72 \(measured at 22\.2 tokens/s per user\) costs least, \$0\.096")
    )
    expect(reader.chart("serving-hosting").locator(".pb-answer")).to_contain_text("requests a month")

    reader.open(f"{FLASH}&metric=cost&rate=custom&hourly_for=gb300-nvl72")
    figure = reader.chart("serving")
    expect(figure.locator(".pb-conditions")).to_contain_text("your rate")
    figure.get_by_label("Model").select_option("openai/gpt-oss-120b")
    expect(figure.locator(".pb-conditions")).to_contain_text("the hourly rate of rented GPUs")

    reader.open(f"{FLASH}&system=b200&baseline=h200")
    with page.expect_download() as download:
        reader.chart("serving-ratio").locator(".pb-foot .pb-csv").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert {(row["system"], row["baseline"]) for row in rows} == {("B200", "H200")}
    assert points(reader, "serving-progress")


def test_self_hosting_asks_for_the_cache_share_before_it_breaks_even(reader):
    reader.open(FLASH)
    figure = reader.chart("serving-hosting")
    expect(figure.locator(".pb-answer")).to_contain_text("enter “API cache hits”")
    figure.get_by_label("API cache hits").fill("0")
    expect(figure.locator(".pb-answer")).to_contain_text("pay off")


def test_an_accelerators_page_leads_to_its_model_and_on_to_the_explorer_on_a_phone(visit, built):
    reader = visit(built, width=375, height=740)
    page = reader.open("hardware/")
    page.get_by_role("link", name="GB300 NVL72").click()
    assert "Dynamo vLLM, fp4" in points(reader, "hardware-gb300-nvl72")
    page.get_by_role("link", name="DeepSeek-V4.1-Flash", exact=True).first.click()
    assert "B200" in points(reader, "serving-deepseek--deepseek-v4.1-flash")
    page.get_by_role("link", name="Compare these accelerators").click()
    assert "B200" in points(reader)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_report_draws_the_ratio_against_the_posts_baseline(reader):
    reader.open("reports/vera-rubin-vs-gb300/")
    assert ["387", "54.8×", "3.68×", "57.6×"] in [row[:4] for row in reader.rows("vera-rubin-ratio")]
