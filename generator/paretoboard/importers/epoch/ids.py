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

ALSO_CALLED = {
    "beam-1.0": "beam-1.0-501b-a23b",
    "c4ai-command-a-03-2025": "command-a",
    "c4ai-command-r-plus-08-2024": "command-r-plus-08-2024",
    "gemini-1.5-flash-8b-001": "gemini-1.5-flash-8b",
    "gemini-2.0-flash-001": "gemini-2.0-flash",
    "gemini-2.5-pro-preview-03-25": "gemini-2.5-pro-exp-03-25",
    "gpt-4.5-preview-2025-02-27": "gpt-4.5-preview",
    "grok-3-beta": "grok-3",
    "grok-3-mini-beta": "grok-3-mini",
    "mixtral-8x22b-instruct-v0.1": "mixtral-8x22b-instruct",
    "muse-glimmer": "muse-glimmer-30b",
    "nemotron-3-super": "nemotron-3-super-120b-a12b",
    "o1-2024-12-17": "o1",
    "o3-mini-2025-01-31": "o3-mini",
    "open-mistral-nemo-2407": "mistral-nemo",
    "open-mixtral-8x22b": "mixtral-8x22b-instruct",
    "open-mixtral-8x7b": "mixtral-8x7b-instruct-v0.1",
    "pixtral-12b-2409": "pixtral-12b",
    "qwen2.5-max": "qwen-max-2025-01-25",
}
"""Ids that no spelling rule joins to the usual name of a model that had only one version."""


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
