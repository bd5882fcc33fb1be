"""Measurements as serving records: one for each model, hardware, engine, precision, workload and date."""

from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from paretoboard.catalog import grouped
from paretoboard.errors import ParetoboardError
from paretoboard.importers.batch import Batch
from paretoboard.importers.serving import aiperf, cautions, clients, guidellm, inferencex
from paretoboard.importers.serving.conditions import Flags, settle
from paretoboard.importers.serving.measurement import Entry, FailedRunError, Measurement, entries
from paretoboard.loading.messages import describe
from paretoboard.records.base import Record
from paretoboard.records.fields import slugify
from paretoboard.records.serving import Point, ServingRun
from paretoboard.records.workload import Workload

R = TypeVar("R", bound=Record)

_READERS: dict[str, Callable[[Entry, Flags, str], Measurement]] = {
    "vllm": clients.measure,
    "sglang": clients.measure,
    "inferencex": inferencex.measure,
    "aiperf": aiperf.measure,
    "guidellm": guidellm.measure,
}


def _valid(kind: type[R], values: dict[str, Any], entry: Entry) -> R:
    try:
        return kind.model_validate(values)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        key = error.get("ctx", {}).get("key") or error["loc"][-1]
        raise entry.refuse(str(key), *describe(error)) from None


def _point(measurement: Measurement) -> Point:
    rounded = {
        key: float(f"{value:.7g}") if isinstance(value, float) else value
        for key, value in measurement.point.items()
    }
    return _valid(Point, rounded, measurement.entry)


def _run(batch: Batch, same: list[Measurement], workload: Workload) -> ServingRun:
    first = same[0]
    points = [_point(measurement) for measurement in same]
    versions = sorted({measurement.run["engine_version"] for measurement in same} - {None})
    latency = first.run["speed_latency"]
    assumed = {flag: words for measurement in same for flag, words in measurement.assumed.items()}
    batch.notes += [f"{first.entry}: {words} Give --{flag} to state it" for flag, words in assumed.items()]
    values = first.run | {
        "source": first.source | {"checked": batch.today},
        "engine_version": ", ".join(versions) or None,
        "speed_latency": None if latency == workload.speed_latency else latency,
        "ttft_statistic": first.run["speed_statistic"] if any(point.ttft_ms for point in points) else None,
        "note": cautions.with_note(
            cautions.note_unlike_traffic(batch, same, workload), " ".join(assumed.values()) or None
        ),
        "points": list({_identity(point): point for point in points}.values()),
    }
    return _valid(ServingRun, values, first.entry)


def _identity(point: Point) -> tuple[float | None, ...]:
    """What no flag changes, so that a run imported again with other flags replaces itself."""
    return point.user_tok_s, point.ttft_ms, point.concurrency, point.request_rate


def _paths(tool: str, run: ServingRun) -> Iterator[str]:
    parts = [
        run.hardware,
        slugify(run.engine),
        run.precision and slugify(run.precision),
        run.workload,
        str(run.date),
    ]
    stem = f"data/serving/{tool}/{run.model}/{'-'.join(filter(None, parts))}"
    return (f"{stem}.yaml" if number == 1 else f"{stem}-{number}.yaml" for number in count(1))


def _with_earlier(batch: Batch, tool: str, run: ServingRun) -> tuple[str, ServingRun]:
    """Add to the record of an earlier import. A file has one source, so another source takes another file."""
    new, paths = set(map(_identity, run.points)), _paths(tool, run)
    while True:
        if (path := next(paths)) in batch.documents:
            continue
        if not (earlier := batch.previous(ServingRun, path)):
            return path, run
        if (earlier.speed_statistic, earlier.speed_latency) != (run.speed_statistic, run.speed_latency):
            continue
        if new.issuperset(map(_identity, earlier.points)):
            return path, run
        if earlier.source.url == run.source.url and earlier.engine_version == run.engine_version:
            again = {_identity(point): point for point in [*earlier.points, *run.points]}
            kept = {
                "ttft_statistic": run.ttft_statistic or earlier.ttft_statistic,
                "note": cautions.with_note(earlier.note, run.note),
                "points": [*again.values()],
            }
            return path, run.model_copy(update=kept)


def _take_from_earlier(batch: Batch) -> None:
    """Flags that correct a run may put it in another file, and then it must leave the first."""
    runs = (run for run in batch.documents.values() if isinstance(run, ServingRun))
    read = {_identity(point) for run in runs for point in run.points}
    for path, earlier in batch.all_previous(ServingRun).items():
        others = [point for point in earlier.points if _identity(point) not in read]
        if path in batch.documents or others == earlier.points:
            continue
        if not others:
            raise ParetoboardError(
                f"{batch.places.cited(path)} holds the same measurements under other conditions;"
                f" if it is wrong, {batch.places.advice(path, 'delete it')}, then import again"
                " (nothing was written)"
            )
        batch.documents[path] = earlier.model_copy(update={"points": others})


def import_serving(batch: Batch, tool: str, files: list[Path], flags: Flags) -> None:
    measurements = []
    for entry in (entry for path in files for entry in entries(path, tool)):
        try:
            measurements.append(_READERS[tool](entry, flags, tool))
        except FailedRunError as failure:
            batch.skipped.append(f"{entry}: {failure}")
    if not measurements:
        return
    if tool == "inferencex":
        inferencex.join_curves(measurements)

    def record_of(measurement: Measurement) -> tuple[Any, ...]:
        return measurement.source["url"], *sorted((measurement.run | {"engine_version": None}).items())

    workloads = dict(batch.catalog.workloads)
    for same in grouped(settle(batch, measurements, flags), record_of).values():
        name = same[0].run["workload"]
        if name not in workloads:
            fields = inferencex.workload_fields(same[0].lengths)
            fields["source"] = same[0].source | {"checked": batch.today}
            workloads[name] = batch.documents[f"data/workloads/{name}.yaml"] = _valid(
                Workload, fields, same[0].entry
            )
        path, run = _with_earlier(batch, tool, _run(batch, same, workloads[name]))
        batch.add(
            path,
            run if workloads[name].counts_cached_input else cautions.with_repeats_noted(batch, path, run),
        )
    if tool == "inferencex":
        inferencex.refuse_other_units(batch)
    else:
        _take_from_earlier(batch)
    cautions.note_failures(batch, tool, measurements)
    if flags.source_url and "/actions/runs/" in flags.source_url:
        batch.notes.append("GitHub deletes a run's page after 90 days, so give a lasting --source-url")
