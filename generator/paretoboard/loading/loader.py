"""A project's files to its Catalog, with every problem found on the way."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from paretoboard.catalog import Catalog
from paretoboard.errors import BadDataError, Problem
from paretoboard.loading.documents import read_document
from paretoboard.loading.namesakes import completed
from paretoboard.loading.option_subjects import check_options
from paretoboard.loading.overrides import check_overrides
from paretoboard.loading.paths import Stack, find_files, read_record, sort_paths
from paretoboard.project import Project
from paretoboard.records.base import Document, id_of
from paretoboard.records.kinds import kinds
from paretoboard.registry import submodules


@dataclass(frozen=True)
class Inspection:
    catalog: Catalog
    """Incomplete if there are errors."""
    problems: list[Problem]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]

    def sound_catalog(self) -> Catalog:
        if self.errors:
            raise BadDataError(*self.errors)
        return self.catalog


Parsed = dict[str, tuple[object, tuple[Document | None, list[Problem]]]]
"""What each file gave when it was last read. A caller that keeps one has only changed files read again."""


def _upstream_record(kind: type[Document], file: Path, path: str) -> Document:
    document, faults = read_document(kind, read_record(file), path)
    if faults or document is None:
        raise BadDataError(*(replace(fault, path=str(file)) for fault in faults))
    return document


def parse(files: Mapping[str, bytes], paths: list[str], parsed: Parsed, only: Container[str]) -> Parsed:
    """Reads into `parsed` those of `only` that it lacks or that have changed. `paths` are all the records."""
    folder_of = {path: path.split("/")[1] for path in paths}
    # Ids come from paths, so a fault inside one model's file does not fault every row that names it.
    ids = {
        folder: frozenset(id_of(path) for path in paths if folder_of[path] == folder) for folder in kinds()
    }
    known = hash(tuple(ids.values()))
    for path in paths:
        given = files[path], known
        if path in only and (path not in parsed or parsed[path][0] != given):
            parsed[path] = given, read_document(kinds()[folder_of[path]], files[path], path, ids)
    return parsed


def inspect_files(
    files: Mapping[str, bytes], stack: Stack | None = None, parsed: Parsed | None = None
) -> Inspection:
    """Validate record files, given by their paths from the project's top."""
    paths, problems = sort_paths(files)
    parsed, documents = parse(files, paths, {} if parsed is None else parsed, only=files), []
    for path in paths:
        document, faults = parsed[path][1]
        problems += faults
        if document is not None:
            for file in stack.beneath.get(path, []) if stack else []:
                try:
                    document = completed(document, _upstream_record(type(document), file, path))
                except BadDataError as error:
                    problems += error.problems
            document.attach("upstream", bool(stack and stack.is_upstream(path)))
            documents.append(document)
    catalog = Catalog(documents)
    for rule in submodules("paretoboard.loading.rules"):
        problems += rule.check(catalog)
    return Inspection(catalog, sorted(set(problems)))


def inspect(
    project: Project, parsed: Parsed | Callable[[Mapping[str, bytes]], Parsed] | None = None
) -> Inspection:
    """`parsed` holds what has been read already, or reads some of the files that it is given."""
    try:
        stack = find_files(project)
    except BadDataError as error:
        return Inspection(Catalog([]), error.problems)
    files, problems = stack.read()
    found = inspect_files(files, stack, parsed(files) if callable(parsed) else parsed)
    problems += stack.placed(found.problems)
    # A record that failed to load would pass for one that is gone.
    if not found.errors:
        problems += [
            *check_options(stack.layers[0], found.catalog),
            *check_overrides(stack, files, found.catalog),
        ]
    return Inspection(found.catalog, sorted(problems))


def load(project: Project) -> Catalog:
    """The project's records. Raises `BadDataError` with every error, if there is one."""
    return inspect(project).sound_catalog()
