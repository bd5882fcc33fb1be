"""A table, and what is declared of its columns."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from operator import itemgetter
from typing import Any, Self

from paretoboard.catalog import grouped
from paretoboard.formats import Format
from paretoboard.records.base import Record
from paretoboard.tables.rows import Row as Row
from paretoboard.tables.rows import Rows, columns_of, plain_columns, rows_of


def cite(record: Record) -> str:
    """A record's place, for a `source` cell. The site turns it into links to the source and to the file."""
    return sys.intern(str(record.origin))  # Many tables cite one record.


def path_of(place: str) -> str:
    """The file of a place that `cite` gave."""
    return place.rpartition(":")[0]


def one_per_file(places: Iterable[str]) -> list[str]:
    """The first place in each file, since a file has one source."""
    return [own[0] for own in grouped(places, path_of).values()]


@dataclass(frozen=True)
class Column:
    key: str
    label: str
    format: Format = "text"
    digits: int | None = None
    link: str = ""
    """The key of the path, from the site's top, of a page that the cell links to."""
    note: str = ""
    """The key of small text to show under the value."""
    cite: str = ""
    """The key of the place of the record behind this cell, where the row has no one source."""
    swatch: str = ""
    """The key of a colour to show before the value."""
    right: bool = False
    """Aligns text as numbers are. Such a column does not sort."""
    fixed: bool = False
    """Does not sort, since the order of the rows means something."""
    hidden: bool = False
    """Leaves the column out of a page's table. It stays in the CSV, and a hover may name it."""
    slot: str = ""
    """Its place on a card, as the class `pb-<slot>`. A cell with no value is then empty, and not a dash."""
    unit: str = ""
    meaning: str = ""
    """For the API's reference."""
    within: Sequence[str] = ()
    """The keys in which two rows must agree for their values in this column to be comparable."""


def described(columns: Iterable[Column], *kinds: type[Record]) -> list[Column]:
    """Columns that repeat a key of these records mean what that key's own help says."""
    helps = {key: kind.model_fields[name].description for kind in kinds for key, name in kind.keys().items()}
    return [replace(column, meaning=column.meaning or helps[column.key] or "") for column in columns]


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    rows: Sequence[Row]
    """Each has every key, with None for what is unknown. Amounts are plain numbers, and dates are text."""
    columns: Sequence[Column] = ()
    """Those that are published. They may be added to, but never renamed or removed."""
    about: str = ""
    """Only a table that says what it holds is in `/api/v1/`."""
    row_type: type | None = None
    """The TypedDict of the rows, for a table that views read. JavaScript's types are made from it."""
    _groups: dict[str, Mapping[Any, Sequence[Row]]] = field(default_factory=dict, repr=False)

    @classmethod
    def of(cls, name: str, rows: Iterable[Row], columns: Sequence[Column] = (), about: str = "") -> Self:
        """With `columns`, the rows' other cells are dropped."""
        if not (keys := [column.key for column in columns]):
            rows = list(rows)
            keys = list(dict.fromkeys(chain.from_iterable(rows)))
        return cls(name, rows_of(plain_columns(rows, keys)), columns, about)

    @classmethod
    def uniform(cls, name: str, rows: Iterator[Row]) -> Self:
        """Of many rows that all have the keys of the first, so that they need not be held at once."""
        first = list(islice(rows, 1))
        return cls(name, rows_of(plain_columns(chain(first, rows), list(chain(*first)))))

    @classmethod
    def typed(cls, name: str, row_type: type, rows: Iterable[Row]) -> Self:
        """A table for views. Cells that the TypedDict does not declare are dropped."""
        return cls(name, rows_of(plain_columns(rows, list(row_type.__annotations__))), row_type=row_type)

    def __getstate__(self) -> dict[str, Any]:
        """The cache keeps no cell whose key starts with `_`, since those hold whole records."""
        keys = [key for row in self.rows[:1] for key in row if not key.startswith("_")]
        return vars(self) | {"rows": rows_of(columns_of(self.rows, keys)), "_groups": {}}

    def by(self, key: str) -> Mapping[Any, Sequence[Row]]:
        """The rows that have each value in a column."""
        if key not in self._groups:
            rows = self.rows
            self._groups[key] = rows.by(key) if isinstance(rows, Rows) else grouped(rows, itemgetter(key))
        return self._groups[key]
