"""A table's cells, ready for the `table` macro, since a template's own look-ups are slow."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from paretoboard.formats import WORDS, Format, show
from paretoboard.tables.rows import columns_of
from paretoboard.tables.table import Column, Row

Cell = tuple[str, str | None, str | None, str, Any, str | None]
"""Its kind or its class, swatch, link and text, all escaped, and then its records to cite and its note."""


@lru_cache(maxsize=16384, typed=True)
def money(usd: object, digits: int | None = None) -> str:
    """Dollars for a page. Where the text is rounded it holds the amount too, for `js/amounts.js`."""
    text = show(usd, "usd", digits)
    if not isinstance(usd, float | Decimal) or text == show(usd, "usd", 12):
        return text
    return Markup('<data value="{:.9g}" data-digits="{}">{}</data>').format(usd, digits or 3, text)


def _kind_of(column: Column) -> str:
    if column.slot:
        return escaped(f"pb-{column.slot}")
    return "right" if column.right or column.format not in WORDS else column.format


@lru_cache(maxsize=16384, typed=True)
def escaped(text: str) -> str:
    """For a template that does not escape it again. Most texts repeat, and escaping is slow."""
    return str(escape(text))


@lru_cache(maxsize=16384, typed=True)
def _shown(value: Any, kind: str, style: Format, digits: int | None) -> tuple[str, str]:
    """A cell's kind and its escaped text."""
    text = money(value, digits) if style == "usd" else show(value, style, digits)
    return "long" if kind == "text" and len(text) > 20 else kind, escaped(text)


def table_cells(
    columns: Sequence[Column], rows: Sequence[Row], url: Callable[[str], str]
) -> Iterator[tuple[Cell, ...]]:
    keys = {key for it in columns for key in (it.key, it.swatch, it.link, it.cite, it.note)}
    held = columns_of(rows, list(keys - {""})) | {"": [None] * len(rows)}

    def cells(column: Column) -> Iterator[Cell]:
        kind, style, digits = _kind_of(column), column.format, column.digits
        parts = (held[key] for key in (column.key, column.swatch, column.link, column.cite, column.note))
        for value, swatch, link, cited, note in zip(*parts, strict=True):
            if style == "source":
                yield "source", None, None, "", value, None
                continue
            own_kind, text = _shown(value, kind, style, digits)
            if column.slot and value in (None, ""):
                text = ""
            yield own_kind, swatch and escaped(swatch), link and escaped(url(link)), text, cited, note

    return zip(*map(cells, columns), strict=True)
