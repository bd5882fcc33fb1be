"""Inspect's logs. Each holds one model's run, and logs of the same tasks join in one record."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isnan
from pathlib import Path
from typing import Any, Self

from paretoboard.catalog import grouped
from paretoboard.errors import ParetoboardError, did_you_mean
from paretoboard.importers.batch import Batch
from paretoboard.importers.eval_logs import Foreign, Labels, add_run, costed, digest, generated, parsed
from paretoboard.importers.inspect_archive import read_log
from paretoboard.loading.text import refuse
from paretoboard.records.eval import EvalRun, Outcome, Result
from paretoboard.records.fields import Count, Moment, Number, Text, Whole, slugify

_GRADES = {"c": 1, "yes": 1, "true": 1, "p": 0.5, "i": 0, "n": 0, "no": 0, "false": 0}
_SETTINGS = ("reasoning_effort", "effort", "reasoning_tokens", "temperature", "top_p", "max_tokens")
"""The settings that are published. Others can hold a system prompt or a key."""


class _Scorer(Foreign):
    name: Text
    options: Any = None


class _Eval(Foreign):
    created: Moment
    task: Text
    task_version: Any = None
    task_args: Any = None
    model: Text
    model_generate_config: dict[str, Any] = {}
    packages: dict[str, str] = {}
    scorers: list[_Scorer] = []


class _Plan(Foreign):
    steps: Any = None
    config: dict[str, Any] = {}


class _Header(Foreign):
    status: str = "started"
    eval: _Eval
    plan: _Plan = _Plan()


class _Usage(Foreign):
    input_tokens: Whole = 0
    output_tokens: Whole = 0
    total_tokens: Whole = 0
    input_tokens_cache_read: Whole = 0
    input_tokens_cache_write: Whole = 0
    reasoning_tokens: Whole = 0
    total_cost: Number | None = None

    def measures(self) -> dict[str, Any]:
        whole = self.input_tokens + self.input_tokens_cache_read + self.input_tokens_cache_write
        # Older logs count cached input within input_tokens for some providers, and the total tells which.
        rest = self.total_tokens - self.output_tokens
        within = whole > rest or (whole < rest and rest == self.input_tokens + self.reasoning_tokens)
        read = self.input_tokens if within else whole
        return costed(self.total_cost, "estimated") | {
            "input_tokens": read,
            "cached_tokens": self.input_tokens_cache_read or None,
            "output_tokens": generated(self.output_tokens, self.reasoning_tokens, self.total_tokens - read),
            "reasoning_tokens": self.reasoning_tokens or None,
        }

    @classmethod
    def total(cls, calls: list[Self]) -> Self:
        parts = {key: [getattr(call, key) for call in calls] for key in cls.model_fields}
        return cls(**{key: sum(values) for key, values in parts.items() if None not in values})


class _Choice(Foreign):
    stop_reason: str | None = None


class _Output(Foreign):
    choices: list[_Choice] = []
    usage: _Usage | None = None


class _Event(Foreign):
    event: str = ""
    type: Any = None
    action: Any = None
    id: Any = None
    parent_id: Any = None
    span_id: Any = None
    model: Any = None
    role: Any = None
    cache: Any = None
    output: Any = None


def _calls(events: list[_Event]) -> Iterator[tuple[_Event, bool]]:
    """Each call of a model, and whether a scorer made it. Older logs mark steps in place of spans."""
    spans, in_step = set(), False
    for event in events:
        scores = event.type in ("scorer", "scorers")
        if event.event == "span_begin" and (scores or str(event.parent_id) in spans):
            spans.add(str(event.id))
        elif event.event == "step" and scores:
            in_step = event.action == "begin"
        elif event.event == "model":
            yield event, in_step or str(event.span_id) in spans or event.role == "grader"


class _Score(Foreign):
    value: Any = None


class _Sample(Foreign):
    id: Text
    epoch: Count = 1
    input: str | list[dict[str, Any]] = ""
    choices: list[str] = []
    target: Any = None
    output: _Output = _Output()
    scores: dict[str, _Score] = {}
    error: Any = None
    limit: Any = None
    events: list[_Event] = []
    model_usage: dict[str, _Usage] = {}
    total_time: Number | None = None
    working_time: Number | None = None

    @property
    def content(self) -> str:
        """What makes the task, without what differs between runs: messages' ids and the order of choices."""
        text = self.input if isinstance(self.input, str) else [part.get("content") for part in self.input]
        return digest([self.id, text, sorted(self.choices) or self.target])

    @property
    def seconds(self) -> float | None:
        cached = any(call.cache == "read" for call, _ in _calls(self.events))
        return None if cached else self.working_time or self.total_time

    def usage(self, model: str, path: Path) -> _Usage | None:
        """What the model used to answer. The log's own sum has its work as a grader too."""
        calls = [(call, grades) for call, grades in _calls(self.events) if call.model == model]
        if not any(grades for _, grades in calls):
            return self.model_usage.get(model)
        outputs = (call.output or {} for call, grades in calls if not grades and call.cache != "read")
        own = [usage for one in outputs if (usage := parsed(_Output, one, path, f"sample {self.id}").usage)]
        return _Usage.total(own) if own else None

    def outcome(self, grade: float | None) -> Outcome:
        if self.error or (grade is None and not self.limit):
            return "error"
        if grade == 1:
            return "pass"
        cut = any(choice.stop_reason in ("max_tokens", "model_length") for choice in self.output.choices)
        return "truncated" if cut or self.limit else "fail"


def _values(sample: _Sample) -> dict[str, Any]:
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
    result: Result


def _read(path: Path, wanted: str | None) -> _Log:
    given, listed = read_log(path)
    header = parsed(_Header, given, path)
    about, samples, contents = header.eval, [], set()
    for number, one in enumerate(listed, 1):
        sample = parsed(_Sample, one, path, f"sample {number}")
        contents.add(sample.content)
        usage = sample.usage(about.model, path)
        measures = {"seconds": sample.seconds} | (usage.measures() if usage else {})
        samples.append((sample.model_copy(update={"events": [], "input": ""}), measures))
    if not samples:
        raise refuse(path, 1, "samples", "the log has no samples", "run again without --no-log-samples")
    names = list(dict.fromkeys(name for sample, _ in samples for name in _values(sample)))
    if not names and not all(sample.error for sample, _ in samples):
        raise refuse(path, 1, "scores", "no sample has a score", "score the log with `inspect score` first")
    if wanted and names and wanted not in names:
        fix = did_you_mean(wanted, names) or f"use one of {', '.join(names)}"
        raise refuse(path, 1, "--scorer", f"the log has no score named {wanted!r}", fix)
    scorer = wanted or next(iter(names or [one.name for one in about.scorers]), "none")
    trials, partial = [], 0
    for sample, measures in sorted(samples, key=lambda pair: (pair[0].id.zfill(12), pair[0].epoch)):
        grade = _grade(_values(sample).get(scorer), path, f"sample {sample.id} {scorer}")
        partial += grade not in (None, 0, 1)
        trial = {"task": sample.id, "repeat": sample.epoch, "outcome": sample.outcome(grade)}
        trials.append(trial | measures)
    config = about.model_generate_config | header.plan.config
    settings = (f"{key.replace('_', ' ')} {config[key]}" for key in _SETTINGS if config.get(key) is not None)
    provider, _, model = about.model.partition("/")
    notes = [f"Trials with partial credit count as failures ({partial:,} of them)."] if partial else []
    notes += [] if header.status == "success" else ["The run stopped early."]
    version = about.packages.get("inspect_ai", "")
    result = {
        "model": about.model,
        "id": model or None,
        "provider": slugify(provider) if model else None,
        "variant": ", ".join(settings) or None,
        "harness": f"Inspect {version}",
        "date": about.created,
        "note": " ".join(notes) or None,
        "trials": trials,
    }
    graders = [[one.name, one.options] for one in about.scorers]
    suite = [about.task, about.task_version, about.task_args, header.plan.steps, graders, scorer]
    return _Log(path, header, scorer, digest([*suite, sorted(contents)]), parsed(Result, result, path))


def _joined(batch: Batch, earlier: list[Result], logs: list[_Log]) -> list[Result]:
    """The newest result of each model with the same settings."""
    results = {(result.model, result.variant): result for result in earlier}
    for key, same in grouped(logs, lambda log: (log.result.model, log.result.variant)).items():
        *older, newest = sorted(same, key=lambda log: log.header.eval.created)
        if key in results and (results[key].date or batch.today) > newest.header.eval.created.date():
            older.append(newest)
        else:
            results[key] = newest.result
        batch.skipped += [f"{log.path}: a later log has the same model, settings and tasks" for log in older]
    return [results[key] for key in sorted(results, key=str)]


def import_inspect(batch: Batch, paths: list[Path], labels: Labels, scorer: str | None) -> None:
    read = [_read(path, scorer) for path in paths]
    for fingerprint, logs in grouped(read, lambda log: log.fingerprint).items():
        task = logs[0].header.eval.task.rpartition("/")[2]
        suite, source = labels.suite or slugify(task), labels.source("Inspect", batch.today)
        path = f"data/evals/{suite[:80].rstrip('-._')}-{fingerprint[:6]}.yaml"
        earlier = batch.previous(path)
        if isinstance(earlier, EvalRun) and earlier.source.url != source.url:
            raise ParetoboardError(
                f"{path} has these tasks from another source; give the same --source-url, or another --suite"
            )
        results = _joined(batch, earlier.results if isinstance(earlier, EvalRun) else [], logs)
        record = {
            "source": source,
            "suite": suite,
            "fingerprint": fingerprint,
            "date": max(result.date or batch.today for result in results),
            "conditions": f"scorer {logs[0].scorer}; times include tools and scoring",
            "results": [result.model_dump() for result in results],
        }
        add_run(batch, path, parsed(EvalRun, record, logs[0].path))
