"""What a command worked out from a project's records, kept for its next run in the user's cache folder."""

import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

from paretoboard.loading.paths import find_files
from paretoboard.loading.writing import write_atomically
from paretoboard.project import Project

T = TypeVar("T")

MOST_KEPT = 12
_LIBRARIES = ("chardet", "jsonschema", "numpy", "pydantic", "pyyaml", "scipy")
"""Those that take part in reading records or in computing from them."""


def _digest(value: object) -> bytes:
    return sha256(ascii(value).encode()).digest()


@cache
def _code() -> bytes:
    modules = sorted(Path(__file__).parents[1].rglob("*.py"))
    return _digest(
        [sys.version, *map(version, _LIBRARIES), sha256(b"".join(map(Path.read_bytes, modules))).digest()]
    )


def _inputs(project: Project) -> bytes:
    """All that loading a project reads."""
    stack = find_files(project)
    files, problems = stack.read()
    layers = [(layer.name, layer.options) for layer in stack.layers]
    homes = {
        path: (layer.name, sha256(files.get(path, b"")).digest()) for path, layer in stack.layer_of.items()
    }
    below = {path: [stack.content(*it) for it in under] for path, under in stack.beneath.items()}
    return _digest([_code(), layers, sorted(homes.items()), sorted(below.items()), stack.renamed, problems])


def _save(file: Path, key: bytes, value: object) -> None:
    content = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    # Only for its owner, since it holds private records too.
    file.parent.mkdir(0o700, parents=True, exist_ok=True)
    write_atomically(file, _seal(key, content) + content)
    for old in sorted(file.parent.glob("*.pickle"), key=lambda it: it.stat().st_mtime)[:-MOST_KEPT]:
        old.unlink()


def _seal(key: bytes, content: bytes | memoryview) -> bytes:
    """Starts a file, so that one that is out of date or damaged is never unpickled."""
    return sha256(key + sha256(content).digest()).digest()


def cached(
    project: Project, name: str, make: Callable[[], T], holds: Callable[[T], bool] = lambda _: True
) -> T:
    """What `make` returns. `holds` checks whatever that rests on besides the records and settings."""
    folder = user_cache_path("paretoboard", appauthor=False)
    # Unpickling runs code, so a file that a pull request could have put there is never read.
    if project.holds(folder):
        return make()
    file = folder / f"{name}-{_digest(project.root).hex()[:16]}.pickle"
    key = _inputs(project)
    with suppress(OSError):
        saved = memoryview(file.read_bytes())
        if saved[: len(key)] == _seal(key, content := saved[len(key) :]):
            found: T = pickle.loads(content)
            if holds(found):
                return found
    made = make()
    with suppress(OSError):
        # A record may have been edited meanwhile.
        if key == _inputs(project):
            _save(file, key, made)
    return made
