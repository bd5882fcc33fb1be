"""Which files under data/ are records, and whether their names will do."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from paretoboard.errors import Problem, did_you_mean
from paretoboard.loading.options import Layer, layers
from paretoboard.loading.yamlfile import MAX_BYTES, MAX_DEPTH
from paretoboard.project import Project
from paretoboard.records.base import id_of
from paretoboard.records.fields import is_device_name, is_slug, slugify
from paretoboard.records.kinds import kinds

_RECORD = (".yaml", ".yml")
_LIKELY_RECORD = re.compile(r"\.(ya?ml\.txt|yam|yaml_|ymal|yalm)$|/[^/.]+$", re.IGNORECASE)
_UNSAFE = re.compile(r'[<>:"\\|?*\x00-\x1f\ud800-\udfff]|[. ]$')


def is_record(path: str) -> bool:
    """Whether a path from the project's top is one that the loader reads."""
    return path.startswith("data/") and path.lower().endswith(_RECORD) and "/." not in path


def _leads_to_a_record(project: Project, link: Path) -> bool:
    """Messages quote what they read, so a link must not reach even the project's own `.env` or `.git`."""
    target = Path(os.path.realpath(link))
    inside = target.is_relative_to(project.root) and target.is_file()
    return inside and is_record(f"data/{target.relative_to(project.root).as_posix()}")


def _walk(project: Project, folder: Path, problems: list[Problem]) -> Iterator[str]:
    for entry in os.scandir(folder):
        if entry.name.startswith("."):
            continue
        file = Path(entry.path)
        path = entry.path[len(str(project.root)) :].replace(os.sep, "/").lstrip("/")
        if entry.is_symlink() and not _leads_to_a_record(project, file):
            message = "it is a link that leads out of the project, or to anything but one of its YAML files"
            problems.append(Problem(path, 1, "file", message, "put the file itself here"))
        elif path.count("/") > MAX_DEPTH:
            problems.append(Problem(path, 1, "file", f"folders nest over {MAX_DEPTH} deep", "move it up"))
        elif entry.is_dir():
            yield from _walk(project, file, problems)
        elif entry.is_file():
            yield path


def _identity(path: str) -> str:
    return unicodedata.normalize("NFC", path.rpartition(".")[0]).casefold()


def _record_paths(project: Project, problems: list[Problem]) -> Iterator[str]:
    data = project.root / "data"
    for path in _walk(project, project.inside(data), problems) if data.is_dir() else ():
        if is_record(path):
            yield path
        elif path.count("/") > 1 and _LIKELY_RECORD.search(path):
            problems.append(
                Problem(path, 1, "file", "it is not read", "end its name with .yaml", warning=True)
            )


@dataclass
class Stack:
    """A site's record files. Each goes by its path within its layer, and hides any of that path below."""

    layers: list[Layer]
    layer_of: dict[str, Layer] = field(default_factory=dict)
    hidden: dict[str, Path] = field(default_factory=dict)
    """The upstream file under each path that hides one."""
    problems: list[Problem] = field(default_factory=list)

    def holder(self, path: str) -> Project:
        """The project that has a record on disk. One that does not exist would be the top one's."""
        return self.layer_of.get(path, self.layers[0]).project

    def is_upstream(self, path: str) -> bool:
        return path in self.layer_of and self.layer_of[path] is not self.layers[0]

    def read(self) -> tuple[dict[str, bytes], list[Problem]]:
        files, problems = {}, []
        for path in self.layer_of:
            try:
                files[path] = read_record(self.holder(path).root / path)
            except OSError as error:
                problems.append(
                    Problem(path, 1, "file", f"it cannot be read ({error.strerror})", "check its rights")
                )
        return files, self.problems + self.placed(problems)

    def placed(self, problems: list[Problem]) -> list[Problem]:
        """The problems, each at the file as its user would open it."""
        return [
            found for one in problems for found in _placed(self.layer_of.get(one.path, self.layers[0]), [one])
        ]


def _placed(layer: Layer, problems: list[Problem]) -> list[Problem]:
    """An upstream layer's warnings are left to those who can act on them."""
    kept = (problem for problem in problems if not (layer.name and problem.warning))
    return [replace(problem, path=layer.prefix + problem.path) for problem in kept]


def read_record(file: Path) -> bytes:
    """One byte more than a record may have, so that the parser can tell that it is too long."""
    with file.open("rb") as content:
        return content.read(min(file.stat().st_size, MAX_BYTES) + 1)


def find_files(project: Project) -> Stack:
    """Raises `BadDataError` if the settings are faulty, or name a folder that is not there."""
    stack = Stack(layers(project))
    if len(stack.layers) == 1 and not (project.root / "data").is_dir():
        fix = "run this in a project, give --project, or start one with `paretoboard init DIR`"
        stack.problems.append(Problem("data", 1, "folder", f"{project.root} has no data folder", fix))
    for layer in stack.layers:
        above = {_identity(path): path for path in stack.layer_of}
        problems: list[Problem] = []
        for path in _record_paths(layer.project, problems):
            if hider := above.get(_identity(path)):
                stack.hidden.setdefault(hider, layer.project.root / path)
            else:
                stack.layer_of[path] = layer
        stack.problems += _placed(layer, problems)
    return stack


def read_files(project: Project) -> tuple[dict[str, bytes], list[Problem]]:
    """The content of every record file of every layer, by its path from its layer's top."""
    return find_files(project).read()


def _name_fault(path: str) -> tuple[str, str] | None:
    _, folder, *names = path.split("/")
    kind = kinds().get(folder)
    if kind is None or not names:
        fix = did_you_mean(folder, kinds()) or f"move it under one of {', '.join(kinds())}"
        return f"data/{folder} is not a folder of records", fix
    if kind.id_parts is None:
        if any(_UNSAFE.search(name) or is_device_name(name) for name in names):
            return "Windows cannot hold a file of this name", "use letters, digits, '-' and '.'"
        return None
    parts = id_of(path).split("/")
    if len(parts) != kind.id_parts:
        shape = "/".join(["MAKER"] * (kind.id_parts - 1) + ["NAME.yaml"])
        return (
            f"the path is the {kind.noun}'s id, and this one has the wrong depth",
            f"move it to data/{folder}/{shape}",
        )
    if not all(map(is_slug, parts)):
        return f"{id_of(path)!r} cannot be an id", f"rename it to {'/'.join(map(slugify, parts))}.yaml"
    return None


def sort_paths(paths: Iterable[str]) -> tuple[list[str], list[Problem]]:
    """The paths that can be read as records, in order, and what is wrong with the others."""
    good: dict[str, str] = {}
    problems = []
    for path in sorted(paths):
        key = _identity(path)
        if key in good:
            problems.append(
                Problem(path, 1, "id", f"duplicate id: {good[key]} has it too", "keep one of the two")
            )
        elif fault := _name_fault(path):
            problems.append(Problem(path, 1, "file", *fault))
        else:
            good[key] = path
    return list(good.values()), problems
