"""One file to one record."""

from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from paretoboard.errors import BadDataError, Problem
from paretoboard.loading.messages import problem_of
from paretoboard.loading.yamlfile import parse_yaml
from paretoboard.records.base import Located, Record
from paretoboard.records.fields import KnownIds

R = TypeVar("R", bound=Record)

MAX_PROBLEMS = 1000
"""For one file. Past this the file is of the wrong shape, and more lines would not help."""
_STAND_IN_SOURCE = {"title": "missing", "reporter": "secondary", "checked": "1970-01-01"}


def validated(
    schema: type[R], given: Any, path: str, line: int | None = None, ids: KnownIds | None = None
) -> R:
    """A record from plain values, or `BadDataError` pointing at the file and line that they came from."""
    try:
        return schema.model_validate(given, context=ids)
    except ValidationError as error:
        faults = error.errors()[:MAX_PROBLEMS]
        raise BadDataError(*(problem_of(fault, schema, given, path, line) for fault in faults)) from None


def read_document(
    schema: type[R], content: bytes, path: str, ids: KnownIds | None = None
) -> tuple[R | None, list[Problem]]:
    """A file's record and its problems. Where there are problems, the record is only what is sound of it."""
    try:
        given, problems = parse_yaml(content, path)
    except BadDataError as error:
        return None, error.problems
    if given is None:
        return None, [Problem(path, 1, "file", "it is empty", "fill it in or delete it")]
    try:
        return validated(schema, given, path, ids=ids), problems
    except BadDataError as error:
        return _sound_part(schema, given), problems + error.problems


def _sound_part(schema: type[R], given: Any) -> R | None:
    """The record without its faulty rows and keys, so that rules can report on the rest in the same run."""
    for _ in range(3):
        try:
            return schema.model_validate(given)
        except ValidationError as error:
            if not isinstance(given, Located):
                break
            _drop_faulty(given, error.errors())
    return None


def _drop_faulty(given: Located, errors: list[ErrorDetails]) -> None:
    places = {error["loc"][:2] or (error.get("ctx", {}).get("key"),) for error in errors}
    for key in {str(place[0]) for place in places}:
        rows = given.get(key)
        if key == "source":
            given[key] = _STAND_IN_SOURCE
        elif isinstance(rows, list) and (key,) not in places:
            given[key] = [row for index, row in enumerate(rows) if (key, index) not in places]
        else:
            given.pop(key, None)
