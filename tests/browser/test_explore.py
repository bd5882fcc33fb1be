from playwright.sync_api import expect

from paretoboard.project import Project
from paretoboard.site.own_charts import own_charts
from tests.views import view_of


def test_a_reader_makes_a_chart_whose_link_embed_and_yaml_give_the_same(visit, built, frozen, tmp_path):
    reader = visit(built)
    asked = []
    reader.page.on("request", lambda request: asked.append(request.url))
    page = reader.open("explore/")
    figure = reader.chart()
    assert not [url for url in asked if "plot-scores" in url]

    page.get_by_label("Table", exact=True).select_option("scores")
    expect(figure.locator(".pb-title")).to_have_text("Score against Date")
    page.get_by_role("button", name="Remove Benchmark").click()
    expect(figure.locator(".pb-answer")).to_contain_text("Not like with like")
    page.get_by_label("Filters").select_option("benchmark")
    page.get_by_label("Benchmark to keep").select_option(label="GPQA Diamond")
    expect(figure.locator(".pb-answer")).to_be_empty()
    page.get_by_label("Filters").select_option("value")
    least = page.get_by_role("textbox", name="Score: From")
    for text, said in (
        ("many", "Enter a number"),
        ("1k", "after the filter “Score: from 1,000”"),
        ("70", "from 70"),
    ):
        least.fill(text)
        least.press("Enter")
        expect(figure).to_contain_text(said)
    drawn = sorted(y for trace in reader.traces() if trace["mode"] == "markers" for y in trace["y"])
    assert len(drawn) > 5
    assert drawn[0] >= 70

    (tmp_path / "site_src/charts").mkdir(parents=True)
    (tmp_path / "site_src/charts/mine.yaml").write_text(page.locator(".pb-yaml textarea").input_value())
    [own] = own_charts(Project(tmp_path), frozen.site.tables)
    assert sorted(row["value"] for row in view_of(own).rows) == drawn
    assert view_of(own).conditions == figure.locator(".pb-conditions").inner_text()
    assert len({row["series"] for row in view_of(own).rows}) > 1

    page.wait_for_url("**70*")
    reader.open("embed/explore/?" + page.url.partition("?")[2])
    assert sorted(y for trace in reader.traces() if trace["mode"] == "markers" for y in trace["y"]) == drawn


def test_an_owners_chart_is_drawn_from_its_own_columns_alone(visit, built, frozen):
    reader = visit(built)
    asked = []
    reader.page.on("request", lambda request: asked.append(request.url))
    reader.open("charts/open-context/")
    reader.chart()
    drawn = [y for trace in reader.traces() if trace["mode"] == "markers" for y in trace["y"]]
    rows = view_of(frozen.site.charts["open-context"]).rows
    assert sorted(drawn) == sorted(row["context"] for row in rows)
    assert min(drawn) >= 100_000
    assert [url.split("/")[-1] for url in asked if "/assets/data/" in url] == ["chart-open-context.js"]
