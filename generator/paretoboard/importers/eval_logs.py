"""What the importers of other tools' task results share."""

import hashlib
import json
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ConfigDict

from paretoboard.analysis.evals.linking import linked_model
from paretoboard.errors import BadDataError, UsageError
from paretoboard.importers.batch import Batch
from paretoboard.loading.documents import validated
from paretoboard.records.base import Record
from paretoboard.records.eval import EvalRun
from paretoboard.records.fields import is_slug, slugify
from paretoboard.records.source import RunSource

R = TypeVar("R", bound=Record)


class Foreign(Record):
    """Part of another tool's file. Only the keys named here are read, so no others can be published."""

    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)


def parsed(schema: type[R], given: Any, path: Path, place: str = "", line: int = 1) -> R:
    """Like `validated`. A JSON file has no useful lines, so a problem names its `place` in the file too."""
    try:
        return validated(schema, given, str(path), line)
    except BadDataError as error:
        problems = (replace(one, field=f"{place} {one.field}".strip()) for one in error.problems[:5])
        raise BadDataError(*problems) from None


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:12]


def costed(cost: float | None, basis: str) -> dict[str, Any]:
    """A trial's cost. These tools write 0 where they know no price, so 0 is unknown."""
    return {"cost": Decimal(f"{cost:.10g}"), "cost_basis": basis} if cost else {}


def generated(output: int, reasoning: int, beyond_input: int) -> int:
    """All output tokens. Gemini's and Grok's counts leave reasoning out, which their total then shows."""
    apart = reasoning > output or beyond_input == output + reasoning
    return output + reasoning if apart else output


@dataclass(frozen=True)
class Labels:
    """What the user says of the files, since they do not say it themselves."""

    suite: str | None = None
    url: str | None = None

    def __post_init__(self) -> None:
        if self.suite is not None and not is_slug(self.suite):
            raise UsageError(f"--suite {self.suite!r} cannot be an id; use {slugify(self.suite)!r}")
        try:
            self.source("any", "1970-01-01")
        except BadDataError as error:
            raise UsageError(f"--source-url: {error.problems[0].message}; {error.problems[0].fix}") from None

    def source(self, tool: str, checked: Any) -> RunSource:
        origin = {"url": self.url} if self.url else {"own_run": True}
        title = f"Published {tool} results" if self.url else f"Our own {tool} run"
        return validated(RunSource, {"title": title, "checked": checked, **origin}, "")


def add_run(batch: Batch, path: str, run: EvalRun) -> None:
    unlinked = (result for result in run.results if not linked_model(batch.catalog, run, result))
    batch.unlinked.update(result.id or result.model for result in unlinked)
    batch.add(path, run)
