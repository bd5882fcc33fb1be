"""Output folders that are replaced whole, or not at all."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from paretoboard.errors import ParetoboardError

MARKER = ".paretoboard-output"


def require_ours(folder: Path) -> None:
    """Refuses a folder that holds anything which a build did not put there."""
    if folder.exists() and not (folder / MARKER).is_file() and (folder.is_file() or any(folder.iterdir())):
        raise ParetoboardError(
            f"{folder} was not made by paretoboard, and a build would empty it; "
            "move it away, or give --out a new or empty folder"
        )


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """An empty folder to fill, which takes the place of `folder` only if the block ends well."""
    folder = folder.resolve()
    require_ours(folder)
    new, old = (folder.with_name(f".{folder.name}.paretoboard-{age}") for age in ("new", "old"))
    # A build killed between the two renames below left the last good folder under the other name.
    if old.exists() and not folder.exists():
        old.rename(folder)
    for leftover in (new, old):
        shutil.rmtree(leftover, ignore_errors=True)
    new.mkdir(parents=True)
    try:
        yield new
        (new / MARKER).write_text("paretoboard made this folder, and replaces it on each build.\n")
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
        shutil.rmtree(old, ignore_errors=True)
    finally:
        shutil.rmtree(new, ignore_errors=True)


def write_into(folder: Path, name: str, content: str | bytes | Path) -> None:
    if ".." in name.split("/") or name.startswith("/"):
        raise ParetoboardError(f"{name} would be written outside the site; rename the record behind it")
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Path):
        shutil.copyfile(content, path)
    else:
        path.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
