"""A project's folder, and the files that the package supplies where the folder has none."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from paretoboard.errors import ParetoboardError, UsageError

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries these files inside the package; a checkout has them at its top.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]
OUTPUT_MARKER = ".paretoboard-output"
"""The file that marks a folder as made by a build."""


@dataclass(frozen=True)
class Project:
    root: Path
    original: Path | None = None
    """For a throwaway copy of a project, the folder that it was made from."""
    copy_of: "Callable[[Path], Project] | None" = field(default=None, kw_only=True, compare=False)
    """For a throwaway copy, how to get one of the same age of another project."""

    @classmethod
    def at(cls, folder: str | Path) -> Self:
        root = Path(folder).resolve()
        if not root.is_dir():
            raise UsageError(f"{folder} is not a folder; give --project the folder that holds data/")
        return cls(root)

    def locate(self, folder: str) -> "Project":
        """A project that the settings name."""
        root = ((self.original or self.root) / folder).resolve()
        return self.copy_of(root) if self.copy_of else Project(root)

    def find(self, relative: str) -> Path:
        """A template or an asset: the project's own if it has one, else the package's."""
        own = self.root / relative
        return self.inside(own) if own.exists() else BUNDLED / relative

    def own_files(self, folder: str) -> dict[str, Path]:
        """The project's files under a folder, by their path below it."""
        return {name: self.inside(path) for name, path in files_under(self.root / folder).items()}

    def files(self, folder: str) -> dict[str, Path]:
        """The package's files under a folder, each replaced by the project's of the same name."""
        return files_under(BUNDLED / folder) | self.own_files(folder)

    def holds(self, path: Path) -> bool:
        """Whether a path is still within the project once links are followed."""
        return path.resolve().is_relative_to(self.root)

    def inside(self, path: Path) -> Path:
        if not self.holds(path):
            name = Path(os.path.relpath(path, self.root.parent)).as_posix()
            raise ParetoboardError(
                f".../{name} is a link that leads out of the project; put the file itself there"
            )
        return path


def files_under(folder: Path) -> dict[str, Path]:
    """Files by their path below a folder, in order. Hidden ones, such as editors leave, are passed over."""
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {name: found[name] for name in sorted(found) if "/." not in f"/{name}"}
