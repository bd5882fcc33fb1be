"""`paretoboard probe`: streamed requests, one at a time, and the record of how fast they came."""

import json
import secrets
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from statistics import median, median_low, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from paretoboard import clock
from paretoboard.errors import ParetoboardError
from paretoboard.formats import counted
from paretoboard.project import Project
from paretoboard.records.fields import slugify
from paretoboard.records.source import RunSource
from paretoboard.records.speed import Speed, SpeedList
from paretoboard.runner.console import dollars, printable, progress_bar, say
from paretoboard.runner.costs import paid_cost
from paretoboard.runner.dispatch import Sender
from paretoboard.runner.estimates import Prices
from paretoboard.runner.job_sets import JobSet, token_limit, with_extra_body
from paretoboard.runner.journal import Attempt, Job, Journal
from paretoboard.runner.publishing import check_place, check_project, save_record
from paretoboard.runner.replies import Pace

PROMPT = (
    "Request {nonce}. Write an essay of 2,000 words, in plain prose, on how a harbour town changed over two"
    " centuries. Cover its fishing, trade, railway, schools and tourists, and start at once."
)
"""The random part comes first, since a prompt cache matches from the start."""
FEWEST_FOR_QUARTILES = 4
_SIZES = ("input_tokens", "output_tokens", "reasoning_tokens")


@dataclass(frozen=True)
class Probe(JobSet):
    model: str
    host: str
    """Who serves the model, which behind a gateway is not whose API it is."""
    repeats: int
    max_tokens: int
    extra_body: dict[str, Any] = field(default_factory=dict)

    @property
    def gateway(self) -> str | None:
        return "openrouter" if self.options.endpoint.provider == "openrouter" else None

    @cached_property
    def jobs(self) -> list[Job]:
        return [Job(self.model, "essay", repeat) for repeat in range(1, self.repeats + 1)]

    def body(self, job: Job, turns: list[Attempt]) -> dict[str, Any]:
        messages = [{"role": "user", "content": PROMPT.format(nonce=secrets.token_hex(8))}]
        given = {"stream": True, "stream_options": {"include_usage": True}, "max_tokens": self.max_tokens}
        if self.gateway and self.host != self.gateway:
            given["provider"] = {"only": [self.host], "allow_fallbacks": False}
        return {"model": job.model, "messages": messages} | with_extra_body(given, self.extra_body)

    def review(self, attempt: Attempt) -> Attempt:
        if attempt.error or attempt.pace:
            return attempt
        hint = "reasoning may have used up --max-tokens" if attempt.truncated else ""
        return attempt.model_copy(update={"error": "no token was streamed", "detail": hint})


def _spread(key: str, values: list[float]) -> dict[str, float]:
    figures = {key: median(values)} if values else {}
    if len(values) >= FEWEST_FOR_QUARTILES:
        figures[f"{key}_low"], _, figures[f"{key}_high"] = quantiles(values, method="inclusive")
    return {name: float(f"{value:.4g}") for name, value in figures.items()}


def _size(counts: list[int | None]) -> int | None:
    known = [count for count in counts if count]
    return median_low(known) if known else None


def _remarks(answers: list[Attempt], failed: list[Attempt], paces: list[Pace]) -> list[str]:
    said = [f"Failed: {count} × {kind}." for kind, count in Counter(one.error for one in failed).items()]
    uncounted = sum(not one.output_tokens for one in answers)
    gaps = {
        "had no token count in `usage`, so no tokens/s": uncounted,
        "came in one piece, so no tokens/s": sum(not pace.tokens_per_s for pace in paces) - uncounted,
        "ended while still reasoning": sum(pace.first_answer is None for pace in paces),
    }
    said += [f"{count} of {len(answers)} replies {what}." for what, count in gaps.items() if count]
    if hosts := sorted({one.provider for one in answers if one.provider}):
        said.append(f"Served by {', '.join(hosts)[:500]}.")
    return said


def _speed(probe: Probe, answers: list[Attempt], failed: list[Attempt]) -> Speed:
    paces = [one.pace for one in answers if one.pace]
    # Replies that never began their answer are the slowest, so a median without them would flatter.
    begun = [pace.first_answer * 1000 for pace in paces if pace.first_answer]
    to_answer = _spread("ms", begun).get("ms") if len(begun) == len(paces) else None
    row = {
        "id": probe.model,
        "provider": probe.host,
        **_spread("tokens_per_s", [pace.tokens_per_s for pace in paces if pace.tokens_per_s]),
        **_spread("first_token_ms", [pace.first_token * 1000 for pace in paces]),
        "first_answer_token_ms": to_answer,
        "requests": len(answers),
        "failures": len(failed),
        **{key: _size([getattr(one, key) for one in answers]) for key in _SIZES},
        "note": " ".join(_remarks(answers, failed, paces)) or None,
    }
    return Speed.model_validate(row)


def _sheet(probe: Probe, speed: Speed) -> SpeedList:
    endpoint, today = probe.options.endpoint, clock.today()
    limit = token_limit(probe.body(probe.jobs[0], []))
    extra = endpoint.hide_key(json.dumps(probe.extra_body))[:1000]
    settings = f" Settings: {extra}" if probe.extra_body else ""
    return SpeedList(
        source=RunSource(title="Own probe", own_run=True, checked=today),
        method="probe",
        date=today,
        gateway=probe.gateway,
        throughput="after-first-token",
        prompt=f"paretoboard essay, {f'up to {limit} tokens' if limit else 'unlimited'}",
        note=f"Measured by `paretoboard probe`, one request at a time, network included.{settings}",
        speeds=[speed],
    )


def _free_path(project: Project, probe: Probe) -> str:
    stem = f"data/speed/{probe.host}/{clock.today()}-{slugify(probe.model)[:100]}"
    path, number = f"{stem}.yaml", 1
    while (project.root / path).exists():
        number += 1
        path = f"{stem}-{number}.yaml"
    return path


def _summary(speed: Speed) -> str:
    figures = {
        "Output tokens/s": speed.tokens_per_s,
        "First token, ms": speed.first_token_ms,
        "First answer token, ms": speed.first_answer_token_ms,
    }
    lines = [f"{name:<24}{'unknown' if value is None else f'{value:,g}'}" for name, value in figures.items()]
    lines.append(f"Medians of {counted(speed.requests or 0, 'request')}. {speed.note or ''}")
    return printable("\n".join(lines))


def probe_speed(project: Project, probe: Probe) -> None:
    check_project(project)
    check_place(project, _free_path(project, probe), "probe")
    prices = Prices(project, probe.options.provider, clock.now())
    say(f"{probe.model}: {counted(probe.repeats, 'request')}, at {probe.options.endpoint.url}")
    # A speed holds for its moment, so nothing is kept to resume from.
    with (
        TemporaryDirectory() as folder,
        closing(Sender(probe.options, prices)) as sender,
        progress_bar(probe.repeats) as bar,
    ):
        journal = Journal(Path(folder, "probe.jsonl"))
        stop = sender.send(probe, journal, probe.jobs, bar)
    # A refusal of our account or our request is no failure of the host.
    endings = [attempt for attempt in journal if attempt.last and attempt.remedy != "skip"]
    skipped = (attempt for attempt in journal if attempt.last and attempt.remedy == "skip")
    refusals = (f"{probe.model} was refused ({one.complaint})" for one in skipped)
    answers, failed = [one for one in endings if not one.error], [one for one in endings if one.error]
    if answers:
        speed, path = _speed(probe, answers, failed), _free_path(project, probe)
        print(_summary(speed).rstrip())
        print(f"{save_record(project, path, _sheet(probe, speed), 'probe')}: {path}")
    prices.estimate(journal)
    say(f"Cost: {dollars(paid_cost(journal).cost)}")
    if reason := (stop and stop.reason) or sender.dropped.get(probe.model) or next(refusals, None):
        raise ParetoboardError(f"stopped: {printable(reason)}")
    if not answers:
        cause = printable(failed[-1].complaint)
        raise ParetoboardError(f"every request failed ({cause}), so nothing is written; check the endpoint")
