"""The stop at `--max-cost`. A price is known only after a request, so room is set aside before it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal

from paretoboard.runner.console import dollars
from paretoboard.runner.journal import Attempt

_UNBOUNDED = Decimal("Infinity")


@dataclass(frozen=True)
class Ceiling:
    """The most that one request to a model can cost at its listed prices."""

    usd: Decimal
    stated: bool
    """Whether the request limits its output. If not, the figure is for the longest that the model writes."""


class Budget:
    def __init__(
        self, limit: Decimal | None, attempts: Iterable[Attempt], ceilings: Mapping[str, Ceiling]
    ) -> None:
        self.limit = limit
        self.elsewhere = Decimal(0)
        """What other work under the same limit has committed."""
        self.in_flight: Counter[str] = Counter()
        self._ceilings = ceilings
        self._spent = Decimal(0)
        self._dearest: dict[str, Decimal] = {}
        self._unknown: Counter[str] = Counter()
        for attempt in attempts:
            self.count(attempt)

    def count(self, attempt: Attempt) -> None:
        model = attempt.job.model
        # A cost of zero says nothing of what the next request will cost.
        if attempt.spent:
            self._spent += attempt.spent
            self._dearest[model] = max(attempt.spent, self._dearest.get(model, Decimal(0)))
        elif attempt.spent is None and not attempt.refused:
            self._unknown[model] += 1

    def _worst(self, model: str) -> Decimal:
        ceiling = self._ceilings.get(model)
        known = [self._dearest.get(model), ceiling.usd if ceiling else None]
        return max((usd for usd in known if usd is not None), default=_UNBOUNDED)

    def _set_aside(self, model: str) -> Decimal:
        """For a request in flight. Until a model has shown its cost, that leaves room for no other."""
        ceiling = self._ceilings.get(model)
        if ceiling and (not ceiling.usd or (ceiling.stated and model in self._dearest)):
            return self._worst(model)
        return self._dearest.get(model, _UNBOUNDED)

    @property
    def committed(self) -> Decimal:
        """What is spent, with each request of unknown cost at its worst case. Earlier sittings count."""
        unknown = sum(self._worst(model) * number for model, number in self._unknown.items())
        return self.elsewhere + self._spent + unknown

    def allows(self, model: str) -> bool:
        if self.limit is None:
            return True
        if self.in_flight.total():
            wanted = self.in_flight + Counter([model])
            needed = sum((self._set_aside(name) * number for name, number in wanted.items()), Decimal(0))
        else:
            needed = self._dearest.get(model, Decimal(0))
        return self.committed < self.limit and self.committed + needed <= self.limit

    def why_full(self) -> str:
        if self.committed == _UNBOUNDED:
            model = next((name for name in self._unknown if self._worst(name) == _UNBOUNDED), "a model")
            return (
                f"--max-cost cannot be kept: a request to {model} has no reported cost, and nothing says"
                " what it can cost at most; add a price and max_tokens, or leave the flag out"
            )
        unknown = self._unknown.total()
        counting = f" with {unknown:,} of unknown cost at their worst case" if unknown else ""
        spent = dollars(self.committed)
        return f"{spent} is spent{counting}, and more could pass --max-cost {self.limit}; raise it"
