"""CSV as spreadsheets save it: any common separator, title rows, blank rows, headers in any case."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from paretoboard.loading.text import open_text, refuse

_SEPARATORS = ",;\t|"
_HEAD_LINES = 50
_LONGEST_CELL = 10_000_000


def column_key(header: str) -> str:
    """`Cache Read ` and `cache-read` are both `cache_read`."""
    return re.sub(r"[\s_-]+", "_", header.replace("\ufeff", "").strip().casefold())


@dataclass(frozen=True)
class CsvFile:
    path: Path
    header_line: int
    separator: str
    headers: dict[str, str]
    """Each column's key, with its header as the file spells it."""
    rows: Iterator[tuple[int, dict[str, str]]]
    """Each row's first line, and its non-empty cells by column key. Read once."""


def _header_fit(line: str, separator: str, expected: Collection[str]) -> tuple[int, int]:
    cells = [
        column_key(cell) for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    ]
    return len(set(cells) & set(expected)), len(list(filter(None, cells)))


def _find_header(head: list[str], expected: Collection[str]) -> tuple[int, str]:
    """The first line that names the most expected columns; failing that, the first with several cells."""
    fits = {
        (index, separator): _header_fit(line, separator, expected)
        for index, line in enumerate(head)
        for separator in _SEPARATORS
        if not line.lower().startswith(("sep=", '"sep='))
    }
    best = max(fits, key=lambda place: (fits[place][0], -place[0], fits[place][1]), default=(0, ","))
    if fits and fits[best][0]:
        return best
    return next(
        ((index, separator) for (index, separator), (_, width) in fits.items() if width > 1), (0, ",")
    )


def _rows(path: Path, lines: Iterator[str], separator: str, offset: int) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != "\t", strict=True)
    line = offset + 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = offset + reader.line_num + 1
    except csv.Error as error:
        raise refuse(
            path, line, "csv", f"broken CSV: {error}", "check the quotation marks in this row"
        ) from None


def _named(
    path: Path, rows: Iterator[tuple[int, list[str]]], keys: list[str]
) -> Iterator[tuple[int, dict[str, str]]]:
    for line, cells in rows:
        if any(cells[len(keys) :]):
            message = f"the row has {len(cells)} cells and the header {len(keys)}"
            raise refuse(path, line, "csv", message, "quote cells that hold the separator, such as 1,5")
        row = {key: cell for key, cell in zip(keys, cells, strict=False) if key and cell}
        # Files joined end to end repeat their header.
        if row and not all(column_key(cell) == key for key, cell in row.items()):
            yield line, row


@contextmanager
def open_table(path: Path, expected: Collection[str] = ()) -> Iterator[CsvFile]:
    """Read a table row by row. `expected` names columns by which to know the header from a title above it."""
    csv.field_size_limit(_LONGEST_CELL)
    with open_text(path) as text:
        head = list(islice(text, _HEAD_LINES))
        if not any(map(str.strip, head)):
            raise refuse(path, 1, "file", "it is empty", "export it again")
        if any("\0" in line for line in head):
            raise refuse(path, 1, "file", "it is not a text table", "save the sheet as CSV")
        index, separator = _find_header(head, [column_key(name) for name in expected])
        rows = _rows(path, chain(head[index:], text), separator, index)
        header_line, headers = next(rows)
        keys = [column_key(header) for header in headers]
        if repeated := [key for key, count in Counter(keys).items() if key and count > 1]:
            raise refuse(path, header_line, repeated[0], "two columns have this name", "rename or remove one")
        named = {key: header for key, header in zip(keys, headers, strict=True) if key}
        yield CsvFile(path, header_line, separator, named, _named(path, rows, keys))
