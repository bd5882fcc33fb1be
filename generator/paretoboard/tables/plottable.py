"""Any published table, made ready to plot: ids have their names and colours, and figures their records."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from paretoboard.catalog import Catalog
from paretoboard.formats import WORDS, Format
from paretoboard.tables.colors import hardware_color, organization_color
from paretoboard.tables.models import model_page
from paretoboard.tables.rows import columns_of, rows_of
from paretoboard.tables.table import Column, Table, one_per_file

_Cells = dict[str, Sequence[Any]]
"""A table column by column."""

_PLACE = re.compile(r"data/.+?:\d+(?= |$)")
_UNPLOTTED = frozenset(("source_url", "note", "tiers", "peak"))
_ROW_SOURCES = frozenset(("source", "checked", "record"))
_CITED_AS = {
    "record": "Source",
    "facts:record": "Source of the facts",
    "price:record": "Source of price",
    "your_price:record": "Source of your price",
}
_IDENTIFYING = (
    *("name", "model", "provider", "variant", "hardware", "engine", "precision", "arm_name"),
    *("effort", "harness", "conditions", "provisional", "date"),
)


class ColumnFacts(TypedDict):
    """`key`, `label`, `format`, `digits`, `note` and `within` are those of the published column."""

    table: str
    key: str
    label: str
    format: Format
    digits: int | None
    note: str
    within: list[str]
    kind: Literal["number", "date", "text"]
    flag: bool
    """Holds yes and no, which count as text."""
    identifying: bool
    """Says what a row is, so a chart's table shows it whatever is drawn."""
    axis_title: str
    shown: str
    """The key of the cell that readers see: an id's name, or else the column itself."""
    color: str
    """Like the next three, the key of another cell, or empty."""
    link: str
    hollow: str
    cite: str
    cited_as: str


@dataclass(frozen=True)
class Plottable:
    table: Table
    columns: dict[str, ColumnFacts]
    """Those that can be drawn or filtered by, by key."""


def _lookups(catalog: Catalog, model_key: str) -> dict[str, Callable[[str], str | None]]:
    """How to make each added cell, `<key>:<what>`, from the id in the column `key`."""

    def name_in(records: Mapping[str, Any]) -> Callable[[str], str]:
        return lambda name: records[name].name if name in records else name

    return {
        "model:name": name_in(catalog.models),
        "benchmark:name": name_in(catalog.benchmarks),
        "workload:name": name_in(catalog.workloads),
        "hardware:name": name_in(catalog.hardware),
        "hardware:color": lambda name: hardware_color(catalog, name) if name in catalog.hardware else None,
        **{f"{key}:name": catalog.organization_name for key in ("maker", "provider")},
        **{f"{key}:color": lambda name: organization_color(catalog, name) for key in ("maker", "provider")},
        f"{model_key}:page": lambda name: model_page(name) if name in catalog.models else None,
    }


def _mapped(cells: Sequence[Any], change: Callable[[Any], Any]) -> Sequence[Any]:
    """Each distinct value is changed once, and what is unknown stays so."""
    changed = {cell: change(cell) for cell in set(cells) - {None}}
    return cells if all(old is new for old, new in changed.items()) else tuple(map(changed.get, cells))


def _places(records: str) -> str | list[str]:
    """A published cell, as views take it. Most name one record, and so stay as they are."""
    return (
        records if _PLACE.fullmatch(records) and " " not in records else one_per_file(_PLACE.findall(records))
    )


def _is_flag(cells: Sequence[Any]) -> bool:
    return set(map(type, cells)) - {type(None)} == {bool}


def _facts(table: str, column: Column, cells: _Cells, cite: str) -> ColumnFacts:
    def added(what: str, key: str = column.key) -> str:
        return f"{key}:{what}" if f"{key}:{what}" in cells else ""

    return ColumnFacts(
        table=table,
        key=column.key,
        label=column.label,
        format=column.format,
        digits=column.digits,
        note=column.note,
        within=list(column.within),
        kind="number" if column.format not in WORDS else "date" if column.format == "date" else "text",
        flag=column.format == "text" and _is_flag(cells[column.key]),
        identifying=column.key in _IDENTIFYING,
        axis_title=f"{column.label} ({column.unit})" if column.unit else column.label,
        shown=added("name") or column.key,
        color=added("color"),
        link="" if column.key == "id" else added("page", "id" if column.key == "name" else column.key),
        hollow=added("reported"),
        cite=cite,
        cited_as=cite and _CITED_AS.get(cite, f"Source of {column.label}"),
    )


def plottable(catalog: Catalog, table: Table) -> Plottable:
    # Where columns have sources of their own, a chart cites only those that it draws.
    cited_by_column = any(column.cite for column in table.columns)
    dropped = _UNPLOTTED | _ROW_SOURCES if cited_by_column else _UNPLOTTED
    columns = [column for column in table.columns if column.key not in {*dropped, "record"}]
    # The first column of names is what a chart falls back on.
    columns.sort(key=lambda column: column.key == "id")
    keys = list(table.rows[0]) if table.rows else [column.key for column in table.columns]
    cells = {key: column for key, column in columns_of(table.rows, keys).items() if key not in dropped}
    if "record" in cells:
        cells["record"] = _mapped(cells["record"], _places)
    for column in columns:
        # A filter gives a name as text, even one that is a number, as a seed is.
        if column.format == "text" and not _is_flag(cells[column.key]):
            cells[column.key] = _mapped(cells[column.key], str)
    if "model" in cells and "maker" not in cells:
        makers = {name: model.maker for name, model in catalog.models.items()}
        cells["maker"] = _mapped(cells["model"], makers.get)
        columns.append(Column("maker", "Maker"))
    for name, look_up in _lookups(catalog, "model" if "model" in cells else "id").items():
        if (key := name.partition(":")[0]) in cells:
            cells[name] = _mapped(cells[key], look_up)
    facts = {
        it.key: _facts(table.name, it, cells, it.cite if cited_by_column else "record") for it in columns
    }
    return Plottable(Table(f"plot-{table.name}", rows_of(cells)), facts)
