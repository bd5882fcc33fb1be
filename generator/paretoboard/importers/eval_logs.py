"""What the importers of other tools' task results share."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ConfigDict

from paretoboard.analysis.evals.linking import linked_model
from paretoboard.analysis.evals.token_counts import read_usage
from paretoboard.errors import BadDataError
from paretoboard.importers.batch import Batch
from paretoboard.loading.documents import validated, validated_flags
from paretoboard.loading.text import refuse
from paretoboard.records.base import Record
from paretoboard.records.eval import EvalRun
from paretoboard.records.source import RunSource

R = TypeVar("R", bound=Record)
UNNAMED_JUDGE = "an unnamed model"


class ToolOutput(Record):
    """Part of another tool's file. Only the keys named here are read, so no others can be published."""

    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)


def validated_part(schema: type[R], given: Any, path: Path, place: str = "", line: int = 1) -> R:
    """Like `validated`. A JSON file has no useful lines, so a problem names its `place` in the file too."""
    try:
        return validated(schema, given, str(path), line)
    except BadDataError as error:
        problems = (replace(one, field=f"{place} {one.field}".strip()) for one in error.problems[:5])
        raise BadDataError(*problems) from None


def cost_fields(cost: float | None, basis: str) -> dict[str, Any]:
    """A trial's cost. These tools write 0 where they know no price, so 0 is unknown."""
    return {"cost": Decimal(f"{cost:.10g}"), "cost_basis": basis} if cost else {}


def token_counts(usage: dict[str, Any]) -> dict[str, Any]:
    """A trial's counts. These tools write 0 where they did not count."""
    counts = read_usage(usage)
    return {
        "input_tokens": counts.input_tokens or None,
        "output_tokens": counts.output_tokens or None,
        "reasoning_tokens": counts.reasoning_tokens or None,
    } | ({"cached_tokens": counts.cached_tokens} if counts.cached_tokens else {})


def remove_uncounted(result: dict[str, Any]) -> list[dict[str, Any]]:
    """Takes from a result the trials that have a reason in `uncounted`, and returns their tally."""
    trials = result["trials"]
    reasons = [trial.pop("uncounted") for trial in trials]
    if len(trials) > 1 and all(trial["outcome"] == "error" for trial in trials):
        reasons = [reason or "no request was answered" for reason in reasons]
    result["trials"] = [trial for trial, reason in zip(trials, reasons, strict=True) if not reason]
    whose = {"model": result["model"], "variant": result.get("variant")}
    return [whose | {"trials": count, "reason": why} for why, count in Counter(reasons).items() if why]


def judge_named(names: Iterable[str]) -> dict[str, str] | None:
    listed = ", ".join(sorted(set(names)))
    return {"model": listed[:200]} if listed else None


def run_source(batch: Batch, tool: str, url: str | None) -> RunSource:
    origin = {"url": url} if url else {"own_run": True}
    title = f"Published {tool} results" if url else f"Our own {tool} run"
    return validated_flags(RunSource, {"title": title, "checked": batch.today, **origin}, "--source-")


def checked_run(record: dict[str, Any], path: Path) -> EvalRun:
    if not record["results"]:
        why = "; ".join(sorted({one["reason"] for one in record["uncounted"]}))
        raise refuse(path, 1, "results", f"no trial says anything of its model ({why})", "run the eval again")
    return validated_part(EvalRun, record, path)


def add_run(batch: Batch, path: str, run: EvalRun) -> None:
    batch.skipped += [f"{one.trials:,} of {one.model}'s trials: {one.reason}" for one in run.uncounted]
    unlinked = (result for result in run.results if not linked_model(batch.catalog, run, result))
    batch.unlinked.update(result.id or result.model for result in unlinked)
    batch.add(path, run)
