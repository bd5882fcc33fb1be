"""Usage exports as one table. No key, user or prompt is taken from them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, partial, reduce
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from paretoboard.errors import BadDataError
from paretoboard.formats import counted
from paretoboard.loading import cells as spelled
from paretoboard.loading.tables import column_key
from paretoboard.loading.text import refuse
from paretoboard.matching.spelling import join_variants
from paretoboard.switching.files import cells_of
from paretoboard.switching.layouts import LAYOUTS, YES, Layout, variant_in
from paretoboard.switching.overlaps import IDS, ExportFile, mark_repeats

TOKENS = ("input", "cached", "cache_write", "long_writes", "output", "reasoning")
"""`input` holds `cached` and `cache_write`, which holds `long_writes`. `output` holds `reasoning`."""
NUMBERS = (*TOKENS, "requests", "cost", "images", "media", "searches")
_MAY_BE_UNKNOWN = ("reasoning", "requests", "cost")
_DETAILS = {
    "cached": "cached_tokens",
    "cache_write": "cache_creation_input_tokens",
    "long_writes": "ephemeral_1h_input_tokens",
    "reasoning": "reasoning_tokens",
}
"""The counts that LiteLLM keeps in a row's JSON."""
_LONG_WINDOW = re.compile(r"(?:> ?)?([1-9]\d*)k")
_ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(\.[\w-]+)*\.[a-z]{2,}", re.IGNORECASE)
_AS_WRITTEN = "give the file as the provider wrote it"
_ISO = "write it like 2026-12-01"


@dataclass(frozen=True)
class Exports:
    rows: pd.DataFrame
    """`at`, `seller`, `id`, `variant`, the `NUMBERS`, and the place of each row's `layout` in `LAYOUTS`.

    Reasoning, requests and cost are NaN where an export does not give them.
    `length` is the input of one request: its own, its row's mean, or the least that its row's window allows.
    """
    first: date
    last: date
    layouts: list[str]
    notes: list[str]


class _Cells:
    """Some rows of a file, read column by column."""

    def __init__(self, path: Path, layout: Layout, cells: pd.DataFrame) -> None:
        self.path, self.layout, self.cells = path, layout, cells

    def fault(self, wrong: Any, column: str, message: str, fix: str) -> BadDataError:
        return refuse(self.path, self.cells.index[int(np.argmax(wrong))], column, message, fix)

    def mapped(self, column: str, read: Callable[[str], Any], kind: type = object) -> np.ndarray:
        """Each distinct cell is read once. A cell that is absent, or says so, is read as empty."""
        key = column_key(column)
        if key not in self.cells:
            return np.full(len(self.cells), read(""), kind)
        codes, found = pd.factorize(self.cells[key])
        values = []
        for code, cell in enumerate([*(str(it).strip() for it in found), ""]):
            try:
                values.append(read("" if spelled.is_unknown(cell) else cell))
            except spelled.CellError as error:
                raise self.fault(codes == code, column, error.message, error.fix) from None
        return np.take(np.array(values, kind), codes)

    def distinct(self, column: str) -> list[str]:
        return [str(cell).strip() for cell in self.cells[column_key(column)].dropna().unique()]

    def blank(self, column: str) -> np.ndarray:
        cells = self.cells[column_key(column)]
        return cells.isna().to_numpy() if cells.dtype.kind in "iuf" else ~self.mapped(column, bool, bool)

    def number(self, column: str, whole: bool) -> np.ndarray:
        cells = self.cells[column_key(column)]
        if cells.dtype.kind in "iuf":
            values = cells.to_numpy(float, na_value=0)
        else:
            mark = spelled.decimal_mark(self.distinct(column))
            values = self.mapped(column, lambda cell: _number(cell, mark, whole), float)
        wrong = ~(abs(values) < 1e15) | (whole & ((values < 0) | (values != values.round())))
        if wrong.any():
            message = f"{values[wrong][0]:g} is not {'a count' if whole else 'an amount'}"
            raise self.fault(wrong, column, message, _AS_WRITTEN)
        return values

    def times(self) -> pd.DatetimeIndex:
        column = self.layout.time
        cells = self.cells[column_key(column)]
        if cells.dtype.kind not in "iuf":
            found = pd.DatetimeIndex(pd.to_datetime(cells, utc=True, format="ISO8601", errors="coerce"))
            if np.sum(found.isna()) == cells.isna().sum() and not (found.year < 2020).any():
                return found.as_unit("s")
        order = spelled.date_order(self.distinct(column))
        return pd.to_datetime(
            self.mapped(column, lambda cell: _seconds(cell, order), float), unit="s", utc=True
        ).as_unit("s")


def _number(cell: str, mark: spelled.Mark | None, whole: bool) -> float:
    try:
        return float(
            spelled.read_number(cell, mark, "write it with no thousands mark", whole=whole) if cell else 0
        )
    except ValueError:
        raise spelled.CellError(f"{cell[:40]!r} is not a number", "write it in digits") from None


def _seconds(cell: str, order: spelled.Order | None) -> float:
    if re.fullmatch(
        r"[12]\d{9}(\d{3})?([.,]\d+)?", digits := re.sub(r"[,. '\xa0\u202f](?=\d{3}\b)", "", cell)
    ):
        return float(digits[:10])
    moment = pd.to_datetime(spelled.read_date(cell, order, _ISO), utc=True, format="ISO8601", errors="coerce")
    if cell and (pd.isna(moment) or not 2020 <= moment.year < 2200):
        raise spelled.CellError(f"{cell[:40]!r} is not a date of usage", _ISO)
    return np.nan if pd.isna(moment) else moment.timestamp()


def _least_length(window: str) -> float:
    found = _LONG_WINDOW.match(window.lower())
    return int(found[1]) * 1000 + 1 if found else np.nan


def _numbers(own: _Cells) -> pd.DataFrame:
    layout, cells = own.layout, own.cells
    rows = pd.DataFrame({name: np.nan if name in _MAY_BE_UNKNOWN else 0.0 for name in NUMBERS}, cells.index)
    for name, columns in layout.numbers.items():
        if there := [it for it in columns.replace("?", "").split() if column_key(it) in cells]:
            rows[name] = sum(own.number(column, whole=name != "cost") for column in there)
    if (details := layout.other.get("details", "")) in cells:
        texts = cells[details].astype(str).fillna("").tolist()
        for name, key in _DETAILS.items():
            found = map(re.compile(rf'{key}\\?":\s*(\d{{1,12}})').search, texts)
            absent = np.nan if name in _MAY_BE_UNKNOWN else 0.0
            rows[name] = [float(it[1]) if it else absent for it in found]
    if layout.row == "request":
        # A gateway passes on what each host counts, and some count these beside the totals, not in them.
        rows["cache_write"] = rows["cache_write"].clip(lower=rows["long_writes"])
        for total, part, beside in (
            ("input", "cached", rows["cached"]),
            ("input", "cache_write", rows["cached"] + rows["cache_write"]),
            ("output", "reasoning", rows["reasoning"]),
        ):
            rows[total] += rows[part].where(beside > rows[total], 0)
        rows["requests"] = 1.0
    rows["reasoning"] = rows["reasoning"].clip(upper=rows["output"])
    return rows


def _rows(own: _Cells) -> pd.DataFrame:
    layout, other, rows = own.layout, own.layout.other, _numbers(own)
    rows["at"] = own.times()
    replayed = own.mapped(other.get("replayed", ""), lambda cell: cell.lower() in YES, bool)
    failed = own.mapped(other.get("status", ""), lambda cell: cell.lower() == "failure", bool)
    rows["free"] = (replayed | failed) & (rows["cost"] == 0)
    rows["used"] = (rows["input"] + rows["output"] + rows["media"] > 0) | (rows["cost"].fillna(0) != 0)
    cost = layout.numbers.get("cost", "").split(" ")[0]
    rows["blank"] = rows["used"] & np.any([own.blank(it) for it in layout.required[2:] if it != cost], axis=0)
    if cost and layout.row != "cost":
        # Read as 0, a blank would pass for a discount.
        rows["cost"] = rows["cost"].mask(own.blank(cost) & (rows["cost"] == 0))
    for wrong, column, message in (
        (rows["used"] & rows["at"].isna(), layout.time, "the row has no date"),
        (rows["cached"] + rows["cache_write"] > rows["input"], "tokens", "more are cached than were sent"),
        (rows["long_writes"] > rows["cache_write"], "tokens", "the long cache writes exceed all writes"),
    ):
        if wrong.any():
            raise own.fault(wrong, column, message, _AS_WRITTEN)
    rows["id"] = own.mapped(layout.model, partial(_model, layout))
    rows["seller"] = own.mapped(other.get("seller", ""), lambda cell: cell.lower() or layout.seller)
    parts = [own.mapped(column, partial(variant_in, column)) for column in ("", *layout.variants)]
    rows["variant"] = reduce(np.frompyfunc(cache(lambda *two: join_variants(*two) or ""), 2, 1), parts)
    least = own.mapped(other.get("window", ""), _least_length, float)
    rows["length"] = np.where(rows["requests"] > 0, rows["input"] / rows["requests"], least)
    rows["layout"] = LAYOUTS.index(layout)
    return rows.astype(dict.fromkeys(("id", "seller", "variant"), object))


def _model(layout: Layout, cell: str) -> str:
    """A line of OpenAI's costs is like `gpt-5, input`. A tuned model's id may hold its owner's address."""
    return _ADDRESS.sub("…", (cell.partition(",")[0] if layout.row == "cost" else cell)[:200])


def _without_totals(layout: Layout, cells: pd.DataFrame) -> pd.DataFrame:
    """A sum below the rows is no usage. Nor is the header, where files were joined end to end."""
    keep = (cells[column_key(layout.time)] != layout.time).to_numpy(bool, copy=True)
    keep[-5:] &= np.array([not spelled.is_footer(str(it).strip()) for it in cells.iloc[-5:, 0]], bool)
    return cells if keep.all() else cells[keep]


def _doubts(own: _Cells, rows: pd.DataFrame) -> set[str]:
    """They count if they hold for every part of every file of a layout."""
    layout = own.layout
    grouped = any(own.mapped(column, bool, bool).any() for column in layout.variants[:2])
    more = own.mapped("has_more", lambda cell: cell.lower() in YES, bool).all()
    ungrouped = layout.row == "sum" and layout.variants and not grouped
    uncached = (
        layout.row != "cost" and layout.numbers.get("cached", "?").endswith("?") and not rows["cached"].any()
    )
    found = {
        "ends on a page that says there are more": more,
        "is not grouped by batch or tier, so all is billed at standard rates": ungrouped,
        "counts no cached tokens, so all input is billed in full": uncached,
    }
    return {f"The {layout.name} export {doubt}." for doubt, holds in found.items() if holds}


def read_exports(paths: Sequence[Path]) -> Exports:
    files: list[ExportFile] = []
    doubts: dict[str, set[str]] = {}
    ids = IDS if len(paths) > 1 else ()
    for path in paths:
        parts = []
        for layout, cells in cells_of(path):
            own = _Cells(path, layout, _without_totals(layout, cells))
            hashes = {name: own.mapped(name, hash, np.int64) for name in ids}
            parts.append(_rows(own).assign(repeated=False, **hashes))
            doubts[layout.name] = doubts.get(layout.name, found := _doubts(own, parts[-1])) & found
        files.append(ExportFile(path, layout, pd.concat(parts, ignore_index=True)))
    mark_repeats(files)
    rows = pd.concat([file.rows.drop(columns=list(ids)) for file in files], ignore_index=True)
    if not (rows["input"] + rows["output"]).any():
        fix = "add the usage export of the same days" if rows["cost"].any() else "export days that had usage"
        raise refuse(paths[0], 1, "file", "it counts no tokens", fix)
    notes = sorted(set().union(*doubts.values()))
    if repeated := int(rows["repeated"].sum()):
        notes.append(f"Left out: {counted(repeated, 'row')} whose usage is in another of the files too.")
        rows = rows[~rows["repeated"]]
    if free := int(rows["free"].sum()):
        notes.append(
            f"Left out: {counted(free, 'request')} that failed or that the gateway's cache answered."
        )
    if blank := int(rows["blank"].sum()):
        notes.append(f"A count is blank in {counted(blank, 'row')}, and is read as 0.")
    period = rows.loc[rows["cost"].isna() | rows["input"].gt(0), "at"]
    return Exports(
        rows[rows["used"] & ~rows["free"]], period.min().date(), period.max().date(), list(doubts), notes
    )
