"""What every importer is given, and what it gives back."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, TypeVar

from pydantic import ValidationError

from paretoboard.catalog import Catalog
from paretoboard.errors import ParetoboardError, UsageError, did_you_mean
from paretoboard.formats import listed
from paretoboard.loading.documents import validated, validated_flags
from paretoboard.loading.loader import load
from paretoboard.loading.paths import Places, find_files
from paretoboard.loading.saving import Change, plan, save, written_by
from paretoboard.matching.resolver import Match
from paretoboard.project import Project
from paretoboard.records.base import Document, Located, Origin
from paretoboard.records.benchmark import Benchmark
from paretoboard.records.fields import midnight
from paretoboard.records.hardware import Hardware
from paretoboard.records.organization import Organization
from paretoboard.records.source import Sheet, Source
from paretoboard.records.workload import Workload

D = TypeVar("D", bound=Document)


@dataclass
class TouchedOffers:
    """The offers that a feed's import touched, each as `provider/id`, with its variant if it has one."""

    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    closed: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{len(self.added):,} added, {len(self.changed):,} changed, {len(self.closed):,} closed"


@dataclass
class Batch:
    """One import in progress. An importer reads `catalog` and fills in the rest; it writes no file itself."""

    catalog: Catalog
    today: date
    owns: Callable[[str], bool] = lambda path: True
    """Whether an existing file was written by this importer."""
    allow_shrink: bool = False
    """Whether the owner accepts a feed that has lost much of what is on record."""
    allow_jump: bool = False
    """Whether the owner accepts figures that are many times those on record, or a fraction of them."""
    places: Places = field(default_factory=Places)
    """For a message that names a file on record, which may be upstream's."""
    documents: dict[str, Document] = field(default_factory=dict)
    """Records to write, by their path from the project's top."""
    skipped: list[str] = field(default_factory=list)
    """What could not be used, each with its place and the reason."""
    passed_over: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """By reason, the entries of a feed that are sound but not wanted."""
    unreadable: set[tuple[str, str]] = field(default_factory=set)
    """The provider and id of each faulty entry in a price feed. An empty one stands for any."""
    unlinked: set[str] = field(default_factory=set)
    """Model ids that match no record for certain."""
    notes: list[str] = field(default_factory=list)
    """Anything else that the user should be told."""
    up_to_date: bool = False
    """Whether having nothing to write is success, since the records already hold what was read."""
    offers: TouchedOffers = field(default_factory=TouchedOffers)

    @property
    def left_out(self) -> list[str]:
        """Entries passed over share a line for each reason, so that hundreds do not hide a faulty one."""
        return self.skipped + [f"{first_few(ids)}: {reason}" for reason, ids in self.passed_over.items()]

    def is_unreadable(self, provider: str, raw_id: str | None) -> bool:
        """Whether the feed's entry for an offer is faulty, so that the offer stays as it is on record."""
        return bool(self.unreadable & {(provider, raw_id), ("", raw_id), (provider, "")})

    def put(self, kind: type[Document], path: str, fields: Mapping[str, Any]) -> None:
        """Write a record that `reindex` can then show to the rest of this import."""
        self.documents[path] = validated(kind, located(fields, Origin(path)), path)

    def reindex(self) -> None:
        """Bring into `catalog` what was `put`."""
        added = {path: one for path, one in self.documents.items() if one.origin.path == path}
        self.catalog = Catalog(one for _, one in sorted((self.catalog.documents | added).items()))

    def previous(self, kind: type[D], path: str) -> D | None:
        """What an earlier run of this importer wrote at a path."""
        found = self.catalog.documents.get(path)
        return found if isinstance(found, kind) and self.owns(path) else None

    def all_previous(self, kind: type[D], folder: str = "data") -> dict[str, D]:
        """The files of one kind that earlier runs of this importer wrote, by path."""
        paths = (path for path in self.catalog.documents if path.startswith(f"{folder}/"))
        return {path: found for path in paths if (found := self.previous(kind, path))}

    def add(self, path: str, document: Sheet) -> None:
        """Write a file, unless all that would change is `checked`: an export read again is no fresher."""
        if earlier := self.previous(Sheet, path):
            source = document.source.model_copy(update={"checked": earlier.source.checked})
            if document.model_copy(update={"source": source}) == earlier:
                document = earlier
            refuse_older(self, earlier, document.source.checked)
        self.documents[path] = document

    def source(self, stated: Mapping[str, Any]) -> Source:
        """A source from flags, checked today. One that nobody can open counts as secondary."""
        defaults = {"checked": self.today, "reporter": None if "url" in stated else "secondary"}
        if stated.get("reporter", "secondary") != "secondary" and "url" not in stated:
            raise UsageError(
                f"--reporter {stated['reporter']} needs --source-url, the page that shows the figures"
            )
        return validated_flags(Source, defaults | dict(stated))

    def model(self, raw_id: str, at: date | None = None) -> Match | None:
        """The model that an id or a name means for certain. Any other is reported as unlinked."""
        if match := self.catalog.resolver.resolve(raw_id, None, midnight(at) if at else None):
            return match
        named = [model.id for model in self.catalog.models.values() if model.name.lower() == raw_id.lower()]
        if len(named) == 1:
            return Match(named[0])
        self.unlinked.add(raw_id)
        return None

    def flagged_model(self, name: str) -> str:
        """The id of the model that `--model` names."""
        if match := self.model(name):
            return match.model
        near = did_you_mean(name, self.catalog.models)
        fix = f"add its record under data/models/{f', or {near}' if near else ''}"
        raise UsageError(f"--model: no model record matches {name!r}; {fix}")

    def flagged(self, kind: type[Hardware | Workload], name: str) -> str:
        """The id of the record that `--hardware` or `--workload` names."""
        records, flag = self.catalog.by_id(kind), kind.folder.removesuffix("s")
        if found := self.named(records, name):
            return found
        add = f"add it under data/{kind.folder}/ (known: {', '.join(records) or 'none'})"
        raise UsageError(f"--{flag}: no record is called {name!r}; {did_you_mean(name, records) or add}")

    @staticmethod
    def named(records: Mapping[str, Benchmark | Hardware | Organization | Workload], name: str) -> str | None:
        """The id of the one record that has this id, alias or name, in any case and with any separators."""
        if name in records:
            return name
        found = [
            key
            for key, record in records.items()
            if _spelling(name) in map(_spelling, (key, record.name, *getattr(record, "aliases", ())))
        ]
        return found[0] if len(found) == 1 else None


def refuse_older(batch: Batch, recorded: Sheet, checked: date) -> None:
    """What was seen on an earlier day must not replace what was seen later."""
    if recorded.source.checked > checked:
        raise ParetoboardError(
            f"{batch.places.cited(recorded.origin.path)} was checked on {recorded.source.checked},"
            f" later than {checked}; import files in order of date (nothing was written)"
        )


def first_few(ids: list[str]) -> str:
    return listed([repr(one) for one in ids], 3)


def located(values: Mapping[str, Any], origin: Origin) -> Located:
    """Values whose record, and its faults, will point to `origin`."""
    mapping = Located(values)
    mapping.origin = origin
    return mapping


def first_fault(error: ValidationError) -> str:
    """Where a feed's entry is faulty, and how."""
    fault = error.errors()[0]
    return f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"


def _spelling(name: str) -> str:
    # A plus stays, since HumanEval+ is not HumanEval.
    return re.sub(r"[^\w.+]+|_", " ", name.casefold().replace("'", "")).strip()


def run_import(
    project: Project,
    name: str,
    importer: Callable[[Batch], None],
    today: date,
    dry_run: bool = False,
    allow_shrink: bool = False,
    allow_jump: bool = False,
) -> tuple[Batch, list[Change]]:
    """Read, link, validate and write. Nothing is written unless all of it is valid."""
    command = f"import {name}"
    catalog, stack = load(project), find_files(project)

    def owns(path: str) -> bool:
        return written_by(stack.holder(path), path, command)

    batch = Batch(catalog, today, owns, allow_shrink, allow_jump, stack.places())
    importer(batch)
    if not batch.documents and not batch.up_to_date:
        reasons = [f"skipped {reason}" for reason in batch.left_out[:20]]
        reasons += [f"no model record matches {raw_id!r}" for raw_id in sorted(batch.unlinked)[:20]]
        raise ParetoboardError("\n".join([*reasons, "nothing to import, so nothing was written"]))
    changes = plan(project, batch.documents, command)
    if not dry_run:
        save(project, changes)
    return batch, changes
