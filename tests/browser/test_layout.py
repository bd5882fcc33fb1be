"""Every kind of page of the real site, at a phone's width and a desktop's."""

import pytest

PAGES = [
    "",
    "models/",
    "models/deepseek/deepseek-r1/",
    "prices/",
    "compare/",
    "routing/",
    "benchmarks/gpqa-diamond/",
    "serving/",
    "evals/",
    "training/",
    "reports/deepseek-v3-vs-r1/",
]
# The pairs of texts in a plot that overlap, and the texts that leave it.
FAULTS = """canvas => {
  const frame = canvas.getBoundingClientRect();
  const texts = [...canvas.querySelectorAll(".textpoint text, .xtick text, .annotation-text")]
    .map(text => [text.textContent.trim(), text.getBoundingClientRect()]);
  const meet = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 2 && b.top < a.bottom - 2;
  return texts.flatMap(([name, box], index) => [
    ...texts.slice(index + 1).filter(([, other]) => meet(box, other)).map(([other]) => `${name} / ${other}`),
    ...(box.left < frame.left - 1 || box.right > frame.right + 1 ? [`${name} is clipped`] : []),
  ]);
}"""


@pytest.mark.parametrize("width", [375, 1440])
def test_charts_draw_with_no_overlap_and_no_sideways_scroll(visit, built, width):
    reader = visit(built, width=width)
    faults = []
    for path in PAGES:
        page = reader.open(path)
        for figure in page.locator("figure.pb-chart").all():
            chart_id = figure.get_attribute("id")
            if reader.chart(chart_id).locator(".pb-plot:visible").count():
                assert reader.traces(chart_id), chart_id
                faults += [f"{chart_id}: {fault}" for fault in figure.locator(".pb-canvas").evaluate(FAULTS)]
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path
    assert faults == []


def test_the_home_chart_starts_on_the_first_screen_and_leaves_the_wheel_to_the_page(reader):
    page = reader.open()
    box = page.locator(".pb-plot").bounding_box()
    assert box["y"] + box["height"] / 2 <= 900
    reader.chart().locator(".pb-plot").hover()
    page.mouse.wheel(0, 300)
    page.wait_for_function("scrollY > 100")


@pytest.mark.parametrize(
    ("model", "figures"),
    [
        ("deepseek-r1", ["97.3%", "79.8%", "$2.19", "2025-01-20"]),
        ("deepseek-v3", ["90.2%", "39.2%", "$0.28", "promotion"]),
    ],
)
def test_a_models_page_shows_its_scores_and_dated_prices(reader, model, figures):
    text = reader.open(f"models/deepseek/{model}/").locator("article").text_content()
    assert [figure for figure in figures if figure not in text] == []


def test_on_a_phone_long_names_stand_whole_above_their_bars(visit, built):
    reader = visit(built, width=375)
    reader.open("prices/?search=deepseek/deepseek-r1&price=all&as_of=2025-01-25")
    name = (
        reader.chart("shortlist")
        .locator(".annotation-text", has_text="1. DeepSeek-R1 at DeepSeek")
        .bounding_box()
    )
    bar = reader.chart("shortlist").locator(".bars .point").first.bounding_box()
    assert name["y"] + name["height"] <= bar["y"] + 1


# The labels that have no line to a point, and are about as near to two points.
DOUBTFUL = """canvas => {
  const centre = ({left, top, width, height}) => [left + width / 2, top + height / 2];
  const dots = [...canvas.querySelectorAll("path.point")].map(dot => centre(dot.getBoundingClientRect()));
  const { xaxis, yaxis } = canvas._fullLayout;
  const { left, top } = canvas.getBoundingClientRect();
  const leaders = canvas.data.at(-2);
  const ends = leaders.x.map((x, i) => [
    left + xaxis._offset + xaxis.d2p(x), top + yaxis._offset + yaxis.d2p(leaders.y[i])]);
  return [...canvas.querySelectorAll(".textpoint text")].filter(text => {
    const box = text.getBoundingClientRect();
    const away = ([x, y]) => Math.hypot(
      Math.max(0, box.left - x, x - box.right), Math.max(0, box.top - y, y - box.bottom));
    const [own, ...rest] = dots.toSorted((a, b) => away(a) - away(b));
    const next = rest.find(([x, y]) => Math.hypot(x - own[0], y - own[1]) > 1);
    return !ends.some(end => away(end) < 7) && away(next) - away(own) < 3;
  }).map(text => text.textContent);
}"""


def test_on_home_no_label_is_between_two_points_and_no_point_is_lost_in_the_dark(visit, built):
    reader = visit(built, color_scheme="dark")
    reader.open()
    canvas = reader.chart("quality-for-price").locator(".pb-canvas")
    assert canvas.locator(".textpoint text").count() > 3
    assert canvas.evaluate(DOUBTFUL) == []

    def luminance(channels):
        linear = [((value / 255 + 0.055) / 1.055) ** 2.4 for value in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    paper = (0x16, 0x19, 0x1F)
    styles = "dots => dots.map(({style}) => [style.fill.match(/\\d+/g).map(Number), Number(style.opacity)])"
    for fill, opacity in canvas.locator("path.point").evaluate_all(styles):
        seen = [own * opacity + under * (1 - opacity) for own, under in zip(fill, paper, strict=True)]
        if opacity < 1 and tuple(fill) != paper:
            assert (luminance(seen) + 0.05) / (luminance(paper) + 0.05) >= 3


def test_points_are_of_one_size_however_many_a_series_has(reader):
    rows = [{"x": place, "y": place, "kind": "many" if place else "lone"} for place in range(200)]
    view = {"rows": rows, "columns": [], "layers": [{"mark": "point", "x": "x", "y": "y", "by": "kind"}]}
    sizes = """view => paretoboard.modules["#plot/figure"]
      .figureOf(view, {}, {width: 900, height: 500, theme: "light"}).data.map(({marker}) => marker.size[0])"""
    assert reader.open("embed/compare/").evaluate(sizes, view) == [7, 7]


def test_a_date_in_a_lead_stays_on_one_line(reader):
    dates = reader.open("speed/").locator(".pb-lead time")
    assert dates.first.evaluate("date => getComputedStyle(date).whiteSpace") == "nowrap"
