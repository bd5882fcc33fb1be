"""Epoch packs a model, its effort and other conditions into one id."""

import re
from dataclasses import dataclass

_EFFORT = re.compile(
    r"(.+?)(?:_(max|xhigh|high|medium|low|minimal|none|unknown|thinking|promax|prounknown|\d+K)"
    r"| \((\d+K) thinking\))",
    re.IGNORECASE,
)
_CONDITIONS = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r"-pre-release$", "pre-release build"),
        (r"-fallback$", "fallback on"),
        (r"-web-?app$", "in the web app"),
        (r"-(together)$", r"served by \1"),
        (r"^(chutes|deepinfra|fireworks|parasail|together)[-/]", r"served by \1"),
    )
]


@dataclass(frozen=True)
class Version:
    name: str
    """The model's own id."""
    effort: str | None
    conditions: tuple[str, ...]


def unpack(raw_id: str) -> Version:
    found = _EFFORT.fullmatch(raw_id)
    name, effort = (found[1], (found[2] or found[3]).lower()) if found else (raw_id, "")
    effort = f"{effort.upper()} tokens" if effort[:1].isdigit() else effort.removesuffix("unknown")
    conditions = []
    for pattern, words in _CONDITIONS:
        if (mark := pattern.search(name)) and mark[0] != name:
            conditions.append(mark.expand(words))
            name = pattern.sub("", name)
    return Version(name, effort or None, tuple(conditions))
