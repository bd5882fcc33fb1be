"""The manual's tables of keys. `python -m paretoboard.authoring.reference` rewrites them in a checkout."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from paretoboard.authoring.schemas import Schema, keys_of, schema_of, shape
from paretoboard.loading.writing import write_atomically
from paretoboard.project import BUNDLED
from paretoboard.records.kinds import kinds

PAGE = BUNDLED / "docs" / "records.md"
_MARK = "<!-- The rest is generated from the schemas by `python -m paretoboard.authoring.reference`. -->\n"


def _title(part: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", part).capitalize()


def _link(found: re.Match[str]) -> str:
    return f"[{_title(found[1]).lower()}](#{_title(found[1]).lower().replace(' ', '-')})"


def _table(heading: str, mapping: Schema) -> Iterator[str]:
    yield from (heading, "", " ".join(mapping.get("description", "").split()), "")
    yield from ("| Key | Holds | Meaning |", "|---|---|---|")
    for key in keys_of(mapping):
        name = f"**`{key.name}`**" if key.required else f"`{key.name}`"
        default = key.schema.get("default")
        stated = f" Default: `{json.dumps(default).strip(chr(34))}`." if default else ""
        holds = re.sub(r"\[(\w+)\]", _link, shape(key.schema))
        yield f"| {name} | {holds} | {(key.about + stated).replace('|', '&#124;')} |"
    yield ""


def _sections() -> Iterator[str]:
    schemas = {folder: schema_of(kind) for folder, kind in kinds().items()}
    uses = Counter(name for schema in schemas.values() for name in schema.get("$defs", ()))
    shared: Schema = {}
    for folder, schema in schemas.items():
        yield from _table(f"### data/{folder}", schema)
        for name, part in schema.get("$defs", {}).items():
            if uses[name] > 1:
                shared[name] = part
            else:
                yield from _table(f"#### {_title(name)}", part)
    yield from ("### Shared parts", "")
    for name, part in shared.items():
        yield from _table(f"#### {_title(name)}", part)


def current_page() -> str:
    """The page as it should be: its own introduction, then the tables."""
    introduction = PAGE.read_text(encoding="utf-8").partition(_MARK)[0]
    return "\n".join([introduction + _MARK, *_sections()])


if __name__ == "__main__":
    write_atomically(PAGE, current_page())
