"""The one way by which a command adds records to a project."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from paretoboard.errors import BadDataError, ParetoboardError
from paretoboard.loading.journal import write_together
from paretoboard.loading.loader import inspect_files
from paretoboard.loading.paths import find_files, is_record
from paretoboard.loading.text import decode
from paretoboard.loading.writing import first_line, to_yaml
from paretoboard.project import Project
from paretoboard.records.base import Document


@dataclass(frozen=True)
class Change:
    path: str
    text: str
    status: Literal["new", "changed", "unchanged"]
    place: str
    """Where the file is after saving, for people. An unchanged one may be upstream's."""

    @property
    def shown(self) -> str:
        """As a dry run prints it."""
        return f"--- # {self.place} ({self.status})\n{self.text}"


def written_by(project: Project, path: str, command: str) -> bool:
    """Whether a file exists and is still the command's own to rewrite."""
    file = project.root / path
    return file.is_file() and decode(file.read_bytes(), path).startswith(first_line(command))


def plan(project: Project, documents: Mapping[str, Document], command: str | None) -> list[Change]:
    """What saving would change. Raises unless the project would then pass `check`.

    With no `command` to own them, the files are their author's, and none may replace another.
    """
    stack = find_files(project)
    files, places = stack.read()[0], stack.places()
    changes = []
    for path, document in sorted(documents.items()):
        if not is_record(path) or not project.holds(project.root / path):
            raise ParetoboardError(
                f"{path} is not a place for a record; choose a name of letters, digits and '-'"
            )
        text = (first_line(command) if command else "") + to_yaml(document)
        same = path in files and decode(files[path], path) == text
        if path in files and not same and not (command and written_by(stack.holder(path), path, command)):
            writer = f"`paretoboard {command}`" if command else "this command"
            raise ParetoboardError(
                f"{places.cited(path)} was not written by {writer}, so it is kept;"
                f" {places.advice(path, 'move it')}, then try again"
            )
        if same:
            changes.append(Change(path, text, "unchanged", places.cited(path)))
        else:
            changes.append(Change(path, text, "changed" if path in files else "new", path))
    after = find_files(project, {one.path: one.text.encode() for one in changes if one.status != "unchanged"})
    errors = after.placed(inspect_files(after.read()[0], after).errors)
    if errors:
        raise BadDataError(*(replace(error, fix=f"{error.fix} (nothing was written)") for error in errors))
    return changes


def save(project: Project, changes: list[Change]) -> None:
    if texts := {change.path: change.text for change in changes if change.status != "unchanged"}:
        write_together(project, texts)
