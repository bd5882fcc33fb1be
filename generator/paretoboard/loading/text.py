"""Users' files as text, however they were saved."""

import codecs
import io
from collections.abc import Generator, Iterator
from pathlib import Path

from paretoboard.errors import BadDataError, Problem
from paretoboard.loading.packed import chunks, read_bytes

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
MAX_LINE_CHARACTERS = 10_000_000


def refuse(path: str | Path, line: int, field: str, message: str, fix: str) -> BadDataError:
    """The error to raise for one fault in a file."""
    return BadDataError(Problem(str(path), line, field, message, fix))


def _encoding(pieces: Iterator[bytes]) -> str:
    chunk = next(pieces, b"")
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
            chunk = next(pieces, b"")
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


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


def text_chunks(path: Path, limit: int | None = None) -> Iterator[str]:
    """Like `read_text`, piece by piece, for a file too long to hold in memory."""
    decoder = io.IncrementalNewlineDecoder(
        codecs.getincrementaldecoder(_encoding(chunks(path, limit)))(), True
    )
    try:
        yield from filter(None, map(decoder.decode, chunks(path)))
        yield from filter(None, [decoder.decode(b"", final=True)])
    except UnicodeError as error:
        raise _not_text(path, error) from None


def text_lines(path: Path, limit: int | None = None) -> Generator[str, None, None]:
    """Each line with its ending, which only the last may lack."""
    number, rest = 1, ""
    for chunk in text_chunks(path, limit):
        *lines, rest = (rest + chunk).split("\n")
        if len(lines[0] if lines else rest) > MAX_LINE_CHARACTERS:
            message = f"the line has over {MAX_LINE_CHARACTERS:,} characters, the most that is read"
            raise refuse(path, number, "file", message, "shorten it, or leave out its longest column")
        number += len(lines)
        yield from (f"{line}\n" for line in lines)
    if rest:
        yield rest
