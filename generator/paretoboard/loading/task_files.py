"""The files that a suite names: its Python graders, and a CSV or JSON Lines file with a task in each row."""

import json
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from paretoboard.catalog import Catalog
from paretoboard.errors import BadDataError, Problem, did_you_mean
from paretoboard.loading.documents import MAX_PROBLEMS, validated
from paretoboard.loading.jsonfile import read_json_values
from paretoboard.loading.rules.suite_tasks import task_problems
from paretoboard.loading.tables import column_key, open_table
from paretoboard.loading.text import refuse
from paretoboard.project import Project
from paretoboard.records.base import Located, Origin
from paretoboard.records.suite import GRADERS, PLACEHOLDER, Column, Suite, Task

Rows = Iterator[tuple[int, dict[str, Any]]]
_OF_TASK = ("id", "prompt", "system", "group")
_LISTS = ("messages", "tools", "tool_results", "labels")


def _text(value: Any) -> Any:
    return value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _places(suite: Suite) -> list[str]:
    return [name for name in PLACEHOLDER.findall(suite.template or "") if name != "prompt"]


def _require(path: Path, line: int, wanted: Collection[str], keys: Collection[str]) -> None:
    for name in wanted:
        if column_key(name) not in keys:
            fix = did_you_mean(name, keys) or f"use one of {', '.join(keys)}"
            raise refuse(path, line, name, "the suite names this column, and the file has none such", fix)


def _table_rows(path: Path, suite: Suite) -> Rows:
    wanted = [*suite.columns.values(), *_places(suite)]
    with open_table(path, [*get_args(Column), *wanted], ragged=True) as table:
        _require(path, table.header_line, wanted, table.headers)
        for line, row in table.rows:
            yield line, dict.fromkeys(table.headers, "") | row


def _json_rows(path: Path, suite: Suite) -> Rows:
    for line, value in read_json_values(path):
        for row in value if isinstance(value, list) else [value]:
            if not isinstance(row, dict):
                raise refuse(path, line, "json", "a task is not an object", 'write it like {"prompt": …}')
            named = {column_key(key): cell for key, cell in row.items()}
            _require(path, line, suite.columns.values(), named)
            yield line, named


def _task(suite: Suite, row: dict[str, Any], number: int, origin: Origin) -> Task:
    nested = {key: row.pop(key) for key in ("vars", "expect") if isinstance(row.get(key), dict)}
    # A column that has another use, such as a database's schema in the template, is no grader.
    used = {column_key(name) for name in [*_places(suite), *suite.columns.values()]} - set(_OF_TASK)
    cells = {key: cell for key, cell in row.items() if key not in used}
    cells |= {key: row[column_key(name)] for key, name in suite.columns.items()}
    given = {key: cells[key] for key in get_args(Column) if cells.get(key) not in (None, "")}
    expect = {key: cell for key, cell in given.items() if key not in _OF_TASK} | nested.get("expect", {})
    # Beside another grader, columns of these names are notes or values, unless `columns` names them.
    for key in {"rubric", "tool_call"} - {*suite.columns, *nested.get("expect", {})}:
        if suite.expect.graders or expect.keys() & set(GRADERS) - {"rubric", "tool_call"}:
            expect.pop(key, None)
    for key in ("exact", "contains"):
        if isinstance(expect.get(key), int | float):
            expect[key] = _text(expect[key])
    values = {key: cell for key, cell in row.items() if key != "prompt"}
    values |= {name: row[column_key(name)] for name in _places(suite) if column_key(name) in row}
    task = Located({"id": f"task-{number}"} | {key: _text(given[key]) for key in _OF_TASK if key in given})
    task["vars"] = {key: _text(cell) for key, cell in (values | nested.get("vars", {})).items()}
    task["expect"] = expect
    for key in _LISTS:
        if isinstance(items := cells.get(key), list) and all(isinstance(item, dict) for item in items):
            task[key] = items
    if "tool_results" in task:
        task["max_turns"] = cells.get("max_turns")
    task.origin = origin
    return validated(Task, task, origin.path, origin.line)


def _read_tasks(path: Path, suite: Suite) -> list[Task]:
    rows = _table_rows if path.suffix.lower() in (".csv", ".tsv") else _json_rows
    tasks = []
    problems: list[Problem] = []
    for number, (line, row) in enumerate(rows(path, suite), 1):
        try:
            tasks.append(_task(suite, row, number, Origin(str(path), line)))
        except BadDataError as error:
            problems += error.problems
    if problems:
        raise BadDataError(*problems[:MAX_PROBLEMS])
    if not tasks:
        raise refuse(path, 1, "file", "it holds no tasks", "add a row for each task")
    return tasks


def _missing(folder: Path, name: str, origin: Origin, key: str) -> Iterator[Problem]:
    if not (folder / name).is_file():
        others = (file.name for file in folder.glob(f"*{Path(name).suffix}"))
        fix = did_you_mean(name, others) or "put it there before you run the suite"
        yield origin.problem(key, f"there is no file {name!r} in the suite's folder", fix)


def all_tasks(suite: Suite, folder: Path) -> list[Task]:
    """Those in the suite and in its file. Raises unless each can be sent and graded."""
    tasks = list(suite.tasks)
    if suite.tasks_file:
        if problems := list(_missing(folder, suite.tasks_file, suite.origin, "tasks_file")):
            raise BadDataError(*problems)
        tasks += _read_tasks(folder / suite.tasks_file, suite)
    if not tasks:
        raise BadDataError(suite.origin.problem("tasks", "it is empty", "add a task"))
    problems = list(task_problems(suite, tasks))
    named_at = {task.expect.python: task.origin for task in reversed(tasks)}
    for grader, origin in (named_at | {suite.expect.python: suite.expect.origin}).items():
        problems += _missing(folder, grader.rpartition(":")[0], origin, "python") if grader else []
    if problems:
        raise BadDataError(*problems[:MAX_PROBLEMS])
    return tasks


def suite_warnings(project: Project, catalog: Catalog) -> Iterator[Problem]:
    """What would stop `run`. A site needs none of these files, and its owner may keep them out of git."""
    for suite in catalog.all(Suite):
        file = project.root / suite.origin.path
        # Messages quote what they read, so a link is not followed. Upstream checks its own suites.
        tasks_file = file.parent / (suite.tasks_file or file.name)
        if not file.is_file() or tasks_file.resolve() != tasks_file:
            continue
        try:
            all_tasks(suite, file.parent)
        except BadDataError as error:
            for problem in error.problems:
                path = (project.root / problem.path).relative_to(project.root).as_posix()
                yield replace(problem, path=path, warning=True)
