"""GitHub's Markdown, in which a record's text can make no link, mention, tag or table cell."""

import re
from collections.abc import Sequence
from datetime import datetime, time
from decimal import Decimal
from typing import Any
from urllib.parse import quote

from paretoboard.review.entries import is_figure

_LONGEST_TEXT = 140
_LONGEST_LINK = 400
_MOST_UNFOLDED = 20

Section = tuple[str, tuple[str, ...], list[list[str]]]
"""A title, headers and rows."""


def text(value: str) -> str:
    plain = "".join(char if char.isprintable() else " " for char in value).strip()
    if len(plain) > _LONGEST_TEXT:
        plain = f"{plain[: _LONGEST_TEXT // 2]}…{plain[-_LONGEST_TEXT // 2 :]}"
    if plain and not re.search(r"[`|<>\\]", plain):
        return f"`{plain}`"
    return "<code>" + re.sub(r"[^\w ]|_", lambda found: f"&#{ord(found[0])};", plain) + "</code>"


def link(url: str) -> str:
    """A URL that shows where it leads. It is encoded, so it can close neither the link nor the cell."""
    encoded = quote(url, safe="%/:?#=&+,;@~!$'()", errors="replace")
    return f"<{encoded}>" if re.match("https?://", url) and len(encoded) <= _LONGEST_LINK else text(url)


def bare(value: Any) -> str:
    """A value as a record would write it."""
    if is_figure(value):
        return f"{Decimal(str(value)).normalize():f}" if 1e-12 < abs(value) < 1e16 else f"{float(value):g}"
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d}" if value.time() == time() else f"{value:%Y-%m-%d %H:%M}"
    if isinstance(value, tuple):
        return f"a list of {len(value):,}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def shown(value: Any) -> str:
    return "–" if value is None else text(value) if isinstance(value, str) else bare(value)


def percent(ratio: float | None) -> str:
    if ratio is None:
        return ""
    change = (ratio - 1) * 100
    return f"{change:+.2g}%" if abs(change) < 1 else f"{change:+,.1f}".removesuffix(".0") + "%"


def table(
    title: str, headers: Sequence[str], rows: Sequence[Sequence[str]], budget: int | None, folds: bool = True
) -> list[str]:
    """A section, with as many rows as fit in `budget` characters. Cells are Markdown already."""
    lines: list[str] = []
    spent = 0
    for row in rows:
        line = f"| {' | '.join(row)} |"
        spent += len(line) + 1
        if budget is not None and spent > budget:
            lines += ["", f"And {len(rows) - len(lines):,} more. `paretoboard diff --all` lists them."]
            break
        lines.append(line)
    rule = "|" + "".join("--:|" if header in ("Old", "New", "Change") else "---|" for header in headers)
    body = [f"| {' | '.join(headers)} |", rule, *lines, ""]
    if folds and len(rows) > _MOST_UNFOLDED:
        body = [f"<details><summary>{len(rows):,} rows</summary>", "", *body, "</details>", ""]
    return [f"### {title}", "", *body] if rows else []
