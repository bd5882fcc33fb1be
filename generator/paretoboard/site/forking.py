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
from pathlib import Path
from tempfile import TemporaryFile
from time import monotonic
from typing import IO, Self, TypeVar

K = TypeVar("K")
T = TypeVar("T")
Job = Callable[[], object]
CAN_FORK = sys.platform == "linux" and os.cpu_count() != 1
"""Elsewhere it is missing or unsafe."""
MOST_UNSHARED_BYTES = 150_000_000
"""Memory that either process touches is held twice until the fork ends. Past this, a new one takes over."""
SECONDS_UNWEIGHED = 0.5
"""Weighing a large process takes too long to follow every job."""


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


def _unshared_bytes() -> int:
    """What this process holds that no other does."""
    figures = Path("/proc/self/smaps_rollup").read_text().split()
    return 1024 * int(figures[figures.index("Private_Dirty:") + 1])


def _untaken(counter: IO[bytes], count: int) -> Iterator[int]:
    """The places of jobs that no process has taken. Forks share a file's position, so that counts them."""
    while (place := counter.seek(1, os.SEEK_CUR) - 1) < count:
        yield place


def share_out(own: Sequence[Job], anyones: Sequence[Job], report: Callable[[float], None]) -> None:
    """Does `own`, and then those of `anyones` that a second process has not. They may only write files.

    `report` is told the share that is done.
    """
    done_here: set[int] = set()
    with TemporaryFile(buffering=0) as counter, _Second() as second:

        def untaken() -> Iterator[Job]:
            for place in _untaken(counter, len(anyones)):
                done_here.add(place)
                yield anyones[place]

        def help_until_large() -> None:
            weighed = monotonic()
            for job in untaken():
                job()
                if monotonic() >= weighed + SECONDS_UNWEIGHED:
                    if _unshared_bytes() > MOST_UNSHARED_BYTES:
                        break
                    weighed = monotonic()

        for count, job in enumerate(chain(own, untaken())):
            if (begun := min(counter.tell(), len(anyones))) < len(anyones):
                second.offer(help_until_large)
            report((min(count, len(own)) + begun) / (len(own) + len(anyones)))
            job()
    for place in range(len(anyones)) if second.failed else ():
        if place not in done_here:
            anyones[place]()


def made_beside(
    make: Callable[[K], T], keys: Sequence[K], other_work: Job, shared: Iterable[object] = ()
) -> dict[K, T]:
    """What `make` returns for each key. A second process starts, and this one helps after `other_work`.

    Results come back as copies, but any of `shared` within one is the original.
    """
    originals = {id(it): it for it in shared}

    class Writer(pickle.Pickler):
        def persistent_id(self, it: object) -> int | None:
            return id(it) if id(it) in originals else None

    class Reader(pickle.Unpickler):
        def persistent_load(self, key: int) -> object:
            return originals[key]

    with TemporaryFile(buffering=0) as counter, TemporaryFile() as handed:

        def make_untaken() -> Iterator[tuple[int, T]]:
            return ((place, make(keys[place])) for place in _untaken(counter, len(keys)))

        def hand_over() -> None:
            writer = (Writer if originals else pickle.Pickler)(handed, pickle.HIGHEST_PROTOCOL)
            for result in chain(make_untaken(), [None]):
                writer.dump(result)
            handed.flush()

        with _Second() as second:
            second.offer(hand_over)
            other_work()
            made = dict(make_untaken())
        if not second.failed:
            handed.seek(0)
            made.update(iter(Reader(handed).load, None))
    return {key: made[place] if place in made else make(key) for place, key in enumerate(keys)}
