"""An Inspect log's header and samples, from a `.json` file or a `.eval` archive."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from paretoboard.errors import BadDataError
from paretoboard.loading.jsonfile import parse_json_values, read_json
from paretoboard.loading.packed import Archive, is_zip, open_archive
from paretoboard.loading.text import decode, refuse


def _not_a_log(path: Path) -> BadDataError:
    return refuse(path, 1, "file", "it is not an Inspect log", "give a .eval or .json file from logs/")


def _member(archive: Archive, name: str) -> Any:
    place = f"{archive.path}/{name}"
    return next(parse_json_values(decode(archive.read(name), place), place), (1, None))[1]


def _archived(path: Path) -> Iterator[Any]:
    with open_archive(path) as archive:
        # A run that was killed has only the header with which it started.
        header = next(
            (name for name in ("header.json", "_journal/start.json") if name in archive.sizes), None
        )
        if header is None:
            raise _not_a_log(path)
        yield _member(archive, header)
        for name in archive.sizes:
            if name.startswith("samples/") and name.endswith(".json"):
                yield _member(archive, name)


def read_log(path: Path) -> tuple[dict[str, Any], Iterator[Any]]:
    """An archive's samples come one at a time, since their transcripts can be large."""
    if is_zip(path):
        samples = _archived(path)
        header = next(samples)
    else:
        header = read_json(path)
        listed = header.get("samples") if isinstance(header, dict) else None
        samples = iter(listed if isinstance(listed, list) else ())
    if not isinstance(header, dict) or not isinstance(header.get("eval"), dict):
        raise _not_a_log(path)
    return header, samples
