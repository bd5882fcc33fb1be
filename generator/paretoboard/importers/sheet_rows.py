"""A spreadsheet's cells as the plain values of record keys, in the units that records use."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any
from unicodedata import normalize

from paretoboard.errors import Problem
from paretoboard.importers.batch import Batch
from paretoboard.importers.sheet_columns import Column, SheetOptions, read_header
from paretoboard.loading import cells
from paretoboard.loading.cells import BrokenFormula, CellError, StoredNumber
from paretoboard.loading.tables import CsvFile
from paretoboard.loading.units import Unit, split_unit
from paretoboard.records.price import RATE_KEYS, Offer

_NUMERIC = ("whole", "number", "money")
_PROSE = ("note", "conditions", "title", "url", "measured_by")
_PLUS_MINUS = re.compile(r"(.+?) ?\(?(?:±|\+/-|\+-) ?([^)]+)\)?")
_PLAIN = re.compile(r"[+-]?\d+(\.\d+)?([eE][+-]?\d{1,3})?")
_Cells = dict[Column, str]


def _figures(key: str, cell: str) -> tuple[list[str], Unit]:
    """A cell's figure, with a second if it has a ±, and its unit."""
    bare, unit = split_unit(cell)
    if key == "value" and (both := _PLUS_MINUS.fullmatch(bare)):
        return [both[1].strip(), both[2].strip()], unit
    if key in RATE_KEYS and bare == "free":
        return ["0"], unit
    bare = bare.removeprefix(">").strip() if key == "above" else bare
    return [cell if bare in ("", cell.lower()) else bare], unit


def _factor(key: str, holds: str, unit: Unit, cell: str) -> Decimal:
    """What turns a figure in this unit into one in the key's."""
    seconds = Decimal("0.001") if key.endswith("_ms") else Decimal(1) if "seconds" in key else None
    share = holds == "number" and not seconds and "tok_s" not in key
    if (
        (unit.sign and not (share if unit.sign == "%" else holds == "money"))
        or (unit.tokens and key not in RATE_KEYS)
        or (unit.seconds and not seconds and key not in ("value", "stderr", "ci_low", "ci_high"))
    ):
        raise CellError(f"{cell!r} is in the wrong unit for this column", "check the columns")
    if unit.tokens:
        return 10**6 / unit.tokens
    return unit.seconds / seconds if unit.seconds and seconds else Decimal(1)


class SheetRows:
    """The rows of one sheet that hold a result, and the faults of the cells that cannot be read."""

    def __init__(self, batch: Batch, table: CsvFile, options: SheetOptions) -> None:
        self.path, self.options = table.path, options
        self.rows: list[tuple[int, dict[str, Any]]] = []
        self.percentages: set[int] = set()
        """The lines whose score is stated to be a percentage."""
        self.problems: list[Problem] = []
        self.notes: list[str] = []
        self.layout, columns = read_header(table, options, self.notes)
        rows = list(self._filled(batch, table, columns))
        self._learn_notation(table.separator, [row for _, row in rows])
        for line, row in rows:
            self._read(line, row)
        self._fold_tiers()
        batch.notes += dict.fromkeys(self.notes + table.notes)

    def _filled(
        self, batch: Batch, table: CsvFile, columns: Mapping[str, Column]
    ) -> Iterator[tuple[int, _Cells]]:
        def is_stated(column: Column, cell: str) -> bool:
            # `none` is a reasoning effort, and a method of speculative decoding.
            is_text = self.layout.columns.get(column.key) == "text"
            return not cells.is_unknown(cell) or (is_text and cell.casefold() == "none")

        line = None
        for line, row in table.rows:
            given = {one: row[name] for name, one in columns.items() if is_stated(one, row.get(name, ""))}
            if cells.is_footer(next(iter(row.values()))):
                batch.skipped.append(f"{self.path}:{line}: it sums up other rows")
            elif not any(column.key in self.layout.figures for column in given):
                batch.skipped.append(f"{self.path}:{line}: it has no {' or '.join(self.layout.figures)}")
            else:
                yield line, given
        if line is None:
            batch.skipped.append(f"{self.path}:{table.header_line}: no row follows the header")

    def _learn_notation(self, separator: str, rows: list[_Cells]) -> None:
        """The cells together show each column's decimal mark and order of dates, and the currencies."""
        options = self.options
        by_column = {column: {row[column] for row in rows if column in row} for column in set().union(*rows)}
        numeric = {one: own for one, own in by_column.items() if self.layout.columns.get(one.key) in _NUMERIC}
        typed = {
            column: [
                text
                for cell in own
                if not isinstance(cell, StoredNumber)
                for text in _figures(column.key, cell)[0]
            ]
            for column, own in numeric.items()
        }
        every = [text for texts in typed.values() for text in texts]
        # Where commas or bars separate the cells and no number has a comma, 1.234 is what it seems.
        plain = separator in ",|" and not any("," in text for text in every)
        usual = "point" if plain else cells.decimal_mark(every)
        columns = [*numeric, *map(Column, options.defaults)]
        self.marks = {
            one: options.decimal or cells.decimal_mark(typed.get(one, ())) or usual for one in columns
        }
        self.orders = {column: options.dates or cells.date_order(own) for column, own in by_column.items()}
        self.currencies = {split_unit(cell)[1].sign for own in numeric.values() for cell in own} - {None, "%"}

    def _number(self, column: Column, cell: str, row_unit: Unit, row: dict[str, Any]) -> tuple[str, Unit]:
        key, holds = column.key, self.layout.columns[column.key]
        texts, own = _figures(key, cell)
        if key == "value" and own.seconds:
            raise CellError(f"{cell!r} has a unit of time", "write the number alone, in the benchmark's unit")
        unit = own.within(column.unit, cell).within(row_unit if key in RATE_KEYS else Unit(), cell)
        factor, mark = _factor(key, holds, unit, cell), self.marks.get(column, self.options.decimal)
        mark, whole = ("point", False) if isinstance(cell, StoredNumber) else (mark, holds == "whole")
        fix = "give --decimal point or comma"
        number, *spread = (cells.read_number(text, mark, fix, whole=whole) for text in texts)
        if not all(map(_PLAIN.fullmatch, [number, *spread])) and (spread or factor != 1):
            raise CellError(f"{cell!r} is not a number", "write it in digits")
        if spread:
            row["spread"] = Decimal(spread[0])
        return (number if factor == 1 else f"{Decimal(number) * factor:f}"), unit

    def _word(self, column: Column, cell: str) -> Any:
        key, holds = column.key, self.layout.columns[column.key]
        # In a name, full-width letters mean the plain ones.
        cell = cell if key in _PROSE else normalize("NFKC", cell)
        if holds == "date":
            return cells.read_date(
                cell, self.orders.get(column, self.options.dates), "give --dates dmy or mdy"
            )
        if holds == "words":
            return re.findall(r"[^\s,;+|]+", cell.lower())
        if key == "currency":
            return split_unit(cell)[1].sign or cell.upper()
        return cell.lower() if holds == "word" or key == "effort" else cell

    def _currency(self, row: dict[str, Any], signs: set[str]) -> None:
        stated = row.get("currency") if self.layout.row is Offer else "USD"
        if stated in ("CNY", "JPY"):
            signs.discard("¥")
        if len(named := signs | ({stated} if stated else set())) > 1:
            raise CellError(f"the row is in both {' and '.join(sorted(named))}", "give it one currency")
        if "¥" in named or (not named and self.currencies - {"USD"}):
            raise CellError(
                "the row's currency is not clear", "add a currency column, or --set currency=CODE"
            )
        if named - {"USD"}:
            row["currency"] = named.pop()

    def _spread(self, row: dict[str, Any]) -> None:
        value, spread, meaning = Decimal(row["value"]), row.pop("spread"), self.options.plus_minus
        if meaning == "stderr":
            row.setdefault("stderr", spread)
        elif meaning == "ci95":
            row |= {"ci_low": value - spread, "ci_high": value + spread} | row
        else:
            row["note"] = f"{row.get('note', '')} Stated as {value} ± {spread}.".strip()
            self.notes.append(
                "a ± is kept as a note; if you know what it is, give --plus-minus stderr or ci95"
            )

    def _read(self, line: int, given: _Cells) -> None:
        row: dict[str, Any] = {}
        signs, faults, stated = set(), [], {column.key for column in given if not column.above}
        unit_cell = given.pop(Column("unit"), "")
        defaults = {Column(key): cell for key, cell in self.options.defaults.items() if key not in stated}
        rest, row_unit = split_unit(re.sub(r"(?i)^(?!.*(/|per))(?=.)", "per ", unit_cell))
        if rest:
            faults.append(
                ("unit", CellError(f"{unit_cell!r} is not a known unit", "write it like 1M tokens"))
            )
        for column, cell in (defaults | given).items():
            place = row.setdefault("tiers", {}).setdefault(column.above, {}) if column.above else row
            try:
                if isinstance(cell, BrokenFormula):
                    fix = "open the workbook in a spreadsheet program, mend any error, and save it"
                    raise CellError(f"the formula has no result, only {cell[:80]!r}", fix)
                if self.layout.columns[column.key] not in _NUMERIC:
                    place[column.key] = self._word(column, cell)
                    continue
                place[column.key], unit = self._number(column, cell, row_unit, row)
            except CellError as error:
                faults.append((column.key, error))
                continue
            signs |= {unit.sign} if unit.sign and unit.sign != "%" else set()
            if column.key == "value" and unit.sign:
                self.percentages.add(line)
        try:
            self._currency(row, signs)
        except CellError as error:
            faults.append(("currency", error))
        self.problems += [Problem(str(self.path), line, key, one.message, one.fix) for key, one in faults]
        if not faults:
            if "spread" in row:
                self._spread(row)
            if "tiers" in row:
                row["tiers"] = [{"above": above} | rates for above, rates in row["tiers"].items()]
            self.rows.append((line, row))

    def _fold_tiers(self) -> None:
        """A row with `above` is a tier of the row that names the same offer."""

        def offer(row: Mapping[str, Any]) -> tuple[Any, ...]:
            return tuple(map(row.get, ("provider", "model", "id", "variant", "currency", "from")))

        tiers = [(line, row) for line, row in self.rows if row.get("above", "0") != "0"]
        self.rows = [(line, row) for line, row in self.rows if row.get("above", "0") == "0"]
        bases = {offer(row): row for _, row in self.rows}
        for line, row in tiers:
            if base := bases.get(offer(row)):
                base.setdefault("tiers", []).append(
                    {key: row[key] for key in ("above", *RATE_KEYS) if key in row}
                )
            elif not self.problems:
                fix = "add a row for the same provider, model, variant and from, with nothing under above"
                self.problems.append(Problem(str(self.path), line, "above", "the tier has no offer", fix))
