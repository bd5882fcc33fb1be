"""Views, controls and data as JSON."""

import json
from dataclasses import MISSING, fields
from datetime import date
from decimal import Decimal
from functools import cache, reduce
from typing import Any

from paretoboard.formats import iso
from paretoboard.tables.table import Table

_ALWAYS = frozenset(("format", "scale", "low", "high", "empty", "height"))


@cache
def _defaults(kind: type) -> list[tuple[str, Any]]:
    return [
        (item.name, item.default if item.default_factory is MISSING else item.default_factory())
        for item in fields(kind)
    ]


def part_count(table: Table) -> int:
    """Into how many files a table is split, where a chart loads it by a key."""
    return min(64, 1 + len(table.frame) // 50)


def key_hash(key: str) -> int:
    """Decides which of those files holds a key. `js/engine/tables.js` has the twin."""
    return reduce(lambda total, byte: (total * 31 + byte) % 1_000_003, key.encode(errors="replace"), 0)


def _plain(value: Any) -> Any:
    if isinstance(value, Decimal):
        return float(value)
    if isinstance(value, date):
        return iso(value)
    if isinstance(value, Table):
        return {"name": value.name, "parts": part_count(value)}
    kind: type = type(value)
    if hasattr(kind, "__dataclass_fields__"):
        # A field at its default is left out, unless JavaScript could not take a missing one for it.
        return {
            name: item
            for name, default in _defaults(kind)
            if (item := getattr(value, name)) != default or (name in _ALWAYS and item not in ("", None))
        }
    raise TypeError(f"{type(value).__name__} cannot go into a chart")


def to_json(value: Any) -> str:
    """Compact, and safe inside a script element."""
    text = json.dumps(value, default=_plain, allow_nan=False, separators=(",", ":"))
    return text.replace("<", "\\u003c").replace("&", "\\u0026")
