"""A suite, by its id or its path, with every task ready to send."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from paretoboard.errors import BadDataError, UsageError, did_you_mean
from paretoboard.loading.documents import read_document
from paretoboard.loading.task_files import all_tasks
from paretoboard.project import Project
from paretoboard.records.fields import is_slug, latin_slug
from paretoboard.records.suite import Expectation, Suite, Task
from paretoboard.runner.conversations import sent_messages, sent_tools

_YAML = (".yaml", ".yml")


@dataclass(frozen=True)
class Case:
    """A task with what its suite adds."""

    task: Task
    messages: list[dict[str, Any]]
    tools: list[dict[str, Any]]
    max_turns: int
    expect: Expectation

    @property
    def sent(self) -> list[Any]:
        """All that decides the task's requests. A change to its form would orphan every saved run."""
        results = [result.model_dump() for result in self.task.tool_results]
        return [*self.messages, self.tools, results, self.max_turns] if self.tools else self.messages


@dataclass(frozen=True)
class OpenSuite:
    id: str
    record: Suite
    folder: Path
    cases: dict[str, Case]

    @property
    def grader_files(self) -> dict[str, Path]:
        """The file of each Python function that the suite names."""
        names = {case.expect.python for case in self.cases.values() if case.expect.python}
        return {name: self.folder / name.rpartition(":")[0] for name in sorted(names)}


def suite_id(name: str) -> str:
    """The id of a suite given by its id or its path."""
    stem = Path(name).stem if name.lower().endswith(_YAML) else name
    return stem if is_slug(stem) else latin_slug(stem)


def _find(project: Project, name: str) -> Path:
    files = project.files("data/suites")
    # The package's files come first, so the project's own win even under the other suffix.
    known = {Path(file).stem: path for file, path in files.items() if file.lower().endswith(_YAML)}
    if name in known:
        return known[name]
    for path in (Path(name), project.root / name):
        if name.lower().endswith(_YAML) and path.is_file():
            return path
    fix = did_you_mean(name, known) or f"give a YAML file's path, or one of {', '.join(known)}"
    raise UsageError(f"there is no suite {name!r}; {fix}")


def _case(suite: Suite, task: Task) -> Case:
    tools = suite.tools_of(task)
    messages = sent_messages(suite.conversation(task), tools)
    max_turns = (task.max_turns or suite.max_turns) if task.tool_results else 1
    return Case(task, messages, sent_tools(tools), max_turns, task.expect.over(suite.expect))


def open_suite(project: Project, name: str) -> OpenSuite:
    """Reads and checks. It runs none of the suite's code."""
    path = _find(project, name)
    here = Path.cwd()
    path = path.relative_to(here) if path.is_relative_to(here) else path
    suite, problems = read_document(Suite, path.read_bytes(), str(path))
    if suite is None or problems:
        raise BadDataError(*problems)
    tasks = all_tasks(suite, path.parent)
    return OpenSuite(suite_id(name), suite, path.parent, {task.id: _case(suite, task) for task in tasks})
