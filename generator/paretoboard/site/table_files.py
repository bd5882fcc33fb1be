"""Tables as the files that charts load. `js/engine/tables.js` reads them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from operator import itemgetter
from typing import Any

from paretoboard.catalog import grouped
from paretoboard.charts.chart import Chart
from paretoboard.charts.plain import key_hash, part_count, to_json
from paretoboard.site.citations import Citations
from paretoboard.site.folders import File
from paretoboard.tables.table import Row


def _column(cells: list[Any]) -> list[Any]:
    """Its distinct values and which of them each row has, unless they just go round in order."""
    kinds = set(map(type, cells))
    # Lists cannot be keys, and True would pass for 1.
    keys = (
        list(map(repr, cells))
        if kinds & {list, dict, tuple} or (bool in kinds and kinds & {int, float})
        else cells
    )
    values = dict(zip(keys, cells, strict=True))
    if len(values) in (1, len(cells)):
        return [list(values.values())]
    places = {key: place for place, key in enumerate(values)}
    return [list(values.values()), list(map(places.__getitem__, keys))]


def pack(rows: Sequence[Row]) -> dict[str, Any]:
    """Cells whose key starts with `_` are for Python alone."""
    keys = [key for key in rows[0] if not key.startswith("_")] if rows else []
    return {"size": len(rows), "columns": {key: _column(list(map(itemgetter(key), rows))) for key in keys}}


def table_parts(charts: Iterable[Chart]) -> Iterator[tuple[str, Sequence[Row]]]:
    """The rows of each file. A table that is loaded by a key is split by that key's hash."""
    loads = {
        (step.args["table"], step.args.get("by")): None
        for chart in charts
        for step in chart.steps
        if step.op == "load"
    }
    for table, by in loads:
        if not by:
            yield table.name, table.rows
            continue
        count, groups = part_count(table), table.by(by)
        parts = grouped(filter(None, groups), lambda key: key_hash(key) % count)  # noqa: B023
        for part in range(count):
            yield f"{table.name}/{by}-{part}", [row for key in parts.get(part, ()) for row in groups[key]]


def _script(name: str, rows: Sequence[Row], citations: Citations) -> str:
    # Parsing a string is quicker than compiling the same value as code.
    text = citations.with_sources({"data": pack(rows)}).replace("\\", "\\\\").replace("'", "\\'")
    return f"paretoboard.shared[{to_json(name)}]=JSON.parse('{text}');"


def table_files(charts: Iterable[Chart], citations: Citations) -> Iterator[File]:
    """Scripts, since unlike JSON they load in a sandboxed frame and from a local file."""
    for name, rows in table_parts(charts):
        yield f"assets/data/{name}.js", partial(_script, name, rows, citations)
