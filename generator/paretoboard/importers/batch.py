"""What every importer is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date

from paretoboard.errors import ParetoboardError
from paretoboard.loading.loader import load
from paretoboard.loading.saving import Change, plan, save, written_by
from paretoboard.project import Project
from paretoboard.records.base import Document
from paretoboard.records.catalog import Catalog


@dataclass
class Batch:
    """One import in progress. An importer reads `catalog` and fills in the rest; it writes no file itself."""

    catalog: Catalog
    today: date
    owns: Callable[[str], bool] = lambda path: True
    """Whether an existing file was written by this importer."""
    documents: dict[str, Document] = field(default_factory=dict)
    """Records to write, by their path from the project's top."""
    skipped: list[str] = field(default_factory=list)
    """What was passed over, each with its place and the reason."""
    unlinked: set[str] = field(default_factory=set)
    """Model ids that match no record for certain."""

    def previous(self, path: str) -> Document | None:
        """What an earlier run of this importer wrote at a path."""
        return self.catalog.documents.get(path) if self.owns(path) else None


def run_import(
    project: Project, name: str, importer: Callable[[Batch], None], today: date, *, dry_run: bool = False
) -> tuple[Batch, list[Change]]:
    """Read, link, validate and write. Nothing is written unless all of it is valid."""
    command = f"import {name}"
    batch = Batch(load(project), today, lambda path: written_by(project, path, command))
    importer(batch)
    if not batch.documents:
        reasons = [f"skipped {reason}" for reason in batch.skipped[:20]]
        reasons += [f"no model record matches {raw_id!r}" for raw_id in sorted(batch.unlinked)[:20]]
        raise ParetoboardError("\n".join([*reasons, "nothing to import, so nothing was written"]))
    changes = plan(project, batch.documents, command)
    if not dry_run:
        save(project, changes)
    return batch, changes
