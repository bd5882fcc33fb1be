"""One benchmark's CSV file, as results that are not yet linked to models."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal, InvalidOperation
from pathlib import Path
from statistics import median
from typing import Any

from paretoboard.errors import BadDataError, Problem
from paretoboard.importers.batch import Batch
from paretoboard.importers.epoch.ids import unpack
from paretoboard.loading import cells
from paretoboard.loading.documents import validated
from paretoboard.loading.tables import CsvFile, column_key, open_table
from paretoboard.loading.text import refuse
from paretoboard.matching.resolver import STAMP_LEAD_DAYS
from paretoboard.records.base import Record
from paretoboard.records.benchmark import Benchmark
from paretoboard.records.fields import Day
from paretoboard.records.score import Score
from paretoboard.records.tokens import TokenRun

_ID, _STARTED = "model_version", "started_at"
_SCORE_COLUMNS = ("best_score_(across_scorers)", "mean_score")
"""The first is the one that the whole download's metadata names for Epoch's own runs."""
_DATES = (_STARTED, "run_date", "date_of_evaluation")
_COSTS = ("cost_per_task", "cost_per_test_(usd)", "cost_per_run", "mean_cost_(usd)")
_TOKENS = {
    "tokens_per_task": ("output", 1),
    "mean_output_tokens": ("output", 1),
    "output_tokens_(k)": ("output", 1000),
    "input_tokens_(k)": ("input", 1000),
    "steps_per_task": ("turns", 1),
}
"""The key of a token run that each column gives, and its unit."""
_LEAST_CREDIBLE_ERROR = 0.05


class _Dates(Record):
    release_date: Day | None = None
    as_of: Day | None = None
    """Not Epoch's column: a compiled copy says by it when each row was fetched."""


@dataclass(frozen=True)
class Result:
    score: Score
    """Its `model` is still Epoch's id."""
    own_run: bool
    released: date | None
    organization: str | None
    link: str
    as_of: date | None
    tokens: TokenRun | None


def _score_column(table: CsvFile, given: str | None) -> str:
    if _ID not in table.headers:
        fix = "give one benchmark's file from Epoch AI; for a sheet of your own use `import csv`"
        raise refuse(table.path, table.header_line, "Model version", "no column has this name", fix)
    for key in [column_key(given)] if given else _SCORE_COLUMNS:
        if key in table.headers:
            return key
    others = [header for key, header in table.headers.items() if key != _ID]
    scores = [key for key in table.headers if re.search("score|accuracy|correct|resolved|solved", key)]
    if not given and len(scores := [key for key in scores if not re.search("err|_se$|_sd$", key)]) == 1:
        return scores[0]
    fix = f"choose one with --column, from {', '.join(others)[:300]}"
    raise refuse(table.path, table.header_line, given or "header", "the column of scores is not known", fix)


class _Reader:
    """Reads one file's rows. Its columns differ from file to file, in name and in unit."""

    def __init__(
        self,
        table: CsvFile,
        rows: list[dict[str, str]],
        column: str,
        benchmark: Benchmark,
        scale: float | None,
    ) -> None:
        def cells_of(*keys: str | None) -> list[str]:
            return [row[key] for row in rows for key in keys if key in row]

        def first(keys: Iterable[str]) -> str | None:
            return next((key for key in keys if key in table.headers), None)

        stem = re.sub(r"_(mean|score)$", "", column)
        self.table, self.column, self.benchmark = table, column, benchmark
        self.error = first(("stderr", f"{stem}_se", f"{stem}_standard_error"))
        self.margin = first([f"{stem}_95%_ci_(±)"])
        self.date, self.cost = first(_DATES), first(_COSTS)
        if "output_tokens_(k)" in table.headers:
            # ALE-Bench's Cost is of one task, like its tokens.
            self.cost = first(["cost"])
        self.mark = cells.decimal_mark(cells_of(column, "stderr")) or (
            "point" if table.separator == "," else None
        )
        self.order = cells.date_order(cells_of(*_DATES, "release_date", "as_of"))
        if scale is None:
            # Epoch's scores are fractions, but some of those that it collects are percentages and say so.
            above_one = any(re.match(r"0*([2-9]|1\d)", cell) for cell in cells_of(column))
            scale = 0.01 if above_one and re.search("%|percent", column) else 1
        self.scale = self.error_scale = 100 * scale if benchmark.unit == "percent" else 1
        if self.error != "stderr" and benchmark.unit == "percent":
            # One collected file gives errors in points beside fractions, and one gives them far too small.
            written = (cell.replace(",", ".") for cell in cells_of(self.error))
            errors = [float(cell) for cell in written if re.fullmatch(r"\d*\.?\d+([eE]-\d+)?", cell)]
            typical = median([error for error in errors if error] or [0])
            self.error_scale = 1 if typical > 0.5 else self.scale
            if 0 < typical * self.error_scale < _LEAST_CREDIBLE_ERROR:
                self.error = None

    def _number(self, cell: str) -> float:
        try:
            return float(Decimal(cells.read_number(cell, self.mark, fix="write it with a decimal point")))
        except (InvalidOperation, ValueError):
            raise cells.CellError(f"{cell!r} is not a number", "download the file again") from None

    def _figure(self, cell: str, scale: float) -> float:
        figure = round(self._number(cell) * (1 if cell.endswith("%") else scale), 4)
        if self.benchmark.unit == "percent" and figure > 100:
            raise cells.CellError(f"{cell!r} is not a fraction from 0 to 1", "check --column and --benchmark")
        return figure

    def _day(self, cell: str) -> str:
        return cells.read_date(cell, self.order, fix="write it like 2026-12-01")

    def _money(self, cell: str) -> str | None:
        """A cost of nothing is an unknown one."""
        return f"{amount:.6g}" if (amount := self._number(cell)) else None

    def result(self, line: int, row: dict[str, str]) -> Result:
        path, version = str(self.table.path), unpack(row[_ID])

        def read(key: str | None, reader: Any, *more: float) -> Any:
            try:
                return reader(row[key], *more) if key and key in row else None
            except cells.CellError as error:
                raise refuse(path, line, self.table.headers[key or ""], error.message, error.fix) from None

        value = read(self.column, self._figure, self.scale)
        link = row.get("source_link") or row.get("source", "")
        agent = row.get("agent") or row.get("scaffold") or row.get("harness") or ""
        edits = [f"edit format {row['edit_format']}"] if "edit_format" in row else []
        given = {
            "model": version.name,
            "benchmark": self.benchmark.id,
            "value": value,
            "stderr": read(self.error, self._figure, self.error_scale),
            "effort": version.effort or _effort_beside_the_id(row),
            "harness": None if agent.lower() in ("", "true", "false") else " ".join(agent.split()),
            "conditions": ", ".join([*version.conditions, *edits]) or None,
            "date": read(self.date, self._day),
            "cost_per_task": read(self.cost, self._money),
        }
        if margin := read(self.margin, self._figure, self.scale):
            high = min(value + margin, 100) if self.benchmark.unit == "percent" else value + margin
            given |= {"ci_low": round(max(value - margin, 0), 4), "ci_high": round(high, 4)}
        if edits:
            # Aider's Cost is of one task in rows that link to its page, and of the whole run in the others.
            given["cost_per_task" if "source_link" in row else "run_cost"] = read("cost", self._money)
        dates = validated(_Dates, {key: read(key, self._day) for key in _Dates.keys()}, path, line)  # noqa: SIM118
        own_run = _STARTED in self.table.headers and "_external" not in self.table.path.stem
        score = validated(Score, given, path, line)
        counts = {
            key: round(count * unit, 1)
            for column, (key, unit) in _TOKENS.items()
            if (count := read(column, self._number))
        }
        about = {"model": score.model, "effort": score.effort}
        tokens = validated(TokenRun, about | counts, path, line) if "output" in counts else None
        return Result(score, own_run, dates.release_date, row.get("organization"), link, dates.as_of, tokens)


def _effort_beside_the_id(row: dict[str, str]) -> str | None:
    if stated := row.get("reasoning_effort") or row.get("reasoning_level"):
        return stated.lower().replace("extra high", "xhigh")
    # Only ALE-Bench's names end in an effort. In one that is only a model's, `max` and `medium` are sizes.
    name = row.get("name", "").lower() if "output_tokens_(k)" in row else ""
    found = re.search(r"-(max|xhigh|high|medium|low|minimal|no-thinking)$", name)
    return found[1].replace("no-thinking", "none") if found and found[0] not in row[_ID].lower() else None


def _predates_its_model(result: Result) -> bool:
    """Epoch tests some models before their release, but a public leaderboard cannot be far ahead."""
    run, released = result.score.date, result.released
    return bool(not result.own_run and run and released and (released - run).days > STAMP_LEAD_DAYS)


def read_results(
    batch: Batch, path: Path, benchmark: Benchmark, column: str | None, scale: float | None = None
) -> list[Result]:
    """`scale` turns a score into a fraction. Without it, the header and the figures tell."""
    with open_table(path, [_ID, *_SCORE_COLUMNS]) as table:
        column = _score_column(table, column)
        rows = {}
        for line, written in table.rows:
            row = {key: cell for key, cell in written.items() if not cells.is_unknown(cell)}
            if cells.is_footer(row.get(_ID, "")):
                batch.skipped.append(f"{path}:{line}: it sums up the other rows")
            elif _ID in row and column in row:
                rows[line] = row
            else:
                batch.skipped.append(f"{path}:{line}: it has no {'score' if _ID in row else 'model id'}")
    batch.notes += table.notes
    reader = _Reader(table, list(rows.values()), column, benchmark, scale)
    results: list[Result] = []
    problems: list[Problem] = []
    for line, row in rows.items():
        try:
            result = reader.result(line, row)
        except BadDataError as error:
            problems += error.problems
            continue
        if _predates_its_model(result):
            batch.skipped.append(f"{path}:{line}: the run is over a month older than {row[_ID]} itself")
        else:
            results.append(result)
    if problems:
        raise BadDataError(*problems)
    return results
