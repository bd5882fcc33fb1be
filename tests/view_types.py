"""Writes the TypeScript types of views' settings, data and rows, from the charts of the frozen site."""

from dataclasses import is_dataclass
from decimal import Decimal
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from paretoboard.catalog import grouped
from paretoboard.charts.script import Script, Split, TableChoice
from paretoboard.loading.loader import load
from paretoboard.project import BUNDLED, Project
from paretoboard.site.drafting import draft_site
from paretoboard.tables.table import Table
from tests import builders

FILE = BUNDLED / "site_src/js/declared.d.ts"
_PLAIN = {
    Decimal: "number",
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
}
_KINDS = {
    "multi": "string[]",
    "picker": "string[]",
    "toggle": "boolean",
    "number": "number",
    "slider": "number",
}


class Types:
    def __init__(self):
        self.interfaces = {}
        self.classes = {}

    def declare(self, name, fields, base=""):
        lines = "".join(f"  {key}: {kind};\n" for key, kind in fields.items())
        self.interfaces[name] = f"export interface {name} {base}{{\n{lines}}}\n"

    def claim(self, kind):
        assert self.classes.setdefault(kind.__name__, kind) is kind, f"two classes are named {kind.__name__}"
        return kind.__name__

    def of(self, hint):
        origin, arguments = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType):
            return f"({' | '.join(map(self.of, arguments))})"
        if origin is Literal:
            return f"({' | '.join(map(repr, arguments))})"
        if origin is tuple:
            return f"[{', '.join(map(self.of, arguments))}]"
        if origin:
            item = self.of(arguments[-1])
            return f"Record<string, {item}>" if len(arguments) == 2 else f"{item}[]"
        if is_typeddict(hint) or is_dataclass(hint):
            self.declare(
                self.claim(hint), {f'"{key}"': self.of(it) for key, it in get_type_hints(hint).items()}
            )
            return hint.__name__
        return _PLAIN[hint]

    def rows(self, table):
        """The explorer's tables are the only ones whose columns are not known beforehand."""
        return f"{self.of(table.row_type) if table.row_type else 'Row'}[]"

    def add_data(self, data):
        def field(value, hint):
            if isinstance(value, TableChoice):
                return "(key: string) => Row[]"
            if isinstance(value, Split):
                return f"(key: string) => {self.rows(value.table)}"
            return f"() => {self.rows(value)}" if isinstance(value, Table) else self.of(hint)

        hints = get_type_hints(type(data))
        fields = {key: field(getattr(data, key), hint) for key, hint in hints.items()}
        self.declare(self.claim(type(data)), fields, "extends Context ")

    def add_settings(self, module, charts):
        """A control that some of a view's charts lack is optional."""
        fields = {"sort": "string"}
        for name, own in grouped(
            (it for chart in charts for it in chart.controls), lambda it: it.name
        ).items():
            kind = _KINDS.get(own[0].kind, "string") + " | null" * any(it.default is None for it in own)
            fields[name + "?" * (len(own) < len(charts))] = kind
        self.declare(module.title().replace("/", "").replace("_", "") + "Settings", fields)


def declarations(site):
    types = Types()
    scripted = [chart for chart in site.charts.values() if isinstance(chart.view, Script)]
    for module, charts in grouped(scripted, lambda chart: chart.view.module).items():
        types.add_settings(module, charts)
        types.add_data(charts[0].view.data)
    names = sorted({control.name for chart in scripted for control in chart.controls})
    head = (
        '// Made by `make lint`, through tests/view_types.py.\nimport type { Context, Row } from "#types";\n'
    )
    return "\n".join(
        [head, f"export type ControlName = {' | '.join(map(repr, names))};\n", *types.interfaces.values()]
    )


if __name__ == "__main__":
    project = Project(builders.FROZEN)
    FILE.write_text(declarations(draft_site(project, load(project), builders.NOW).site))
