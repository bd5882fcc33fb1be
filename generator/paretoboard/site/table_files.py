"""Tables as the files that charts load. `js/engine/tables.js` reads them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from paretoboard.catalog import grouped
from paretoboard.charts.chart import Chart
from paretoboard.charts.plain import key_hash, part_count, to_json
from paretoboard.site.citations import Citations
from paretoboard.site.folders import File
from paretoboard.tables.table import Row


def pack(rows: Sequence[Row]) -> dict[str, Any]:
    """Each column's distinct values and which of them each row has, unless they just go round in order."""
    columns: dict[str, Any] = {}
    for key in rows[0] if rows else ():
        if not key.startswith("_"):
            seen: dict[str, tuple[int, Any]] = {}
            index = [seen.setdefault(repr(row[key]), (len(seen), row[key]))[0] for row in rows]
            columns[key] = [
                [value for _, value in seen.values()],
                *([] if len(seen) in (1, len(rows)) else [index]),
            ]
    return {"size": len(rows), "columns": columns}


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
