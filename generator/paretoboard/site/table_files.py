"""Tables as the files that charts load. `js/chart/tables.js` reads them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from orjson import Fragment

from paretoboard.charts.chart import Chart
from paretoboard.charts.plain import to_json
from paretoboard.charts.script import Script, Split
from paretoboard.charts.view import View
from paretoboard.site.citations import Citation, Citations
from paretoboard.site.folders import File
from paretoboard.tables.rows import columns_of
from paretoboard.tables.table import Row, Table


def _column(cells: Sequence[Any]) -> list[Any]:
    """Its distinct values and which of them each row has, unless they just go round in order."""
    keys, kinds = cells, set(map(type, cells))
    # Lists cannot be keys, and True would pass for 1.
    if kinds & {list, dict, tuple} or (bool in kinds and kinds & {int, float}):
        texts = {key: to_json(cell) for key, cell in {id(it): it for it in cells}.items()}
        keys = [texts[id(cell)] for cell in cells]
    values = dict(zip(keys, cells, strict=True))
    if len(values) in (1, len(cells)):
        return [list(values.values())]
    places = {key: place for place, key in enumerate(values)}
    return [list(values.values()), list(map(places.__getitem__, keys))]


def pack(rows: Sequence[Row]) -> Iterator[str]:
    """As JSON, a column at a time, since each step would otherwise copy a large table's whole text."""
    yield f'{{"size":{len(rows)},"columns":{{'
    for place, (key, cells) in enumerate(columns_of(rows, list(rows[0]) if rows else []).items()):
        yield "," * (place > 0) + to_json({key: _column(tuple(cells))})[1:-1]
    yield "}}"


def rows_in(script: Script, file: str) -> Sequence[Row]:
    """The rows of one of the files that a view reads. A part of a Split is named `<its name>/<number>`."""
    tables = {table.name: table for table in script.tables()}
    name, _, part = file.partition("/")
    table = tables[name]
    return table.part(int(part)) if isinstance(table, Split) else table.rows


def table_parts(charts: Iterable[Chart]) -> Iterator[tuple[str, Sequence[Row]]]:
    """The rows of each file that any of these charts can read."""
    scripts = (chart.view for chart in charts if isinstance(chart.view, Script))
    tables = {table.name: table for script in scripts for table in script.tables()}
    for name, table in tables.items():
        if isinstance(table, Split):
            yield from ((f"{name}/{part}", table.part(part)) for part in range(table.parts))
        else:
            yield name, table.rows


def _quoted(text: str) -> str:
    return text.replace("\\", "\\\\").replace("'", "\\'")


def _assignment(name: str, members: Iterable[str], citations: Citations) -> Iterator[str]:
    """Of an object with these pieces of JSON, and the `sources` of the records that they name."""
    # Parsing a string is quicker than compiling the same value as code.
    yield f"paretoboard.shared[{to_json(name)}]=JSON.parse('{{"
    sources: dict[str, Citation] = {}
    for text in members:
        sources |= citations.named_in(text)
        yield _quoted(text)
    yield _quoted(f',"sources":{to_json(dict(sorted(sources.items())))}}}') + "');"


def _script(name: str, rows: Sequence[Row], citations: Citations) -> Iterator[str]:
    return _assignment(name, chain(['"data":'], pack(rows)), citations)


def prebuilt_script(chart: Chart, view: View, citations: Citations) -> str:
    """A prebuilt chart's default view. Rows are packed as a table's are, with only the cells in use."""
    named = (*view.columns, *view.layers)
    shown = {name for it in named for name in vars(it).values() if isinstance(name, str)}

    def packed(rows: Sequence[Row]) -> Fragment:
        table = Table.of("", ({key: row[key] for key in row if key in shown} for row in rows))
        return Fragment("".join(pack(table.rows)))

    def series(rows: Sequence[Row]) -> Fragment | list[int]:
        """Their places among the view's own rows, if they are some of those."""
        return [*map(view.rows.index, rows)] if all(row in view.rows for row in rows) else packed(rows)

    others = {name: series(rows) for name, rows in view.series.items()}
    value = {"view": replace(view, rows=(), series={}), "data": packed(view.rows), "series": others}
    return "".join(_assignment(f"prebuilt/{chart.id}", [to_json(value)[1:-1]], citations))


def table_files(charts: Iterable[Chart], citations: Citations) -> Iterator[File]:
    """Scripts, since unlike JSON they load in a sandboxed frame and from a local file."""
    for name, rows in table_parts(charts):
        yield f"assets/data/{name}.js", partial(_script, name, rows, citations)
