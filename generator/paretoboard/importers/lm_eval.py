"""Result files of lm-evaluation-harness. Only figures and settings are kept: no path, key or prompt."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any

from paretoboard.analysis.evals.token_counts import at
from paretoboard.errors import did_you_mean
from paretoboard.formats import listed
from paretoboard.importers.batch import Batch
from paretoboard.loading.documents import validated
from paretoboard.loading.jsonfile import read_json
from paretoboard.loading.text import refuse
from paretoboard.records.base import Document
from paretoboard.records.benchmark import Benchmark
from paretoboard.records.fields import slugify
from paretoboard.records.model import Model
from paretoboard.records.score import Score, ScoreList
from paretoboard.records.source import Source

_HARNESS = "lm-evaluation-harness"
# The share of items answered rightly. Other metrics, such as perplexity and BLEU, have their own scales.
_SHARES = re.compile(r"acc|acc_norm|exact_match|em|math_verify|mc[12]|pass(@|_at_)\d+|\w+_level_\w+_acc")
_NOT_METRICS = ("", "alias", "name", "samples", "sample_len", "sample_count")
_PLAIN_METRICS = ("acc", "exact_match", "em", "pass@1", "pass_at_1")
_QUANTIZERS = ("quantization", "quantized", "gptq", "autogptq", "gptqmodel", "gguf_file")
_SECTIONS = ["results", "versions", "config"]
_HUB_ID = re.compile(r"[A-Za-z0-9][\w.-]*/[\w.-]+", re.ASCII)
_LOCAL_FOLDERS = re.compile(
    r"[./~]|.*\\|\w:/|(models?|checkpoints?|ckpts?|outputs?|runs?|saves|weights|data|tmp)/", re.IGNORECASE
)


@dataclass(frozen=True)
class _Result:
    task: str
    metric: str
    """With the filter that extracted the answer, unless that is `none`."""
    value: float
    stderr: float | None
    higher_is_better: bool


def _percent(share: Any) -> float | None:
    share = float(share) if isinstance(share, str) and re.fullmatch(r"[01](\.\d+)?", share) else share
    return round(share * 100.0, 4) if type(share) in (int, float) and 0 <= share <= 1 else None


def _mapping(value: Any, key: str) -> dict[str, Any]:
    found = at(value, key)
    return found if isinstance(found, dict) else {}


def _tasks(batch: Batch, path: Path, run: dict[str, Any], wanted: list[str]) -> list[str]:
    """By default, all but the parts of a group that has a score of its own, such as MMLU's subjects."""
    results = run["results"]
    for task in wanted:
        if task not in results:
            batch.skipped.append(
                f"{path}: it has no task {task!r}; {did_you_mean(task, results) or 'check --task'}"
            )
    if wanted:
        return [task for task in results if task in wanted]
    tasks = list(results)
    for group, parts in _mapping(run, "group_subtasks").items():
        if parts and isinstance(parts, list) and any("," in key for key in _mapping(results, group)):
            tasks = [task for task in tasks if task not in parts]
            batch.skipped.append(f"{path}: the {len(parts)} parts of {group}; ask for one with --task")
    return tasks


def _results(batch: Batch, path: Path, run: dict[str, Any], tasks: list[str]) -> Iterator[_Result]:
    others: dict[str, list[str]] = {}
    for task in tasks:
        metrics = _mapping(run["results"], task)
        for key, value in metrics.items():
            name, comma, extraction = key.partition(",")
            if name.endswith("_stderr") or name.strip() in _NOT_METRICS:
                continue
            if not _SHARES.fullmatch(name) or (percent := _percent(value)) is None:
                others.setdefault(name, []).append(task)
                continue
            metric = name if extraction in ("", "none") else f"{name}, {extraction}"
            stderr = _percent(metrics.get(f"{name}_stderr{comma}{extraction}"))
            yield _Result(task, metric, percent, stderr, at(run, "higher_is_better", task, name) is not False)
    for name, where in others.items():
        batch.skipped.append(f"{path}: {name} of {listed(where, 1)} is not an accuracy from 0 to 1")


def _model_arguments(run: dict[str, Any]) -> dict[str, str]:
    given = at(run, "config", "model_args")
    if isinstance(given, dict):
        return {key: str(value) for key, value in given.items() if value is not None}
    return dict(re.findall(r"(\w+)=([^,]*)", given if isinstance(given, str) else ""))


def _create(batch: Batch, kind: type[Document], name: str, values: dict[str, Any], path: Path) -> str:
    target = f"data/{kind.folder}/{name}.yaml"
    if name not in batch.catalog.by_id(kind):
        batch.documents.setdefault(target, validated(kind, values, str(path), 1))
    return name


def _model_name(run: dict[str, Any]) -> str:
    """A checkpoint or an adapter is a model of its own."""
    arguments = _model_arguments(run)
    name = arguments.get("pretrained") or arguments.get("model") or str(run.get("model_name") or "")
    name = arguments.get("peft") or arguments.get("delta") or arguments.get("lora_local_path") or name
    revision = arguments.get("revision", "main")
    return name if revision == "main" else f"{name}-{revision}"


def _model(batch: Batch, path: Path, run: dict[str, Any], source: Source) -> tuple[str, str | None]:
    """The model's id and variant."""
    name = _model_name(run)
    if _LOCAL_FOLDERS.match(name):
        message = "the model was loaded from a folder, whose name proves nothing"
        raise refuse(path, 1, "model_args", message, "say which it is with --model ID")
    if name and (match := batch.model(name)):
        return match.model, match.variant
    if not _HUB_ID.fullmatch(name):
        message = f"{name[:100]!r} names no known model, nor a maker" if name else "the file names no model"
        raise refuse(path, 1, "model_args", message, "say which it is with --model ID")
    batch.unlinked.discard(name)
    owner, _, own_name = name.partition("/")
    maker = batch.catalog.resolver.organization(owner) or slugify(owner)
    values = {"name": own_name, "source": source}
    model = f"{maker}/{slugify(own_name)}"
    if model not in batch.catalog.models:
        batch.notes.append(f"{name} had no record, so {model} is new; if it has one, give --model ID")
    return _create(batch, Model, model, values, path), None


def _benchmark(batch: Batch, path: Path, result: _Result, source: Source) -> str:
    """Each metric of a task is a benchmark of its own, since `acc` and `acc_norm` do not compare."""
    plain = result.metric in _PLAIN_METRICS
    name = result.task if plain else f"{result.task} ({result.metric})"
    found = batch.named(batch.catalog.benchmarks, name)
    if found and batch.catalog.benchmarks[found].unit != "percent":
        raise refuse(path, 1, result.task, f"{found} is not in percent", "leave it out with --task")
    values: dict[str, Any] = {"name": name, "unit": "percent", "metric": result.metric, "source": source}
    values["higher_is_better"] = result.higher_is_better
    return found or _create(batch, Benchmark, slugify(name.replace("+", " plus")), values, path)


def _day(batch: Batch, path: Path, run: dict[str, Any]) -> date | None:
    seconds = run.get("date")
    if isinstance(seconds, int | float) and 10**9 < seconds < 7 * 10**9:
        return datetime.fromtimestamp(seconds, UTC).date()
    batch.notes.append(f"{path} gives no date in seconds since 1970, so its scores are undated")
    return None


def _setting(run: dict[str, Any], key: str, task: str) -> Any:
    """A setting of the run. Some forks list one for each task, in the order in which the tasks were run.

    `versions` has that order, as `results` has not, unless a tool has rearranged the file's keys.
    """
    value, tasks = at(run, "config", key), list(_mapping(run, "versions"))
    if not isinstance(value, list):
        return value
    if value and all(one == value[0] for one in value):
        return value[0]
    as_written = [key for key in run if key in _SECTIONS] == _SECTIONS
    in_order = as_written and task in tasks and len(tasks) == len(value)
    return value[tasks.index(task)] if in_order else "unknown"


def _share_of_items(run: dict[str, Any], task: str) -> str | None:
    """The counts of items outweigh a limit, which may be above them or not be what cut them."""
    limit = _setting(run, "limit", task)
    whole, used = (at(run, "n-samples", task, key) for key in ("original", "effective"))
    if not (used < whole if type(whole) is int and type(used) is int else limit):
        return None
    return f"part of the items only ({f'limit {limit}' if limit else f'{used} of {whole}'})"


def _conditions(run: dict[str, Any], result: _Result) -> Iterator[str]:
    stated = (
        at(run, "n-shot", result.task),
        at(run, "configs", result.task, "num_fewshot"),
        _setting(run, "num_fewshot", result.task),
    )
    if (shots := next((one for one in stated if one is not None), None)) is not None:
        yield (
            f"{shots}-shot".replace(".0-", "-") if re.fullmatch(r"\d+(\.0)?", str(shots)) else "shots unknown"
        )
    yield result.metric
    if run.get("chat_template"):
        yield "chat template"
    if (version := at(run, "versions", result.task)) not in (None, "N/A"):
        yield f"task version {version}"
    if share := _share_of_items(run, result.task):
        yield share
    arguments = _model_arguments(run)
    yield from (f"{bits}-bit" for bits in (4, 8) if arguments.get(f"load_in_{bits}bit", "").lower() == "true")
    if any(arguments.get(key, "").lower() not in ("", "false", "none") for key in _QUANTIZERS):
        yield "quantized"


def _import_file(
    batch: Batch, path: Path, model: str | None, tasks: list[str], cited: Mapping[str, Any]
) -> None:
    run = read_json(path)
    if not _mapping(run, "results") or not {"config", "versions"} & run.keys():
        fix = "give the results file that lm_eval writes under --output_path, not a samples file"
        raise refuse(path, 1, "results", f"it holds no results of {_HARNESS}", fix)
    source = batch.source({"title": f"A run of {_HARNESS}"} | dict(cited))
    results = list(_results(batch, path, run, _tasks(batch, path, run, tasks)))
    if not results:
        return
    if model and (own := batch.catalog.resolver.resolve(_model_name(run))) and own.model != model:
        batch.notes.append(f"{path} says that it tested {own.model}, but --model {model} was recorded")
    model, variant = (model, None) if model else _model(batch, path, run, source)
    day, scores = _day(batch, path, run), []
    for result in sorted(results, key=lambda result: (result.task, result.metric)):
        given = {
            "model": model,
            "benchmark": _benchmark(batch, path, result, source),
            "value": result.value,
            "stderr": result.stderr,
            "harness": f"{_HARNESS} {run.get('lm_eval_version') or ''}",
            "conditions": ", ".join(filter(None, [*_conditions(run, result), variant])),
            "date": day,
            "items": at(run, "n-samples", result.task, "effective"),
        }
        scores.append(validated(Score, given, str(path), 1))
    # The name comes from the run itself, so another run never replaces this one and a copy adds nothing.
    mark = sha256(repr([day, *sorted((r.task, r.metric, r.value) for r in results)]).encode()).hexdigest()[:6]
    folder = f"data/scores/lm-eval/{model}"
    target = f"{folder}/{day or 'undated'}-{mark}.yaml"
    # Another choice of tasks gives the same run another name.
    for name, earlier in batch.all_previous(ScoreList, folder).items():
        held = [score.model_dump() for score in earlier.scores if name != target]
        if again := [score.benchmark for score in scores if score.model_dump() in held]:
            batch.skipped.append(f"{path}: {batch.places.cited(name)} already has {listed(again, 1)}")
            batch.up_to_date = True
            scores = [score for score in scores if score.benchmark not in again]
    if scores:
        batch.add(target, ScoreList(source=source, scores=scores))


def import_lm_eval(
    batch: Batch, paths: list[Path], *, model: str | None, tasks: list[str], source: Mapping[str, Any]
) -> None:
    model = model and batch.flagged_model(model)
    for path in paths:
        _import_file(batch, path, model, tasks, source)
