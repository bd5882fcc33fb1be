"""A table's cells, ready for the `table` macro, since a template's own look-ups are slow."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from paretoboard.formats import WORDS, show
from paretoboard.tables.table import Column, Row

Cell = tuple[str, str | None, str | None, str, Any, str | None]
"""Its kind or its class, swatch, link, text, records to cite and note."""


@lru_cache(maxsize=16384, typed=True)
def money(usd: object, digits: int | None = None) -> str:
    """Dollars for a page. Where the text is rounded it holds the amount too, for `js/amounts.js`."""
    text = show(usd, "usd", digits)
    if not isinstance(usd, float | Decimal) or text == show(usd, "usd", 12):
        return text
    return Markup('<data value="{:.9g}" data-digits="{}">{}</data>').format(usd, digits or 3, text)


def kind_of(column: Column) -> str:
    return "right" if column.right or column.format not in WORDS else column.format


def table_cells(
    columns: Sequence[Column], rows: Sequence[Row], url: Callable[[str], str]
) -> Iterator[list[Cell]]:
    def cell(column: Column, kind: str, row: Row) -> Cell:
        value, link = row.get(column.key), row.get(column.link)
        if column.format == "source":
            return "source", None, None, "", value, None
        style, digits = column.format, column.digits
        text = money(value, digits) if style == "usd" else show(value, style, digits)
        if column.slot:
            kind, text = f"pb-{column.slot}", "" if value in (None, "") else text
        kind = "long" if kind == "text" and len(text) > 20 else kind
        return (
            kind,
            row.get(column.swatch),
            link and url(link),
            text,
            row.get(column.cite),
            row.get(column.note),
        )

    kinds = [(column, kind_of(column)) for column in columns]
    return ([cell(column, kind, row) for column, kind in kinds] for row in rows)
