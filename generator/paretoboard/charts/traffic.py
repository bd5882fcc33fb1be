"""The controls for traffic, date and choice of offer that every price view shares."""

from dataclasses import asdict, replace
from datetime import date

from paretoboard.analysis.prices.cost import DEFAULT_PRESET, PRESETS
from paretoboard.charts.controls import Control, Option, options

_CHOICES = [Option("maker", "Maker or known host"), Option("cheapest", "Cheapest anywhere")]
_WORKS = {"chat": "Short chat", "problem": "One hard problem", "agent": "An agent's turn"}


def traffic_controls(today: date, upfront: tuple[str, ...]) -> list[Control]:
    """`upfront` names those to show at once. The rest stand under "More options"."""
    start = PRESETS[DEFAULT_PRESET]
    presets = [Option(name, name.replace("-", " ").capitalize(), asdict(it)) for name, it in PRESETS.items()]
    controls = [
        Control("select", "traffic", "Traffic", DEFAULT_PRESET, presets),
        Control("number", "input", "Input tokens", start.input, high=1e8, step=1),
        Control("number", "output", "Output tokens", start.output, high=1e8, step=1),
        Control("number", "cache_hit", "Cache hits, %", start.cache_hit, high=100),
        Control("number", "requests", "Requests a month", start.requests, low=1, step=1),
        Control("date", "as_of", "Prices as of", today.isoformat()),
        Control("select", "price", "Offer", "maker", _CHOICES),
        Control("number", "cache_write", "Cache writes, %", start.cache_write, high=100),
        Control("select", "work", "Kind of work", start.work, options(_WORKS)),
        Control("number", "reasoning", "Reasoning tokens", None, high=1e8, step=1, unit="Automatic"),
        Control("toggle", "batch", "Answers can wait (batch prices)", start.batch),
    ]
    return [replace(it, more=it.name not in upfront) for it in controls]
