"""One benchmark's file on its own. It adds scores, and no benchmark or model."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from paretoboard.errors import ParetoboardError, UsageError, did_you_mean
from paretoboard.importers.batch import Batch
from paretoboard.importers.epoch import sheets
from paretoboard.importers.epoch.benchmarks import PROFILES, Profile, known_column, recorded
from paretoboard.importers.epoch.models import linked
from paretoboard.importers.epoch.rows import read_results
from paretoboard.importers.guards import refuse_loss
from paretoboard.loading.packed import plain_name
from paretoboard.records.benchmark import Benchmark
from paretoboard.records.fields import slugify
from paretoboard.records.score import Score, ScoreList

_LEAST_SHARE_KEPT = 0.5


def _benchmark(batch: Batch, path: Path, given: str | None) -> Benchmark:
    # A browser saves a second download as `name (1).csv`.
    name = given or re.sub(r"(_external)?( ?\(\d+\))?$", "", plain_name(path).stem)
    if found := recorded(batch, name):
        return found
    guess = did_you_mean(name, batch.catalog.benchmarks)
    fix = f"give --benchmark ID, or add it with `paretoboard new benchmark {slugify(name)}`"
    error = UsageError if given else ParetoboardError
    raise error(f"{path}: no benchmark is called {name!r}; {f'{guess} If not, ' if guess else ''}{fix}")


def _same_run(one: Score, other: Score) -> bool:
    """Allows for the rounding of a figure that was copied."""
    same = (one.model, one.effort, one.date) == (other.model, other.effort, other.date)
    return same and abs(one.value - other.value) <= 0.05


def import_file(
    batch: Batch, path: Path, given: str | None, column: str | None, source: Mapping[str, Any]
) -> None:
    benchmark = _benchmark(batch, path, given)
    profile = next((one for one in PROFILES.values() if one.name == benchmark.name), Profile(benchmark.name))
    known = known_column(batch, benchmark, profile)
    results = read_results(batch, path, benchmark, column or known, profile.scale)
    sheets.add_tokens(batch, benchmark, profile, results, source)
    read = [score for result in results if (score := linked(batch, result))]
    own_runs = any(result.own_run for result in results)
    target = f"{sheets.FOLDER}/{benchmark.id}-{'runs' if own_runs else 'collected'}.yaml"
    if target in batch.documents:
        raise UsageError(f"two of the files are for {benchmark.name}; import only the newer one")
    earlier = batch.all_previous(ScoreList, sheets.FOLDER)
    elsewhere = [
        score
        for score in batch.catalog.scores_by_benchmark.get(benchmark.id, [])
        if (score.source.measured_by == "Epoch AI" or score.origin.path in earlier)
        and score.origin.path != target
    ]
    scores: list[Score] = []
    for score in read:
        if twin := next((other for other in elsewhere if _same_run(score, other)), None):
            place = batch.places.cited(twin.origin)
            batch.skipped.append(f"{path}: the run of {score.model} is already at {place}")
            batch.up_to_date = True
        else:
            scores.append(score)
    before = earlier[target].scores if target in earlier else []
    sheets.refuse_other_units(batch, path, [*elsewhere, *before], read)
    if len(read) < len(before) * _LEAST_SHARE_KEPT:
        place = batch.places.cited(target)
        refuse_loss(batch, f"{path} has {len(read)} scores of known models, and {place} has {len(before)}")
    sheets.refuse_older_copy(batch, path, before, read)
    if scores:
        batch.add(
            target,
            sheets.sheet_of(
                batch, scores, (sheets.OWN_RUNS if own_runs else sheets.COLLECTED) | dict(source)
            ),
        )
