"""What makes a run less like its neighbours than it looks. It is told to the user and the reader."""

from paretoboard.catalog import grouped
from paretoboard.formats import counted
from paretoboard.importers.batch import Batch
from paretoboard.importers.serving.measurement import Measurement
from paretoboard.records.serving import ServingRun
from paretoboard.records.workload import Workload

_LIKE_LENGTH = 1.3
"""Clients draw lengths below the nominal one, so means within this factor are the same traffic."""
_CACHED_START = 3
"""A repeat of a load whose first token comes this many times sooner has skipped its prefill."""


def with_note(note: str | None, more: str | None) -> str | None:
    return note if not more or more in (note or "") else " ".join(filter(None, (note, more)))


def note_unlike_traffic(batch: Batch, same: list[Measurement], workload: Workload) -> str | None:
    """Tells the user, and gives the words that tell the record's readers."""
    unlike = []
    measured = [(each.entry, each.lengths) for each in same if each.lengths]
    fixed = (
        workload.input_tokens and workload.output_tokens and (workload.input_tokens, workload.output_tokens)
    )
    for entry, lengths in measured:
        expected = fixed or measured[0][1]
        if any(max(pair) > _LIKE_LENGTH * min(pair) for pair in zip(lengths, expected, strict=True)):
            unlike.append(f"{lengths[0]:,.0f} tokens in and {lengths[1]:,.0f} out")
            other = f"the workload {workload.name!r} has" if fixed else f"{measured[0][0]} had"
            batch.notes.append(
                f"{entry}: requests averaged {unlike[-1]}, "
                f"but {other} {expected[0]:,.0f} and {expected[1]:,.0f}; "
                "give unlike traffic a workload of its own"
            )
    return f"The traffic was unlike this workload's, at one point averaging {unlike[0]}." if unlike else None


def with_repeats_noted(batch: Batch, path: str, run: ServingRun) -> ServingRun:
    """Clients send the same prompts on every run unless their seed is changed."""
    loads = grouped(
        run.points, lambda p: (p.concurrency, p.request_rate, p.gpus, p.parallelism, p.speculative)
    )
    for (concurrency, rate, *_), repeats in loads.items():
        starts = [point.ttft_ms for point in repeats if point.ttft_ms]
        if (concurrency or rate) and starts and max(starts) > _CACHED_START * min(starts):
            said = (
                f"Runs at one load took {max(starts):,.0f} and {min(starts):,.0f} ms to the first token, "
                "so the quicker probably read the prefix cache."
            )
            batch.notes.append(f"{path}: {said} Clear the cache or change the seed between runs")
            run = run.model_copy(update={"note": with_note(run.note, said)})
    return run


def note_failures(batch: Batch, tool: str, measurements: list[Measurement]) -> None:
    shares = [(each.entry, each.point["failed_percent"]) for each in measurements]
    for entry, share in shares:
        if share:
            batch.notes.append(f"{entry}: kept, though {share:.2g}% of requests failed")
    # InferenceX's rows for fixed lengths never say, and nobody who imports them can change that.
    if tool != "inferencex" and (unknown := sum(share is None for _, share in shares)):
        fix = "; SGLang states them with --output-details" if tool == "sglang" else ""
        batch.notes.append(f"failed requests are unknown for {counted(unknown, 'run')}{fix}")
