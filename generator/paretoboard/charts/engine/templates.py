"""Sentences and values that depend on a chart's state. docs/architecture.md has the notation."""

import re
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass, replace
from functools import cache
from typing import Any

from paretoboard.formats import FORMATS, counted, listed, show
from paretoboard.tables.table import Row

Scope = dict[str, Any]
"""What templates can name: the chart's facts, its controls, and the rows that its steps have made."""
Group = list[list[Any]]
"""Alternatives, each a list of text, placeholders and inner groups."""

_TOKEN = re.compile(r"(\{[^{}]*\}|[\[\]|])")


@dataclass(frozen=True)
class Template:
    template: str


def t(text: str) -> Any:
    """Marks text as a template, wherever a spec takes a value. Other text is never read as one."""
    return Template(text)


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None or value == "" else [value]


@cache
def _parse(text: str) -> Group:
    stack: list[Group] = [[[]]]
    for token in filter(None, _TOKEN.split(text)):
        if token == "[":
            stack.append([[]])
            stack[-2][-1].append(stack[-1])
        elif token == "]":
            stack.pop()
        elif token == "|":
            stack[-1].append([])
        else:
            stack[-1][-1].append(token)
    return stack[0]


def _value(path: str, scope: Scope, row: Row | None) -> Any:
    if path[0] == "'":
        return path[1:-1]
    if path[0].isdigit():
        return float(path)
    if path[0] == "#":
        return len(as_list(_value(path[1:], scope, row)))
    first, *keys = path.split(".")
    value = scope.get(first) if first else row
    for key in keys:
        if isinstance(value, list):
            found = list(dict.fromkeys(item for each in value for item in as_list(each.get(key))))
            value = found[0] if len(found) == 1 else found or None
        else:
            value = value.get(key) if value else None
    return value


def _holds(test: str, scope: Scope, row: Row | None) -> bool:
    path, *rest = re.split(r"([=<>])", test)
    left = _value(path, scope, row)
    if not rest:
        return bool(left)
    right = _value(rest[1], scope, row)
    if rest[0] == "=":
        return right in as_list(left)
    return None not in (left, right) and bool(left < right if rest[0] == "<" else left > right)


def _text(value: Any, how: str, scope: Scope, row: Row | None) -> str:
    word, _, more = how.partition(" ")
    if word == "count":
        return counted(int(value), more)
    values = as_list(value)
    if word == "plain":
        return value if isinstance(value, str) else show(float(value), "number", 12).replace(",", "")
    if word == "clauses":
        return "; ".join(values)
    if word == "span":
        return " to ".join(dict.fromkeys(show(end(values)) for end in (min, max)))
    style = word if word in FORMATS else _value(word, scope, row)
    if style == "usd" and (exchange := scope.get("exchange")):
        values, style = [each * exchange[0]["rate"] for each in values], exchange[0]["currency"]
    return listed(list(dict.fromkeys(show(each, style, int(more) if more else None) for each in values)))


def _pieces(group: Group, scope: Scope, row: Row | None) -> list[Any] | None:
    """Of the first alternative whose tests hold and whose placeholders all have a value."""
    for parts in group:
        pieces: list[Any] = []
        for part in parts:
            if isinstance(part, list):
                pieces += _pieces(part, scope, row) or [""]
            elif part[0] != "{":
                pieces.append(part)
            elif part[1] in "?!":
                if _holds(part[2:-1], scope, row) != (part[1] == "?"):
                    break
            else:
                path, _, how = part[1:-1].partition(":")
                value = _value(path, scope, row)
                if not as_list(value) or (path[0] == "#" and not value):
                    break
                pieces.append(_text(value, how, scope, row) if how else value)
        else:
            return pieces
    return None


def fill(text: str, scope: Scope, row: Row | None = None) -> Any:
    """Text; the value itself where one placeholder is all; True where tests are all; None if it fails."""
    pieces = _pieces(_parse(text), scope, row)
    if not pieces:
        return None if pieces is None else True
    if len(pieces) == 1 and pieces[0] != "":
        return pieces[0]
    return "".join(_text(piece, "text", scope, row) for piece in pieces).lstrip(", ").rstrip() or None


def resolve(value: Any, scope: Scope, row: Row | None = None) -> Any:
    """A part of a spec with its templates filled. In a list, one that fails goes and a list is spread."""
    if isinstance(value, Template):
        return fill(value.template, scope, row)
    if isinstance(value, list | tuple):
        filled = ((item, resolve(item, scope, row)) for item in value)
        return [
            one for item, got in filled for one in (as_list(got) if isinstance(item, Template) else [got])
        ]
    if isinstance(value, Mapping):
        return {key: resolve(item, scope, row) for key, item in value.items()}
    if is_dataclass(value) and not isinstance(value, type):
        filled_in = {}
        for each in fields(value):
            got = resolve(getattr(value, each.name), scope, row)
            blank = each.default if each.default is not MISSING else ""
            filled_in[each.name] = blank if got is None else got
        return replace(value, **filled_in)
    return value
