"""The tokens that a model's measured traffic would take on another model, or at another effort."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from paretoboard.analysis.prices.cost import PRESETS, Usage
from paretoboard.analysis.tokens.measurements import ANSWERS
from paretoboard.analysis.tokens.use import TokenUse
from paretoboard.catalog import grouped
from paretoboard.records.tokens import Work
from paretoboard.switching.billing import Load, Spend

End = Literal["value", "low", "high"]
_AGENT_CACHE_SHARE, _AGENT_LENGTH = 0.5, 15_000
_PROBLEM_OUTPUT = 4 * ANSWERS["problem"]
_TOO_SHORT_TO_REASON = 100


@dataclass(frozen=True)
class Part:
    """The requests of about one length that can wait, or those that cannot."""

    usage: Usage
    requests: float
    length: float


def _sum(loads: list[Load], key: str) -> int:
    return int(sum(getattr(load.usage, key) for load in loads))


def _per_request(spend: Spend, key: str) -> float | None:
    counted = [load for load in spend.loads if load.requests]
    return _sum(counted, key) / sum(load.requests or 0 for load in counted) if counted else None


def guess_work(spend: Spend) -> Work:
    """An agent sends a long conversation again at each turn, and so mostly reads the cache."""
    mostly_cached = _sum(spend.loads, "cached") > _AGENT_CACHE_SHARE * _sum(spend.loads, "input")
    if mostly_cached and (_per_request(spend, "input") or _AGENT_LENGTH) >= _AGENT_LENGTH:
        return "agent"
    return "problem" if (_per_request(spend, "output") or 0) > _PROBLEM_OUTPUT else "chat"


def shows_no_reasoning(spend: Spend) -> bool:
    """Whether replies are too short to hold any. A count of 0 proves nothing: some hosts always send that."""
    return (_per_request(spend, "output") or _TOO_SHORT_TO_REASON) < _TOO_SHORT_TO_REASON


@dataclass(frozen=True)
class Traffic:
    use: TokenUse
    """That of the model in use, at the effort and for the work that are assumed."""
    parts: list[Part]
    longest: float
    summed: bool
    """Whether the lengths are means, which hide the requests that pass a tier's threshold."""

    @classmethod
    def of(cls, spend: Spend, use: TokenUse) -> "Traffic":
        """Reasoning or requests that an export does not count follow from the model's typical reply."""
        reply = ANSWERS[use.work] * use.tokenizer_ratio + use.reasoning.value
        most = PRESETS["coding-agent" if use.work == "agent" else "retrieval"].input
        parts = []
        alike = grouped(spend.loads, lambda it: (it.usage.batch, it.band, bool(it.requests)))
        for (batch, _, counted), own in alike.items():
            sent, made = _sum(own, "input"), _sum(own, "output")
            thought = _sum(own, "reasoning") or int(made * use.reasoning.value / reply)
            written = _sum(own, "cache_write")
            usage = Usage(
                sent, made, _sum(own, "cached"), written, thought, batch, _sum(own, "cache_write_1h")
            )
            if counted:
                requests = float(sum(it.requests or 0 for it in own))
            else:
                requests = sent / own[0].length if own[0].length else max(made / reply, sent / most)
            parts.append(Part(usage, requests or 1, sent / (requests or 1)))
        longest = max(*(it.longest for it in spend.loads), *(it.length for it in parts))
        return cls(use, parts, longest, any(it.layout.row == "sum" for it in spend.loads))

    @property
    def requests(self) -> float:
        return sum(part.requests for part in self.parts)

    def _reasoning(self, part: Part, new: float) -> float:
        """What is typical for a request, or more if the model in use reasons more than is typical for it."""
        old = self.use.reasoning.value
        return new * max(part.requests, float(part.usage.reasoning) / old if old else 0)

    def on(self, other: TokenUse, end: End = "value") -> Iterator[Part]:
        """The same work on another model or effort, at its estimate or at an end of its range."""
        turns = getattr(other.turns, end) / self.use.turns.value
        text = other.tokenizer_ratio / self.use.tokenizer_ratio
        spread = 2 if self.summed and end == "high" else 1
        for part in self.parts:
            old, scale = part.usage, turns * text
            fresh, cached, written, for_an_hour = (
                int(scale * float(count))
                for count in (old.billed["input"], old.cached, old.cache_write, old.cache_write_1h)
            )
            sent = fresh + cached + written + for_an_hour
            thought = int(turns * self._reasoning(part, getattr(other.reasoning, end)))
            made = int(scale * float(old.output - old.reasoning)) + thought
            # What is read from a cache was once written, though a seller who charges nothing counts none.
            written = written if written or for_an_hour else min(fresh, cached)
            usage = Usage(sent, made, cached, written, thought, old.batch, for_an_hour)
            yield Part(usage, part.requests * turns, part.length * text * spread)
