"""Views, controls and data as JSON."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Any

import orjson

from paretoboard.charts.controls import Option
from paretoboard.charts.script import Script, Split, TableChoice
from paretoboard.formats import iso
from paretoboard.tables.rows import Rows, as_dict
from paretoboard.tables.table import Table

_OWN_WAY = orjson.OPT_PASSTHROUGH_DATACLASS | orjson.OPT_PASSTHROUGH_DATETIME | orjson.OPT_NON_STR_KEYS
_ALWAYS = frozenset(("format", "scale", "low", "high", "empty", "height"))


@cache
def _defaults(kind: type) -> list[tuple[str, Any]]:
    return [
        (item.name, item.default if item.default_factory is MISSING else item.default_factory())
        for item in fields(kind)
    ]


def _plain(value: Any) -> Any:
    if isinstance(value, Option) and not value.sets:  # The commonest by far.
        return {"value": value.value, "label": value.label}
    if isinstance(value, Decimal | float):  # numpy's floats are of a subclass.
        return float(value)
    if isinstance(value, date):
        return iso(value)
    if isinstance(value, Table):
        return {"name": value.name}
    if isinstance(value, Split):
        return {"name": value.name, "by": value.by, "parts": value.parts, "keys": value.keys}
    if isinstance(value, TableChoice):
        return {"name": "", "files": {key: table.name for key, table in value.tables.items()}}
    if isinstance(value, Script):
        given = vars(value.data).items()
        tables = {name: it for name, it in given if isinstance(it, Table | Split | TableChoice)}
        facts = {name: it for name, it in given if name not in tables}
        return {"module": value.module, "tables": tables, "facts": facts, "exchange": value.exchange}
    kind: type = type(value)
    if hasattr(kind, "__dataclass_fields__"):
        # A field at its default is left out, unless JavaScript could not take a missing one for it.
        return {
            name: item
            for name, default in _defaults(kind)
            if (item := getattr(value, name)) != default or (name in _ALWAYS and item not in ("", None))
        }
    if isinstance(value, Mapping):
        return as_dict(value)
    if isinstance(value, tuple | Rows):
        return list(value)
    raise TypeError(f"{type(value).__name__} cannot go into a chart")


def to_json(value: Any) -> str:
    """Compact, and safe inside a script element."""
    text = orjson.dumps(value, _plain, _OWN_WAY)
    return text.replace(b"<", b"\\u003c").replace(b"&", b"\\u0026").decode()
