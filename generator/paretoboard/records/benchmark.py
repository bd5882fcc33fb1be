from typing import Literal, Self

from pydantic import model_validator

from paretoboard.records.base import Document, fault
from paretoboard.records.fields import BenchmarkId, Count, Note, Number, Text, Url
from paretoboard.records.source import Source

Domain = Literal["coding", "maths", "science", "agents"]


class Benchmark(Document):
    """One version of a public benchmark. Its file name is its id."""

    folder = "benchmarks"
    noun = "benchmark"
    id_parts = 1

    name: Text
    """The name, with the version."""
    aliases: list[Text] = []
    """What other tools call it, for importers."""
    unit: Literal["percent", "rating", "points"]
    """The unit of its scores. A percentage runs from 0 to 100."""
    metric: Text | None = None
    """What is measured, such as pass@1."""
    higher_is_better: bool = True
    """False where the lowest score is the best."""
    category: Text | None = None
    """The skill that it tests."""
    domain: Domain | None = None
    """The part of the quality index that it counts towards, besides the whole."""
    chance: Number | None = None
    """What guessing scores, in its unit: 25 for 1 in 4. By default the worst percentage, or 0 points."""
    ceiling: Number | None = None
    """The best that can be scored. By default the best percentage. Other units need it to enter the index."""
    superseded_by: BenchmarkId | None = None
    """The version that replaces it. The index takes only the newer score of a model that has both."""
    items: Count | None = None
    """How many questions or tasks it has."""
    items_basis: Text | None = None
    """Whether that count is stated or derived, and from what."""
    homepage: Url | None = None
    """The benchmark's own page."""
    note: Note | None = None
    """Shown on the benchmark's page."""
    source: Source
    """Where these facts come from, as in `{url: "https://…", checked: 2026-12-01}`."""

    @property
    def span(self) -> tuple[float, float] | None:
        """The scores of guessing and of a perfect run, where both are known."""
        best = 100.0 if self.unit == "percent" else None
        worst, best = (0.0, best) if self.higher_is_better else (best, best and 0.0)
        chance = worst if self.chance is None else self.chance
        ceiling = best if self.ceiling is None else self.ceiling
        return None if chance is None or ceiling is None else (chance, ceiling)

    @model_validator(mode="after")
    def _ceiling_beats_chance(self) -> Self:
        for key in ("chance", "ceiling"):
            if self.unit == "percent" and (getattr(self, key) or 0) > 100:
                raise fault("it is over 100 percent", "check the decimal point", key=key)
        if (span := self.span) and (span[1] - span[0]) * (1 if self.higher_is_better else -1) <= 0:
            message = f"a ceiling of {span[1]:g} is no better than guessing, which scores {span[0]:g}"
            key = "chance" if self.ceiling is None else "ceiling"
            raise fault(message, "give both in the benchmark's unit, such as 25 and 100", key=key)
        return self
