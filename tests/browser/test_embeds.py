"""Embeds in somebody else's post."""

import re

import pytest

from tests import builders
from tests.sites import served

OVERFLOW = """() => {
  const { right, bottom } = document.querySelector(".pb-share").getBoundingClientRect();
  const { scrollWidth } = document.querySelector("main");
  return Math.max(right - innerWidth, bottom - innerHeight, scrollWidth - innerWidth);
}"""


@pytest.fixture
def post(reader, tmp_path):
    """Opens HTML on a second origin."""

    def show(html):
        (tmp_path / "index.html").write_text(f'<!doctype html><link rel="icon" href="data:,">{html}')
        reader.page.goto(address)
        return reader.page

    with served(tmp_path) as address:
        yield show


def frame(reader, path, name="chart", attributes='width="100%" height="150"'):
    return f'<iframe name="{name}" src="{reader.address}embed/{path}" {attributes}></iframe>'


def settled_height(page, name):
    """The frame's height, once it is the one that leaves the plot its own."""
    # The browser pauses another site's frame while it is off the screen.
    page.locator(f"[name={name}]").scroll_into_view_if_needed()
    page.frame(name).wait_for_function(
        """() => {
          const plot = document.querySelector(".pb-plot");
          const wanted = parseFloat(plot.style.getPropertyValue("--height"));
          const drawn = plot.querySelector(".main-svg")?.getBoundingClientRect() ?? {};
          return Math.abs(drawn.height - wanted) < 2 && Math.abs(drawn.width - plot.clientWidth) < 2;
        }"""
    )
    return page.locator(f"[name={name}]").bounding_box()["height"]


def test_three_embeds_in_a_post_draw_keep_their_state_and_resize(reader, post):
    page = post(
        frame(reader, "price-quality/?input=111", "first")
        + frame(
            reader, "price-quality/?input=222&theme=dark", "boxed", 'width="100%" sandbox="allow-scripts"'
        )
        + frame(reader, "serving/", "serving")
        + f'<script async src="{reader.address}assets/resize.js"></script>'
    )
    wide = {}
    for name in ("first", "serving", "boxed"):
        wide[name] = settled_height(page, name)
        assert reader.traces(within=page.frame(name))

    boxed = reader.chart(within=page.frame("boxed"))
    assert page.frame("boxed").evaluate("origin") == "null"
    before = reader.traces(within=page.frame("boxed"))
    menu = boxed.get_by_label("Benchmark")
    menu.select_option(index=int(menu.evaluate("menu => !menu.selectedIndex")))
    assert reader.traces(within=page.frame("boxed")) != before

    page.set_viewport_size({"width": 340, "height": 800})
    for name, height in wide.items():
        page.locator(f"[name={name}]").scroll_into_view_if_needed()
        page.frame(name).wait_for_function("innerWidth < 340")
        assert settled_height(page, name) != height
        assert page.frame(name).evaluate(OVERFLOW) <= 0
    assert "of 111 input" in page.frame("first").locator("figure").inner_text()
    assert "of 222 input" in boxed.inner_text()
    link = boxed.get_by_role("link", name="paretoboard").get_attribute("href")
    assert link.startswith(f"{reader.address}?")
    assert "input=222" in link
    assert f"benchmark={menu.input_value()}" in link


def test_the_host_script_heeds_only_this_sites_embeds(reader, post, tmp_path):
    (tmp_path / "other.html").write_text("<!doctype html>")
    page = post(
        frame(reader, "serving/", "ours")
        + '<iframe name="other" src="other.html"></iframe>'
        + f'<script src="{reader.address}assets/resize.js"></script>'
    )
    heights = "() => [...document.querySelectorAll('iframe')].map((frame) => frame.style.height)"

    def send(name, height):
        page.evaluate("() => { window.heard = new Promise((done) => addEventListener('message', done)) }")
        page.frame(name).evaluate(
            "height => parent.postMessage({type: 'paretoboard:height', height}, '*')", height
        )
        page.evaluate("heard.then(() => {})")
        return page.evaluate(heights)

    settled_height(page, "ours")
    assert send("ours", 777) == ["777px", ""]
    assert send("other", 555) == ["777px", ""]
    page.frame("ours").goto(f"{page.url}other.html")
    assert send("ours", 555) == ["777px", ""]


@pytest.mark.parametrize("chart", ["price-quality", "monthly-bill", "serving-hosting", "models"])
def test_an_embed_fits_any_frame(reader, chart):
    page = reader.open(f"embed/{chart}/")
    stage = reader.chart().locator(".pb-plot, .pb-scroll").first
    for width, height in ((320, 300), (320, 568), (700, 400), (1200, 1000)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        assert page.evaluate(OVERFLOW) <= 0
        assert stage.bounding_box()["height"] > 0.25 * height


def test_a_short_frame_folds_the_controls_and_says_how_many_rows_it_shows(visit, built):
    reader = visit(built, width=360, height=520)
    reader.open("embed/monthly-bill/")
    assert "· the first" in reader.chart().locator(".pb-canvas").text_content()
    assert not reader.chart().get_by_label("Input tokens").is_visible()
    reader.chart().get_by_role("button", name="Settings").click()
    reader.chart().get_by_text("More options").click()
    reader.chart().get_by_label("Input tokens").fill("77")
    assert "of 77 input" in reader.chart().locator(".pb-conditions").text_content()


def test_a_link_in_an_embed_opens_in_a_new_tab(reader, post):
    page = post(frame(reader, "models/", attributes='width="900" height="700"'))
    with reader.context.expect_page() as opened:
        reader.chart(within=page.frame("chart")).locator("td > a").first.click()
    opened.value.wait_for_url(f"{reader.address}models/*/*/")


def test_a_value_that_is_gone_gives_a_notice_and_the_rest_draws(reader):
    reader.open("embed/price-quality/?benchmark=gone&input=111")
    assert "“gone” is not on this site" in reader.chart().locator(".pb-notice").inner_text()
    assert "of 111 input" in reader.chart().inner_text()
    assert reader.traces()


def test_a_renamed_chart_keeps_its_state(visit, cli, project):
    settings = "extra: {paretoboard: {redirects: {old: price-quality}}}\n"
    (builders.write(project, {"scores/a": builders.scores(builders.score())}) / "mkdocs.yml").write_text(
        settings
    )
    assert cli("build", "--project", project, "--images", "off").code == 0
    reader = visit(project / "site")
    reader.open("embed/old/?input=111").wait_for_url("**/embed/price-quality/?input=111")
    assert "of 111 input" in reader.chart().inner_text()


def test_a_chart_that_is_gone_leaves_a_notice_in_its_frame(reader, built, post):
    # As a static host answers. This build has no address, so the page's links start at the host's top.
    lost = re.sub(r'(href|src)="/', r'\1="/board/', (built / "404.html").read_text())
    lost = re.sub(r'<script src="[^"]*bundle[^"]*"></script>', "", lost)
    reader.page.route("**/embed/gone/", lambda route: route.fulfill(body=lost, content_type="text/html"))
    notice = post(frame(reader, "gone/")).frame("chart")
    assert notice.get_by_text("No page or chart has this address").is_visible()
    assert not notice.locator(".md-header").is_visible()
    assert notice.get_by_role("link", name="See all the charts").get_attribute("target") == "_blank"


def test_plotly_loads_once_and_only_for_a_plot_that_is_near(visit, built):
    reader = visit(built, height=300)
    asked = []
    reader.page.on("request", lambda request: "plotly" in request.url and asked.append(request.url))
    page = reader.open("reports/vera-rubin-vs-gb300/")
    page.locator("figure[data-status=waiting]").first.wait_for()
    page.wait_for_load_state("networkidle")
    assert asked == []
    for figure in page.locator("figure.pb-chart").all():
        reader.chart(figure.get_attribute("id"))
    assert len(asked) == 1


def test_a_page_preloads_the_files_that_its_first_view_loads(reader):
    page = reader.open("embed/price-quality/")
    reader.chart()
    paths = "nodes => nodes.map(node => node.href ?? node.src).sort()"
    loaded = page.locator("script[src*='/data/']").evaluate_all(paths)
    assert loaded
    assert page.locator("link[rel=preload][href*='/data/']").evaluate_all(paths) == loaded
