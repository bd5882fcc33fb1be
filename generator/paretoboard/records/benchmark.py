from typing import Literal

from paretoboard.records.base import Document
from paretoboard.records.fields import Count, Note, Text, Url
from paretoboard.records.source import Source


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
