"""The manual in `docs/`, as pages of the site."""

import re
from collections.abc import Iterator

from paretoboard.project import BUNDLED, files_under

_LINK = re.compile(r"(?<=\]\()(?![a-z]+:|#)([^)#\s]+)")


def _place(name: str) -> str:
    """The method is for the site's readers as much as the manual's, so it has an address of its own."""
    return "method/index.md" if name == "method.md" else f"docs/{name}"


def manual_files() -> Iterator[tuple[str, bytes | str]]:
    for name, path in files_under(BUNDLED / "docs").items():
        if name.endswith(".md"):
            yield _place(name), _LINK.sub(lambda link: f"../{_place(link[1])}", path.read_text("utf-8"))
        else:
            yield _place(name), path.read_bytes()
