"""What a bill needs to know of each model at each of its efforts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from statistics import median
from typing import get_args

from paretoboard.analysis.efforts import level
from paretoboard.analysis.scores import place_of_effort
from paretoboard.analysis.tokens.effects import Effects, Estimate, Prior, Setting
from paretoboard.analysis.tokens.measurements import (
    ANSWERS,
    Measurement,
    measurements,
    reasoning_models,
    tokenizers,
)
from paretoboard.catalog import Catalog, grouped
from paretoboard.records.tokens import Tokenizer, Work

WORKS: tuple[Work, ...] = get_args(Work)
WORK_NAMES = {"chat": "short prompts", "problem": "hard problems", "agent": "an agent's turns"}
# Rounded from the fit to the bundled records, for a project that has few of its own.
_TASK = Prior({"problem": 17_000, "agent": 60_000}, (1.5, 1.6, 1.7, 1.6, 1.4, 1.6))
_CHAT = Prior({"chat": 1_600}, (1.1, 1.2, 1.2, 1.2, 1.4, 1.3))
_CHAT_REASONING = Prior({"chat": 800}, (1.5, 1.5, 1.7, 1.5, 1.4, 1.5))
_TURNS = Prior({"agent": 70}, (1, 1.4, 1.3, 1.3, 1.3, 1.5))
_TOKENS_A_TURN = 800
_LEAST_REASONING = 0.1
"""As a share of the output, however short that is."""
_NONE, _ONCE = Estimate(0, 0, 0), Estimate(1, 1, 1)


@dataclass(frozen=True)
class TokenUse:
    """Of one model, at one effort, for one kind of work."""

    model: str
    effort: str | None
    """None for the model as it runs when no effort is stated."""
    work: Work
    output: Estimate
    """For a whole task, with the answer and the reasoning, in the model's own tokens."""
    reasoning: Estimate
    """For one request, on top of its visible answer, in the model's own tokens. An agent's is one turn."""
    turns: Estimate
    """An agent's turns, over those of a typical model at `medium`. 1 for other work."""
    tokenizer: Tokenizer | None
    evidence: tuple[Measurement, ...]
    """The model's measurements that this rests on. With none, it is from the effort alone."""

    @property
    def tokenizer_ratio(self) -> float:
        return self.tokenizer.ratio if self.tokenizer else 1

    @property
    def measured(self) -> bool:
        """Whether a source measured this very effort and kind of work."""
        return any((one.effort, one.work) == (self.effort, self.work) for one in self.evidence)


def _reasoning(output: float, answer: float) -> float:
    return max(output - answer, _LEAST_REASONING * output)


def _chat_reasoning(one: Measurement) -> float:
    return _reasoning(one.output, ANSWERS["chat"] if one.reasoning is None else one.output - one.reasoning)


class _Fits:
    def __init__(self, measured: list[Measurement]) -> None:
        # How much a model writes on hard tasks says nothing of short chat, so that is fitted apart.
        chat = [one for one in measured if one.work == "chat"]
        self.task = Effects([(one, one.output) for one in measured if one.work != "chat"], _TASK)
        self.chat = Effects([(one, one.output) for one in chat], _CHAT)
        # In chat the answer's length varies as much as the reasoning's, so a difference would not do.
        thought = [(one, _chat_reasoning(one)) for one in chat if one.effort != "none"]
        self.chat_reasoning = Effects(thought, _CHAT_REASONING)
        turns = [(one, one.turns) for one in measured if one.work == "agent" and one.turns]
        self.turns = Effects(turns, _TURNS)
        self.usual_turns = self.turns.estimates(None, [("medium", "agent")])[0].value
        # Few sources count turns, and their tasks are not of the average length.
        a_turn = [one.output / count for one, count in turns if one.effort == "high" and not one.from_eval]
        typical = self.task.typical["agent"] / self.turns.typical["agent"]
        self.turn_scale = median(a_turn or [_TOKENS_A_TURN]) / typical

    def of(self, model: str, efforts: list[str | None], ratio: float) -> Iterator[list[tuple[Estimate, ...]]]:
        """For each kind of work, each effort's output, reasoning and turns."""

        def fitted(effects: Effects, work: Work) -> list[Estimate]:
            settings: list[Setting] = [(effort, work) for effort in efforts]
            return effects.estimates(model, settings)

        chat = zip(fitted(self.chat, "chat"), fitted(self.chat_reasoning, "chat"), strict=True)
        yield [(output, reasoning, _ONCE) for output, reasoning in chat]
        yield [
            (output, Estimate(*(_reasoning(end, ratio * ANSWERS["problem"]) for end in output)), _ONCE)
            for output in fitted(self.task, "problem")
        ]
        agent = zip(fitted(self.task, "agent"), fitted(self.turns, "agent"), strict=True)
        yield [(output, *self._by_turn(output, turns, ratio)) for output, turns in agent]

    def _by_turn(self, output: Estimate, turns: Estimate, ratio: float) -> tuple[Estimate, Estimate]:
        """The low ends of the two together give the low end of the task's output, and so do the high."""
        value, low, high = (
            _reasoning(self.turn_scale * tokens / count, ratio * ANSWERS["agent"])
            for tokens, count in zip(output, turns, strict=True)
        )
        relative = Estimate(*(count / self.usual_turns for count in turns))
        return Estimate(value, min(low, value), max(high, value)), relative


def token_use(
    catalog: Catalog, measured: list[Measurement] | None = None, only: Mapping[str, str | None] | None = None
) -> list[TokenUse]:
    """For every model: with no effort stated, and at each effort at which it has a score or a count.

    `only` names models and an effort for each instead. One with no record is taken to be typical.
    """
    measured = measurements(catalog) if measured is None else measured
    reasons, families = reasoning_models(catalog, measured), tokenizers(catalog)
    fits = _Fits([replace(one, effort="none") if reasons[one.model] is False else one for one in measured])
    by_model, found = grouped(measured, lambda one: one.model), []
    for model in only or catalog.models:
        own, tokenizer = by_model.get(model, []), families.get(model)
        stated = {level(one.effort) for one in catalog.scores_by_model.get(model, ())}
        stated |= {one.effort for one in own}
        efforts = [None, *sorted(filter(None, stated), key=lambda it: (place_of_effort(it), it))]
        efforts = [only[model]] if only else efforts
        fitted_at: list[str | None] = [
            "none" if reasons.get(model) is False else effort for effort in efforts
        ]
        by_work = fits.of(model, fitted_at, tokenizer.ratio if tokenizer else 1)
        for work, estimates in zip(WORKS, by_work, strict=True):
            evidence = tuple(one for one in own if (one.work == "chat") == (work == "chat"))
            for effort, at, (output, reasoning, turns) in zip(efforts, fitted_at, estimates, strict=True):
                thought = (
                    _NONE if at == "none" else reasoning if reasons.get(model) else reasoning._replace(low=0)
                )
                found.append(TokenUse(model, effort, work, output, thought, turns, tokenizer, evidence))
    return found
