"""A project as it was at a git ref."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from paretoboard.errors import ParetoboardError, UsageError
from paretoboard.project import Project

_INPUTS = ("data/", "docs/", "site_src/", "templates/", "mkdocs.yml")
_LINK, _SUBMODULE = b"120000", b"160000"
_ENTRY = re.compile(rb"(?:^|\0)(\d+) \w+ (\w+)\t([^\0]+)")
"""An entry's mode, object and path, as `git ls-tree -z` lists them."""


def _git(folder: Path, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(["git", "-C", folder, *arguments], input=given, capture_output=True)
    except FileNotFoundError:
        raise ParetoboardError("git is not installed; install it to compare with an earlier commit") from None


def _output(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    done = _git(folder, *arguments, given=given)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
        raise ParetoboardError(f"git cannot read the history of {folder}: {cause}")
    return done.stdout


def _commit(repository: Path, base: str) -> str:
    """As in `git diff`, `main...` is the commit at which this branch left main."""
    ref = base.removesuffix("...")
    found = _git(repository, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    if found.returncode:
        raise UsageError(
            f"git knows no commit {ref!r}; give a branch, tag or commit, and fetch it if need be"
        )
    commit = found.stdout.decode().strip()
    return commit if ref == base else _output(repository, "merge-base", commit, "HEAD").decode().strip()


def _holder(repository: Path, commit: str, folder: Path) -> tuple[Path, str] | None:
    """The repository and commit that have a project's records: these, or those of a submodule."""
    # This fails, and so lists nothing, in a submodule that has not fetched the commit.
    for mode, name, path in _ENTRY.findall(_git(repository, "ls-tree", "-r", "-d", "-z", commit).stdout):
        below = repository / os.fsdecode(path)
        if mode == _SUBMODULE and folder.is_relative_to(below):
            return _holder(below, name.decode(), folder)
        if mode != _SUBMODULE and below == folder / "data":
            return repository, commit
    return None


def _write(repository: Path, commit: str, folder: Path, copy: Project) -> None:
    (copy.root / "data").mkdir()
    top = folder.relative_to(repository).as_posix()
    tree = _git(repository, "rev-parse", "--verify", "--quiet", f"{commit}:./{top}/").stdout.strip()
    if not tree:
        return
    listing = _output(repository, "ls-tree", "-r", "-z", tree.decode(), "--", *_INPUTS)
    files = [entry for entry in _ENTRY.findall(listing) if entry[0] != _SUBMODULE]
    objects = b"".join(b"%s\n" % name for _, name, _ in files)
    contents = BytesIO(_output(repository, "cat-file", "--batch", given=objects))
    for mode, _, path in files:
        content = contents.read(int(contents.readline().split()[2]) + 1)[:-1]
        if mode == _LINK:
            # Git follows a link within the project's tree, and only names the target of one that leads out.
            asked = b"%s:%s\n" % (tree, path)
            answer = _output(repository, "cat-file", "--batch", "--follow-symlinks", given=asked)
            head, _, rest = answer.partition(b"\n")
            if b" blob " not in head:
                continue
            content = rest[:-1]
        target = copy.inside(copy.root / os.fsdecode(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)


@contextmanager
def project_at(project: Project, base: str) -> Iterator[Project]:
    """A throwaway copy of what the site is built from. The checkout and its index are not touched."""
    way_up = _output(project.root, "rev-parse", "--show-cdup").decode().strip()
    repository = (project.root / way_up).resolve()
    commit = _commit(repository, base)
    with TemporaryDirectory(prefix="paretoboard-") as scratch:

        @cache
        def copy_of(folder: Path) -> Project:
            """An upstream project whose past git lacks is read as it is now."""
            if not folder.is_relative_to(repository):  # No commit changes it, so it is its own past.
                return Project(folder, folder, copy_of=copy_of)
            holder = (repository, commit) if folder == project.root else _holder(repository, commit, folder)
            if not holder:
                return Project(folder, copy_of=copy_of)
            copy = Project(Path(mkdtemp(dir=scratch)).resolve(), folder, copy_of=copy_of)
            _write(*holder, folder, copy)
            return copy

        yield copy_of(project.root)
