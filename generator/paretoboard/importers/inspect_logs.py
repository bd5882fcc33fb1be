"""Inspect's logs. Each holds one model's run, and logs of the same tasks join in one record."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isnan
from pathlib import Path
from typing import Any

from paretoboard.analysis.evals.token_counts import at
from paretoboard.catalog import grouped
from paretoboard.errors import BadDataError, ParetoboardError, did_you_mean
from paretoboard.importers.batch import Batch
from paretoboard.importers.eval_logs import (
    UNNAMED_JUDGE,
    ToolOutput,
    add_run,
    checked_run,
    judge_named,
    remove_uncounted,
    run_source,
    validated_part,
)
from paretoboard.importers.inspect_samples import Sample
from paretoboard.loading.jsonfile import parse_json_values, read_json
from paretoboard.loading.packed import Archive, is_zip, open_archive
from paretoboard.loading.text import decode, refuse
from paretoboard.records.eval import EvalRun, Result
from paretoboard.records.fields import Moment, Text, digest, midnight, slugify

_GRADES = {"c": 1, "yes": 1, "true": 1, "p": 0.5, "i": 0, "n": 0, "no": 0, "false": 0}
_SETTINGS = ("reasoning_effort", "effort", "reasoning_tokens", "temperature", "top_p", "max_tokens")
"""The settings that are published. Others can hold a system prompt or a key."""


class _Scorer(ToolOutput):
    name: Text
    options: Any = None


class _Eval(ToolOutput):
    created: Moment
    task: Text
    task_version: Any = None
    task_args: Any = None
    model: Text
    model_generate_config: dict[str, Any] = {}
    model_roles: Any = None
    packages: dict[str, str] = {}
    scorers: list[_Scorer] = []


class _Plan(ToolOutput):
    steps: Any = None
    config: dict[str, Any] = {}


class _Header(ToolOutput):
    status: str = "started"
    eval: _Eval
    plan: _Plan = _Plan()


def _not_a_log(path: Path) -> BadDataError:
    return refuse(path, 1, "file", "it is not an Inspect log", "give a .eval or .json file from logs/")


def _member(archive: Archive, name: str) -> Any:
    place = f"{archive.path}/{name}"
    return next(parse_json_values(decode(archive.read(name), place), place), (1, None))[1]


def _archived(path: Path) -> Iterator[Any]:
    with open_archive(path) as archive:
        # A run that was killed has only the header with which it started.
        header = next(
            (name for name in ("header.json", "_journal/start.json") if name in archive.sizes), None
        )
        if header is None:
            raise _not_a_log(path)
        yield _member(archive, header)
        for name in archive.sizes:
            if name.startswith("samples/") and name.endswith(".json"):
                yield _member(archive, name)


def _header_and_samples(path: Path) -> tuple[dict[str, Any], Iterator[Any]]:
    """An archive's samples come one at a time, since their transcripts can be large."""
    if is_zip(path):
        samples = _archived(path)
        header = next(samples)
    else:
        header = read_json(path)
        listed = at(header, "samples")
        samples = iter(listed if isinstance(listed, list) else ())
    if not isinstance(at(header, "eval"), dict):
        raise _not_a_log(path)
    return header, samples


def _values(sample: Sample) -> dict[str, Any]:
    """The sample's scores by name. A scorer that gives several has one name for each: `scorer.key`."""
    values: dict[str, Any] = {}
    for name, score in sample.scores.items():
        if isinstance(score.value, dict):
            values |= {f"{name}.{key}": value for key, value in score.value.items()}
        else:
            values[name] = score.value
    return values


def _grade(value: Any, path: Path, place: str) -> float | None:
    """A score from 0 to 1, or None where the scorer gave none."""
    try:
        grade = float("nan" if value is None else _GRADES.get(str(value).lower(), value))
    except (TypeError, ValueError, OverflowError):
        grade = -1
    if grade < 0 or grade > 1:
        fix = "choose with --scorer one that gives C or I, true or false, or 0 to 1"
        raise refuse(path, 1, place, f"{str(value)[:40]!r} is neither a pass nor a fail", fix)
    return None if isnan(grade) else grade


@dataclass(frozen=True)
class _Log:
    path: Path
    header: _Header
    scorer: str
    fingerprint: str
    setup: tuple[str, str | None]
    """The model and its settings."""
    result: Result | None
    """None if no trial counts."""
    uncounted: list[dict[str, Any]]
    judges: set[str]


def _judges(about: _Eval, scorer: str, seen: set[tuple[str, str]]) -> set[str]:
    """The models that the scorer called or, in a log without events, those that it was given."""
    if called := {model for name, model in seen if scorer.startswith(name)}:
        return called
    if not scorer.startswith("model_graded"):
        return set()
    options = next((one.options for one in about.scorers if scorer.startswith(one.name)), None)
    given = at(options, "model") or at(about.model_roles, "grader", "model")
    return {given if isinstance(given, str) else UNNAMED_JUDGE}


def _read(path: Path, wanted: str | None) -> _Log:
    given, listed = _header_and_samples(path)
    header = validated_part(_Header, given, path)
    about, samples, contents = header.eval, [], set()
    graders_seen: set[tuple[str, str]] = set()
    for number, one in enumerate(listed, 1):
        sample = validated_part(Sample, one, path, f"sample {number}")
        contents.add(sample.content)
        usage = sample.usage(about.model, path)
        measures = {"seconds": sample.seconds} | (usage.measures() if usage else {})
        graders_seen |= sample.judges()
        samples.append((sample.without_transcript(), measures))
    if not samples:
        raise refuse(path, 1, "samples", "the log has no samples", "run again without --no-log-samples")
    names = list(dict.fromkeys(name for sample, _ in samples for name in _values(sample)))
    if not names and not all(sample.error for sample, _ in samples):
        raise refuse(path, 1, "scores", "no sample has a score", "score the log with `inspect score` first")
    if wanted and names and wanted not in names:
        fix = did_you_mean(wanted, names) or f"use one of {', '.join(names)}"
        raise refuse(path, 1, "--scorer", f"the log has no score named {wanted!r}", fix)
    scorer = wanted or next(iter(names or [one.name for one in about.scorers]), "none")
    trials, partial, judges = [], 0, _judges(about, scorer, graders_seen)
    for sample, measures in sorted(samples, key=lambda pair: (pair[0].id.zfill(12), pair[0].epoch)):
        grade = _grade(_values(sample).get(scorer), path, f"sample {sample.id} {scorer}")
        partial += grade not in (None, 0, 1)
        trial = {"task": sample.id, "repeat": sample.epoch, "outcome": sample.outcome(grade)}
        judged = bool(judges) and grade is not None and not sample.error
        trials.append(trial | {"judged": judged, "uncounted": sample.uncounted(grade)} | measures)
    config = about.model_generate_config | header.plan.config
    settings = (f"{key.replace('_', ' ')} {config[key]}" for key in _SETTINGS if config.get(key) is not None)
    variant = ", ".join(settings) or None
    provider, _, model = about.model.partition("/")
    notes = [f"Trials with partial credit count as failures ({partial:,} of them)."] if partial else []
    notes += [] if header.status == "success" else ["The run stopped early."]
    version = about.packages.get("inspect_ai", "")
    result = {
        "model": about.model,
        "id": model or None,
        "provider": slugify(provider) if model else None,
        "variant": variant,
        "harness": f"Inspect {version}",
        "date": about.created,
        "started": about.created,
        "note": " ".join(notes) or None,
        "trials": trials,
    }
    graders = [[one.name, one.options] for one in about.scorers]
    suite = [about.task, about.task_version, about.task_args, header.plan.steps, graders, scorer]
    uncounted = remove_uncounted(result)
    counted = validated_part(Result, result, path) if result["trials"] else None
    fingerprint = digest([*suite, sorted(contents)])
    return _Log(path, header, scorer, fingerprint, (about.model, variant), counted, uncounted, judges)


def _joined(batch: Batch, earlier: EvalRun | None, logs: list[_Log]) -> dict[str, Any]:
    """The newest result of each model with the same settings. A log with no counted trial replaces none."""
    results = {(result.model, result.variant): result for result in (earlier.results if earlier else [])}
    saved = [one.model_dump() for one in (earlier.uncounted if earlier else [])]
    uncounted = grouped(saved, lambda one: (one["model"], one["variant"]))
    judges = set(earlier.judge.model.split(", ") if earlier and earlier.judge else [])
    for key, same in grouped(logs, lambda log: log.setup).items():
        *older, newest = sorted(same, key=lambda log: (bool(log.result), log.header.eval.created))
        kept, made = results.get(key), newest.header.eval.created
        if kept and (not newest.result or (kept.started or midnight(kept.date or batch.today)) > made):
            older.append(newest)
        else:
            results |= {key: newest.result} if newest.result else {}
            uncounted[key] = newest.uncounted
            judges |= newest.judges
        for log in older:
            why = "a later log has the same model, settings and tasks" if log.result else "no trial counts"
            batch.skipped.append(f"{log.path}: {why}")
    return {
        "date": max((result.date or batch.today for result in results.values()), default=None),
        "judge": judge_named(judges),
        "uncounted": [one for key in sorted(uncounted, key=str) for one in uncounted[key]],
        "results": [results[key].model_dump() for key in sorted(results, key=str)],
    }


def import_inspect(
    batch: Batch, paths: list[Path], given_suite: str | None, url: str | None, scorer: str | None
) -> None:
    source = run_source(batch, "Inspect", url)
    read = [_read(path, scorer) for path in paths]
    for fingerprint, logs in grouped(read, lambda log: log.fingerprint).items():
        task = logs[0].header.eval.task.rpartition("/")[2]
        suite = given_suite or slugify(task)
        path = f"data/evals/{suite[:80].rstrip('-._')}-{fingerprint[:6]}.yaml"
        earlier = batch.previous(EvalRun, path)
        if earlier and earlier.source.url != source.url:
            raise ParetoboardError(
                f"{batch.places.cited(path)} has these tasks from another source;"
                " give the same --source-url, or another --suite"
            )
        record = {
            "source": source,
            "suite": suite,
            "fingerprint": fingerprint,
            "conditions": f"scorer {logs[0].scorer}; times include tools and scoring",
            **_joined(batch, earlier, logs),
        }
        add_run(batch, path, checked_run(record, logs[0].path))
