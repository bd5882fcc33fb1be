"""What `new` writes: a commented file to fill in, or a copy of an upstream record to change."""

import re
from collections.abc import Iterator
from datetime import date
from textwrap import wrap

from paretoboard.authoring.schemas import FOLDER, Key, Schema, keys_of, schema_of, shape
from paretoboard.errors import ParetoboardError, UsageError, did_you_mean
from paretoboard.loading.namesakes import OVERRIDE
from paretoboard.loading.paths import find_files, sort_paths
from paretoboard.loading.text import read_text
from paretoboard.project import Project
from paretoboard.records.base import Document, id_of
from paretoboard.records.kinds import kinds

_USUAL = ("url", "reporter", "model", "from")
"""Optional keys that most records should have."""
_COMMENT_COLUMN = 30
_IMPORTERS_MARK = re.compile(r"\A# Written by `paretoboard .*\n")


def kind_named(word: str) -> type[Document]:
    """A kind by its folder, the singular of that, or its noun."""
    names = {
        name: kind
        for folder, kind in kinds().items()
        for name in (kind.noun.replace(" ", "-"), folder.removesuffix("s"), folder)
    }
    if word.lower() not in names:
        choices = f"use one of {', '.join(folder.removesuffix('s') for folder in kinds())}"
        raise UsageError(f"{word!r} is not a kind of record; {did_you_mean(word, names) or choices}")
    return names[word.lower()]


def override(project: Project, kind: type[Document], name: str) -> tuple[str, str] | None:
    """The path and text for the copy, if upstream has a record of this name and the project has not."""
    stack, wanted = find_files(project), name.removesuffix(".yaml").removesuffix(".yml")
    for path in filter(stack.is_upstream, stack.layer_of.keys() - stack.renamed.keys()):
        if path.startswith(f"data/{kind.folder}/") and id_of(path) == wanted:
            project.inside(project.root / path)
            text = _IMPORTERS_MARK.sub("", read_text(stack.holder(path).root / path))
            return path, f"{OVERRIDE}\n{text}"
    return None


def new_record_path(project: Project, kind: type[Document], name: str | None) -> str:
    """The path for a new record, which no file may have already."""
    name = name or "/".join(["maker"] * ((kind.id_parts or 1) - 1) + ["untitled"])
    stem = f"data/{kind.folder}/{name.removesuffix('.yaml').removesuffix('.yml')}"
    path = f"{stem}.yaml"
    _, faults = sort_paths([path])
    if faults:
        raise UsageError(f"{path}: {faults[0].message}; {faults[0].fix}")
    if "/." in path or "//" in path or not project.holds(project.root / path):
        raise UsageError(f"{path} is not a place for a record; choose a name of letters, digits and '-'")
    if not (project.root / "data").is_dir():
        raise ParetoboardError(
            f".../{project.root.name} has no data folder; start a project with `paretoboard init DIR`"
        )
    for other in find_files(project).layer_of:
        if other.rpartition(".")[0].casefold() == stem.casefold():
            raise ParetoboardError(f"{other} exists already; edit it, or give the new record another name")
    return path


def _lines(
    keys: list[Key], parts: Schema, today: date, indent: str, *, live: bool
) -> Iterator[tuple[str, str]]:
    """Each line with its help. Within an optional part, only the keys that it needs."""
    keys = sorted(keys, key=lambda key: not (key.required or key.name in _USUAL))
    for index, key in enumerate(keys):
        wanted = key.required or key.name in _USUAL or index == 0
        if not (live or wanted):
            continue
        on = live and wanted
        # A list's dash stands on its first key only.
        start = indent if index == 0 else indent.replace("-", " ")
        value = f" {today}" if key.name == "checked" else ""
        hint = "" if key.part else shape(key.schema).replace("`", "")
        plain = hint in ("text", "number") or all(choice in key.about for choice in hint.split(", "))
        about = key.about if plain else f"{key.about} ({hint})"
        yield f"{start}{'' if on or not live else '# '}{key.name}:{value}", about
        if key.part:
            inner = (
                start.replace("-", " ")
                + ("# " if live and not on else "")
                + ("  - " if key.is_list else "  ")
            )
            yield from _lines(keys_of(parts[key.part]), parts, today, inner, live=on)


def skeleton(project: Project, kind: type[Document], path: str, today: date) -> str:
    """It holds no sample figure, so it fails `check` until it has real ones."""
    schema, editor = schema_of(kind), f"{FOLDER}/{kind.folder}.json"
    head = wrap(" ".join(schema["description"].split()), 100)
    head.append("Fill in the keys, take the # from the others that you know, then run `paretoboard check`.")
    if (project.root / editor).is_file():
        head.insert(0, f"yaml-language-server: $schema={'../' * path.count('/')}{editor}")
    body = _lines(keys_of(schema), schema.get("$defs", {}), today, "", live=True)
    lines = [f"# {line}" for line in head] + [
        f"{line:{_COMMENT_COLUMN - 2}}  # {about}" for line, about in body
    ]
    return "\n".join(lines) + "\n"
