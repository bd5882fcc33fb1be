"""Work for a second core."""

import ctypes
import gc
import os
import pickle
import signal
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from tempfile import TemporaryFile
from time import monotonic
from typing import Self, TypeVar

T = TypeVar("T")
Job = Callable[[], object]
CAN_FORK = sys.platform == "linux" and os.cpu_count() != 1
"""Elsewhere it is missing or unsafe."""
FORK_SECONDS = 2
"""Memory that either process touches is held twice until the fork ends. So a long task gets many forks."""


def _fork(job: Job) -> int | None:
    """The id of a process that is doing the job."""
    if not CAN_FORK:
        return None
    # Memory that glibc keeps for later use would come to be held twice.
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
    try:
        # The warning is of locks that other threads hold. Those are V8's, which `Views` keeps a fork from.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            child = os.fork()
    except OSError:
        return None
    if not child:
        try:
            gc.disable()  # It might free an old V8.
            job()
            os._exit(0)
        finally:
            os._exit(1)
    return child


class _Second:
    """A second process, forked anew for each job. Leaving the block waits for it, or on an error kills it."""

    def __init__(self) -> None:
        self._child: int | None = None
        self.failed = False
        """If so, this process must do the work, so that its error is raised as any other."""

    def offer(self, job: Job) -> None:
        """Starts the job, unless an earlier one is still running, or has failed."""
        self._see_if_ended(wait=False)
        if not (self._child or self.failed):
            self._child = _fork(job)
            self.failed = not self._child

    def _see_if_ended(self, *, wait: bool) -> None:
        if self._child:
            ended, status = os.waitpid(self._child, 0 if wait else os.WNOHANG)
            self._child, self.failed = None if ended else self._child, bool(status)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if error and self._child:
            os.kill(self._child, signal.SIGKILL)
        self._see_if_ended(wait=True)


def share_out(own: Sequence[Job], anyones: Sequence[Job], report: Callable[[float], None]) -> None:
    """Does `own`, and then those of `anyones` that a second process has not. They may only write files.

    `report` is told the share that is done.
    """
    done_here: set[int] = set()
    # Forks share a file's position, so it counts the jobs that any of them has taken.
    with TemporaryFile(buffering=0) as taken, _Second() as second:

        def untaken() -> Iterator[Job]:
            while (place := taken.seek(1, os.SEEK_CUR) - 1) < len(anyones):
                done_here.add(place)
                yield anyones[place]

        def help_for_a_while() -> None:
            end = monotonic() + FORK_SECONDS
            for job in untaken():
                job()
                if monotonic() > end:
                    break

        for count, job in enumerate(chain(own, untaken())):
            if (begun := min(taken.tell(), len(anyones))) < len(anyones):
                second.offer(help_for_a_while)
            report((min(count, len(own)) + begun) / (len(own) + len(anyones)))
            job()
    for place in range(len(anyones)) if second.failed else ():
        if place not in done_here:
            anyones[place]()


def made_beside(make: Callable[[], T], other_work: Callable[[], object], shared: Iterable[object] = ()) -> T:
    """What `make` returns in a copy of this process. Any of `shared` within it is the original."""
    originals = {id(it): it for it in shared}

    class Writer(pickle.Pickler):
        def persistent_id(self, it: object) -> int | None:
            return id(it) if id(it) in originals else None

    class Reader(pickle.Unpickler):
        def persistent_load(self, key: int) -> object:
            return originals[key]

    with TemporaryFile() as handed:

        def job() -> None:
            (Writer if originals else pickle.Pickler)(handed, pickle.HIGHEST_PROTOCOL).dump(make())
            handed.flush()

        with _Second() as second:
            second.offer(job)
            other_work()
        if second.failed:
            return make()
        handed.seek(0)
        made: T = Reader(handed).load()
    return made
