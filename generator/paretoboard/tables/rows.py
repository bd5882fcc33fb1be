"""Rows as tables hold them: column by column, so that one table can share the columns of another."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache
from itertools import count, islice, repeat
from operator import itemgetter
from typing import Any

from paretoboard.catalog import grouped
from paretoboard.formats import iso

Row = Mapping[str, Any]
"""Text, numbers, booleans, dates, None or lists of such, by key."""
Columns = Mapping[str, Sequence[Any]]

_CONVERTED = frozenset((Decimal, date, datetime))
_TEXT = frozenset((str, type(None)))
_AT_A_TIME = 1000
MOST_PLAIN = 25_000
"""A column with more cells holds each value once. That is slower to read, in a fraction of the memory."""


@dataclass(frozen=True, slots=True)
class _Numbered(Sequence[Any]):
    """A column, as its distinct values and the number of each cell's."""

    values: tuple[Any, ...]
    numbers: Sequence[int]

    def __getitem__(self, place: Any) -> Any:
        return self.values[self.numbers[place]]

    def __iter__(self) -> Iterator[Any]:
        return map(self.values.__getitem__, self.numbers)

    def __len__(self) -> int:
        return len(self.numbers)


def _compact(cells: Sequence[Any]) -> Sequence[Any]:
    if len(cells) <= MOST_PLAIN or isinstance(cells, _Numbered):
        return cells
    # Otherwise by identity, since lists cannot be keys, and True would pass for 1.
    alike = set(map(type, cells)) - {type(None)} in (set(), {str}, {bool}, {int}, {float})
    keys = cells if alike else list(map(id, cells))
    values = dict(zip(keys, cells, strict=True))
    if len(values) > 2**16:
        return cells
    numbers = map(dict(zip(values, count())).__getitem__, keys)
    return _Numbered(tuple(values.values()), array("H" if len(values) > 2**8 else "B", numbers))


class _HeldRow(Row):
    __slots__ = ("columns", "place")

    def __init__(self, columns: Columns, place: int) -> None:
        self.columns, self.place = columns, place

    def __getitem__(self, key: str) -> Any:
        return self.columns[key][self.place]

    def get(self, key: str, default: Any = None) -> Any:
        return self.columns[key][self.place] if key in self.columns else default

    def __iter__(self) -> Iterator[str]:
        return iter(self.columns)

    def __len__(self) -> int:
        return len(self.columns)

    def __or__(self, other: Row) -> dict[str, Any]:
        return {**as_dict(self), **other}

    def __repr__(self) -> str:
        return repr(as_dict(self))


class Rows(Sequence[Row]):
    """The rows at some places in columns. Each is made when it is asked for."""

    __slots__ = ("columns", "places")

    def __init__(self, columns: Columns, places: Sequence[int]) -> None:
        self.columns, self.places = columns, places

    def by(self, key: str) -> dict[Any, Sequence[Row]]:
        groups = grouped(self.places, self.columns[key].__getitem__) if self else {}
        return {value: Rows(self.columns, array("I", places)) for value, places in groups.items()}

    def __getitem__(self, place: Any) -> Any:
        if isinstance(place, slice):
            return [_HeldRow(self.columns, it) for it in self.places[place]]
        return _HeldRow(self.columns, self.places[place])

    def __iter__(self) -> Iterator[Row]:
        return map(_HeldRow, repeat(self.columns), self.places)

    def __len__(self) -> int:
        return len(self.places)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | Rows) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))


def as_dict(row: Row) -> dict[str, Any]:
    """A copy, made more quickly than `dict` would."""
    if type(row) is not _HeldRow:
        return dict(row)
    place = row.place
    return {key: cells[place] for key, cells in row.columns.items()}


def columns_of(rows: Sequence[Row], keys: Sequence[str]) -> dict[str, Sequence[Any]]:
    """The cells of each key, with None where a row has none."""
    if not rows:
        return dict.fromkeys(keys, ())
    if isinstance(rows, Rows) and isinstance(rows.places, range) and rows.columns.keys() >= set(keys):
        return {key: rows.columns[key] for key in keys}
    held = rows[0].columns if type(rows[0]) is _HeldRow else {}
    places = [row.place for row in rows if type(row) is _HeldRow and row.columns is held]
    if len(places) < max(2, len(rows)) or not held.keys() >= set(keys):
        return dict(zip(keys, zip(*(map(row.get, keys) for row in rows), strict=True), strict=True))
    pick = itemgetter(*places)
    return {key: pick(held[key]) for key in keys}


def rows_of(columns: Columns) -> Rows:
    places = range(len(next(iter(columns.values()), ())))
    return Rows({key: _compact(cells) for key, cells in columns.items()}, places)


def plain_columns(rows: Iterable[Row], keys: Sequence[str]) -> Columns:
    """Amounts become plain numbers, and dates text. Equal texts are held once."""
    columns: dict[str, list[Any]] = {key: [] for key in keys}
    texts: dict[str | None, str | None] = {}
    rest = iter(rows)
    while some := list(islice(rest, _AT_A_TIME)):
        for key, cells in columns_of(some, keys).items():
            kinds = set(map(type, cells))
            if kinds <= _TEXT:
                columns[key] += map(texts.setdefault, cells, cells)
            elif kinds & _CONVERTED:
                columns[key] += [_plain(cell) if type(cell) in _CONVERTED else cell for cell in cells]
            else:
                columns[key] += cells
    return {key: tuple(columns.pop(key)) for key in list(columns)}


@lru_cache(maxsize=16384, typed=True)
def _plain(value: Decimal | date) -> float | str:
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral_value() else float(value)
    return iso(value)
