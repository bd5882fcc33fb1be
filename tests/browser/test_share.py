"""The Share dialog, on the real site."""

import csv
from xml.etree import ElementTree

import pytest

VIEW = "?input=123456"


@pytest.fixture
def dialog(reader):
    reader.open()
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

    link = f"{reader.address}{VIEW}#price-quality"
    reader.context.grant_permissions(["clipboard-read", "clipboard-write"])
    dialog.get_by_role("button", name="Copy link").click()
    dialog.get_by_text("Link copied.").wait_for()
    assert reader.page.evaluate("navigator.clipboard.readText()") == link
    assert text("Citation").startswith("paretoboard (2026). “Price against")
    assert text("Citation").endswith(link)
    # This site was built without images.
    assert text("Markdown").startswith("[Price against")

    dialog.get_by_label("Theme").select_option("dark")
    dialog.get_by_label("Controls").uncheck()
    dialog.get_by_label("Resize").check()
    assert f'src="{reader.address}embed/price-quality/{VIEW}&amp;theme=dark&amp;controls=0"' in text("Embed")
    assert text("Embed").endswith(f'<script async src="{reader.address}assets/resize.js"></script>')
    preview = reader.chart(within=dialog.frame_locator("iframe"))
    assert "123,456 input" in preview.inner_text()
    assert not preview.locator(".pb-controls").is_visible()
    assert preview.evaluate("figure => getComputedStyle(figure).colorScheme") == "dark"


def test_each_download_is_of_the_view_on_screen(reader, dialog, built, tmp_path):
    svg, png, table = (
        saved(dialog.get_by_role("button", name=name, exact=True), tmp_path) for name in ("SVG", "PNG", "CSV")
    )
    assert png.name == "price-quality-2026-12-25.png"
    assert png.read_bytes().startswith(b"\x89PNG")
    assert "123,456 input" in " ".join(ElementTree.parse(svg).getroot().itertext())
    ours, hosted = (
        list(csv.reader(path.read_text().splitlines()))
        for path in (table, built / "embed/price-quality/data.csv")
    )
    assert ours[0] == hosted[0]
    assert ours[1:] not in ([], hosted[1:])


def test_a_frozen_file_draws_and_changes_with_no_network(reader, dialog, tmp_path):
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
    table = saved(reader.chart().get_by_role("link", name="CSV"), tmp_path)
    assert table.read_text().splitlines()[1].startswith(first)
    reader.chart().get_by_role("button", name="Share").click()
    assert reader.page.get_by_label("Link", exact=True).input_value().endswith("models/?sort=-input#models")
    svg = saved(reader.page.get_by_role("button", name="SVG"), tmp_path)
    assert first in list(ElementTree.parse(svg).getroot().itertext())
