"""A project's files to its Catalog, with every problem found on the way."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from paretoboard.catalog import Catalog, grouped
from paretoboard.errors import BadDataError, Problem
from paretoboard.loading.documents import read_document
from paretoboard.loading.namesakes import completed
from paretoboard.loading.option_subjects import check_options
from paretoboard.loading.options import Layer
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


def _upstream_record(kind: type[Document], layer: Layer, file: str, path: str) -> Document:
    document, faults = read_document(kind, read_record(layer.project.root / file), path)
    if faults or document is None:
        raise BadDataError(*(replace(fault, path=layer.prefix + file) for fault in faults))
    return document


class Reading:
    """Record files, by their paths from the project's top, to be read one at a time."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self.paths, self.problems = sort_paths(files)
        by_folder = grouped(self.paths, _folder_of)
        # Ids come from paths, so a fault inside one model's file does not fault every row that names it.
        self._ids = {folder: frozenset(map(id_of, by_folder.get(folder, ()))) for folder in kinds()}
        self._ids_hash = hash(tuple(self._ids.values()))

    def basis(self, path: str) -> object:
        """All that a file's result rests on."""
        return self._files[path], self._ids_hash

    def result(self, path: str) -> tuple[Document | None, list[Problem]]:
        return read_document(kinds()[_folder_of(path)], self._files[path], path, self._ids)


def _folder_of(path: str) -> str:
    return path.split("/")[1]


def inspect_files(
    files: Mapping[str, bytes], stack: Stack | None = None, parsed: Parsed | None = None
) -> Inspection:
    """Validate record files, given by their paths from the project's top."""
    reading, documents = Reading(files), []
    parsed, problems = {} if parsed is None else parsed, list(reading.problems)
    for path in reading.paths:
        if path not in parsed or parsed[path][0] != reading.basis(path):
            parsed[path] = reading.basis(path), reading.result(path)
        document, faults = parsed[path][1]
        problems += faults
        if document is not None:
            for layer, file in stack.beneath.get(path, []) if stack else []:
                try:
                    document = completed(document, _upstream_record(type(document), layer, file, path))
                except BadDataError as error:
                    problems += error.problems
            document.attach("upstream", stack.depth(path) if stack else 0)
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
