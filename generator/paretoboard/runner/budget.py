"""The stop at `--max-cost`. A price is known only after a request, so room is set aside before it."""

from collections import Counter
from decimal import Decimal

from paretoboard.runner.journal import Attempt, Journal


class Budget:
    def __init__(self, limit: Decimal | None, journal: Journal) -> None:
        self.limit = limit
        self.spent = Decimal(0)
        """Over the whole run, earlier sittings included."""
        self.in_flight: Counter[str] = Counter()
        self._dearest: dict[str, Decimal] = {}
        self._unknown: Counter[str] = Counter()
        for attempt in journal:
            self.count(attempt)

    def count(self, attempt: Attempt) -> None:
        model = attempt.job.model
        if attempt.spent is not None:
            self.spent += attempt.spent
            # An error that cost nothing says nothing of what an answer will.
            if attempt.spent or not attempt.error:
                self._dearest[model] = max(attempt.spent, self._dearest.get(model, Decimal(0)))
        elif not attempt.refused:
            self._unknown[model] += 1

    def is_blind_to(self, attempt: Attempt) -> bool:
        """Whether an answer shows that the limit cannot be kept for its model."""
        return self.limit is not None and not attempt.error and attempt.job.model not in self._dearest

    def allows(self, model: str) -> bool:
        """Whether one more request fits, if it and each of unknown cost are as dear as the dearest so far."""
        if self.limit is None:
            return True
        if model not in self._dearest and self.in_flight[model]:
            return False
        unsettled = self.in_flight + self._unknown + Counter([model])
        set_aside = sum(self._dearest.get(name, 0) * number for name, number in unsettled.items())
        return self.spent < self.limit and self.spent + set_aside <= self.limit
