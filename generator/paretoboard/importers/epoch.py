"""The CSV files of Epoch AI's benchmarking hub, one for each benchmark."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Any

from paretoboard.errors import BadDataError, ParetoboardError, Problem, UsageError, did_you_mean
from paretoboard.importers.batch import Batch
from paretoboard.loading import cells
from paretoboard.loading.documents import validated
from paretoboard.loading.tables import CsvFile, column_key, open_table
from paretoboard.loading.text import refuse
from paretoboard.records.benchmark import Benchmark
from paretoboard.records.fields import slugify
from paretoboard.records.score import Score, ScoreList

_ID, _STARTED = "model_version", "started_at"
_SCORE_COLUMNS = ("mean_score", "best_score_(across_scorers)")
_EFFORT = re.compile(r"(.+)_(max|xhigh|high|medium|low|minimal|none|unknown|\d+K)", re.IGNORECASE)
_PRE_RELEASE = "-pre-release"
_SOURCE = {"title": "Epoch AI", "url": "https://epoch.ai/benchmarks"}
_OWN_RUNS = {"reporter": "independent", "measured_by": "Epoch AI", "licence": "CC-BY-4.0"}
_COLLECTED = {"reporter": "secondary", "note": "Collected by Epoch AI from other leaderboards and reports."}
_LEAST_SHARE_KEPT = 0.5


def _benchmark(batch: Batch, path: Path, given: str | None) -> Benchmark:
    # A browser saves a second download as `name (1).csv`.
    name = given or re.sub(r"(_external)?( ?\(\d+\))?$", "", path.stem)
    if found := batch.named(batch.catalog.benchmarks, name):
        return batch.catalog.benchmarks[found]
    guess = did_you_mean(name, batch.catalog.benchmarks)
    fix = f"give --benchmark ID, or add it with `paretoboard new benchmark {slugify(name)}`"
    error = UsageError if given else ParetoboardError
    raise error(f"{path}: no benchmark is called {name!r}; {f'{guess} If not, ' if guess else ''}{fix}")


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


class _Figures:
    """Reads one file's cells in the benchmark's unit."""

    def __init__(self, table: CsvFile, rows: list[dict[str, str]], column: str, benchmark: Benchmark) -> None:
        figures = [row[key] for row in rows for key in (column, "stderr") if key in row]
        self.mark = cells.decimal_mark(figures) or ("point" if table.separator == "," else None)
        self.order = cells.date_order(row[_STARTED] for row in rows if _STARTED in row)
        self.percent = benchmark.unit == "percent"
        self.headed_percent = bool(re.search("%|percent", column))

    def scores_scale(self, cells_of_scores: list[str]) -> int:
        """Epoch's scores are fractions, but some of those that it collects are percentages and say so."""
        above_one = any(re.match(r"0*([2-9]|1\d)", cell) for cell in cells_of_scores)
        return 100 if self.percent and not (self.headed_percent and above_one) else 1

    def number(self, cell: str, scale: int) -> float:
        try:
            figure = float(Decimal(cells.read_number(cell, self.mark, fix="write it with a decimal point")))
        except (InvalidOperation, ValueError):
            raise cells.CellError(f"{cell!r} is not a number", "download the file again") from None
        figure = round(figure * (1 if cell.endswith("%") else scale), 4)
        if self.percent and figure > 100:
            raise cells.CellError(f"{cell!r} is not a fraction from 0 to 1", "check --column and --benchmark")
        return figure


def _run(raw_id: str) -> tuple[str, str | None, list[str]]:
    """The model's id, the effort and other conditions, all of which Epoch packs into one name."""
    found = _EFFORT.fullmatch(raw_id)
    name, effort = (found[1], found[2].lower()) if found else (raw_id, "unknown")
    if effort[0].isdigit():
        effort = f"{effort.upper()} tokens"
    conditions = ["pre-release build"] if name.endswith(_PRE_RELEASE) else []
    return name.removesuffix(_PRE_RELEASE), None if effort == "unknown" else effort, conditions


def _scores(batch: Batch, table: CsvFile, benchmark: Benchmark, column: str) -> Iterator[Score]:
    rows = [(line, {key: c for key, c in row.items() if not cells.is_unknown(c)}) for line, row in table.rows]
    figures = _Figures(table, [row for _, row in rows], column, benchmark)
    scale = figures.scores_scale([row[column] for _, row in rows if column in row])
    problems: list[Problem] = []
    for line, row in rows:
        if _ID not in row or column not in row:
            batch.skipped.append(f"{table.path}:{line}: it has no {'score' if _ID in row else 'model id'}")
            continue
        name, effort, conditions = _run(row[_ID])
        given: dict[str, Any] = {"model": name, "benchmark": benchmark.id, "effort": effort}
        key = column
        try:
            for key, target in ((column, "value"), ("stderr", "stderr")):
                given[target] = figures.number(row[key], scale) if key in row else None
            if (key := _STARTED) in row:
                given["date"] = cells.read_date(row[key], figures.order, fix="write it like 2026-12-01")
            harness = row.get("agent") or row.get("scaffold")
            score = validated(Score, given | {"harness": harness}, str(table.path), line)
        except cells.CellError as error:
            problems.append(Problem(str(table.path), line, table.headers[key], error.message, error.fix))
        except BadDataError as error:
            problems += error.problems
        else:
            if match := batch.model(name, score.date):
                stated = ", ".join(filter(None, [*conditions, match.variant])) or None
                yield score.model_copy(update={"model": match.model, "conditions": stated})
    if problems:
        raise BadDataError(*problems)


def _same_run(one: Score, other: Score) -> bool:
    """Allows for the rounding of a figure that was copied."""
    same = (one.model, one.effort, one.date) == (other.model, other.effort, other.date)
    return same and abs(one.value - other.value) <= 0.05


def _import_file(
    batch: Batch,
    path: Path,
    benchmark: Benchmark,
    column: str | None,
    source: Mapping[str, Any],
    allow_shrink: bool,
) -> None:
    with open_table(path, [_ID, *_SCORE_COLUMNS]) as table:
        own_runs = _STARTED in table.headers and "_external" not in path.stem
        read = list(_scores(batch, table, benchmark, _score_column(table, column)))
    target = f"data/scores/epoch-ai/{benchmark.id}-{'runs' if own_runs else 'collected'}.yaml"
    if target in batch.documents:
        raise UsageError(f"two of the files are for {benchmark.name}; import only the newer one")
    recorded = [
        score
        for score in batch.catalog.scores_by_benchmark.get(benchmark.id, [])
        if score.source.measured_by == "Epoch AI" and score.origin.path != target
    ]
    scores: list[Score] = []
    for score in read:
        if twin := next((other for other in recorded if _same_run(score, other)), None):
            batch.skipped.append(f"{path}: the run of {score.model} is already at {twin.origin}")
            batch.up_to_date = True
        elif score not in scores:
            scores.append(score)
    earlier = batch.previous(target)
    if (
        isinstance(earlier, ScoreList)
        and len(read) < len(earlier.scores) * _LEAST_SHARE_KEPT
        and not allow_shrink
    ):
        message = f"it has {len(read)} scores of known models, and {target} has {len(earlier.scores)}"
        raise refuse(path, 1, "file", message, "download it again, or give --allow-shrink if that is right")
    if scores:
        scores.sort(key=lambda score: (score.model, str(score.date), score.effort or "", score.value))
        cited = batch.source(_SOURCE | (_OWN_RUNS if own_runs else _COLLECTED) | dict(source))
        batch.add(target, ScoreList(source=cited, scores=scores))


def import_epoch(
    batch: Batch,
    paths: list[Path],
    *,
    benchmark: str | None,
    column: str | None,
    source: Mapping[str, Any],
    allow_shrink: bool,
) -> None:
    for path in paths:
        _import_file(batch, path, _benchmark(batch, path, benchmark), column, source, allow_shrink)
