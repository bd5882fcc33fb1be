"""pydantic's errors as problems that name a line, a cause and a fix."""

import re
from functools import lru_cache
from typing import Any, get_args

from pydantic_core import ErrorDetails

from paretoboard.errors import Problem, did_you_mean
from paretoboard.loading.yamlfile import Items
from paretoboard.records.base import Located, Record

Place = tuple[int | str, ...]

_LONGEST = 400
# One renamed model is the same unknown id in many rows.
_near_id = lru_cache(maxsize=256)(did_you_mean)


def _record_in(annotation: Any) -> type[Record] | None:
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return annotation
    return next(filter(None, map(_record_in, get_args(annotation))), None)


def _schema_at(schema: type[Record], place: Place) -> type[Record]:
    for key in place:
        if isinstance(key, str) and (name := schema.keys().get(key)):
            schema = _record_in(schema.model_fields[name].annotation) or schema
    return schema


def _line_at(value: Any, place: Place) -> int:
    line = value.origin.line if isinstance(value, Located) else 1
    for key in place:
        if isinstance(value, Located) and isinstance(key, str) and key in value:
            line, value = value.origin.lines.get(key, line), value[key]
        elif isinstance(value, Items) and isinstance(key, int) and key < len(value):
            line, value = value.lines[key], value[key]
    return line


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a mapping"
    return "nothing" if value is None else repr(str(value)[:80])


def _short(text: str) -> str:
    """A message quotes a value, and a value may be megabytes long."""
    return text if len(text) <= 2 * _LONGEST else f"{text[:_LONGEST]}…{text[-_LONGEST:]}"


def _number_fix(value: Any) -> str:
    text = str(value)
    if "," in text:
        return "write it with a dot for decimals and no thousands separator"
    if re.search(r"\d", text) and re.search(r"[$€£%]", text):
        return "write the number alone, without its sign"
    return "write a number, or leave the key out if it is unknown"


def _key_fault(error: ErrorDetails, owner: type[Record], key: str) -> tuple[str, str]:
    if error["type"] == "missing":
        about = owner.model_fields[owner.keys()[key]].description if key in owner.keys() else None  # noqa: SIM118
        return (
            "it is missing",
            f"add {key}: {about[0].lower()}{about[1:].rstrip('.')}" if about else f"add {key}",
        )
    if error["input"] is None and key[:1].isdigit():
        return "unknown key", "a comma inside { } starts a new key, so write numbers without commas"
    if ":" in key:
        return "unknown key", "put a space after the colon"
    return "unknown key", did_you_mean(
        key, owner.keys()
    ) or f"remove it, or use one of {', '.join(owner.keys())}"


def describe(error: ErrorDetails) -> tuple[str, str]:
    """What is wrong with a value, and the likely fix."""
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    shown = _shown(value)
    if kind == "unknown_id":
        name = str(value).strip()
        fix = _near_id(name, frozenset(context["known"])) or f"add data/{context['folder']}/{name}.yaml"
        return f"no {context['noun']} has the id {name!r}", fix
    if "fix" in context:
        return context["message"], context["fix"]
    if kind == "greater_than_equal" and context["ge"] == 0:
        return f"{value} is negative", "write zero or more, or leave the key out if it is unknown"
    if kind == "greater_than":
        return f"{value} is not above {context['gt']:g}", "correct it, or leave the key out if it is unknown"
    if kind in ("less_than_equal", "greater_than_equal"):
        return f"{value} is beyond the limit of {float(next(iter(context.values()))):g}", "check its unit"
    if kind == "finite_number":
        return f"{shown} is not a finite number", _number_fix(value)
    if kind.startswith(("float", "decimal")):
        return f"{shown} is not a number", _number_fix(value)
    if kind.startswith("int"):
        return f"{shown} is not a whole number", _number_fix(value)
    if kind.startswith("bool"):
        return f"{shown} is neither true nor false", "write true or false"
    if kind == "literal_error":
        choices = re.findall(r"'([^']*)'", context["expected"])
        return f"{shown} is not allowed", did_you_mean(str(value), choices) or f"use {context['expected']}"
    if kind in ("string_too_short", "too_short"):
        return "it is empty", "fill it in"
    if kind == "string_too_long":
        return f"it is longer than {context['max_length']:,} characters", "shorten it"
    if kind == "string_type":
        return f"text is expected, not {shown}", "put the text in quotes"
    if kind == "list_type":
        return f"a list is expected, not {shown}", "put the items in [ ], or start each line with '- '"
    if kind in ("model_type", "dict_type"):
        return f"keys and values are expected, not {shown}", "write it as key: value"
    return error["msg"].removeprefix("Value error, "), "see the manual's page on records"


def problem_of(
    error: ErrorDetails, schema: type[Record], given: Any, path: str, line: int | None = None
) -> Problem:
    """One validation error at its line, which is looked up in `given` unless the caller knows it."""
    place = error["loc"]
    if key := error.get("ctx", {}).get("key"):
        place = (*place, key)
    if error["type"] in ("missing", "extra_forbidden"):
        message, fix = _key_fault(error, _schema_at(schema, place[:-1]), str(place[-1]))
    else:
        message, fix = describe(error)
    field = next((key for key in reversed(place) if isinstance(key, str)), "file")
    return Problem(path, line or _line_at(given, place), _short(field), _short(message), _short(fix))
