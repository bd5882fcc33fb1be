"""Where Epoch's scores and token counts are kept, and how they are credited."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from paretoboard.importers.batch import Batch
from paretoboard.importers.epoch.benchmarks import Profile
from paretoboard.importers.epoch.models import linked
from paretoboard.importers.epoch.rows import Result
from paretoboard.importers.guards import has_shrunk, refuse_jump, refuse_loss
from paretoboard.records.benchmark import Benchmark
from paretoboard.records.score import Score, ScoreList
from paretoboard.records.source import RunSource
from paretoboard.records.tokens import TokenList

FOLDER = "data/scores/epoch-ai"
SOURCE: dict[str, Any] = {"title": "Epoch AI", "url": "https://epoch.ai/benchmarks"}
OWN_RUNS: dict[str, Any] = {"reporter": "independent", "measured_by": "Epoch AI", "licence": "CC-BY-4.0"}
COLLECTED: dict[str, Any] = {
    "reporter": "secondary",
    "note": "Collected by Epoch AI from other leaderboards and reports.",
}


def sheet_of(batch: Batch, scores: Iterable[Score], source: Mapping[str, Any]) -> ScoreList:
    """Each run once, in an order that does not depend on the feed's."""

    def order(score: Score) -> tuple[object, ...]:
        settings = (score.effort, score.conditions, score.harness)
        return score.model, str(score.date), *(text or "" for text in settings), score.value, repr(score)

    distinct = {order(score): score for score in scores}
    return ScoreList(
        source=batch.source(SOURCE | dict(source)), scores=[distinct[k] for k in sorted(distinct)]
    )


def refuse_other_units(batch: Batch, path: Path, before: list[Score], after: list[Score]) -> None:
    """The scores are those of one benchmark, which `path` holds."""
    for key, what in (("value", "scores"), ("cost_per_task", "costs")):
        old, new = (
            {(one.model, one.effort, one.harness, one.conditions): getattr(one, key) for one in scores}
            for scores in (before, after)
        )
        refuse_jump(batch, f"the {what} in {path.name}", old, new)


def refuse_older_copy(batch: Batch, path: Path, before: list[Score], after: list[Score]) -> None:
    old, new = (max((one.date for one in scores if one.date), default=None) for scores in (before, after))
    if old and new and new < old:
        refuse_loss(
            batch, f"{path} is an older copy: its newest run is of {new}, and the last import's of {old}"
        )


def add_tokens(
    batch: Batch, benchmark: Benchmark, profile: Profile, results: list[Result], stated: Mapping[str, Any]
) -> None:
    """A few of Epoch's files hold token counts beside their scores."""
    if not profile.work:
        return
    runs = [
        result.tokens.model_copy(update={"model": score.model})
        for result in results
        if result.tokens and (score := linked(batch, result))
    ]
    if not runs:
        batch.skipped.append(f"{benchmark.name}: its file has no token counts of known models")
        return
    path, dated = f"data/tokens/epoch-ai/{benchmark.id}.yaml", results[0].as_of
    source = batch.source(SOURCE | profile.credit | dict(stated) | ({"checked": dated} if dated else {}))
    if earlier := batch.previous(TokenList, path):
        old, new = ({(run.model, run.effort): run.output for run in own} for own in (earlier.runs, runs))
        refuse_jump(batch, f"the tokens of {benchmark.name}", old, new)
        if has_shrunk(len(old), len(new)):
            place = batch.places.cited(path)
            refuse_loss(batch, f"{benchmark.name} has {len(new)} token counts, and {place} has {len(old)}")
        if dated == earlier.source.checked and not stated:
            # The same dated copy again: its source may since have been told which mirror it was.
            source = earlier.source
    runs.sort(key=lambda run: (run.model, run.effort or "", run.output))
    credit = RunSource.model_validate(source.model_dump())
    batch.add(path, TokenList(source=credit, name=benchmark.name, work=profile.work, runs=runs))
