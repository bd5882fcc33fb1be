"""Which files under data/ are records, and whether their names will do."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from paretoboard.catalog import grouped
from paretoboard.errors import BadDataError, Problem, did_you_mean
from paretoboard.loading.namesakes import OVERRIDE, replaces
from paretoboard.loading.options import Layer, layers
from paretoboard.loading.text import decode
from paretoboard.loading.yamlfile import MAX_BYTES, MAX_DEPTH
from paretoboard.project import Project
from paretoboard.records.base import Origin, id_of
from paretoboard.records.fields import is_device_name, is_slug, slugify
from paretoboard.records.kinds import kinds
from paretoboard.records.suite import Suite

_RECORD = (".yaml", ".yml")
_LIKELY_RECORD = re.compile(r"\.(ya?ml\.txt|yam|yaml_|ymal|yalm)$|/[^/.]+$", re.IGNORECASE)
_UNSAFE = re.compile(r'[<>:"\\|?*\x00-\x1f\ud800-\udfff]|[. ]$')
_CITED = re.compile(r"(?<![\w/])data/(?:(?![ (]data/).)+?\.ya?ml\b", re.IGNORECASE)

_File = tuple[Layer, str]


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


@dataclass(frozen=True)
class Places:
    """Turns the paths that records go by into those that a user can open."""

    upstream: Mapping[str, _File] = field(default_factory=dict)

    def file(self, place: str) -> str:
        """For programs: `PATH:LINE` stays in that form."""
        path, colon, line = place.partition(":")
        layer, path = self.upstream.get(path, (None, path))
        return f"{layer.route if layer else ''}{path}{colon}{line}"

    def cited(self, place: str | Origin) -> str:
        """For people: `PATH` or `PATH:LINE`, marked if it is upstream's."""
        path, colon, line = str(place).partition(":")
        layer, path = self.upstream.get(path, (None, path))
        return f"upstream's {layer.prefix}{path}{colon}{line}" if layer else str(place)

    def advice(self, path: str, action: str) -> str:
        """What to do to a file, such as "delete it". Only upstream can do that to its own."""
        return f"ask upstream to {action}" if path in self.upstream else action

    def worded(self, text: str) -> str:
        """For what a rule or an analysis wrote, since those know no layers. Prefer `cited`."""
        return _CITED.sub(lambda it: self.cited(it[0]), text)


@dataclass
class Stack:
    """A site's record files. Each goes by its path within its layer, unless a layer above has that path."""

    layers: list[Layer]
    pending: Mapping[str, bytes]
    """The project's own files that are about to be written."""
    layer_of: dict[str, Layer] = field(default_factory=dict)
    hidden: dict[str, Path] = field(default_factory=dict)
    """The upstream file under each path that replaces one."""
    beneath: dict[str, list[_File]] = field(default_factory=dict)
    """The upstream files that fill the gaps in a record of the same id."""
    renamed: dict[str, str] = field(default_factory=dict)
    """The true path of each upstream file that is read beside its namesake, by the path that it goes by."""
    problems: list[Problem] = field(default_factory=list)

    def holder(self, path: str) -> Project:
        """The project that has a record on disk. One that does not exist would be the top one's."""
        return self.layer_of.get(path, self.layers[0]).project

    def is_upstream(self, path: str) -> bool:
        return self.depth(path) > 0

    def depth(self, path: str) -> int:
        """How many layers lie over the one that has a record."""
        return self.layers.index(self.layer_of.get(path, self.layers[0]))

    def content(self, layer: Layer, path: str) -> bytes:
        if layer is self.layers[0] and path in self.pending:
            return self.pending[path]
        return read_record(layer.project.root / path)

    def read(self) -> tuple[dict[str, bytes], list[Problem]]:
        files, problems = {}, []
        for path, layer in self.layer_of.items():
            try:
                files[path] = self.content(layer, self.renamed.get(path, path))
            except OSError as error:
                problems.append(
                    Problem(path, 1, "file", f"it cannot be read ({error.strerror})", "check its rights")
                )
        return files, self.problems + self.placed(problems)

    def places(self) -> Places:
        upstream = ((path, layer) for path, layer in self.layer_of.items() if layer.name)
        return Places({path: (layer, self.renamed.get(path, path)) for path, layer in upstream})

    def placed(self, problems: list[Problem]) -> list[Problem]:
        """The problems, each at the file as its user would open it."""
        found, places = [], self.places()
        for problem in problems:
            path, fix = self.renamed.get(problem.path, problem.path), problem.fix
            if path in self.renamed.values() and not problem.warning:
                fix += (
                    f" (both layers' {path} are read; to replace upstream's, start yours with `{OVERRIDE}`)"
                )
            layer = self.layer_of.get(problem.path, self.layers[0])
            found += _placed(
                layer, [replace(problem, path=path, message=places.worded(problem.message), fix=fix)]
            )
        return found


def _placed(layer: Layer, problems: list[Problem]) -> list[Problem]:
    """An upstream layer's warnings are left to those who can act on them."""
    kept = (problem for problem in problems if not (layer.name and problem.warning))
    return [replace(problem, path=layer.prefix + problem.path) for problem in kept]


def read_record(file: Path) -> bytes:
    """One byte more than a record may have, so that the parser can tell that it is too long."""
    with file.open("rb") as content:
        return content.read(min(file.stat().st_size, MAX_BYTES) + 1)


def _is_replaced(stack: Stack, file: _File, above: list[_File]) -> bool:
    # A file that cannot be read stays in the stack, where its fault is reported.
    with suppress(OSError, BadDataError):
        theirs, *ours = (decode(stack.content(*one), one[1]) for one in (file, *above))
        return any(replaces(text, theirs) for text in ours)
    return False


def _lay_under(stack: Stack, file: _File, above: list[_File], taken: set[str]) -> None:
    (layer, path), top = file, above[0][1]
    kind = kinds().get(path.split("/")[1])
    if _is_replaced(stack, file, above):
        stack.hidden.setdefault(top, layer.project.root / path)
    # Other records refer to a model or a benchmark by its id, so there can be only one of each.
    elif kind and kind.id_parts and kind is not Suite:
        stack.beneath.setdefault(top, []).append(file)
    else:
        name = path
        while _identity(name) in taken:
            name = f"{name.rpartition('.')[0]}_upstream.yaml"
        taken.add(_identity(name))
        stack.layer_of[name], stack.renamed[name] = layer, path


def find_files(project: Project, pending: Mapping[str, bytes] | None = None) -> Stack:
    """Raises `BadDataError` if the settings are faulty, or name a folder that is not there."""
    stack = Stack(layers(project), pending or {})
    if len(stack.layers) == 1 and not (project.root / "data").is_dir():
        fix = "run this in a project, give --project, or start one with `paretoboard init DIR`"
        message = f".../{project.root.name} has no data folder"
        stack.problems.append(Problem("data", 1, "folder", message, fix))
    files: list[_File] = []
    for layer in stack.layers:
        problems: list[Problem] = []
        paths = [*_record_paths(layer.project, problems), *(stack.pending if not layer.name else ())]
        files += [(layer, path) for path in dict.fromkeys(paths)]
        stack.problems += _placed(layer, problems)
    namesakes = grouped(files, lambda file: _identity(file[1]))
    taken = set(namesakes)
    for same in namesakes.values():
        for index, (layer, path) in enumerate(same):
            if layer is same[0][0]:
                stack.layer_of[path] = layer
            else:
                _lay_under(stack, (layer, path), same[:index], taken)
    return stack


def places_in(project: Project) -> Places:
    return find_files(project).places() if layers(project)[1:] else Places()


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
