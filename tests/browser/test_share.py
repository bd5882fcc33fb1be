"""The Share dialog, on the real site."""

import csv
import json
import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

# What is cut off or scrolls inside an embed.
HIDDEN = """() => [...document.querySelectorAll("main, main :not(svg, svg *, .pb-canvas, .pb-canvas *)")]
  .filter((it) => it.checkVisibility() && getComputedStyle(it).overflowY !== "visible")
  .filter((it) => !it.matches(".pb-fold > *, .pb-sources span"))
  .filter((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
  .filter((it) => it.clientHeight > 1).map((it) => it.className || it.tagName)
  .concat([...document.documentElement.classList].filter((name) => /brief|bare|tiny/.test(name)))"""
# The gap above an embed's foot.
BLANK = """() => document.querySelector(".pb-foot").getBoundingClientRect().top - Math.max(
  ...[...document.querySelectorAll(".pb-chart > :not(.pb-foot)")].map(it => it.getBoundingClientRect().bottom)
)"""


@pytest.fixture
def dialog(reader):
    reader.open("?cost=bill")
    reader.chart().get_by_text("More options").click()
    reader.chart().get_by_label("Input tokens").fill("123456")
    reader.chart().get_by_role("button", name="Share").click()
    return reader.page.get_by_role("dialog", name="Share this view")


def saved(button, folder):
    with button.page.expect_download() as coming:
        button.click()
    coming.value.save_as(folder / coming.value.suggested_filename)
    return folder / coming.value.suggested_filename


def test_each_snippet_is_for_the_view_on_screen(reader, dialog):
    def text(name):
        return dialog.get_by_label(name, exact=True).input_value()

    link = text("Link")
    view = re.fullmatch(
        rf"{reader.address}(\?.*input=123456.*)#quality-for-price", link.replace("&", "&amp;")
    )[1]
    reader.context.grant_permissions(["clipboard-read", "clipboard-write"])
    dialog.get_by_role("button", name="Copy link").click()
    dialog.get_by_text("Link copied.").wait_for()
    assert reader.page.evaluate("navigator.clipboard.readText()") == link
    assert text("Citation").startswith("paretoboard (2026). “Quality index against")
    assert text("Citation").endswith(link)
    # This site was built without images.
    assert text("Markdown").startswith("[Quality index against")

    dialog.get_by_label("Theme").select_option("dark")
    dialog.get_by_text("Controls", exact=True).click()
    dialog.get_by_text("Resize").click()
    assert f'src="{reader.address}embed/quality-for-price/{view}&amp;theme=dark&amp;controls=0"' in text(
        "Embed"
    )
    assert text("Embed").endswith(f'<script async src="{reader.address}assets/resize.js"></script>')
    preview = reader.chart(within=dialog.frame_locator("iframe"))
    assert "123,456 input" in preview.inner_text()
    assert not preview.locator(".pb-controls").is_visible()
    assert preview.evaluate("figure => getComputedStyle(figure).colorScheme") == "dark"


def test_each_download_is_of_the_view_on_screen(reader, dialog, built, tmp_path):
    svg, png, table = (
        saved(dialog.get_by_role("button", name=name, exact=True), tmp_path) for name in ("SVG", "PNG", "CSV")
    )
    assert png.name == "quality-for-price-2026-12-25.png"
    assert png.read_bytes().startswith(b"\x89PNG")
    assert "123,456 input" in " ".join(ElementTree.parse(svg).getroot().itertext())
    ours, hosted = (
        list(csv.reader(path.read_text().splitlines()))
        for path in (table, built / "embed/quality-for-price/data.csv")
    )
    assert ours[0] == hosted[0]
    about = dict(zip(*ours[:2], strict=True))
    assert about["chart_title"] == reader.chart().locator(".pb-title").inner_text()
    assert "input=123456" in about["chart_settings"].split("; ")
    assert ours[1:] not in ([], hosted[1:])


def test_a_frozen_file_draws_and_changes_with_no_network(visit, built, dialog, tmp_path):
    reader = visit(built)
    file = saved(dialog.get_by_role("button", name="Frozen HTML"), tmp_path)
    reader.page.goto("about:blank")
    asked = []
    reader.page.on("request", lambda request: asked.append(request.url))
    reader.page.goto(file.as_uri())
    assert "123,456 input" in reader.chart().inner_text()
    assert "Frozen on 2026-12-25" in reader.chart().inner_text()
    first = reader.traces()
    menu = reader.chart().get_by_label("Benchmark")
    menu.select_option(index=int(menu.evaluate("menu => !menu.selectedIndex")))
    assert reader.traces() not in ([], first)
    reader.chart().get_by_text("More options").click()
    reader.chart().get_by_label("Offer").select_option("cheapest")
    assert reader.traces()
    assert [url for url in asked if not url.startswith("data:")] == [file.as_uri()]


def test_a_table_is_shared_in_the_order_that_its_reader_chose(reader, tmp_path):
    reader.open("models/?sort=-input")
    first = reader.rows()[0][0].splitlines()[0].strip()
    assert reader.chart().locator(".pb-stated").text_content() == "Sorted by Input, falling."
    table = saved(reader.chart().get_by_role("link", name="CSV"), tmp_path)
    assert table.read_text().splitlines()[1].startswith(first)
    reader.chart().get_by_role("button", name="Share").click()
    assert reader.page.get_by_label("Link", exact=True).input_value().count("models/?sort=-input&")
    svg = saved(reader.page.get_by_role("button", name="SVG"), tmp_path)
    assert first in list(ElementTree.parse(svg).getroot().itertext())


def shared(reader, path):
    reader.open(path)
    reader.chart().get_by_role("button", name="Share").click()
    return reader.page.get_by_role("dialog")


def test_a_link_names_its_subject_where_a_step_moved_it_and_leaves_the_date_live(reader):
    link = shared(reader, "routing/?share=60").get_by_label("Link", exact=True).input_value()
    for name in ("cheap", "strong", "benchmark"):
        shown = reader.chart().locator(f"[data-control={name}] select").input_value()
        assert f"{name}={shown}&" in link.replace("#", "&")
    assert "as_of" not in link

    link = (
        shared(reader, "serving/?model=deepseek/deepseek-r1").get_by_label("Link", exact=True).input_value()
    )
    workload = reader.chart().locator("[data-control=workload] select").input_value()
    assert f"workload={workload}&" in link


@pytest.mark.parametrize("chart", ["serving", "models", "chooser", "changes"])
def test_the_snippets_height_shows_the_whole_view_and_leaves_little_blank(reader, chart):
    dialog = shared(reader, f"embed/{chart}/")
    expect(dialog.locator("[aria-busy]")).to_have_attribute("aria-busy", "false")
    snippet = dialog.get_by_label("Embed", exact=True).input_value()
    src, height = re.search(r'src="([^"]+)".* height="(\d+)"', snippet).groups()
    reader.page.goto(src.replace("&amp;", "&"))

    def fitted(width, height):
        reader.page.set_viewport_size({"width": width, "height": int(height)})
        reader.chart()
        reader.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return reader.page.evaluate(HIDDEN), reader.page.evaluate(BLANK)

    hidden, blank = fitted(680, height)
    assert hidden == []
    assert blank < 200
    assert "· the first" not in reader.chart().text_content()
    assert fitted(375, height)[0] in ([], ["pb-scroll pb-fits"])
    assert fitted(680, reader.chart().get_attribute("data-height"))[1] < 300


def test_an_embed_with_no_controls_states_its_filters(reader):
    reader.open("embed/quality-for-price/?open=1&maker=deepseek&controls=0")
    assert reader.chart().locator(".pb-stated").inner_text() == "Maker: DeepSeek; Open weights only."


def test_a_frozen_ranking_shows_every_row_and_holds_only_its_own_scores(reader, built, tmp_path):
    button = shared(reader, "benchmarks/gpqa-diamond/").get_by_role("button", name="Frozen HTML")
    on_page = reader.traces()
    file = saved(button, tmp_path)
    [held] = map(json.loads, re.findall(r'paretoboard\.shared\[("[^"]+-by-board/\d+")\]=', file.read_text()))
    assert len(list((built / "assets/data" / held).parent.glob("*.js"))) > 1
    reader.page.set_viewport_size({"width": 800, "height": 400})
    reader.page.goto(file.as_uri())
    assert [trace["y"] for trace in reader.traces()] == [trace["y"] for trace in on_page]


def test_a_failure_is_shown_as_a_warning(reader, dialog):
    reader.page.evaluate("() => { window.fetch = () => Promise.reject(new Error('offline')) }")
    dialog.get_by_role("button", name="Frozen HTML").click()
    expect(dialog.get_by_text("The file could not be made")).to_have_css("color", "rgb(154, 58, 0)")


def test_a_picture_has_no_column_of_dashes_and_names_no_control(reader, tmp_path):
    dialog = shared(reader, "embed/models/")
    assert "“Older models too”" in reader.chart().locator(".pb-notes").text_content()
    picture = ElementTree.parse(saved(dialog.get_by_role("button", name="SVG"), tmp_path))
    texts = list(picture.iterfind(".//{*}text"))
    words = " ".join(text.text for text in texts)
    assert "withdrawn or replaced" in words
    assert "Older models too" not in words
    for place in {text.get("x") for text in texts if text.text == "–"}:
        assert sum(text.get("x") == place and text.text == "–" for text in texts) < 20
