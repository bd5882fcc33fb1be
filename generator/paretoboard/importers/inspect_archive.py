"""An Inspect log's header and samples, from a `.json` file or a `.eval` archive."""

import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile, ZipInfo

import zstandard

from paretoboard.errors import BadDataError
from paretoboard.loading.jsonfile import parse_json_values, read_json
from paretoboard.loading.text import decode, refuse

MAX_MEMBER_BYTES = 1_000_000_000
_ZSTANDARD = 93
_LOCAL_HEADER = struct.Struct("<26xHH")


def _not_a_log(path: Path) -> BadDataError:
    return refuse(path, 1, "file", "it is not an Inspect log", "give a .eval or .json file from logs/")


def _unpacked(path: Path, archive: ZipFile, member: ZipInfo) -> bytes:
    if member.compress_type != _ZSTANDARD:
        return archive.read(member)
    # zipfile reads Zstandard only from Python 3.14.
    with path.open("rb") as file:
        file.seek(member.header_offset)
        file.seek(sum(_LOCAL_HEADER.unpack(file.read(_LOCAL_HEADER.size))), 1)
        packed = file.read(member.compress_size)
    content = (
        zstandard.ZstdDecompressor().stream_reader(packed, read_across_frames=True).read(member.file_size)
    )
    if zlib.crc32(content) != member.CRC:
        raise BadZipFile(f"bad checksum for {member.filename!r}")
    return content


def _member(path: Path, archive: ZipFile, name: str) -> Any:
    member, place = archive.getinfo(name), f"{path}/{name}"
    if member.file_size > MAX_MEMBER_BYTES:
        raise refuse(place, 1, "file", "it unpacks to more than 1 GB", "run again with --no-log-images")
    values = parse_json_values(decode(_unpacked(path, archive, member), place), place)
    return next(values, (1, None))[1]


def _archived(path: Path) -> Iterator[Any]:
    try:
        with ZipFile(path) as archive:
            # A sample that was tried again is in the archive twice, and its name finds the later one.
            names = dict.fromkeys(archive.namelist())
            # A run that was killed has only the header with which it started.
            header = next((name for name in ("header.json", "_journal/start.json") if name in names), None)
            if header is None:
                raise _not_a_log(path)
            yield _member(path, archive, header)
            for name in names:
                if name.startswith("samples/") and name.endswith(".json"):
                    yield _member(path, archive, name)
    except (
        BadZipFile,
        EOFError,
        OSError,
        RuntimeError,
        struct.error,
        zlib.error,
        zstandard.ZstdError,
    ) as error:
        fix = "copy the log again, once Inspect has finished writing it"
        raise refuse(path, 1, "file", f"the archive is damaged ({error})", fix) from None


def _is_archive(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(2) == b"PK"
    except OSError:
        return False


def read_log(path: Path) -> tuple[dict[str, Any], Iterator[Any]]:
    """An archive's samples come one at a time, since their transcripts can be large."""
    if _is_archive(path):
        samples = _archived(path)
        header = next(samples)
    else:
        header = read_json(path)
        listed = header.get("samples") if isinstance(header, dict) else None
        samples = iter(listed if isinstance(listed, list) else ())
    if not isinstance(header, dict) or not isinstance(header.get("eval"), dict):
        raise _not_a_log(path)
    return header, samples
