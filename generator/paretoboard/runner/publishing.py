"""Writing a run's record. It refers to no other, so the rest of the project is not read."""

from paretoboard.errors import BadDataError, ParetoboardError
from paretoboard.loading.documents import read_document
from paretoboard.loading.saving import _header, written_by
from paretoboard.loading.writing import to_yaml, write_atomically
from paretoboard.loading.yamlfile import MAX_BYTES
from paretoboard.project import Project
from paretoboard.records.base import Document
from paretoboard.records.eval import EvalRun

_ROOM = MAX_BYTES - 1000
"""Less the file's header."""


def check_place(project: Project, path: str | None = None, command: str = "") -> None:
    """Refuses, before anything is spent, a project that could not take the record."""
    if not (project.root / "data").is_dir():
        fix = "run this in a project, give --project, or start one with `paretoboard init DIR`"
        raise ParetoboardError(f"{project.root} has no data folder; {fix}")
    if path and project.inside(project.root / path).exists() and not written_by(project, path, command):
        raise ParetoboardError(
            f"{path} was not written by `paretoboard {command}`, so it is kept; move it, then try again"
        )


def within_size(record: EvalRun) -> EvalRun:
    """Leaves out outputs until the record can be read: those that passed first, and the longest first."""
    trials = [trial for result in record.results for trial in result.trials if trial.output]
    trials.sort(key=lambda trial: (trial.outcome == "pass", len(trial.output or "")))
    while trials and (excess := len(to_yaml(record).encode()) - _ROOM) > 0:
        gone = set()
        while trials and excess > 0:
            trial = trials.pop()
            gone.add(id(trial))
            excess -= len((trial.output or "").encode())
        results = [
            result.model_copy(
                update={
                    "trials": [
                        one.model_copy(update={"output": None}) if id(one) in gone else one
                        for one in result.trials
                    ]
                }
            )
            for result in record.results
        ]
        left_out = record.outputs_left_out + len(gone)
        record = record.model_copy(update={"results": results, "outputs_left_out": left_out})
    return record


def save_alone(project: Project, path: str, record: Document, command: str) -> str:
    """Says whether the file is new, changed or unchanged."""
    check_place(project, path, command)
    content, file = (_header(command) + to_yaml(record)).encode(), project.root / path
    if problems := read_document(type(record), content, path)[1]:
        raise BadDataError(*problems)
    status = "new" if not file.exists() else "unchanged" if file.read_bytes() == content else "changed"
    if status != "unchanged":
        write_atomically(file, content)
    return status
