"""Records as YAML that is easy to review, and files written whole or not at all."""

import os
import re
from collections.abc import Iterator
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

import yaml

from paretoboard.records.base import Record

_WIDTH = 200
_PLAIN = re.compile(r"[A-Za-z][\w./+()-]*( [\w./+()-]+)*", re.ASCII)
_WORDS = frozenset(("null", "true", "false", "yes", "no", "on", "off", "y", "n"))


def _scalar(value: Any) -> str:
    if isinstance(value, str):
        if _PLAIN.fullmatch(value) and value.lower() not in _WORDS:
            return value
        return yaml.safe_dump(value, default_style='"', allow_unicode=True, width=float("inf")).rstrip("\n")
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    if isinstance(value, datetime):
        return value.isoformat().replace("+00:00", "Z")
    if isinstance(value, date):
        return value.isoformat()
    digits = f"{Decimal(str(value)):f}"
    digits = digits.rstrip("0").rstrip(".") if "." in digits else digits
    return digits if len(digits) <= 24 else str(value)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_scalar(key)}: {_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return _scalar(value)


def _block(mapping: dict[str, Any]) -> Iterator[str]:
    """One row to a line where it fits, so that a changed figure is a changed line."""
    for name, value in mapping.items():
        key = _scalar(name)
        if isinstance(value, dict) and value:
            yield f"{key}:"
            yield from (f"  {line}" for line in _block(value))
        elif isinstance(value, list) and any(isinstance(item, dict | list | tuple) for item in value):
            yield f"{key}:"
            for item in value:
                if len(line := _inline(item)) <= _WIDTH or not isinstance(item, dict):
                    yield f"  - {line}"
                else:
                    yield from (
                        f"  {' ' if index else '-'} {line}" for index, line in enumerate(_block(item))
                    )
        else:
            yield f"{key}: {_inline(value)}"


def to_yaml(record: Record) -> str:
    return "".join(f"{line}\n" for line in _block(record.model_dump(exclude_defaults=True)))


def write_atomically(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def first_line(command: str) -> str:
    """What marks a file as a command's own."""
    return (
        f"# Written by `paretoboard {command}`, which may rewrite it. Remove this line to keep your edits.\n"
    )
