"""Records come from strangers: whatever their text holds, it stays text."""

import csv
import re
import shutil

import pytest
from playwright.sync_api import expect

import paretoboard
from tests import builders
from tests.hostile import PAYLOAD, SHOWN, hostile_records

MADE = ".injected, a[*|href$=injected]"


@pytest.fixture(scope="module")
def hostile(frozen, tmp_path_factory):
    project = builders.write(tmp_path_factory.mktemp("hostile"), hostile_records(frozen.site.catalog))
    (project / "site_src/reports").mkdir(parents=True)
    name = '{{ model("deepseek/deepseek-r1").name }}'
    figure = '{{ score("deepseek/deepseek-r1", "math-500") }}'
    text = f"# On {name}\n\n{name} scores {figure}.\n\n| A | B |\n|---|---|\n| {name} | {figure} |\n"
    (project / "site_src/reports/names.md").write_text(text)
    shutil.copy(builders.FROZEN / "mkdocs.yml", project)
    return paretoboard.build(project, images="off", site_url="http://127.0.0.1/board/")


def family(chart_id):
    return chart_id.partition("-")[0]


def one_of_each_kind(site):
    """The largest page and then embed of each family, such as `models/*` and `embed/benchmark-*`."""
    kinds = {}
    for file in sorted(site.rglob("index.html")):
        path = file.parent.relative_to(site).as_posix()
        parts = path.split("/")
        kind = (family(parts[1]),) if parts[0] == "embed" and parts[1:] else (parts[0], len(parts))
        if parts[0] != "docs" and file.stat().st_size > kinds.get(kind, ("", 0))[1]:
            kinds[kind] = f"{path}/", file.stat().st_size
    return sorted((path for path, _ in kinds.values()), key=lambda path: path.startswith("embed/"))


def test_no_written_file_holds_the_markup_as_markup(hostile):
    for file in hostile.rglob("*.html"):
        text = file.read_text()
        assert not re.search(r"<img src=x|<b>b</b>|<a href=\"[^\"]*injected\"|\}\}1337|>1337", text), file


def test_pages_embeds_and_hovers_show_it_as_text(visit, hostile):
    reader = visit(hostile)
    shown, drawn = 0, set()
    for path in one_of_each_kind(hostile):
        # An embed runs the same code as its chart on a page, so one plot and one table stand for those.
        embed = path.startswith("embed/") and family(path.split("/")[1])
        if embed in drawn - {"benchmark", "models"}:
            continue
        page = reader.open(path)
        for figure in page.locator("figure.pb-chart").all():
            chart_id = figure.get_attribute("id")
            drawn.add(family(chart_id))
            reader.rows(chart_id)
            if figure.locator(".pb-plot:visible").count():
                hover = """canvas => {
                  const curveNumber = canvas.data.findIndex(trace => trace.hovertext?.length);
                  if (curveNumber >= 0) Plotly.Fx.hover(canvas, [{curveNumber, pointNumber: 0}]);
                }"""
                figure.locator(".pb-canvas").evaluate(hover)
        assert page.evaluate(f"[window.injected, document.querySelectorAll('{MADE}').length]") == [None, 0], (
            path
        )
        shown += SHOWN in page.locator("body").inner_text()
    assert shown > 20


def test_a_hover_shows_plotlys_own_markup_unread(visit, hostile):
    reader = visit(hostile)
    reader.open()
    reader.chart().locator(".scatterlayer .point").last.hover(force=True)
    hover = reader.page.locator(".hovertext")
    expect(hover).to_contain_text("%{x}")
    assert re.sub(r"\s", "", PAYLOAD) in re.sub(r"\s", "", hover.text_content())


def test_search_shows_it_as_text(visit, hostile):
    page = visit(hostile).open("models/")
    page.get_by_label("Search the site").press_sequentially("deepseek")
    expect(page.locator(".pb-site-matches a").first).to_contain_text(SHOWN)
    assert page.evaluate(f"[window.injected, document.querySelectorAll('{MADE}').length]") == [None, 0]


def test_no_csv_cell_is_a_formula(hostile):
    cells = set()
    for file in hostile.rglob("*.csv"):
        with file.open(newline="", encoding="utf-8") as text:
            cells |= {cell for row in csv.reader(text) for cell in row}
    assert f"'{PAYLOAD}" in cells
    assert [cell for cell in cells if re.match(r"\s*(?:[=+@]|-(?!\d))", cell)] == []
