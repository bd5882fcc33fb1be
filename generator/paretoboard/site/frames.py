"""Pages that the engine renders with blanks, for the build to fill in.

The engine would spend most of its time on reading finished HTML as Markdown, and on setting the same header
and navigation around each of thousands of pages. So the pages of one section and depth share one frame.
"""

import gzip
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote
from uuid import uuid4

_BLANK = uuid4().hex
"""No record can hold it."""
_BLANKS = re.compile(rf"(?:<h1>)?{_BLANK}-(\w+)-(?:</h1>)?")
_LINE_WITH_BLANK = re.compile(rf"^(.*{_BLANK}.*)", re.MULTILINE)
_SITEMAP_ENTRY = re.compile(rf"\s*<url>\s*<loc>[^<]*?([^/<]+/(?:{_BLANK}/)+)</loc>.*?</url>", re.DOTALL)


def blank(key: str) -> str:
    """Stands in a frame for a page's `body`, or for a value of its front matter."""
    # The theme adds a heading to a page that has none.
    return f"<h1>{_BLANK}-body-</h1>" if key == "body" else f"{_BLANK}-{key}-"


def shared_frame(path: str) -> str:
    """The address of the frame for a page that nothing names. One at the top has its own."""
    section, *below = path.split("/")[:-1] or [""]
    return f"{section}/" + f"{_BLANK}/" * len(below) if below else path


@lru_cache(maxsize=64)
def _parts(frame: str) -> list[str]:
    """Each line that has a blank, between the texts that have none."""
    return _LINE_WITH_BLANK.split(frame)


def filled(frame: str, frame_path: str, path: str, values: Mapping[str, str]) -> str:
    """The page at a path. A line is emptied if one of its blanks has no value."""

    def line(text: str) -> str:
        if not all(key in values for key in _BLANKS.findall(text)):
            return ""
        return _BLANKS.sub(lambda found: values[found[1]], text.replace(frame_path, quote(path)))

    return "".join(line(text) if place % 2 else text for place, text in enumerate(_parts(frame)))


def fill_sitemap(site: Path, pages_of: Mapping[str, Iterable[str]]) -> None:
    """Lists the pages of each shared frame in its place."""

    def entries(found: re.Match[str]) -> str:
        return "".join(found[0].replace(found[1], quote(path)) for path in sorted(pages_of[found[1]]))

    listed = _SITEMAP_ENTRY.sub(entries, (site / "sitemap.xml").read_bytes().decode()).encode()
    (site / "sitemap.xml").write_bytes(listed)
    (site / "sitemap.xml.gz").write_bytes(gzip.compress(listed, mtime=0))
