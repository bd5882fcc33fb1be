"""A usage export's cells, a few thousand rows at a time, whether it is CSV or JSON."""

import csv
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from paretoboard.loading.jsonfile import read_json_values
from paretoboard.loading.tables import column_key, open_table
from paretoboard.loading.text import refuse, text_chunks
from paretoboard.switching.layouts import LAYOUTS, Layout, nearest_layout

_ROWS = 50_000
_LISTS = ("data", "results", "daily", "modelBreakdowns")
"""The keys under which JSON exports list their rows, or the parts of a row."""
_JSON = re.compile(r"\s*(\{|\[\s*[{\]])")


class _Text(io.TextIOBase):
    """A file's text as pandas reads it, however it was packed and encoded."""

    def __init__(self, path: Path) -> None:
        self.pieces, self.piece, self.last_line = text_chunks(path), io.StringIO(), ""

    def read(self, size: int | None = -1) -> str:
        # Given more than it asks for, pandas slows down with every read.
        if not (text := self.piece.read(size)):
            self.piece = io.StringIO(next(self.pieces, ""))
            text = self.piece.read(size)
        self.last_line = (self.last_line + text).rpartition("\n")[2]
        return text


def _layout(path: Path, line: int, keys: list[str]) -> Layout:
    layout = nearest_layout(keys)
    if not (lacking := layout.lacks(keys)):
        return layout
    if len(layout.required) - len(lacking) > 1:
        message = f"it is most like {layout.name}, but lacks {', '.join(lacking)}"
        raise refuse(path, line, "columns", message, "export it again with all its columns")
    each = "; ".join(f"for {it.name}, {', '.join(it.lacks(keys))}" for it in LAYOUTS if it.row != "cost")
    message = f"it is no usage export that is known, and lacks these columns: {each}"
    raise refuse(path, line, "columns", message, "give the file as the provider wrote it")


def _check_rows(path: Path, expected: list[str]) -> None:
    """The strict reader is slow, but it names the line and the cause."""
    with open_table(path, expected, streamed=True) as table:
        for _ in table.rows:
            pass


def _csv(path: Path) -> Iterator[tuple[Layout, pd.DataFrame]]:
    expected = [name for layout in LAYOUTS for name in layout.required]
    with open_table(path, expected, streamed=True) as table:
        layout = _layout(path, table.header_line, list(table.headers))
        # pandas would take the extra cells of a first row for an index.
        next(table.rows, None)
    text = _Text(path)
    try:
        for cells in pd.read_csv(
            text,
            sep=table.separator,
            skiprows=table.header_line - 1,
            # With another separator the decimal mark may be a comma, and 12.000 twelve thousand.
            dtype=None if table.separator == "," else str,
            index_col=False,
            skip_blank_lines=False,
            skipinitialspace=table.separator != "\t",
            chunksize=_ROWS,
            low_memory=False,
        ):
            cells.index += table.header_line + 1
            yield layout, cells.rename(columns=column_key)
    except pd.errors.ParserError as error:
        _check_rows(path, expected)
        raise refuse(path, table.header_line, "csv", f"broken CSV: {error}", "export it again") from None
    if text.last_line and len(next(csv.reader([text.last_line], delimiter=table.separator))) < len(
        table.headers
    ):
        _check_rows(path, expected)


def _rows(value: Any, outer: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The innermost objects, each with the keys of those around it."""
    if isinstance(value, list):
        for part in value:
            yield from _rows(part, outer)
    elif isinstance(value, dict):
        inner = next((value[key] for key in _LISTS if isinstance(value.get(key), list)), None)
        if isinstance(value.get("projects"), dict):
            inner = list(value["projects"].values())
        row = dict(outer)
        for key, cell in value.items():
            if key == "metadata":
                row[key] = cell if isinstance(cell, str) else json.dumps(cell)
            elif isinstance(cell, dict):
                row |= {f"{key}.{part}": it for part, it in cell.items() if isinstance(it, int | float | str)}
            elif not isinstance(cell, list):
                row[key] = cell
        yield from _rows(inner, row) if inner else [row]


def _json(path: Path) -> tuple[Layout, pd.DataFrame]:
    found = [(line, row) for line, value in read_json_values(path) for row in _rows(value, {})]
    cells = pd.DataFrame([row for _, row in found], [line for line, _ in found]).rename(columns=column_key)
    cells = cells.loc[:, ~cells.columns.duplicated()]
    return _layout(path, 1, list(cells.columns)), cells


def cells_of(path: Path) -> Iterator[tuple[Layout, pd.DataFrame]]:
    """Columns go by their keys, and rows by their lines. In JSON that is the line where the value starts."""
    if _JSON.match(next(text_chunks(path), "")):
        yield _json(path)
    else:
        yield from _csv(path)
