"""Which marks a plot names, and whether each can be seen."""

import pytest

from tests.builders import benchmark, model, score, scores

DARK_PAPER = "#16191f"


@pytest.fixture(scope="module")
def falling_errors(build_records):
    """Each model beats the one before it, and there are too many to name."""
    models = {
        f"acme/m{n}": model(f"Model number {n}", released=f"{2018 + n // 12}-{n % 12 + 1:02}-01")
        for n in range(1, 91)
    }
    runs = (score(model=name, benchmark="errors", value=90 - n) for n, name in enumerate(models))
    records = {f"models/{name}": record for name, record in models.items()}
    records["benchmarks/errors"] = benchmark("Errors", higher_is_better=False)
    return build_records(records | {"scores/lab": scores(*runs, reporter="independent")})


def test_where_lower_is_better_the_lowest_point_is_named_first(visit, falling_errors):
    reader = visit(falling_errors, width=375)
    page = reader.open("benchmarks/errors/")
    timeline = page.locator("figure.pb-chart", has_text="score against release date").get_attribute("id")
    assert reader.traces(timeline)[-1]["text"][0] == "Model number 90"


def luminance(color):
    red, green, blue = (((value / 255 + 0.055) / 1.055) ** 2.4 for value in bytes.fromhex(color[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("color", ["#5a5a5a", "#005ac8", "#b4001e", "#8c3296", "#000000"])
def test_a_dark_colour_stands_out_from_a_dark_page_and_is_kept_on_a_light_one(reader, color):
    marks = {"x": "x", "y": "y", "by": "maker", "color": "color"}
    view = {
        "rows": [{"x": place, "y": place, "maker": "Acme", "color": color} for place in (1, 2)],
        "columns": [],
        "layers": [{"mark": "step", **marks}, {"mark": "point", **marks}],
    }
    draw = """([view, theme]) => paretoboard.modules["#plot/figure"]
      .figureOf(view, {}, {width: 900, height: 500, theme})"""
    page = reader.open("embed/compare/")
    light, dark = (page.evaluate(draw, [view, theme]) for theme in ("light", "dark"))
    assert light["data"][0]["line"]["color"] == color
    line, points = dark["data"]
    ink = line["line"]["color"]
    assert (luminance(ink) + 0.05) / (luminance(DARK_PAPER) + 0.05) >= 3.5
    assert points["marker"]["color"] == [ink, ink]
    assert f"color:{ink}" in str(dark["layout"]["annotations"])
