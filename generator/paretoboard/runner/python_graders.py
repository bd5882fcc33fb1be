"""A team's own grading functions. This is the only place where code that a record names is run."""

import runpy
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from paretoboard.errors import BadDataError, did_you_mean
from paretoboard.loading.text import refuse
from paretoboard.runner.suites import Case, OpenSuite

FREE_TO_FIX = "correct it and run again, which grades saved outputs at no cost"


def _crash(file: Path, error: BaseException, during: str) -> BadDataError:
    lines = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(file)
    ]
    line = lines[-1] if lines else error.lineno if isinstance(error, SyntaxError) else None
    return refuse(file, line or 1, "python", f"{during} raised {type(error).__name__}: {error}", FREE_TO_FIX)


@contextmanager
def _folder_on_path(file: Path) -> Iterator[None]:
    """Lets a file import its neighbours, as it could if it were run as a script."""
    folder = str(file.parent.resolve())
    sys.path.append(folder)
    try:
        yield
    finally:
        sys.path.remove(folder)


class PythonGraders:
    def __init__(self, suite: OpenSuite) -> None:
        self._files = suite.grader_files
        self._functions: dict[str, Callable[..., Any]] = {}
        modules = {file: self._load(file) for file in dict.fromkeys(self._files.values())}
        for reference, file in self._files.items():
            name = reference.rpartition(":")[2]
            if not callable(modules[file].get(name)):
                fix = did_you_mean(name, modules[file]) or f"define {name}(output, task)"
                raise refuse(file, 1, "python", f"it has no function {name!r}", fix)
            self._functions[reference] = modules[file][name]

    @staticmethod
    def _load(file: Path) -> dict[str, Any]:
        try:
            with _folder_on_path(file):
                return runpy.run_path(str(file))
        except (Exception, SystemExit) as error:
            raise _crash(file, error, "loading it") from None

    def why_wrong(self, case: Case, answer: str) -> str | None:
        """A grader that breaks stops the run, since counting that against a model gives a wrong figure."""
        reference = case.expect.python or ""
        file, task = self._files[reference], case.task
        during = f"on task {task.id!r}, {reference.rpartition(':')[2]}"
        try:
            with _folder_on_path(file):
                verdict = self._functions[reference](
                    answer, task.values | {"id": task.id, "group": task.group}
                )
        except AssertionError as error:
            return str(error) or f"{reference} failed an assertion"
        except (Exception, SystemExit) as error:
            raise _crash(file, error, during) from None
        # NumPy's booleans are not instances of bool, but share its name.
        if type(verdict).__name__ != "bool":
            message = f"{during} returned {repr(verdict)[:80]}, not True or False"
            raise refuse(file, 1, "python", message, FREE_TO_FIX)
        return None if verdict else f"{reference} returned False"
