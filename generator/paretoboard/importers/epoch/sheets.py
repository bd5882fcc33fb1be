"""Where Epoch's scores are kept, and how they are credited."""

from collections.abc import Iterable, Mapping
from typing import Any

from paretoboard.importers.batch import Batch
from paretoboard.records.score import Score, ScoreList

FOLDER = "data/scores/epoch-ai"
SOURCE: dict[str, Any] = {"title": "Epoch AI", "url": "https://epoch.ai/benchmarks"}
OWN_RUNS: dict[str, Any] = {"reporter": "independent", "measured_by": "Epoch AI", "licence": "CC-BY-4.0"}
COLLECTED: dict[str, Any] = {
    "reporter": "secondary",
    "note": "Collected by Epoch AI from other leaderboards and reports.",
}


def earlier_sheets(batch: Batch) -> dict[str, ScoreList]:
    """What earlier imports wrote, by path."""
    found = {path: batch.previous(path) for path in batch.catalog.documents if path.startswith(FOLDER)}
    return {path: sheet for path, sheet in found.items() if isinstance(sheet, ScoreList)}


def sheet_of(batch: Batch, scores: Iterable[Score], source: Mapping[str, Any]) -> ScoreList:
    """Each run once, in an order that does not depend on the feed's."""

    def order(score: Score) -> tuple[object, ...]:
        settings = (score.effort, score.conditions, score.harness)
        return score.model, str(score.date), *(text or "" for text in settings), score.value, repr(score)

    distinct = {order(score): score for score in scores}
    return ScoreList(
        source=batch.source(SOURCE | dict(source)), scores=[distinct[k] for k in sorted(distinct)]
    )
