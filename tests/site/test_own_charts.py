import json
import random

import pytest

import paretoboard
from paretoboard.errors import BadDataError
from paretoboard.loading.loader import load
from paretoboard.project import BUNDLED, Project
from paretoboard.site.citations import Citations
from paretoboard.site.drafting import draft_site
from paretoboard.site.notebook import figure_of
from paretoboard.site.own_charts import own_charts
from paretoboard.tables.overview import overview
from paretoboard.tables.published import PUBLISHED
from tests import builders
from tests.builders import benchmark, model, offer, organization, prices, score, scores, source
from tests.views import assert_reads_well, view_of

EXAMPLE = """\
title: Context windows of open models
table: models
where: {open_weights: true, context: {min: 100000}}
mark: point            # or bar, line, step
x: released
y: {column: context, scale: log}
color: maker
label: name
"""
FACTS = {"source": source(title="Cards"), "open_weights": True}
RECORDS = {
    "organizations/acme": organization(color="#112233"),
    "models/acme/acme-1": model(**FACTS, released="2025-01-01", context=200_000),
    "models/acme/acme-2": model("Acme 2", **FACTS, released="2025-06-01", context=8000),
    "models/acme/acme-3": model("Acme <3>", **FACTS | {"open_weights": False}, released="2026-01-01"),
    "benchmarks/exam": benchmark("Exam"),
    "benchmarks/context": benchmark("Long context"),
    "prices/a": prices(offer(), offer(model="acme/acme-2", input=0, output=2), title="Price list"),
    "scores/quiz": scores(
        score(), score(model="acme/acme-2", value=60), title="Quiz board", reporter="independent"
    ),
    "scores/exam": scores(
        score(benchmark="exam", value=30), score(benchmark="context", value=5), title="Exam board"
    ),
}


@pytest.fixture(scope="module")
def tables():
    return builders.tables(RECORDS)


def save(folder, text, name="mine.yaml"):
    (folder / "site_src/charts").mkdir(parents=True, exist_ok=True)
    (folder / "site_src/charts" / name).write_text(text)
    return Project(folder)


@pytest.fixture
def chart(tmp_path, tables):
    """The chart of a file with these keys, or with this text."""

    def read(text=None, **keys):
        [made] = own_charts(save(tmp_path, text or json.dumps({"title": "Mine"} | keys)), tables)
        return made

    return read


def test_the_manuals_example_builds_and_goes_into_a_report_and_a_notebook(project):
    builders.write(project, RECORDS)
    folder = save(project, EXAMPLE, "open-context.yaml")
    (project / "site_src/post.md").write_text(
        '# Post\n\n{{ chart("open-context", title="Long {x} memories") }}\n'
    )
    draft = draft_site(folder, load(folder), builders.NOW)
    assert "Long {x} memories</h2>" in draft.articles[0].markdown
    assert "Context windows of open models" in draft.renderer.page(draft.site.pages["charts/open-context/"])

    figure = paretoboard.figure("open-context", project)
    [trace] = figure.data
    assert (trace.name, trace.x, trace.y, trace.text) == ("Acme", ("2025-01-01",), (200_000,), ("Acme 1",))
    assert trace.marker.color == ("#112233",)
    layout = figure.layout
    assert (layout.xaxis.type, layout.yaxis.type) == ("date", "log")
    assert layout.title.text == "Context windows of open models"
    assert "Sources, checked 2026-12-01: Cards." in layout.annotations[-1].text
    with pytest.raises(paretoboard.ParetoboardError, match="did you mean 'open-context'"):
        paretoboard.figure("open-contest", project)


def test_the_overview_sets_a_models_figures_side_by_side(tables):
    first, _, bare = tables[overview].rows
    wanted = {"context": 200_000, "output": 4, "quiz-2": 80, "exam": 30, "context:score": 5}
    assert {key: first[key] for key in wanted} == wanted
    assert set(first["source"].split("; ")) == {"Cards", "Price list", "Quiz board", "Exam board"}
    assert (bare["output"], bare["quiz-2"], bare["source"]) == (None, None, "Cards")


@pytest.mark.parametrize(
    ("x", "y", "cited"),
    [("output", "quiz-2", {"Price list", "Quiz board"}), ("released", "exam", {"Cards", "Exam board"})],
)
def test_a_chart_cites_the_columns_that_it_draws_and_no_others(chart, tables, x, y, cited):
    view = view_of(chart(table="overview", x=x, y=y, color="maker", label="name"))
    assert {it.label for it in Citations(tables.catalog).behind(view)} == cited
    assert [row["open"] for row in view.series["marks"]] == ([True] if y == "exam" else [False, False])


def test_a_mixed_axis_is_remarked_on_and_has_no_frontier_or_stacked_bars(chart):
    mixed = chart(table="scores", x="checked", y="value", frontier=True)
    assert "differ in Benchmark (Quiz 2, Exam and Long context)" in view_of(mixed).answer
    assert not view_of(mixed).series["lines"]
    bars = chart(table="scores", mark="bar", x="model", y="value")
    assert "Not like with like" in view_of(bars).answer
    assert "bar" not in [layer.mark for layer in view_of(bars).layers]
    alike = chart(table="scores", mark="bar", x="model", y="value", where={"benchmark": "quiz-2"})
    assert (view_of(alike).answer, "Benchmark: Quiz 2" in view_of(alike).conditions) == ("", True)
    [trace] = figure_of(view_of(alike), []).data
    assert (trace.type, trace.x, trace.y) == ("bar", (80, 60), ("Acme 1", "Acme 2"))
    for each in (mixed, bars, alike):
        assert_reads_well(each)


def test_what_is_left_out_is_counted_and_an_empty_chart_names_its_filter(chart):
    view = view_of(chart(table="overview", x={"column": "input", "scale": "log"}, y="quiz-2"))
    assert [row["name"] for row in view.rows] == ["Acme 1"]
    assert [note[:17] for note in view.notes] == ["Left out: 1 model"] * 2
    where = {"open_weights": True, "context": {"min": "1M"}}
    view = view_of(chart(table="models", x="released", y="context", where=where))
    assert view.empty == "No row is left after the filter “Context: from 1,000,000”."


def test_a_table_with_no_rows_is_not_blamed_on_a_filter(chart):
    made = chart(table="speed", x="first_token_ms", y="tokens_per_s", where={"tokens_per_s": {"min": 1}})
    assert view_of(made).empty == "The table speed has no rows yet."


def test_a_line_is_labelled_yes_or_no_as_a_point_is(chart):
    made = chart(table="models", mark="line", x="released", y="context", label="open_weights")
    assert [row["tag"] for row in view_of(made).series["lines"]] == ["yes", "yes"]


def test_an_owners_words_are_never_markup(chart):
    words = "[a|b] {rows.name} <b>"
    notes = [
        {"x": "2025-03-01", "text": words},
        {"y": 9000, "text": "y"},
        {"x": "2025-02-01", "y": 1, "text": "."},
    ]
    made = chart(title=words, note=words, table="models", x="released", y="context", annotations=notes)
    view = view_of(made)
    assert (view.title, view.notes[0]) == (words, words)
    assert view.series["x_notes"] == [{"at_x": "2025-03-01", "at_y": None, "text": words}]
    assert_reads_well(made)
    layout = figure_of(view, []).layout
    assert layout.title.text == layout.shapes[0].label.text == "[a|b] {rows.name} &lt;b&gt;"
    assert (layout.shapes[0].x0, layout.shapes[1].y0) == ("2025-03-01", 9000)


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("table: models", "table: model", 2, "did you mean 'models'"),
        ("color:", "colour:", 7, "did you mean 'color'"),
        ("x: released", "x: release", 5, "did you mean 'released'"),
        ("x: released\n", "", 1, "add x"),
        ("column: context", "column: released", 6, "dates cannot have a log scale"),
        ("scale: log", "scale: logs", 6, "did you mean 'log'"),
        ("mark: point", "mark: bar", 4, "bars need names"),
        ("color: maker", "color: context", 7, "holds numbers"),
        ("open_weights: true", "open_weights: maybe", 3, "write true or false"),
        ("open_weights: true", "maker: acmee", 3, "did you mean 'acme'"),
        ("open_weights: true", "maker: {min: a}", 3, "names have no min"),
        ("open_weights: true", "released: {max: 1/2/25}", 3, "like 2026-12-01"),
        ("open_weights: true,", "open_weights: true,\n  contexts: 1,", 4, "did you mean 'context'"),
        ("min: 100000", "min: lots", 3, "is not a number"),
        ("min: 100000", "min: 2, max: 1", 3, "swap them"),
        ("min: 100000", "mn: 2", 3, "did you mean 'min'"),
        ("label: name", "annotations:\n- {text: A, y: 1}\n- {text: B}", 10, "add x, y or both"),
        ("label: name", "annotations: [{text: A, y: 0}]", 8, "above zero"),
        ("label: name", "label: [name", 8, "close the bracket"),
    ],
)
def test_a_mistake_gets_its_line_and_fix(chart, old, new, line, said):
    with pytest.raises(BadDataError) as error:
        chart(EXAMPLE.replace(old, new))
    [problem] = [it for it in error.value.problems if it.line == line]
    assert (problem.path, said in str(problem)) == ("site_src/charts/mine.yaml", True), problem


def test_check_reports_every_files_mistakes_and_an_id_that_is_taken(project, cli):
    save(project, EXAMPLE.replace("x: released", "x: relased"))
    save(project, EXAMPLE, "price-quality.yaml")
    save(project, EXAMPLE, "My Chart.yml")
    said = "\n".join(map(str, paretoboard.check(project)))
    assert "site_src/charts/mine.yaml:5: x: " in said
    assert "name it site_src/charts/my-chart.yaml" in said
    done = cli("check", "--project", project)
    assert (done.code, said.splitlines()[-1] in done.out) == (1, True)
    assert "price-quality.yaml:1: path: another chart has the id" in done.out


@pytest.mark.parametrize("corner", ["top-left", "top-right", "bottom-left", "bottom-right"])
def test_each_colours_frontier_is_what_nothing_of_that_colour_beats(tmp_path, corner):
    draw = random.Random(corner)
    points = {f"M{n}": (draw.randint(1, 6), draw.randint(1, 6), draw.random() < 0.5) for n in range(30)}
    records = {
        f"models/acme/{name.lower()}": model(name, total_params=x, context=y, open_weights=kind)
        for name, (x, y, kind) in points.items()
    }
    keys = {"x": "total_params", "y": "context", "mark": "step", "color": "open_weights", "frontier": corner}
    folder = save(tmp_path, json.dumps({"title": "T", "table": "models"} | keys))
    [made] = own_charts(folder, builders.tables(records))
    right, up = (1 if word in corner else -1 for word in ("right", "top"))
    assert view_of(made).y.better == ("higher" if "top" in corner else "lower")
    unbeaten = {
        name
        for name, (x, y, kind) in points.items()
        if not any(
            k == kind and (a, b) != (x, y) and right * a >= right * x and up * b >= up * y
            for a, b, k in points.values()
        )
    }
    assert {row["name"] for row in view_of(made).series["lines"]} == unbeaten


def test_the_bundled_chart_draws_open_against_closed(frozen):
    charts = {chart.id: chart for chart in own_charts(Project(BUNDLED), frozen.site.tables)}
    lines = [it for it in figure_of(view_of(charts["open-and-closed"]), []).data if "lines" in it.mode]
    assert sorted(line.name for line in lines) == ["Open weights: no", "Open weights: yes"]
    assert all(list(line.y) == sorted(line.y) for line in lines)


def test_the_explorer_opens_each_table_on_figures_that_compare(frozen):
    explorer = frozen.site.charts["explore"]
    openings = [{"table": name, **opening} for name, opening in explorer.view.data.openings.items()]
    assert len(openings) > 6
    for opening in openings:
        view = view_of(explorer, **opening)
        assert (bool(view.rows), view.answer, len(opening["where"]) <= 200) == (True, "", True), opening
    unreadable = ["[1]", "null", "{", '{"context":{"min":"a"}}', '{"maker":[{}]}', '{"nope":[1]}']
    for where in unreadable:
        assert "is ignored" in view_of(explorer, where=where).notes[0]
    assert_reads_well(explorer, *openings, *({"where": text} for text in unreadable))


def test_every_kind_of_chart_gives_a_figure(frozen):
    charts = frozen.site.charts.values()
    kinds = {tuple(it.mark for it in view_of(chart).layers): view_of(chart) for chart in charts}
    assert all(figure_of(view, []).data for view in kinds.values() if view.rows)


def test_a_filters_last_day_includes_every_time_on_it(frozen):
    explorer = frozen.site.charts["explore"]
    start = next(row["from"] for row in frozen.site.tables[PUBLISHED["prices"]].rows if "T" in row["from"])
    where = json.dumps({"from": {"min": start[:10], "max": start[:10]}})
    rows = view_of(explorer, table="prices", x="from", y="output", where=where).rows
    assert start in {row["from"] for row in rows}


def test_prices_that_are_listed_in_dollars_follow_the_readers_currency(project):
    bank = {"source": source(), "base": "USD", "rates": [{"date": "2026-01-02", "buys": {"EUR": 0.5}}]}
    builders.write(project, RECORDS | {"rates/bank": bank})
    folder = Project(project)
    explorer = draft_site(folder, load(folder), builders.NOW).site.charts["explore"]
    asked = {"table": "prices", "x": "input", "y": "output", "where": '{"output": {"min": 3}}'}
    shown = view_of(explorer, **asked, currency="EUR")
    assert [(row["at_x"], row["at_y"], row["output"]) for row in shown.rows] == [(0.5, 2, 2)]
    assert shown.y.format == "EUR"
    assert "Output: from $3.00" in shown.conditions


def test_prices_that_are_listed_in_another_currency_are_not_called_dollars(tmp_path):
    made = builders.tables({"prices/a": prices(offer(currency="CNY"))})
    keys = {"title": "Mine", "table": "prices", "x": "input", "y": "output"}
    [own] = own_charts(save(tmp_path, json.dumps(keys)), made)
    assert view_of(own).y.format == "number"
