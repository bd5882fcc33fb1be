"""The whole zip or folder: benchmarks, models and scores, each replacing what the last import wrote."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from paretoboard.catalog import grouped
from paretoboard.errors import BadDataError
from paretoboard.formats import counted
from paretoboard.importers.batch import Batch
from paretoboard.importers.epoch import sheets
from paretoboard.importers.epoch.benchmarks import (
    BenchmarkFile,
    Profile,
    listed_benchmarks,
    unlisted_benchmarks,
)
from paretoboard.importers.epoch.models import add_models, linked
from paretoboard.importers.epoch.rows import Result
from paretoboard.importers.guards import refuse_loss
from paretoboard.loading.text import refuse
from paretoboard.records.benchmark import Benchmark
from paretoboard.records.score import Score, ScoreList

_BENCHMARKS, _MODELS = "benchmark_metadata.csv", "model_metadata.csv"
_LEAST_OF_THE_FEED, _LEAST_OF_A_FILE = 2 / 3, 1 / 2


def _kind(result: Result, profile: Profile) -> str:
    """A leaderboard is independent, except of its own keeper's models and where it repeats a maker."""
    if result.own_run:
        return "runs"
    on_the_board = profile.host is None or f"//{profile.host}/" in f"{result.link}/"
    return (
        "leaderboard" if on_the_board and profile.measurer not in (None, result.organization) else "collected"
    )


def _sheets(
    batch: Batch, listed: BenchmarkFile, results: list[Result], stated: Mapping[str, Any]
) -> Iterator[tuple[str, ScoreList]]:
    """A file for each kind of reporter and, since a file has one `checked`, for each day of fetching."""
    profile = listed.profile
    credits = {"runs": sheets.OWN_RUNS, "leaderboard": profile.credit, "collected": sheets.COLLECTED}
    pairs = [(result, score) for result in results if (score := linked(batch, result))]
    # Epoch lists some runs twice, and links only one of the two rows to the leaderboard.
    on_the_board = {repr(score) for result, score in pairs if _kind(result, profile) == "leaderboard"}
    pairs = [
        (result, score)
        for result, score in pairs
        if _kind(result, profile) == "leaderboard" or repr(score) not in on_the_board
    ]
    for kind, of_kind in grouped(pairs, lambda pair: _kind(pair[0], profile)).items():
        days = grouped(of_kind, lambda pair: pair[0].as_of or stated.get("checked", batch.today))
        for day, rows in days.items():
            path = f"{sheets.FOLDER}/{listed.benchmark.id}-{kind}{'' if day == max(days) else f'-{day}'}.yaml"
            sheet = sheets.sheet_of(
                batch, (score for _, score in rows), {**credits[kind], **stated, "checked": day}
            )
            earlier = batch.previous(ScoreList, path)
            if earlier and rows[0][0].as_of == earlier.source.checked and not stated:
                # The same dated copy again: its source may since have been told which mirror it was.
                sheet = ScoreList(source=earlier.source, scores=sheet.scores)
            yield path, sheet


def _refuse_if_unsound(
    batch: Batch, path: Path, files: Mapping[str, Path], before: list[Score], after: list[Score]
) -> None:
    """`files` are those that were read, by benchmark."""
    had, has = (grouped(scores, lambda score: score.benchmark) for scores in (before, after))
    for benchmark, file in files.items():
        was, now = had.get(benchmark, []), has.get(benchmark, [])
        sheets.refuse_other_units(batch, file, was, now)
        if len(now) < len(was) * _LEAST_OF_A_FILE:
            found = counted(len(now), "score")
            refuse_loss(batch, f"{file.name} has {found} of known models, and the last import had {len(was)}")
    if len(after) < len(before) * _LEAST_OF_THE_FEED:
        cause = f"{path} has {len(after):,} scores of known models, and the last import had {len(before):,}"
        refuse_loss(batch, cause)
    sheets.refuse_older_copy(batch, path, [score for score in before if score.benchmark in files], after)
    for benchmark in sorted(had.keys() - files.keys()):
        batch.skipped.append(f"{benchmark}: the feed no longer covers it, so its scores stay as they were")


def import_feed(batch: Batch, path: Path, found: list[Path], stated: Mapping[str, Any]) -> None:
    metadata = min(
        (file for file in found if file.name == _BENCHMARKS), key=lambda f: len(f.parts), default=None
    )
    if metadata is None:
        message = f"it has no {_BENCHMARKS}" if found else "it is empty"
        raise refuse(path, 1, "file", message, "give Epoch AI's whole benchmark_data.zip, or name CSV files")
    files = {file.name: file for file in found if file.parent == metadata.parent}
    source = batch.source(sheets.SOURCE | dict(stated))
    listed = listed_benchmarks(batch, metadata, files, source)
    benchmarks = [one for one in listed if not one.profile.work]
    results = {one.benchmark.id: one.read(batch) for one in benchmarks}
    if not any(results.values()):
        raise refuse(path, 1, "file", "it has no scores", "download it again")
    earlier = batch.all_previous(ScoreList, sheets.FOLDER)
    before = [score for sheet in earlier.values() for score in sheet.scores]
    covered = {score.benchmark for score in before}
    covered |= {one.id for one in batch.all_previous(Benchmark).values()}
    unlisted = list(unlisted_benchmarks(batch, files, covered - {one.benchmark.id for one in listed}))
    # The metadata does not vouch for the columns of these, so a fault in one costs only itself.
    for one in [*(one for one in listed if one.profile.work), *unlisted]:
        try:
            results[one.benchmark.id] = one.read(batch)
        except BadDataError as error:
            batch.skipped.append(f"{one.file.name}: it could not be read, since {error.problems[0].message}")
            continue
        benchmarks.append(one)
        if one in unlisted:
            batch.notes.append(f"{_BENCHMARKS} no longer lists {one.file.name}, which was read all the same")
    every = [result for own in results.values() for result in own]
    used = {_BENCHMARKS, _MODELS, *(one.file.name for one in (*listed, *unlisted))}
    if others := [name for name in files if name.endswith(".csv") and name not in used]:
        batch.notes.append(f"{_BENCHMARKS} does not list these, so they were not read: {', '.join(others)}")

    fetched = max(result.as_of or source.checked for result in every)
    if fetched < (last := max((sheet.source.checked for sheet in earlier.values()), default=fetched)):
        message = f"it is a copy of {fetched}, older than the last import's of {last}"
        raise refuse(path, 1, "file", message, "download a newer one")
    source = source.model_copy(update={"checked": fetched})
    for name, record in batch.documents.items():
        if record != batch.catalog.documents.get(name):
            batch.documents[name] = record.model_copy(update={"source": source})
    add_models(batch, every, files.get(_MODELS), source)

    written = dict(
        pair for one in benchmarks for pair in _sheets(batch, one, results[one.benchmark.id], stated)
    )
    after = [score for sheet in written.values() for score in sheet.scores]
    _refuse_if_unsound(batch, path, {one.benchmark.id: one.file for one in benchmarks}, before, after)
    for name, sheet in earlier.items():
        if name not in written and any(score.benchmark in results for score in sheet.scores):
            note = "A later import has replaced these scores, so this file can be deleted."
            written[name] = ScoreList(source=sheet.source.model_copy(update={"note": note}), scores=[])
    for name, sheet in written.items():
        batch.add(name, sheet)
    for one in benchmarks:
        sheets.add_tokens(batch, one.benchmark, one.profile, results[one.benchmark.id], stated)
