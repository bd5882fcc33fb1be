"""A project's files to its Catalog, with every problem found on the way."""

from collections.abc import Mapping
from dataclasses import dataclass

from paretoboard.catalog import Catalog
from paretoboard.errors import BadDataError, Problem
from paretoboard.loading.documents import read_document
from paretoboard.loading.option_subjects import check_options
from paretoboard.loading.overrides import check_overrides
from paretoboard.loading.paths import find_files, sort_paths
from paretoboard.project import Project
from paretoboard.records.base import id_of
from paretoboard.records.kinds import kinds
from paretoboard.registry import submodules


@dataclass(frozen=True)
class Inspection:
    catalog: Catalog
    """Incomplete if there are errors."""
    problems: list[Problem]
    upstream: frozenset[str] = frozenset()
    """The paths of the records that come from a layer under the project's own."""

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]

    def sound_catalog(self) -> Catalog:
        if self.errors:
            raise BadDataError(*self.errors)
        return self.catalog


def inspect_files(files: Mapping[str, bytes]) -> Inspection:
    """Validate record files, given by their paths from the project's top."""
    paths, problems = sort_paths(files)
    folder_of = {path: path.split("/")[1] for path in paths}
    # Ids come from paths, so a fault inside one model's file does not fault every row that names it.
    ids = {
        folder: frozenset(id_of(path) for path in paths if folder_of[path] == folder) for folder in kinds()
    }
    documents = []
    for path in paths:
        document, faults = read_document(kinds()[folder_of[path]], files[path], path, ids)
        problems += faults
        if document is not None:
            documents.append(document)
    catalog = Catalog(documents)
    for rule in submodules("paretoboard.loading.rules"):
        problems += rule.check(catalog)
    return Inspection(catalog, sorted(set(problems)))


def inspect(project: Project) -> Inspection:
    try:
        stack = find_files(project)
    except BadDataError as error:
        return Inspection(Catalog([]), error.problems)
    files, problems = stack.read()
    found = inspect_files(files)
    problems += stack.placed(found.problems)
    # A record that failed to load would pass for one that is gone.
    if not found.errors:
        problems += [
            *check_options(stack.layers[0], found.catalog),
            *check_overrides(stack, files, found.catalog),
        ]
    return Inspection(found.catalog, sorted(problems), frozenset(filter(stack.is_upstream, files)))


def load(project: Project) -> Catalog:
    """The project's records. Raises `BadDataError` with every error, if there is one."""
    return inspect(project).sound_catalog()
