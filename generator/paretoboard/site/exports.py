"""Rows as CSV and JSON."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import lru_cache
from typing import Any

import pydantic_core

from paretoboard.charts.view import View
from paretoboard.formats import iso
from paretoboard.site.citations import Citations
from paretoboard.tables.rows import columns_of, rows_of
from paretoboard.tables.table import Row

_ENDS = ("", "_url", "_checked", "_record")
"""How the names of a source's columns end."""


def _cell_text(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        # A spreadsheet would run it as a formula.
        return (
            f"'{value}" if value.lstrip()[:1] in ("=", "+", "-", "@") or value[:1] in ("\t", "\r") else value
        )
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, date):
        return iso(value)
    # Adding zero turns -0 into 0, which the cache cannot tell apart.
    return f"{float(value) + 0:.15g}"


class _Echo:
    """As the file of a CSV writer, it makes `writerow` return its line."""

    def write(self, line: str) -> str:
        return line


_csv_line = csv.writer(_Echo()).writerow


@lru_cache(maxsize=65536, typed=True)
def _csv_cell(value: Any) -> str:
    """Quoted one by one, since most cells repeat."""
    line: str = _csv_line([_cell_text(value), ""])
    return line.removesuffix(",\r\n")


def csv_lines(
    columns: Sequence[str], rows: Sequence[Row], headers: Iterable[str] | None = None
) -> Iterator[str]:
    cells = columns_of(rows, columns)
    yield _csv_line(map(_cell_text, headers or columns))
    for row in zip(*(map(_csv_cell, cells[column]) for column in columns), strict=True):
        yield (",".join(row) or '""') + "\r\n"


def to_csv(columns: Sequence[str], rows: Sequence[Row], headers: Iterable[str] | None = None) -> str:
    return "".join(csv_lines(columns, rows, headers))


def api_json(plain: object) -> str:
    """In ASCII, so that a program reads it alike in any encoding."""
    return pydantic_core.to_json(plain, ensure_ascii=True, inf_nan_mode="null").decode()


def json_lines(columns: Sequence[str], rows: Sequence[Row]) -> Iterator[str]:
    yield "[\n"
    for place, row in enumerate(zip(*columns_of(rows, columns).values(), strict=True)):
        yield ",\n" * (place > 0) + api_json(dict(zip(columns, row, strict=True)))
    yield "\n]\n"


@lru_cache(maxsize=1024)
def _header(key: str) -> str:
    """The explorer's own keys, such as `price:record`, in plain words."""
    return re.sub(r":record$", ":source", "row:record" if key == "record" else key).replace(":", "_")


def _source_cells(citations: Citations, cell: Any) -> list[str]:
    found = [(it.label, it.url or "", it.checked, place) for place, it in citations.of(cell)]
    return [" | ".join(texts) for texts in zip(*found, strict=True)] or [""] * len(_ENDS)


def view_csv(view: View, citations: Citations, settings: str = "") -> str:
    """Every column, the notes on its cells and the flags on its marks, and then what the view is of.

    Each source is a name, address, date and record.
    """
    about = {"chart_title": view.title, "chart_conditions": view.conditions, "chart_settings": settings}
    cited = {column.key if column.format == "source" else column.cite for column in view.columns} - {""}
    shown = [key for column in view.columns for key in (column.key, column.note, column.cite) if key]
    flags = [key for layer in view.layers for key in (layer.hollow, layer.dashed)]
    flags = [key for key in flags if any(row.get(key) is not None for row in view.rows)]
    keys = dict.fromkeys([*shown, *flags, *about])
    names = {key + end: _header(key) + end for key in keys for end in (_ENDS if key in cited else [""])}
    cells = columns_of(view.rows, list(keys)) | {key: [text] * len(view.rows) for key, text in about.items()}
    for key in cited:
        sources = [_source_cells(citations, cell) for cell in cells[key]]
        cells |= {key + end: [each[index] for each in sources] for index, end in enumerate(_ENDS)}
    return to_csv(list(names), rows_of(cells), names.values())
