"""Joins JavaScript modules into one classic script, which is one request.

Embedded V8 has no modules, and a browser does not load them in a sandboxed frame or from a local file.
"""

import re
from collections.abc import Callable, Iterable

from paretoboard.errors import ParetoboardError

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(#[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const|class) (\w+))", re.MULTILINE)
_OTHER = re.compile(r"^(?:import|export) .*", re.MULTILINE)


def _as_statement(name: str, source: str) -> str:
    exported = ", ".join(found[2] for found in _EXPORT.finditer(source))
    body = _IMPORT.sub(lambda it: f'const {{{it[1].replace(" as ", ": ")}}} = modules["{it[2]}"];', source)
    body = _EXPORT.sub(r"\1", body)
    if other := _OTHER.search(body):
        raise ParetoboardError(
            f"site_src/js/{name[1:]}.js: a module cannot have {other[0]!r}; "
            "import names in braces, and export each where it is declared"
        )
    return f'modules["{name}"] ??= (() => {{\n"use strict";\n{body}\nreturn {{{exported}}};\n}})();\n'


def linked(names: Iterable[str], source_of: Callable[[str], str]) -> str:
    """Code that puts each module's exports in the object `modules`, after those of all that it imports."""
    statements: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in statements:
            source = source_of(name)
            for _, imported in _IMPORT.findall(source):
                add(imported)
            statements[name] = _as_statement(name, source)

    for name in names:
        add(name)
    return "".join(statements.values())
