"""Every request of a run, noted before it is sent, and its reply, so that none is paid for twice.

A journal holds replies and not grades. Its name holds a digest of all that is sent, so a changed prompt,
setting or endpoint starts another journal, while a changed grader grades the same replies again.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from pydantic import BaseModel, TypeAdapter, ValidationError

from paretoboard.errors import ParetoboardError
from paretoboard.loading.text import refuse
from paretoboard.project import Project
from paretoboard.runner.replies import Reply


class Job(NamedTuple):
    """A trial to make."""

    model: str
    task: str
    repeat: int


class Attempt(Reply):
    """One request of a trial."""

    job: Job
    at: datetime
    concurrency: int
    last: bool = False
    """Whether the trial ended with it."""
    reopens: bool = False
    """Marks no request, but that the trial's ending is withdrawn."""
    estimate: Decimal | None = None
    """What the project pays, its contracts included, where the endpoint reported no cost."""
    list_cost: Decimal | None = None
    """The same at list prices."""
    priced_at: str | None = None
    """The provider whose list prices those are."""
    under_contract: bool = False
    """Whether a reported cost could show a private price. It is saved, since that price's file may go."""

    @property
    def spent(self) -> Decimal | None:
        """For the cap and the terminal."""
        return self.estimate if self.cost is None else self.cost


class _Sending(BaseModel):
    sending: Job


_LINE: TypeAdapter[Attempt | _Sending] = TypeAdapter(Attempt | _Sending)


def runs_folder(project: Project, suite: str) -> Path:
    return project.root / ".paretoboard" / "runs" / suite


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.attempts: dict[Job, list[Attempt]] = {}
        self.abandoned: list[Job] = []
        """One for each request that an earlier command sent and saw no end of. It may have been charged."""
        waiting: set[Job] = set()
        content = path.read_bytes() if path.exists() else b""
        # A kill may have cut the last line short. It is dropped before the next is added.
        whole = content[: content.rfind(b"\n") + 1]
        self._cut_to = len(whole) if whole != content else None
        for number, line in enumerate(whole.splitlines(), 1):
            try:
                entry = _LINE.validate_json(line)
            except ValidationError:
                fix = "delete the line, or start again with --fresh"
                raise refuse(path, number, "journal", "this line is damaged", fix) from None
            if isinstance(entry, Attempt):
                self.attempts.setdefault(entry.job, []).append(entry)
                if not entry.reopens:
                    waiting.discard(entry.job)
            elif entry.sending in waiting:
                self.abandoned.append(entry.sending)
            else:
                waiting.add(entry.sending)
        self.abandoned += waiting

    def _write(self, entry: Attempt | _Sending) -> None:
        with self.path.open("ab") as file:
            if self._cut_to is not None:
                file.truncate(self._cut_to)
                self._cut_to = None
            file.write(entry.model_dump_json(exclude_defaults=True).encode() + b"\n")

    def note_sending(self, job: Job) -> None:
        self._write(_Sending(sending=job))

    def add(self, attempt: Attempt) -> None:
        self._write(attempt)
        self.attempts.setdefault(attempt.job, []).append(attempt)

    def ending(self, job: Job) -> Attempt | None:
        """The attempt with which a trial ended, if it has."""
        marks = (one for one in reversed(self.attempts.get(job, [])) if one.last or one.reopens)
        mark = next(marks, None)
        return mark if mark and mark.last else None

    def turns(self, job: Job) -> list[Attempt]:
        """The replies of a trial that is under way."""
        return [attempt for attempt in self.attempts.get(job, []) if not attempt.error]

    def reopen(self, ending: Attempt) -> None:
        """Withdraws a trial's ending, so that the next command makes the trial again."""
        kept = ending.model_dump(include={"job", "at", "concurrency", "error"})
        self.add(Attempt(**kept, refused=True, reopens=True))

    def __iter__(self) -> Iterator[Attempt]:
        return (attempt for attempts in self.attempts.values() for attempt in attempts)


def find_journal(project: Project, suite: str, digest: str, today: date, *, fresh: bool) -> Journal:
    """The newest run that sent the same requests, or else a new one. Its name is also its record's."""
    folder = runs_folder(project, suite)
    earlier = sorted(
        folder.glob(f"*-{digest}*.jsonl"), key=lambda path: (path.stem[:10], len(path.stem), path)
    )
    if earlier and not fresh:
        return Journal(earlier[-1])
    # A record outlives its journal when it is committed, and a new run must not replace it.
    taken = {path.stem for path in [*earlier, *(project.root / "data" / "evals" / suite).glob("*.yaml")]}
    name, number = f"{today}-{digest}", 1
    while name in taken:
        number += 1
        name = f"{today}-{digest}-{number}"
    return Journal(folder / f"{name}.jsonl")


def run_lock(project: Project, suite: str, digest: str) -> AbstractContextManager[object]:
    """Keeps a second copy of a command from paying for the same trials."""
    folder = runs_folder(project, suite)
    folder.mkdir(parents=True, exist_ok=True)
    (folder.parent / ".gitignore").write_text("*\n", encoding="utf-8")
    try:
        return FileLock(folder / f".{digest}.lock").acquire(blocking=False)
    except Timeout:
        fix = "wait for it, or stop it"
        raise ParetoboardError(f"another `paretoboard run` of {suite} is under way here; {fix}") from None
