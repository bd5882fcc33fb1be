"""Epoch AI's benchmarking hub: its whole zip or folder, or the CSV files of single benchmarks."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from paretoboard.errors import UsageError
from paretoboard.importers.batch import Batch
from paretoboard.importers.epoch.feed import import_feed
from paretoboard.importers.epoch.single import import_file
from paretoboard.loading.packed import files_in


def import_epoch(
    batch: Batch,
    paths: Sequence[Path],
    benchmark: str | None = None,
    column: str | None = None,
    stated: Mapping[str, Any] | None = None,
) -> None:
    """`stated` overrules keys of the scores' source, such as `checked`, the day of the download."""
    for path in paths:
        files = files_in(path)
        if len(files) == 1 and not path.is_dir():
            import_file(batch, files[0], benchmark, column, stated or {})
        elif len(paths) > 1 or benchmark or column:
            raise UsageError(f"{path} holds many benchmarks; give it alone, with no --benchmark or --column")
        else:
            import_feed(batch, path, files, stated or {})
