"""What a spreadsheet's header says: the kind of record, and each column's key and unit."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from functools import cache, cached_property
from typing import Any, Literal, get_args, get_origin
from unicodedata import normalize

from paretoboard.errors import BadDataError, Problem, UsageError, did_you_mean
from paretoboard.loading import cells
from paretoboard.loading.tables import CsvFile, column_key
from paretoboard.loading.text import refuse
from paretoboard.loading.units import Unit, split_unit
from paretoboard.records.base import Record
from paretoboard.records.price import RATE_KEYS, Offer, PriceList, Tier
from paretoboard.records.score import Score, ScoreList
from paretoboard.records.serving import Point, ServingRun
from paretoboard.records.source import Row, Sheet, Source

Holds = Literal["text", "word", "words", "flag", "date", "whole", "number", "money"]
_HOLDS: dict[type, Holds] = {bool: "flag", date: "date", int: "whole", float: "number", Decimal: "money"}
_SYNONYMS = {
    "url": "source source_url source_link link",
    "title": "source_title source_name",
    "checked": "source_checked",
    "licence": "license",
    "model": "model_id model_name",
    "value": "score",
    "stderr": "std_err standard_error",
    "effort": "reasoning_effort",
    "cache_read": "cached_input",
    "above": "threshold above_tokens",
    "from": "since valid_from",
    "until": "valid_until",
    "hardware": "gpu accelerator",
}
_LENGTH = re.compile(
    r"[(\[,]? ?(?:(?P<over>>|\babove|\bover)|<=?|≤|\bup to) ?(?P<size>\d[\d,]* ?[km]?)\b(?: tokens)?"
)
_OTHER_UNIT = re.compile(r"/|\bper\b|\bcents?\b|¢|\bcredits?\b")
_OTHER_TIER = re.compile(r"tiers$|(?=.*(input|output|cache)).*(tier|long|above|over|>|≥)")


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


@cache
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

    @cached_property
    def columns(self) -> dict[str, Holds]:
        tier = columns_of(Tier) if self.row is Offer else {}
        return columns_of(Source) | columns_of(self.sheet) | columns_of(self.row) | tier

    @property
    def required(self) -> list[str]:
        needed = {
            key
            for schema in (self.sheet, self.row)
            for key, name in schema.keys().items()
            if schema.model_fields[name].is_required()
        }
        return [key for key in self.columns if key in needed]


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
    plus_minus: str | None = None
    """What the figure after a score's ± is: `stderr` or `ci95`."""
    sheet: str | None = None
    """The only sheet of a workbook to read."""


@dataclass(frozen=True)
class Column:
    key: str
    """The record's key."""
    unit: Unit = field(default_factory=Unit)
    above: str | None = None
    """The threshold of the tier whose rate it holds."""


def _split_header(header: str) -> Column:
    """`Input price, >200K ($/1K tokens)` as a key, a unit and a threshold."""
    rest, unit = split_unit(normalize("NFKC", header))
    length = _LENGTH.search(rest)
    key = column_key(re.sub(r"[()\[\],]", " ", _LENGTH.sub(" ", rest)))
    if (rate := re.sub(r"^(price|cost)_|(_tokens?)?_(price|cost)$|_in$", "", key)) in (
        *RATE_KEYS,
        "cached_input",
    ):
        key = rate
    key = next((name for name, others in _SYNONYMS.items() if key in others.split()), key)
    return Column(key, unit, length["size"].replace(",", "").strip() if length and length["over"] else None)


def expected_headers(options: SheetOptions) -> list[str]:
    """Names by which to know the header from a title above it."""
    known = [key for layout in LAYOUTS.values() for key in layout.columns]
    return [*known, "input_price", "output_price", *" ".join(_SYNONYMS.values()).split(), *options.renamed]


def _meanings(table: CsvFile, options: SheetOptions) -> dict[str, Column]:
    found = {name: _split_header(header) for name, header in table.headers.items()}
    for header, key in options.renamed.items():
        if (name := column_key(header)) not in found:
            fix = did_you_mean(header, table.headers.values()) or "check --column"
            raise refuse(table.path, table.header_line, name, "no column has this name", fix)
        if key in RATE_KEYS and _OTHER_UNIT.search(found[name].key.replace("_", " ")):
            message, fix = f"the unit of {header!r} is not known", "give prices for a million tokens"
            raise refuse(table.path, table.header_line, key, message, fix)
        found[name] = replace(found[name], key=key)
    if "source" in found and [column.key for column in found.values()].count("url") > 1:
        found["source"] = Column("title")
    return found


def has_figures(table: CsvFile, options: SheetOptions) -> bool:
    """Whether a table holds results, as a workbook's cover or its notes do not."""
    keys = {_split_header(header).key for header in table.headers.values()}
    keys |= {key for header, key in options.renamed.items() if column_key(header) in table.headers}
    layouts = [LAYOUTS[options.kind]] if options.kind else LAYOUTS.values()
    return any(keys.intersection(layout.figures) for layout in layouts)


def _layout(table: CsvFile, keys: set[str], options: SheetOptions) -> Layout:
    if options.kind:
        return LAYOUTS[options.kind]
    fitting = [layout for layout in LAYOUTS.values() if keys.intersection(layout.figures)]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        message, fix = "the columns fit more than one kind of record", "say which with --kind"
    else:
        message = f"no column holds the figures, among {', '.join(table.headers.values())[:200]}"
        fix = "name one value (scores), input and output (prices) or user_tok_s (serving), or use --column"
    raise refuse(table.path, table.header_line, "header", message, fix)


def _require(table: CsvFile, layout: Layout, keys: set[str], options: SheetOptions) -> None:
    for key in {*options.defaults, *options.renamed.values()} - layout.columns.keys():
        fix = did_you_mean(key, layout.columns) or f"use one of {', '.join(layout.columns)}"
        raise UsageError(f"{key!r} is not a column of a {layout.sheet.noun}; {fix}")
    if missing := [key for key in layout.required if key not in keys and key not in options.defaults]:
        fix = "add it, point to it with --column {0}=HEADER, or give one value with --set {0}=VALUE"
        place, message = (str(table.path), table.header_line), "no column has this name"
        raise BadDataError(*(Problem(*place, key, message, fix.format(key)) for key in missing))


def _usual_unit(table: CsvFile, meanings: Mapping[str, Column]) -> tuple[Unit, str]:
    """The unit of the prices whose header states none, and what states it."""
    if (titled := split_unit(table.title)[1]).tokens:
        return titled, "the title"
    for name, column in meanings.items():
        if column.key in ("input", "output") and column.unit.tokens not in (None, 10**6):
            return column.unit, repr(table.headers[name])
    return Unit(), ""


def read_header(table: CsvFile, options: SheetOptions, notes: list[str]) -> tuple[Layout, dict[str, Column]]:
    """The kind of record, and the columns that are read, by the table's key for each."""
    meanings = _meanings(table, options)
    layout = _layout(table, {column.key for column in meanings.values()}, options)
    usual, stated_by = _usual_unit(table, meanings)
    found: dict[tuple[str, str | None], str] = {}
    for name, column in meanings.items():
        header, place = table.headers[name], (table.path, table.header_line)
        if column.key in RATE_KEYS and usual.tokens and not column.unit.tokens:
            meanings[name] = replace(column, unit=Unit(column.unit.sign or usual.sign, usual.tokens))
            notes.append(f"{table.path}: {header!r} is read in the unit that {stated_by} states")
        if column.key in layout.columns and (column.key in RATE_KEYS or not column.above):
            if (first := found.setdefault((column.key, column.above), name)) != name:
                message = f"{table.headers[first]!r} and {header!r} both mean {column.key}"
                raise refuse(*place, column.key, message, "rename or remove one")
        elif layout.row is Offer and _OTHER_TIER.match(name):
            message = "this seems to be a long-context price, and without it bills would be too low"
            raise refuse(*place, header, message, "name such columns like 'input >200K', or remove it")
        elif layout.row is Offer and name in ("unit", "units", "per", "price_unit"):
            meanings[name], found["unit", None] = Column("unit"), name
        else:
            guess = did_you_mean(name, layout.columns)
            notes.append(f"{table.path}: the column {header!r} is not read{f'; {guess}' if guess else ''}")
    _require(table, layout, {key for key, above in found if not above}, options)
    return layout, {name: meanings[name] for name in found.values()}
