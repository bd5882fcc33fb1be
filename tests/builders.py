"""The few records that a test needs, as plain values to vary and then write or load."""

from datetime import UTC, date, datetime
from pathlib import Path

import yaml

from paretoboard.loading.loader import inspect_files
from paretoboard.tables.tables import Tables

TODAY = date(2026, 12, 25)
NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)
FROZEN = Path(__file__).resolve().with_name("frozen")
"""A project of real records that never change. Tests read it in place of data/."""
SAMPLES = Path(__file__).parents[2] / "shared" / "samples"
"""Real files from other tools. They are not in the repository, so tests that read them may skip."""


def source(**changes):
    return {"url": "https://example.com/page", "checked": "2026-12-01"} | changes


def organization(name="Acme", **changes):
    return {"name": name} | changes


def model(name="Acme 1", **changes):
    return {"name": name, "source": source()} | changes


def benchmark(name="Quiz 2", **changes):
    return {"name": name, "unit": "percent", "source": source()} | changes


def hardware(name="Chip 1", **changes):
    return {"name": name, "source": source()} | changes


def workload(name="Chat", **changes):
    return {"name": name, "source": source()} | changes


def offer(**changes):
    return {"model": "acme/acme-1", "from": "2026-01-01", "input": 1, "output": 4} | changes


def prices(*offers, provider="acme", **source_changes):
    return {"source": source(**source_changes), "provider": provider, "offers": list(offers)}


def score(**changes):
    return {"model": "acme/acme-1", "benchmark": "quiz-2", "value": 80} | changes


def scores(*rows, **source_changes):
    return {"source": source(**source_changes), "scores": list(rows)}


def serving(*points, **changes):
    """A run from `(tokens/s per user, total tokens/s per GPU)` pairs, or from whole points."""
    return {
        "source": source(),
        "model": "acme/acme-1",
        "hardware": "chip-1",
        "engine": "vLLM",
        "workload": "chat",
        "date": "2026-11-01",
        "speed_statistic": "median",
        "points": [
            p if isinstance(p, dict) else {"user_tok_s": p[0], "total_tok_s_per_gpu": p[1]} for p in points
        ],
    } | changes


BASICS = {
    "organizations/acme": organization(),
    "models/acme/acme-1": model(),
    "benchmarks/quiz-2": benchmark(),
    "hardware/chip-1": hardware(),
    "workloads/chat": workload(),
}
"""What the builders above refer to by default."""


def as_files(records):
    """`{"models/acme/acme-1": values, text or bytes}` as the files of a project."""
    files = {}
    for name, content in records.items():
        path = f"data/{name}" if name.endswith((".yaml", ".yml")) else f"data/{name}.yaml"
        text = content if isinstance(content, str | bytes) else yaml.safe_dump(content, sort_keys=False)
        files[path] = text.encode() if isinstance(text, str) else text
    return files


def problems(records):
    """What `check` says of these records, on top of the basics."""
    return inspect_files(as_files(BASICS | records)).problems


def catalog(records=None):
    """These records, on top of the basics. They must have no errors."""
    return inspect_files(as_files(BASICS | (records or {}))).sound_catalog()


def tables(records=None):
    """The tables of these records, on top of the basics."""
    return Tables(catalog(records), NOW)


def write(folder, records):
    """Put records in a project's folder."""
    (folder / "data").mkdir(parents=True, exist_ok=True)
    for path, content in as_files(records).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder
