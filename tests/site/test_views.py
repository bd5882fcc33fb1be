"""What holds of every JavaScript view, and of the way in which the build runs them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from paretoboard.catalog import grouped
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, options
from paretoboard.charts.script import Script, Split, TableChoice
from paretoboard.errors import ParetoboardError
from paretoboard.project import BUNDLED, Project, files_under
from paretoboard.site.drafting import draft_site
from paretoboard.site.views import Views
from paretoboard.tables.table import Table
from tests import builders
from tests.views import mixed_changes, single_changes, slips

MODULES = [
    name.removesuffix(".js")
    for name, path in files_under(BUNDLED / "site_src/js/views").items()
    if "export function view(" in path.read_text()
]
_hints = cache(get_type_hints)
LAYER_KEYS = ("x", "y", "where", "by", "color", "label", "low", "high", "hollow", "faint", "dashed")


def scripted(site):
    charts = (chart for chart in site.charts.values() if isinstance(chart.view, Script))
    return grouped(charts, lambda chart: chart.view.module)


def named_keys(view):
    keys = {getattr(it, part) for it in view.columns for part in ("key", "link", "note", "cite", "swatch")}
    return keys | {
        key for it in view.layers for key in (*it.hover, *(getattr(it, part) for part in LAYER_KEYS))
    }


@pytest.mark.parametrize("module", MODULES)
def test_a_view_reads_well_under_any_settings_and_names_only_cells_that_its_rows_have(frozen, module):
    site = frozen.site
    first, *others = scripted(site)[module]
    cases = [(first, it) for it in ({}, *single_changes(first), *mixed_changes(first, 12))]
    named, had = set(), {""}
    for chart, changes in cases + [(chart, {}) for chart in others]:
        view = site.views.of(chart, **changes)
        assert not slips(view), f"{chart.id} with {changes}"
        if view.rows:
            named |= named_keys(view)
            had |= {key for rows in (view.rows, *view.series.values()) for row in rows for key in row}
    assert named
    assert named - had == set()


def test_every_view_reads_well_when_there_is_next_to_no_data(project):
    site = draft_site(Project.at(project), builders.catalog(), builders.NOW).site
    assert [slip for chart in site.charts.values() for slip in slips(site.views.of(chart))] == []


def fits(cell, hint):
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return any(fits(cell, each) for each in arguments)
    if origin is Literal:
        return cell in arguments
    if origin:
        items = cell.values() if isinstance(cell, dict) else cell
        return isinstance(cell, origin) and all(fits(item, arguments[-1]) for item in items)
    if is_typeddict(hint):
        hints = _hints(hint)
        return (
            isinstance(cell, dict)
            and cell.keys() == hints.keys()
            and all(fits(cell[it], hints[it]) for it in hints)
        )
    return hint is Any or type(cell) is hint or (hint, type(cell)) == (float, int)


def test_the_rows_that_views_read_are_of_the_types_that_they_declare(frozen):
    scripts = (chart.view for charts in scripted(frozen.site).values() for chart in charts)
    tables = {getattr(it, "table", it) for script in scripts for it in script.tables()}
    typed = [table for table in tables if table.row_type]
    assert len(typed) > 5
    for table in typed:
        for key, hint in get_type_hints(table.row_type).items():
            cells = [row[key] for row in table.rows]
            assert all(fits(cell, hint) for cell in cells), f"{key} of {table.name}"


@dataclass
class Data:
    fruit: Split | TableChoice


def chart_with(tmp_path, body):
    file = tmp_path / "site_src/js/views/own/fruit.js"
    file.parent.mkdir(parents=True)
    file.write_text(body)
    kinds = ["apple", "piña", "🍐", *map(str, range(200))]
    table = Table.of("fruit", [{"kind": kind} for kind in kinds])
    control = Control("select", "kind", "Kind", "apple", options(kinds))
    return Views(Project(tmp_path)), Chart(
        "fruit", "", Script("own/fruit", Data(Split(table, "kind"))), [control]
    )


def test_a_view_is_given_only_the_part_of_a_table_that_it_asks_for(tmp_path):
    body = """export function view({ kind }, data) {
      const rows = data.fruit(kind);
      return { title: rows[0].kind, conditions: "", columns: [], rows };
    }"""
    views, chart = chart_with(tmp_path, body)
    for kind in ("piña", "🍐"):
        assert views.of(chart, kind=kind).rows == [{"kind": kind}]
    assert len(views.files_of(chart)) == 1


def test_a_view_is_given_only_the_one_of_several_tables_that_it_asks_for(tmp_path):
    body = 'export const view = (_, data) => ({title: "", conditions: "", rows: data.fruit("pear")});'
    views, _ = chart_with(tmp_path, body)
    choice = TableChoice({kind: Table.of(f"{kind}s", [{kind: 1}]) for kind in ("apple", "pear")})
    chart = Chart("fruit", "", Script("own/fruit", Data(choice)))
    assert (views.of(chart).rows, views.files_of(chart)) == ([{"pear": 1}], ["pears"])


def test_views_run_under_an_event_loop_as_in_a_notebook(tmp_path):
    views, chart = chart_with(
        tmp_path, 'export const view = () => ({title: "Yes", conditions: "", rows: []});'
    )

    async def cell():
        return views.of(chart).title

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(asyncio.run, cell()).result() == "Yes"


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("export function view() { return missing; }", "views/own/fruit.js failed: .*missing is not defined"),
        ("export default 1;", "views/own/fruit.js: .* export each where it is declared"),
    ],
)
def test_a_faulty_view_is_named(tmp_path, body, said):
    views, chart = chart_with(tmp_path, body)
    with pytest.raises(ParetoboardError, match=said):
        views.of(chart)


def test_a_default_view_is_the_same_when_it_is_kept_on_disk(frozen):
    views, charts = Views(frozen.site.project, on_disk=True), list(frozen.site.charts.values())[::25]
    for chart in charts * 2:
        assert views.of(chart) == frozen.site.views.of(chart)
        assert views.files_of(chart) == frozen.site.views.files_of(chart)


@pytest.mark.parametrize(
    ("first", "second"), [("chooser", "shortlist"), ("quality-for-price", "quality-picks")]
)
def test_what_two_charts_share_changes_neither_view_nor_the_files_that_it_names(frozen, first, second):
    site, changes = frozen.site, {"cache_hit": 40, "traffic": "chat", "maker": ["openai"]}
    alone, after = Views(site.project), Views(site.project)
    first, second = site.charts[first], site.charts[second]
    after.of(first)
    assert (after.of(second), after.files_of(second)) == (alone.of(second), alone.files_of(second))
    after.of(first, **changes)
    assert after.of(second, **changes) == alone.of(second, **changes) != alone.of(second)
