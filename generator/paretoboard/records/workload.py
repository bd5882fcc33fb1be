from typing import Literal

from paretoboard.records.base import Document
from paretoboard.records.fields import Count, Note, Text
from paretoboard.records.source import Source

Latency = Literal["tpot", "itl"]


class Workload(Document):
    """The traffic that a serving benchmark sends. Its file name is its id."""

    folder = "workloads"
    noun = "workload"
    id_parts = 1

    name: Text
    """The name to show."""
    input_tokens: Count | None = None
    """Input tokens in a request, where that is fixed."""
    output_tokens: Count | None = None
    """Output tokens in a request, where that is fixed."""
    counts_cached_input: bool = False
    """Whether total throughput counts input tokens that were read from a cache."""
    speed_latency: Latency = "tpot"
    """What speed per user is the inverse of: time per output token, or inter-token latency."""
    note: Note | None = None
    """What the traffic is like."""
    source: Source
    """Where these facts come from, as in `{url: "https://…", checked: 2026-12-01}`."""
