"""Records of any kind as flat entries, in which file, order and layout play no part."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from paretoboard.catalog import Catalog, grouped
from paretoboard.records.base import Document, Record
from paretoboard.records.eval import Result
from paretoboard.records.price import Offer, PriceList
from paretoboard.records.score import Score
from paretoboard.records.serving import Point
from paretoboard.records.source import Sheet
from paretoboard.records.speed import Speed

SUBJECT = (
    "suite",
    "study",
    "provider",
    "model",
    "id",
    "benchmark",
    "hardware",
    "workload",
    "task",
    "metric",
    "base",
)
"""Keys that say what an entry is about."""
SETTING = (
    "technique",
    "variant",
    "engine",
    "precision",
    "method",
    "effort",
    "harness",
    "tools",
    "concurrency",
)
"""Keys that tell apart entries about one subject."""
_RESULTS = (Score, Point, Result, Speed)
_NOUNS = {"facts": "fact sheet", "fixing": "exchange rate"}
_PLACE = ("above", "step", "window", "from")
"""Keys that tell apart the rows within an entry, or the periods of an offer."""


@dataclass(frozen=True, eq=False)
class Entry:
    """One record that has an id, or one row of a file together with what the file says of all its rows."""

    noun: str
    record: Record
    values: dict[str, Any]

    @cached_property
    def content(self) -> tuple[str, frozenset[tuple[str, Any]]]:
        return self.noun, frozenset(self.values.items())

    @cached_property
    def figures(self) -> dict[str, float | Decimal]:
        return {key: value for key, value in self.values.items() if is_figure(value)}

    def identity(self, keys: tuple[str, ...]) -> tuple[Any, ...]:
        if isinstance(self.record, Document) and self.record.id_parts:
            return self.noun, self.record.id
        # An offer stays the same offer when its id is linked to another model.
        ignored = "model" if isinstance(self.record, Offer) and self.record.id else None
        return self.noun, *(self.values.get(key) for key in keys if key != ignored)

    @property
    def source(self) -> str | None:
        return self.values.get("source.url") or self.values.get("source.title")

    @property
    def vendor_reported(self) -> bool:
        """Whether it is a result that its own maker or seller measured."""
        return self.values.get("source.reporter") == "vendor" and isinstance(self.record, _RESULTS)

    @property
    def label(self) -> str:
        if isinstance(self.record, Document) and self.record.id_parts:
            return self.record.id
        words = [str(self.values[key]) for key in SUBJECT if key in self.values]
        # A provider's id says nothing new if it is just the model's name.
        words = [word for word in words if not any(other.endswith(f"/{word}") for other in words)]
        words += [
            value if key in ("variant", "engine", "precision", "method") else f"{key} {str(value).lower()}"
            for key in SETTING
            if (value := self.values.get(key)) is not None
        ]
        return " · ".join(dict.fromkeys(words)) or self.record.origin.path


def is_figure(value: Any) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def _holds_records(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], Record)


def _hashable(value: Any) -> Any:
    if isinstance(value, dict):
        return tuple(sorted((str(key), _hashable(item)) for key, item in value.items()))
    if isinstance(value, list | tuple):
        return tuple(map(_hashable, value))
    return _hashable(_flat(value)) if isinstance(value, Record) else value


def _nested(key: str, records: list[Record]) -> Iterator[tuple[str, Any]]:
    seen: Counter[str] = Counter()
    for values in sorted(map(_flat, records), key=repr):
        name = " ".join(str(values[part]) for part in (*SUBJECT, *_PLACE) if part in values)
        name = name.replace(" 00:00:00+00:00", "")
        seen[name] += 1
        name = name if seen[name] == 1 else f"{name} #{seen[name]}".strip()
        yield from (
            (f"{key}[{name}].{inner}" if name else f"{key}.{inner}", v) for inner, v in values.items()
        )


def _flat(record: Record, without: tuple[str, ...] = ()) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, name in record.keys().items():
        value = getattr(record, name)
        if value is None or value == [] or name in without:
            continue
        if isinstance(value, Record) or _holds_records(value):
            values.update(_nested(key, value if isinstance(value, list) else [value]))
        elif isinstance(value, list) and all(isinstance(item, str) for item in value):
            values[key] = ", ".join(sorted(value))
        elif isinstance(value, dict) and value and all(map(is_figure, value.values())):
            values.update((f"{key}.{inner}", figure) for inner, figure in value.items())
        else:
            values[key] = _hashable(value)
    return values


def _noun(record: Record) -> str:
    noun = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", type(record).__name__).lower()
    return _NOUNS.get(noun, noun)


def entries(catalog: Catalog) -> Iterator[Entry]:
    linked = grouped(catalog.offers, lambda offer: offer.origin.path)
    for path, document in catalog.documents.items():
        lists = {
            name: value for name, value in document if isinstance(document, Sheet) and _holds_records(value)
        }
        rows = [row for value in lists.values() for row in value]
        shared = _flat(document, tuple(lists))
        if not rows:
            yield Entry(document.noun, document, shared)
        for row in linked.get(path, []) if isinstance(document, PriceList) else rows:
            own = _flat(row)
            # A row's note must not hide a change to its file's.
            hidden = {f"file.{key}": shared[key] for key in own.keys() & shared.keys()}
            kind = "" if "list" in document.noun.split() else f"{document.noun.split()[0]} "
            yield Entry(kind + _noun(row), row, shared | own | hidden)
