"""Problems as GitHub Actions commands, which mark the lines of a pull request."""

import os
from pathlib import Path

from paretoboard.errors import Problem
from paretoboard.project import Project

_IN_MESSAGE = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_PROPERTY = _IN_MESSAGE | {":": "%3A", ",": "%2C"}


def annotation(problem: Problem, project: Project) -> str:
    # GitHub wants the path from the repository's top, which may be above the project's.
    top = Path(os.environ.get("GITHUB_WORKSPACE", project.root)).resolve()
    folder = project.root.relative_to(top) if project.root.is_relative_to(top) else Path()
    file = (folder / problem.path).as_posix().translate(str.maketrans(_IN_PROPERTY))
    level = "warning" if problem.warning else "error"
    return f"::{level} file={file},line={problem.line}::{str(problem).translate(str.maketrans(_IN_MESSAGE))}"
