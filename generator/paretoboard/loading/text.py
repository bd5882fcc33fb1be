"""Users' files as text, however they were saved."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from paretoboard.errors import BadDataError, Problem

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_CHUNK = 1 << 20


def refuse(path: str | Path, line: int, field: str, message: str, fix: str) -> BadDataError:
    """The error to raise for one fault in a file."""
    return BadDataError(Problem(str(path), line, field, message, fix))


def _encoding(chunks: Iterator[bytes]) -> str:
    chunk = next(chunks, b"")
    for mark, encoding in _MARKS.items():
        if chunk.startswith(mark):
            return encoding
    head = chunk[:200]
    if head.count(0) > len(head) / 4:
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        while chunk:
            decoder.decode(chunk)
            chunk = next(chunks, b"")
        decoder.decode(b"", final=True)
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def _not_text(path: str | Path, error: UnicodeError) -> BadDataError:
    line = error.object.count(b"\n", 0, error.start) + 1 if isinstance(error, UnicodeDecodeError) else 1
    return refuse(path, line, "file", "it is not text in UTF-8, UTF-16 or Windows-1252", "save it as UTF-8")


def decode(content: bytes, path: str | Path) -> str:
    """The text of a file, with any byte-order mark removed and every line ending as `\\n`."""
    try:
        text = content.decode(_encoding(iter([content])))
    except UnicodeError as error:
        raise _not_text(path, error) from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Like `decode`, for a file too long to hold in memory."""
    try:
        with path.open("rb") as raw:
            encoding = _encoding(iter(lambda: raw.read(_CHUNK), b""))
        with path.open(encoding=encoding) as text:
            yield text
    except UnicodeError as error:
        raise _not_text(path, error) from None
    except OSError as error:
        raise refuse(path, 1, "file", f"it cannot be read ({error.strerror})", "check the path") from None


def read_text(path: Path) -> str:
    with open_text(path) as text:
        return text.read().lstrip("\ufeff")
