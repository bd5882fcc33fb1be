"""Training logs to records: one file for each arm, summarized in full and then thinned."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from paretoboard.analysis.stability import is_finite, summarize, thin
from paretoboard.analysis.study import Study, studies
from paretoboard.errors import UsageError
from paretoboard.importers.batch import Batch
from paretoboard.importers.training_log.entries import LogFile
from paretoboard.importers.training_log.naming import arm_files, id_for, mapped_metrics
from paretoboard.importers.training_log.series import Series, joined, no_column, read_runs
from paretoboard.loading.documents import validated_flags
from paretoboard.records.hardware import Hardware
from paretoboard.records.training import SECONDS, Metric, TrainingSheet

_UNIX_TIME = 1e9
"""Thirty years in seconds: an elapsed time above this is the time of day, in seconds or milliseconds."""


@dataclass(frozen=True)
class LogOptions:
    """What the user says of the logs."""

    study: str
    metrics: list[str]
    model: str | None
    hardware: str | None
    step: str | None
    run: str | None
    arms: list[str]
    units: list[str]
    kinds: list[str]
    window: int | None
    collapse_below: float
    source: dict[str, Any]
    about: dict[str, Any]
    """Further keys of the study."""
    conditions: dict[str, Any]
    """Further keys of every arm."""


def _short(value: Any) -> Any:
    """More digits than these are noise to a reviewer."""
    return float(f"{value:.6g}") if isinstance(value, float) else value


def _curve(metric: Metric, series: Series, options: LogOptions) -> dict[str, Any]:
    steps, values = series
    finite = is_finite(values)
    if metric.kind == "elapsed" and values[finite][0] > _UNIX_TIME:
        ticks_a_second = 1000 if values[finite][0] > 1000 * _UNIX_TIME else 1
        values = (values - values[finite][0]) / ticks_a_second / SECONDS[metric.unit or "s"]
    below = options.collapse_below if metric.kind == "quality" else None
    summary = summarize(steps, values, options.window, below)
    steps, values = steps[finite], values[finite]
    places, means = thin(
        steps, values, list(summary.collapse.model_dump().values()) if summary.collapse else []
    )
    return {
        "metric": metric.id,
        "summary": {key: _short(value) for key, value in summary.model_dump().items()},
        "points": [[int(steps[place]), _short(float(values[place]))] for place in places],
        "means": [[step, _short(mean)] for step, mean in means],
    }


def _study_facts(batch: Batch, options: LogOptions, known: Study | None) -> dict[str, Any]:
    model = batch.flagged_model(options.model) if options.model else known and known.model
    if model is None:
        raise UsageError(f"the study {options.study!r} is new; give the model that was trained with --model")
    hardware = options.hardware and batch.flagged(Hardware, options.hardware)
    return {"study": options.study, "model": model, "hardware": hardware} | options.about


def _differ(one: Series, other: Series) -> bool:
    """Whether two series start at the same step and then disagree, as no two parts of one run do."""
    _, here, there = np.intersect1d(one[0], other[0], return_indices=True)
    return bool(one[0][0] == other[0][0]) and not np.allclose(one[1][here], other[1][there], equal_nan=True)


def _read_arms(
    batch: Batch, files: list[Path], columns: dict[str, str], options: LogOptions
) -> tuple[LogFile, dict[str, dict[str, list[Series]]]]:
    """The series of each metric by arm. A file may hold several arms, and an arm be in several files."""
    arms: dict[str, dict[str, list[Series]]] = defaultdict(lambda: defaultdict(list))
    for name, path in arm_files(files, options.arms):
        log, runs = read_runs(path, columns, options.step, options.run)
        if not runs:
            raise no_column(log, next(iter(columns), ""), "map one to a metric, as in --metric reward=COLUMN")
        if options.arms and len(runs) > 1:
            raise UsageError(
                f"--arm: {path} holds {len(runs)} runs, which name their own arms; leave --arm out"
            )
        batch.skipped += log.skipped
        batch.notes += log.notes
        for own_name, run in runs.items():
            arm = name if options.arms else own_name or name
            if arm in arms and not (options.arms or own_name):
                raise UsageError(f"{path} and an earlier file would both be {arm!r}; name them with --arm")
            for metric, series in run.series():
                if not options.arms and any(_differ(series, part) for part in arms[arm][metric]):
                    raise UsageError(
                        f"{path} and an earlier file give {arm!r} different values of {metric};"
                        " if they are two runs, rename one in its file"
                    )
                arms[arm][metric].append(series)
            if run.replaced:
                batch.notes.append(f"{path}: {run.replaced:,} rows were replaced by steps logged again")
    return log, arms


def _joined_series(batch: Batch, arm: str, metric: Metric, parts: list[Series]) -> Series | None:
    # Each of a run's TensorBoard files has the time, so a second one does not mean that the run was resumed.
    resumed = metric.kind != "elapsed"
    series = joined(parts, resumed=resumed) if parts else None
    if series is None or not is_finite(series[1]).any():
        batch.notes.append(f"{arm}: the log has no finite value of {metric.name}")
        return None
    if resumed and (replaced := sum(len(steps) for steps, _ in parts) - len(series[0])):
        batch.notes.append(f"{arm}: a later file replaced {replaced:,} values of {metric.name}")
    return series


def _findings(arm: str, metric: Metric, summary: dict[str, Any]) -> list[str]:
    found = []
    if collapse := summary["collapse"]:
        found.append(f"collapses between steps {collapse['after']:,} and {collapse['by']:,}")
    if summary["diverged_at"] is not None:
        found.append(f"is NaN or infinite from step {summary['diverged_at']:,}")
    return [f"{arm}: {metric.name} {finding}" for finding in found]


def _with_kept(batch: Batch, path: str, new: TrainingSheet) -> TrainingSheet:
    """The arm, with the metrics of an earlier import that this one does not give."""
    if not (earlier := batch.previous(TrainingSheet, path)):
        return new
    kept = [metric.name for metric in earlier.metrics if metric.id not in {one.id for one in new.metrics}]
    if not kept:
        return new
    was, now = (sheet.model_dump(exclude_defaults=True) for sheet in (earlier, new))
    (old_arm,), (arm,) = was["arms"], now["arms"]
    differing = [
        key
        for before, after in ((was, now), (old_arm, arm))
        for key in before.keys() & after.keys() - {"source", "metrics", "arms", "curves", "name", "baseline"}
        if before[key] != after[key]
    ] + ["source"] * (earlier.source.url != new.source.url)
    place, delete = batch.places.cited(path), batch.places.advice(path, "delete that file")
    if differing:
        raise UsageError(
            f"{place} has {', '.join(kept)} from a log with another {min(differing)};"
            f" give all of the arm's metrics at once, or {delete}"
        )
    batch.notes.append(f"{place} keeps {', '.join(kept)} from an earlier import; {delete} to start afresh")
    metrics = {metric["id"]: metric for metric in was["metrics"] + now.get("metrics", [])}
    curves = {curve["metric"]: curve for curve in old_arm["curves"] + arm.get("curves", [])}
    arms = [old_arm | arm | {"curves": list(curves.values())}]
    return validated_flags(TrainingSheet, was | now | {"metrics": list(metrics.values()), "arms": arms})


def _write(batch: Batch, values: dict[str, Any], arm: dict[str, Any]) -> None:
    path = f"data/training/{values['study']}/{arm['id']}.yaml"
    if path in batch.documents:
        raise UsageError(f"two arms would have the id {arm['id']!r}; name them apart with --arm")
    batch.add(path, _with_kept(batch, path, validated_flags(TrainingSheet, values | {"arms": [arm]})))


def import_logs(batch: Batch, files: list[Path], options: LogOptions) -> None:
    known = studies(batch.catalog).get(options.study)
    metrics, columns = mapped_metrics(
        options.metrics, options.units, options.kinds, known.metrics if known else {}
    )
    source = {"checked": batch.today} | options.source
    if not source.get("url") and source.get("reporter") != "secondary":
        source |= {"own_run": True, "title": source.get("title") or "Our own training log"}
    # With no metric named, the user is asking what the columns are, and needs no model for that.
    facts = _study_facts(batch, options, known) | {"source": source} if columns else {}
    missing = dict(metrics)
    log, arms = _read_arms(batch, files, columns, options)
    for name, parts in arms.items():
        curves = {}
        for metric in metrics.values():
            if series := _joined_series(batch, name, metric, parts.pop(metric.id, [])):
                curves[metric.id] = _curve(metric, series, options)
                batch.notes += _findings(name, metric, curves[metric.id]["summary"])
                missing.pop(metric.id, None)
        arm = {"id": id_for(name), "name": name, **options.conditions, "curves": list(curves.values())}
        _write(batch, facts | {"metrics": [metrics[metric] for metric in curves]}, arm)
    if column := next((column for column, metric in columns.items() if metric in missing), None):
        raise no_column(log, column, "choose one of them")
