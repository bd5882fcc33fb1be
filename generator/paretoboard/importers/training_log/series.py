"""The wanted columns of a log as arrays, with what a restart abandoned taken out."""

import re
from array import array
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from paretoboard.analysis.stability import Steps, Values
from paretoboard.errors import BadDataError, did_you_mean
from paretoboard.formats import listed
from paretoboard.importers.training_log.entries import Entry, LogFile
from paretoboard.loading.cells import CellError, Mark, decimal_mark, is_footer, is_unknown, read_number
from paretoboard.loading.packed import plain_name
from paretoboard.loading.tables import column_key
from paretoboard.loading.text import refuse
from paretoboard.records.fields import LARGEST

# A trainer's own count comes before a logger's, which counts calls.
STEP_COLUMNS = (
    *(f"{group}global_step" for group in ("", "train/", "trainer/", "training/")),
    *("step", "train/step", "steps", "iteration", "iter", "update", "_step"),
)
_RUN_COLUMNS = ("run_name", "run", "arm", "experiment_name", "experiment", "run_id")
_NO_LABEL = re.compile(r"(nan|inf|infinity|n/?a|null|none)$|.*\d:\d\d", re.IGNORECASE)
_MOST_COLUMNS = 200

Series = tuple[Steps, Values]


def _number(cell: Any, mark: Mark | None) -> float | None:
    """A cell's number, or None if it is blank. Raises ValueError or CellError for anything else."""
    if type(cell) is str and mark != "comma":
        try:
            return float(cell)
        except ValueError:
            pass
    elif type(cell) in (float, int):
        return float(cell)
    text = str(cell).strip()
    # In a log, NaN is a reading: the run has diverged.
    if is_unknown(text) and "nan" not in text.lower():
        return None
    if "%" in text:
        raise ValueError
    return float(read_number(text, mark, "write the column without thousands separators"))


def _decimal_mark(log: LogFile, head: list[Entry], wanted: Collection[str]) -> Mark | None:
    """The mark that the first rows show. Failing that, a comma between semicolons is decimal."""
    texts = {cell for _, _, entry in head for key in wanted if isinstance(cell := entry.get(key), str)}
    return decimal_mark(texts) or ("comma" if log.semicolons and "," in "".join(texts) else None)


def _step(cell: Any) -> int | None:
    if type(cell) is str and re.fullmatch(r"[1-9]\d{0,2}([,.\s']\d{3})+", cell):
        if re.fullmatch(r"\d+\.000", cell):
            raise ValueError
        cell = re.sub(r"\D", "", cell) if cell.count(".") != 1 else cell
    step = _number(cell, None)
    if step is not None and not (0 <= step <= LARGEST and step.is_integer()):
        raise ValueError
    return None if step is None else int(step)


def _last_of_each(steps: Steps) -> NDArray[np.intp]:
    """The place of the last reading of each step, in order of step."""
    return len(steps) - 1 - np.unique(steps[::-1], return_index=True)[1]


def _restarts(steps: Steps) -> NDArray[np.intp]:
    """Where the count goes back over steps already logged. A reading that is merely late does not."""
    backs = np.flatnonzero(steps[1:] < steps[:-1]) + 1
    if not len(backs):
        return backs
    _, firsts, groups = np.unique(steps, return_index=True, return_inverse=True)
    return backs[firsts[groups[backs]] < backs]


def _ceilings(steps: Steps, restarts: NDArray[np.intp]) -> Steps:
    """For each row, the highest step that no later restart went back on."""
    resumed = np.full(len(steps), LARGEST)
    resumed[restarts - 1] = steps[restarts]
    return np.minimum.accumulate(resumed[::-1])[::-1]


def _as_run(parts: list[Series]) -> Iterator[Series]:
    """In the order given, but none before the run has reached its first step: a shell puts 10 before 2."""
    waiting, reached = list(parts), 0
    while waiting:
        reached = max(reached, min(steps[0] for steps, _ in waiting))
        part = waiting.pop(next(place for place, (steps, _) in enumerate(waiting) if steps[0] <= reached))
        reached = part[0][-1]
        yield part


def _is_start_of(part: Series, whole: Series) -> bool:
    return all(
        np.array_equal(own, other[: len(own)], equal_nan=True) for own, other in zip(part, whole, strict=True)
    )


def joined(parts: list[Series], *, resumed: bool) -> Series:
    """One series from several files of a run. If it was `resumed`, a later file abandons later steps."""
    (steps, values), *others = _as_run(parts)
    for later, more in others:
        # Each checkpoint holds the log so far, and an earlier one is no restart.
        if _is_start_of((later, more), (steps, values)):
            continue
        kept = steps < later[0] if resumed and steps[0] <= later[0] <= steps[-1] else ~np.isin(steps, later)
        steps, values = np.concatenate((steps[kept], later)), np.concatenate((values[kept], more))
        order = steps.argsort()
        steps, values = steps[order], values[order]
    return steps, values


@dataclass
class Run:
    """What one file holds of one run, in the order in which it was logged."""

    steps: "array[int]" = field(default_factory=lambda: array("q"))
    metrics: "dict[str, tuple[array[int], array[float]]]" = field(
        default_factory=lambda: defaultdict(lambda: (array("I"), array("d")))
    )
    """For each metric, the rows that have it and their values."""
    first: dict[str, Any] = field(default_factory=dict)
    """Its first entry."""
    replaced: int = 0

    def series(self) -> Iterator[tuple[str, Series]]:
        """Each metric's readings, one for a step, in order. This empties the run, to spare memory."""
        steps = np.asarray(self.steps)
        # A sparse column may not be logged again after a restart, so the densest one says where those are.
        dense = np.asarray(max((rows for rows, _ in self.metrics.values()), key=len))
        alive = steps <= _ceilings(steps, dense[_restarts(steps[dense])].astype(np.intp))
        for metric in list(self.metrics):
            rows, values = map(np.asarray, self.metrics.pop(metric))
            kept = np.flatnonzero(alive[rows])
            kept = kept[_last_of_each(steps[rows[kept]])]
            self.replaced = max(self.replaced, len(rows) - len(kept))
            if len(kept):
                yield metric, (steps[rows[kept]], values[kept])


def no_column(log: LogFile, wanted: str, fix: str) -> BadDataError:
    names = list(log.columns.values())
    found = f"the columns are {listed(names, _MOST_COLUMNS)}" if names else "it has no columns"
    if column_key(wanted) in log.columns:
        return refuse(log.path, 1, wanted, f"this column has no finite number, and {found}", fix)
    guess = did_you_mean(wanted, names) if wanted else None
    message = f"no column has this name, and {found}" if wanted else found
    return refuse(log.path, 1, wanted or "columns", message, guess or fix)


def _differing_label(
    first: Mapping[str, Any], again: Mapping[str, Any], wanted: Collection[str]
) -> str | None:
    """A label that differs between two readings of a run's first step, which are then of two runs."""
    if not any(key in first and key in again for key in wanted):
        return None
    for key, value in first.items():
        label = key == "seed" or (
            isinstance(value, str) and value[:1].isalpha() and not _NO_LABEL.match(value)
        )
        if label and key not in wanted and again.get(key, value) != value:
            return key
    return None


def read_runs(
    path: Path, columns: Mapping[str, str], step: str | None, run_column: str | None = None
) -> tuple[LogFile, dict[str | None, Run]]:
    """Read the `columns` of a file, each as the metric that it maps to. A file's only run is named None."""
    wanted = {column_key(column): metric for column, metric in columns.items()}
    # TensorBoard exports one metric to a file and calls it Value, so the file's name stands for the column.
    if metric := wanted.get(column_key(path.name)) or wanted.get(column_key(plain_name(path).stem)):
        wanted["value"] = metric
    choices = [column_key(step)] if step else STEP_COLUMNS
    log = LogFile(path, wanted, choices)
    entries = iter(log)
    head = list(islice(entries, 1000))
    step_key = next((key for key in choices if any(key in entry for _, _, entry in head)), None)
    if step_key is None:
        raise no_column(log, step or "step", "name the column that counts steps with --step")
    mark = _decimal_mark(log, head, wanted)
    present = {key for _, _, entry in head for key in entry} - wanted.keys()
    run_keys = [key for key in _RUN_COLUMNS if key in present][:1]
    if run_column:
        run_keys = [] if run_column == "none" else list(map(column_key, run_column.split(",")))
    for key in set(run_keys) - present:
        raise no_column(log, key, "name the column that tells the runs apart, or give --run none")
    runs: dict[str | None, Run] = defaultdict(Run)
    stepless: list[int] = []
    # A sheet may name a run on its first row only.
    label = None
    for line, name, entry in chain(head, entries):
        key = step_key
        try:
            readings = []
            for key, metric in wanted.items():
                if key in entry and (value := _number(entry[key], mark)) is not None:
                    readings.append((metric, value))
            key = step_key
            count = _step(entry.get(key)) if readings else None
        except CellError as error:
            raise refuse(path, line, log.columns.get(key, key), error.message, error.fix) from None
        except (ValueError, OverflowError):
            noun = "a whole number of steps" if key == step_key else "a plain number"
            message, fix = f"{str(entry[key])[:80]!r} is not {noun}", "correct it, or choose another column"
            raise refuse(path, line, log.columns.get(key, key), message, fix) from None
        if count is not None:
            if name is None and (parts := [str(entry[key]) for key in run_keys if key in entry]):
                label = normalize("NFKC", " ".join(parts))
            run = runs[name or label]
            run.first = run.first or entry
            again = run.steps and count == run.steps[0] and run_column != "none"
            if again and (told := _differing_label(run.first, entry, wanted)):
                message = f"step {count:,} comes again with another {told}, so the file may hold several runs"
                fix = f"give --run {','.join([*run_keys, told])}, or --run none if it is one"
                raise refuse(path, line, log.columns.get(told, told), message, fix)
            for metric, value in readings:
                rows, values = run.metrics[metric]
                rows.append(len(run.steps))
                values.append(value)
            run.steps.append(count)
        elif readings:
            stepless.append(line)
    # A run that is really called `mean` has more than one row.
    for name in [name for name, run in runs.items() if name and is_footer(name) and len(run.steps) == 1]:
        log.skipped.append(f"{path}: the row {name!r} sums up other rows")
        del runs[name]
    if stepless:
        log.skipped.append(f"{path}:{stepless[0]}: rows with no step, {len(stepless):,} in all")
    return log, {None: next(iter(runs.values()))} if label and len(runs) == 1 else runs
