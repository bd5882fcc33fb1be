"""What the arms and the metrics of an import are called."""

import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from paretoboard.errors import BadDataError, UsageError, did_you_mean
from paretoboard.loading.documents import validated
from paretoboard.loading.packed import plain_name
from paretoboard.records.fields import latin_slug
from paretoboard.records.training import Metric

_SAYS_NOTHING = re.compile(
    r"trainer_state|metrics|history|progress|logs?|train|checkpoint-\d+", re.IGNORECASE
)
_QUALITY = re.compile(r"(.*-)?(rewards?|accuracy|acc|score|pass-\d+)(-(avg|mean|total))?")
_UNIT = re.compile(r"[(\[](%|fraction|ms|s|min|h)[)\]]$")
_KINDS = {"rejected": "rejected", "throughput": "throughput", "step-time": "step_time", "elapsed": "elapsed"}


def id_for(name: str) -> str:
    """An id that tells names apart even where they differ only outside the Latin alphabet."""
    plain = name.isascii() and len(name) <= 80
    return latin_slug(name if plain else f"{name[:80]}-{sha256(ascii(name).encode()).hexdigest()[:6]}")


def _arm_name(path: Path) -> str:
    """The file's name or, where every run's log has the same one, that of the folder above it."""
    names = [plain_name(path).stem, *(folder.name for folder in path.resolve().parents)]
    return next((name for name in names if name and not _SAYS_NOTHING.fullmatch(name)), path.stem)


def arm_files(files: list[Path], arms: list[str]) -> list[tuple[str, Path]]:
    """Each file with the name of its arm, which holds unless the file names its own."""
    if len(arms) not in (0, 1, len(files)):
        raise UsageError(f"--arm: give it once for all {len(files)} files, or once for each")
    names = arms * len(files) if len(arms) == 1 else arms or [_arm_name(path) for path in files]
    return list(zip(names, files, strict=True))


def mapped_metrics(
    mappings: list[str], units: list[str], kinds: list[str], known: Mapping[str, Metric]
) -> tuple[dict[str, Metric], dict[str, str]]:
    """Each metric by its id, and each column with its metric's id. `known` are those that the study has."""
    by_name = {metric.name.lower(): metric.id for metric in known.values()}
    given: dict[str, dict[str, Any]] = {}
    columns: dict[str, str] = {}
    for mapping in mappings:
        name, _, column = map(str.strip, mapping.partition("="))
        metric = by_name.get(name.lower()) or id_for(name)
        kind = "quality" if _QUALITY.fullmatch(metric) else _KINDS.get(metric, "other")
        new = {"name": name[:1].upper() + name[1:], "kind": kind}
        given[metric] = known[metric].model_dump() if metric in known else new
        if columns.setdefault(column or name, metric) != metric:
            raise UsageError(f"--metric: {column or name!r} is mapped twice; map each column to one metric")
    for key, settings in (("unit", units), ("kind", kinds)):
        for setting in settings:
            name, _, value = map(str.strip, setting.partition("="))
            metric = by_name.get(name.lower()) or id_for(name)
            if metric not in given or not value:
                fix = did_you_mean(name, given) if value else None
                raise UsageError(
                    f"--{key} {setting}: {fix or f'write NAME={key.upper()}, NAME as in --metric'}"
                )
            given[metric][key] = value
    for column, metric in columns.items():
        if stated := _UNIT.search(column):
            unit = given[metric].get("unit") or stated[1]
            if unit != stated[1] and _UNIT.search(f"({unit})"):
                raise UsageError(
                    f"{column!r} is in {stated[1]} and {metric} in {unit}; give the unit that it has"
                )
            given[metric]["unit"] = unit
    try:
        return {
            metric: validated(Metric, values | {"id": metric}, metric) for metric, values in given.items()
        }, columns
    except BadDataError as error:
        fault = error.problems[0]
        flag = fault.field if fault.field in ("unit", "kind") else "metric"
        raise UsageError(f"--{flag} {fault.path}=...: {fault.message}; {fault.fix}") from None
