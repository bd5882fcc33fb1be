"""The conditions of each measurement, settled between its file, the flags and the records."""

from dataclasses import dataclass
from typing import Any

from paretoboard.errors import UsageError
from paretoboard.importers.batch import Batch
from paretoboard.importers.serving.measurement import Measurement
from paretoboard.records.fields import slugify
from paretoboard.records.hardware import Hardware
from paretoboard.records.workload import Workload

_NEEDED = {
    "model": "--model ID: the model served",
    "hardware": "--hardware ID: the accelerator",
    "gpus": "--gpus N: all the GPUs of the deployment, prefill and decode together",
    "engine": "--engine NAME: the serving software",
    "workload": "--workload ID: the traffic sent, from data/workloads/ (see `paretoboard new workload`)",
    "date": "--date YYYY-MM-DD: the day of the run",
    "url": "--source-url URL: where the results can be seen",
}


@dataclass(frozen=True)
class Flags:
    """What the user says of the runs."""

    model: str | None = None
    hardware: str | None = None
    gpus: int | None = None
    workload: str | None = None
    source_url: str | None = None
    date: str | None = None
    engine: str | None = None
    engine_version: str | None = None
    precision: str | None = None
    parallelism: str | None = None
    speculative: str | None = None
    statistic: str | None = None
    measured_by: str | None = None
    reporter: str | None = None
    licence: str | None = None
    max_failed: float = 5


def _model(batch: Batch, name: str) -> str | None:
    """A server often names its model by a folder, so the last part is tried too."""
    resolve = batch.catalog.resolver.resolve
    match = resolve(name) or resolve(name.rstrip("/").rpartition("/")[2])
    return match.model if match else None


def _is_path(batch: Batch, name: str) -> bool:
    return name.startswith(("/", ".", "~")) or not batch.catalog.resolver.resolve(name)


def _stated(measurements: list[Measurement], key: str) -> set[Any]:
    return {measurement.run.get(key) for measurement in measurements} - {None}


def _apply_flag(batch: Batch, measurements: list[Measurement], key: str, value: str | None) -> None:
    """A flag replaces what the files say, unless they tell several values apart."""
    stated, flag = _stated(measurements, key), f"--{key.replace('_', '-')}"
    several = len(stated) > 1
    if value and several:
        batch.notes.append(f"the files state several values of {key}, so {flag} fills only gaps")
    elif value and stated and slugify(said := stated.pop()) != slugify(value):
        batch.notes.append(f"the files give {key} as {said!r}; {flag} records it as {value!r}")
    for measurement in measurements:
        own = measurement.run.get(key)
        measurement.run[key] = (own or value) if several else (value or own)


def _divide_by_gpus(batch: Batch, measurements: list[Measurement], flagged: int | None) -> None:
    """Settle the GPUs. A client sees one server of what may be several, so there a flag may add to them."""
    stated = {measurement.point.get("gpus") for measurement in measurements} - {None}
    for measurement in measurements:
        point, own = measurement.point, measurement.point.get("gpus")
        gpus = own or flagged
        if own and flagged and own != flagged:
            gpus = flagged if measurement.served and flagged > own and len(stated) == 1 else own
            batch.notes.append(
                f"{measurement.entry}: the file states {own:,.0f} GPUs and --gpus says {flagged:,}; "
                f"its throughput is shared among {gpus:,.0f}"
            )
        point["gpus"] = gpus
        if measurement.served and gpus:
            total, output = measurement.served
            if not total and (lengths := measurement.lengths):
                total = output * (1 + lengths[0] / lengths[1])
            point |= {"total_tok_s_per_gpu": total and total / gpus, "output_tok_s_per_gpu": output / gpus}


def _link_models(batch: Batch, measurements: list[Measurement], flagged: str | None) -> None:
    linked = {name: _model(batch, name) for name in _stated(measurements, "model")}
    if flagged:
        for name in sorted(name for name, model in linked.items() if model not in (None, flagged)):
            batch.notes.append(f"the files name {linked[name]} ({name}); --model records it as {flagged}")
    else:
        batch.unlinked |= {name for name, model in linked.items() if not model}
    for measurement in measurements:
        name = measurement.run["model"]
        measurement.run["model"] = flagged or linked.get(name)
        if not flagged and measurement.served and linked.get(name) and _is_path(batch, name):
            measurement.assumed["model"] = "The model is assumed from the last part of its path."


def _require(batch: Batch, measurements: list[Measurement]) -> None:
    def lacks(measurement: Measurement, key: str) -> bool:
        return not (measurement.run | measurement.point | measurement.source).get(key)

    # Rows of an unknown model are passed over as long as others can be imported.
    missing = [
        key
        for key in _NEEDED
        if (all if key == "model" and batch.unlinked else any)(lacks(each, key) for each in measurements)
    ]
    if missing:
        lines = [f"  {_NEEDED[key]}" for key in missing]
        if "model" in missing and batch.unlinked:
            lines[0] += f" (no record matches {', '.join(map(repr, sorted(batch.unlinked)[:5]))})"
        raise UsageError("\n".join(["the files do not say everything, so nothing was written; add", *lines]))


def settle(batch: Batch, measurements: list[Measurement], flags: Flags) -> list[Measurement]:
    """The measurements whose conditions are all known, with record ids in place of names."""
    catalog = batch.catalog
    model = flags.model and (_model(batch, flags.model) or batch.flagged_model(flags.model))
    _link_models(batch, measurements, model)
    _divide_by_gpus(batch, measurements, flags.gpus)
    for measurement in measurements:
        if name := measurement.run.get("hardware"):
            measurement.run["hardware"] = Batch.named(catalog.hardware, name) or name
    _apply_flag(batch, measurements, "hardware", flags.hardware and batch.flagged(Hardware, flags.hardware))
    _apply_flag(batch, measurements, "workload", flags.workload and batch.flagged(Workload, flags.workload))
    for key in ("date", "engine", "engine_version", "precision"):
        _apply_flag(batch, measurements, key, getattr(flags, key))
    credit = {"measured_by": flags.measured_by, "reporter": flags.reporter, "licence": flags.licence}
    setup = {"parallelism": flags.parallelism, "speculative": flags.speculative}
    for measurement in measurements:
        measurement.point |= {key: value for key, value in setup.items() if value}
        measurement.source = (
            {"url": flags.source_url} | measurement.source | {k: v for k, v in credit.items() if v}
        )
    _require(batch, measurements)

    kept = []
    for measurement in measurements:
        if (name := measurement.run["hardware"]) not in catalog.hardware:
            batch.skipped.append(
                f"{measurement.entry}: no record in data/hardware/ has the id or alias {name!r}"
            )
        elif not measurement.run["model"]:
            batch.skipped.append(f"{measurement.entry}: its model has no record; add one, or give --model")
        else:
            kept.append(measurement)
    return kept
