"""JSON as tools really write it: one value, or several one after another, with bare NaN and Infinity."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from paretoboard.loading.text import read_text, refuse

_SPACE = re.compile(r"\s*")


def parse_json_values(text: str, path: str | Path, first_line: int = 1) -> Iterator[tuple[int, Any]]:
    """Each top-level value with the line on which it starts."""
    decoder = json.JSONDecoder()
    line, counted, position = first_line, 0, 0
    while (gap := _SPACE.match(text, position)) and gap.end() < len(text):
        line, counted = line + text.count("\n", counted, gap.end()), gap.end()
        try:
            value, position = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
            fix = (
                "the file is cut short, so export it again"
                if cut
                else "check that this is the tool's own JSON"
            )
            raise refuse(
                path, first_line + error.lineno - 1, "json", f"broken JSON: {error.msg}", fix
            ) from None
        except (RecursionError, ValueError):
            raise refuse(
                path, line, "json", "a value is too deep or too long", "export the file again"
            ) from None
        yield line, value


def read_json_values(path: Path) -> list[tuple[int, Any]]:
    """The values of a JSON or JSON Lines file, each with its line. There is at least one."""
    values = list(parse_json_values(read_text(path), path))
    if not values:
        raise refuse(path, 1, "file", "it is empty", "export it again")
    return values


def read_json(path: Path) -> Any:
    """The value of a file that holds exactly one."""
    (_, value), *others = read_json_values(path)
    if others:
        raise refuse(path, others[0][0], "json", "a second value starts here", "give one export to a file")
    return value
