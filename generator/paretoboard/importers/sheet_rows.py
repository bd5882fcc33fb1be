"""A spreadsheet's cells as the plain values of record keys. The schemas say what each column holds."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal, get_args, get_origin
from unicodedata import normalize

from paretoboard.errors import BadDataError, Problem, UsageError, did_you_mean
from paretoboard.loading import cells
from paretoboard.loading.tables import CsvFile, column_key, open_table
from paretoboard.loading.text import refuse
from paretoboard.records.base import Record
from paretoboard.records.price import Offer, PriceList
from paretoboard.records.score import Score, ScoreList
from paretoboard.records.serving import Point, ServingRun
from paretoboard.records.source import Row, Sheet, Source

Holds = Literal["text", "word", "words", "flag", "date", "whole", "number", "money"]
_HOLDS: dict[type, Holds] = {bool: "flag", date: "date", int: "whole", float: "number", Decimal: "money"}
_NUMERIC = ("whole", "number", "money")
_SYNONYMS = {
    "url": "source source_url source_link link",
    "title": "source_title source_name",
    "checked": "source_checked",
    "licence": "license",
    "model": "model_id model_name",
    "value": "score",
    "stderr": "std_err standard_error",
    "effort": "reasoning_effort",
    "input": "input_price",
    "output": "output_price",
    "cache_read": "cached_input",
    "from": "since valid_from",
    "until": "valid_until",
    "hardware": "gpu accelerator",
}
# Only units that the records use. `input (per 1K)` must not pass for `input`.
_OUR_UNIT = re.compile(r"_?[(\[](%|(\$|usd)(_?(/|per)_?(1?_?m|mtok|million)(_tok(ens)?)?)?)[)\]]$")
_PROSE = ("note", "conditions", "title", "url", "measured_by")
_FOOTERS = frozenset(("total", "totals", "subtotal", "grand total", "sum", "average", "mean"))


def _holds(annotation: Any) -> Holds | None:
    """What a cell for a field holds. Nested records do not fit in one."""
    if get_origin(annotation) is Literal:
        return "word"
    if get_origin(annotation) is list:
        return "words" if _holds(get_args(annotation)[0]) == "word" else None
    if parts := get_args(annotation):
        return _holds(parts[0])
    if issubclass(annotation, Record):
        return None
    return next((holds for kind, holds in _HOLDS.items() if issubclass(annotation, kind)), "text")


def columns_of(schema: type[Record]) -> dict[str, Holds]:
    found = {key: _holds(schema.model_fields[name].annotation) for key, name in schema.keys().items()}
    return {key: holds for key, holds in found.items() if holds}


@dataclass(frozen=True)
class Layout:
    """A kind of record as one flat table."""

    sheet: type[Sheet]
    row: type[Row]
    rows_key: str
    figures: tuple[str, ...]
    """The columns by which a table is known to be of this kind. A row with none of them holds no result."""

    @property
    def columns(self) -> dict[str, Holds]:
        return columns_of(Source) | columns_of(self.sheet) | columns_of(self.row)

    @property
    def required(self) -> list[str]:
        needed = {
            key
            for schema in (self.sheet, self.row)
            for key, name in schema.keys().items()
            if schema.model_fields[name].is_required()
        }
        return [key for key in self.columns if key in needed]

    def column(self, header: str) -> str | None:
        key = _OUR_UNIT.sub("", column_key(header))
        key = next((name for name, others in _SYNONYMS.items() if key in others.split()), key)
        return key if key in self.columns else None


LAYOUTS = {
    "scores": Layout(ScoreList, Score, "scores", ("value",)),
    "prices": Layout(PriceList, Offer, "offers", ("input", "output")),
    "serving": Layout(ServingRun, Point, "points", ("user_tok_s",)),
}


@dataclass(frozen=True)
class SheetOptions:
    """What the user says about a sheet."""

    kind: str | None = None
    defaults: Mapping[str, str] = field(default_factory=dict)
    """Values for the rows that leave a column empty."""
    renamed: Mapping[str, str] = field(default_factory=dict)
    """The column that a header stands for."""
    decimal: cells.Mark | None = None
    dates: cells.Order | None = None


@dataclass
class SheetRows:
    layout: Layout
    rows: list[tuple[int, dict[str, Any]]] = field(default_factory=list)
    percentages: set[int] = field(default_factory=set)
    """The lines whose score carries a percent sign."""
    problems: list[Problem] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def _layout(table: CsvFile, headers: Mapping[str, str], options: SheetOptions) -> Layout:
    if options.kind:
        return LAYOUTS[options.kind]
    fitting = [
        layout
        for layout in LAYOUTS.values()
        if set(layout.figures) & set(map(layout.column, headers.values()))
    ]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        message, fix = "the columns fit more than one kind of record", "say which with --kind"
    else:
        message = f"no column holds the figures, among {', '.join(table.headers.values())[:200]}"
        fix = "name one value (scores), input and output (prices) or user_tok_s (serving), or use --column"
    raise refuse(table.path, table.header_line, "header", message, fix)


def _columns(
    table: CsvFile, headers: Mapping[str, str], options: SheetOptions, sheet: SheetRows
) -> dict[str, str]:
    """Each record key, with the table's key for it."""
    layout, found = sheet.layout, dict[str, str]()
    for key, header in headers.items():
        column = layout.column(header)
        if column in found:
            message = f"{table.headers[found[column]]!r} and {table.headers[key]!r} both mean {column}"
            raise refuse(table.path, table.header_line, column, message, "rename or remove one")
        if column:
            found[column] = key
        else:
            guess = did_you_mean(key, layout.columns)
            sheet.notes.append(
                f"{table.path}: the column {header!r} is not read{f'; {guess}' if guess else ''}"
            )
    if missing := [key for key in layout.required if key not in found and key not in options.defaults]:
        fix = "add it, point to it with --column {0}=HEADER, or give one value with --set {0}=VALUE"
        place, message = (str(table.path), table.header_line), "no column has this name"
        raise BadDataError(*(Problem(*place, key, message, fix.format(key)) for key in missing))
    return found


def _filled(
    table: CsvFile, columns: Mapping[str, str], sheet: SheetRows
) -> Iterator[tuple[int, dict[str, str]]]:
    holds = sheet.layout.columns
    for line, cell_of in table.rows:
        row = {key: cell_of[name] for key, name in columns.items() if name in cell_of}
        # `none` is a reasoning effort, and a method of speculative decoding.
        row = {
            key: cell
            for key, cell in row.items()
            if not cells.is_unknown(cell) or (holds[key] == "text" and cell.casefold() == "none")
        }
        if next(iter(cell_of.values())).casefold().rstrip(":") in _FOOTERS:
            sheet.skipped.append(f"{table.path}:{line}: it sums up other rows")
        elif not row.keys() & sheet.layout.figures:
            sheet.skipped.append(f"{table.path}:{line}: it has no {' or '.join(sheet.layout.figures)}")
        else:
            yield line, row


def _check_sign(key: str, holds: Holds, row: Mapping[str, str]) -> None:
    sign = cells.sign_of(row[key])
    if sign is None or (sign == "%" and holds == "number" and not re.search("tok_s|_ms|seconds", key)):
        return
    if holds != "money" or sign == "%":
        raise cells.CellError(f"{row[key]!r} is in the wrong unit for this column", "check the columns")
    if sign != (currency := row.get("currency", "USD").upper()):
        raise cells.CellError(f"{row[key]!r} is not in {currency}", "for a price, add a currency column")


def _convert(
    table: CsvFile, rows: list[tuple[int, dict[str, str]]], options: SheetOptions, sheet: SheetRows
) -> None:
    columns = sheet.layout.columns
    down = {key: [row[key] for _, row in rows if key in row] for key in columns}
    numbers = [cell for key in columns if columns[key] in _NUMERIC for cell in down[key]]
    shown = cells.decimal_mark(numbers)
    # Where commas separate the cells and no number has one, 1.234 is what it seems.
    if table.separator == "," and not any("," in cell for cell in numbers):
        shown = "point"
    marks = {key: options.decimal or cells.decimal_mark(down[key]) or shown for key in columns}
    orders = {key: options.dates or cells.date_order(down[key]) for key in columns}

    def value(key: str, row: Mapping[str, str]) -> Any:
        holds = columns[key]
        # In a name, full-width letters mean the plain ones. In 97.3¹ the footnote must not become a digit.
        cell = row[key] if key in _PROSE or holds in _NUMERIC else normalize("NFKC", row[key])
        if holds in _NUMERIC:
            _check_sign(key, holds, row)
            return cells.read_number(
                cell, marks[key], "give --decimal point or comma", whole=holds == "whole"
            )
        if holds == "date":
            return cells.read_date(cell, orders[key], "give --dates dmy or mdy")
        if holds == "words":
            return re.findall(r"[^\s,;+|]+", cell.lower())
        return cell.lower() if holds == "word" or key == "effort" else cell

    for line, given in rows:
        row, values = {**options.defaults, **given}, {}
        for key in row:
            try:
                values[key] = value(key, row)
            except cells.CellError as error:
                sheet.problems.append(Problem(str(table.path), line, key, error.message, error.fix))
        if cells.sign_of(row.get("value", "")):
            sheet.percentages.add(line)
        if len(values) == len(row):
            sheet.rows.append((line, values))


def read_rows(path: Path, options: SheetOptions) -> SheetRows:
    """The rows that hold a result, and the faults of the cells that cannot be read."""
    known = [key for layout in LAYOUTS.values() for key in layout.columns]
    renamed = {column_key(header): key for header, key in options.renamed.items()}
    with open_table(path, [*known, *" ".join(_SYNONYMS.values()).split(), *renamed]) as table:
        for header in renamed.keys() - table.headers.keys():
            fix = did_you_mean(header, table.headers.values()) or "check --column"
            raise refuse(path, table.header_line, header, "no column has this name", fix)
        headers = {key: renamed.get(key, header) for key, header in table.headers.items()}
        sheet = SheetRows(_layout(table, headers, options))
        if "source" in headers and list(map(sheet.layout.column, headers.values())).count("url") > 1:
            headers["source"] = "title"
        for key in {*options.defaults, *renamed.values()} - sheet.layout.columns.keys():
            fix = did_you_mean(key, sheet.layout.columns) or f"use one of {', '.join(sheet.layout.columns)}"
            raise UsageError(f"{key!r} is not a column of a {sheet.layout.sheet.noun}; {fix}")
        rows = list(_filled(table, _columns(table, headers, options, sheet), sheet))
        _convert(table, rows, options, sheet)
    return sheet
