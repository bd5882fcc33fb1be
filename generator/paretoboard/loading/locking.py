"""Commands that write the same files take turns."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from paretoboard.project import Project


@contextmanager
def locked(project: Project, work: Literal["build", "import"]) -> Iterator[None]:
    """Waits for any other process at the same work. The system frees the lock of one that is killed."""
    from filelock import FileLock, Timeout

    folder = project.inside(project.root / ".paretoboard")
    folder.mkdir(exist_ok=True)
    lock = FileLock(folder / f"{work}.lock", is_singleton=True)
    try:
        held = lock.acquire(blocking=False)
    except Timeout:
        print(f"Waiting for another {work} in this project to end", file=sys.stderr)
        held = lock.acquire()
    with held:
        yield
