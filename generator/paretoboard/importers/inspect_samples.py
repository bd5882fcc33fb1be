"""One sample of an Inspect log, and what it says of its trial."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

from paretoboard.analysis.evals.refusals import NO_VERDICT, why_uncounted
from paretoboard.analysis.evals.token_counts import at
from paretoboard.importers.eval_logs import ToolOutput, cost_fields, token_counts, validated_part
from paretoboard.records.eval import Outcome
from paretoboard.records.fields import Count, Number, Text, Whole, digest

_ANY_SCORER = ""


class _Usage(ToolOutput):
    input_tokens: Whole = 0
    output_tokens: Whole = 0
    total_tokens: Whole = 0
    input_tokens_cache_read: Whole = 0
    input_tokens_cache_write: Whole = 0
    reasoning_tokens: Whole = 0
    total_cost: Number | None = None

    def measures(self) -> dict[str, Any]:
        return cost_fields(self.total_cost, "estimated") | token_counts(self.model_dump())

    @classmethod
    def total(cls, calls: list[Self]) -> Self:
        parts = {key: [getattr(call, key) for call in calls] for key in cls.model_fields}
        return cls(**{key: sum(values) for key, values in parts.items() if None not in values})


class _Choice(ToolOutput):
    stop_reason: str | None = None


class _Output(ToolOutput):
    choices: list[_Choice] = []
    usage: _Usage | None = None


class _Event(ToolOutput):
    event: str = ""
    type: Any = None
    name: Any = None
    action: Any = None
    id: Any = None
    parent_id: Any = None
    span_id: Any = None
    model: Any = None
    role: Any = None
    cache: Any = None
    output: Any = None


def _calls(events: list[_Event]) -> Iterator[tuple[_Event, str | None]]:
    """Each call of a model, and the scorer that made it, if one did. Older logs mark steps, not spans."""
    spans: dict[str, str] = {}
    step = None
    for event in events:
        scorer = {"scorer": str(event.name or _ANY_SCORER), "scorers": _ANY_SCORER}.get(str(event.type))
        if event.event == "span_begin" and (scorer is not None or str(event.parent_id) in spans):
            spans[str(event.id)] = scorer or spans.get(str(event.parent_id), _ANY_SCORER)
        elif event.event == "step" and scorer is not None:
            step = scorer if event.action == "begin" else None
        elif event.event == "model":
            made_by = spans.get(str(event.span_id), step)
            yield event, _ANY_SCORER if made_by is None and event.role == "grader" else made_by


class _Score(ToolOutput):
    value: Any = None


class Sample(ToolOutput):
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
        calls = [(call, scorer is not None) for call, scorer in _calls(self.events) if call.model == model]
        if not any(grades for _, grades in calls):
            return self.model_usage.get(model)
        outputs = (call.output or {} for call, grades in calls if not grades and call.cache != "read")
        own = [
            usage
            for one in outputs
            if (usage := validated_part(_Output, one, path, f"sample {self.id}").usage)
        ]
        return _Usage.total(own) if own else None

    def judges(self) -> set[tuple[str, str]]:
        """Each scorer that called a model, with that model."""
        return {(scorer, str(call.model)) for call, scorer in _calls(self.events) if scorer is not None}

    def without_transcript(self) -> Self:
        """Transcripts can be large. Only the events that mark a scorer's work are kept."""
        events = [event for event in self.events if event.type in ("scorer", "scorers")]
        return self.model_copy(update={"events": events, "input": ""})

    def uncounted(self, grade: float | None) -> str | None:
        """Why it says nothing of the model."""
        reached_scoring = any(event.type in ("scorer", "scorers") for event in self.events)
        if grade is None and (reached_scoring if self.error else not self.limit):
            return NO_VERDICT
        return why_uncounted(str(at(self.error, "message") or self.error)) if self.error else None

    def outcome(self, grade: float | None) -> Outcome:
        if self.error:
            return "error"
        if grade == 1:
            return "pass"
        cut = any(choice.stop_reason in ("max_tokens", "model_length") for choice in self.output.choices)
        return "truncated" if cut or self.limit else "fail"
