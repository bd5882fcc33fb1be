"""The public functions. Each imports its machinery when called, so that importing the package is quick."""

from pathlib import Path

from paretoboard.errors import Problem
from paretoboard.project import Project


def check(project: str | Path = ".") -> list[Problem]:
    """Every error and warning in the project's records."""
    from paretoboard.loading.loader import inspect

    return inspect(Project.at(project)).problems
