"""Every task can be sent, graded, and told from the others."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from paretoboard.errors import Problem
from paretoboard.records.suite import Suite, Task

if TYPE_CHECKING:
    # `run` checks its suite with this module, and has no need of a catalog.
    from paretoboard.catalog import Catalog


def task_problems(suite: Suite, tasks: Iterable[Task]) -> Iterator[Problem]:
    seen: dict[str, Task] = {}
    for task in tasks:
        if (first := seen.setdefault(task.id, task)) is not task:
            yield task.origin.problem("id", f"duplicate id: {first.origin} has {task.id!r} too", "rename one")
        for fault in suite.faults(task):
            yield task.origin.problem(*fault)


def check(catalog: "Catalog") -> Iterator[Problem]:
    for suite in catalog.all(Suite):
        yield from task_problems(suite, suite.tasks)
