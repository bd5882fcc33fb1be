"""Output folders that are replaced whole, or not at all. What a build did not make in them is kept."""

import filecmp
import glob
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from paretoboard.errors import ParetoboardError
from paretoboard.project import OUTPUT_MARKER as MARKER

Content = str | bytes | Path | Callable[[], str | Iterator[str]]
"""What a file holds, the file to copy, or what makes its text once it is wanted, whole or in pieces."""
File = tuple[str, Content]

_HEADING = "paretoboard made these files, and replaces them on each build. It keeps any others."


def require_ours(folder: Path) -> None:
    """Refuses a folder that has files and was not made by a build."""
    if folder.exists() and not (folder / MARKER).is_file() and (folder.is_file() or any(folder.iterdir())):
        raise ParetoboardError(
            f"{folder} was not made by paretoboard, and a build would write over it; "
            "move it away, or give --out a new or empty folder"
        )


def _names(folder: Path, above: str = "") -> Iterator[str]:
    """Every file, link and empty folder, by its path below the top."""
    for entry in os.scandir(folder):
        inner = entry.is_dir(follow_symlinks=False) and list(_names(Path(entry), f"{above}{entry.name}/"))
        yield from inner or [above + entry.name]


def _maker(folder: Path, new: Path) -> Callable[[str], bool]:
    """Tells whether the last build made a file."""
    heading, *listed = (folder / MARKER).read_text("utf-8", "surrogateescape").split("\n")
    if heading == _HEADING:
        return {*listed, MARKER}.__contains__
    # The first release listed nothing, but wrote its marker last.
    marked = (folder / MARKER).stat().st_mtime
    return lambda name: (
        (new / name).exists()
        or ((new / name.partition("/")[0]).exists() and (folder / name).lstat().st_mtime <= marked)
    )


def _carry_over(folder: Path, new: Path) -> None:
    """Copied and not moved, so that the old folder is whole until the new one takes its place."""
    made = _maker(folder, new)
    for name in [name for name in _names(folder) if not made(name)]:
        own, target = folder / name, new / name
        if own.is_dir() and not own.is_symlink():
            target.mkdir(parents=True, exist_ok=True)
        elif not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(own, target, follow_symlinks=False)
        elif not filecmp.cmp(own, target, shallow=False):
            raise ParetoboardError(
                f"{own} was not made by a build, and this one would replace it; move it away"
            )


def _remove(folder: Path) -> None:
    """As far as its rights allow. What stays is in no later build's way, since names are never used twice."""
    shutil.rmtree(folder, ignore_errors=True)
    for parent, _, files in os.walk(folder):
        for path in (Path(parent), *(Path(parent, name) for name in files)):
            with suppress(OSError):
                if not path.is_symlink():
                    path.chmod(0o700)
    shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """An empty folder to fill, which takes the place of `folder` only if the block ends well."""
    folder = folder.resolve()
    old = folder.with_name(f".{folder.name}.paretoboard-old")

    def scratch() -> Path:
        return folder.with_name(f".{folder.name}.paretoboard-{uuid4().hex[:8]}")

    def tidy() -> None:
        # A build killed between the two renames below left the last good folder under the other name.
        if old.exists():
            old.rename(folder if (old / MARKER).exists() and not folder.exists() else scratch())
        for leftover in folder.parent.glob(f".{glob.escape(folder.name)}.paretoboard-*"):
            if not leftover.is_symlink():
                _remove(leftover)

    require_ours(folder)
    tidy()
    new = scratch()
    new.mkdir(parents=True)
    (new / MARKER).touch()
    try:
        yield new
        if not (new / MARKER).exists():
            raise ParetoboardError(f"another project is being built into {folder}; give each its own --out")
        (new / MARKER).write_text("\n".join([_HEADING, *sorted(_names(new)), ""]), "utf-8", "surrogateescape")
        if (folder / MARKER).exists():
            _carry_over(folder, new)
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        tidy()


def _pieces(content: Content) -> Iterable[bytes]:
    made = content() if callable(content) else content
    if isinstance(made, Path | bytes):
        return [made.read_bytes() if isinstance(made, Path) else made]
    return (text.encode(errors="replace") for text in ([made] if isinstance(made, str) else made))


def content_of(content: Content) -> bytes:
    return b"".join(_pieces(content))


def write_into(folder: Path, name: str, content: Content) -> Path:
    if ".." in name.split("/") or name.startswith("/"):
        raise ParetoboardError(f"{name} would be written outside the site; rename the record behind it")
    path, pieces = folder / name, _pieces(content)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.writelines(pieces)
    return path
