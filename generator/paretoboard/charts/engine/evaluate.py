"""Runs a spec's steps, and fills its view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from inspect import getmembers, isfunction
from typing import Any

from paretoboard.charts.controls import Control, State
from paretoboard.charts.engine import curves, pricing, steps, verdicts
from paretoboard.charts.engine.money import converted
from paretoboard.charts.engine.templates import Scope, as_list, fill, resolve
from paretoboard.charts.view import View
from paretoboard.tables.table import Column, Row

OPERATIONS: dict[str, Callable[..., list[Row]]] = {
    name: function
    for module in (steps, pricing, verdicts, curves)
    for name, function in getmembers(module, isfunction)
    if function.__module__ == module.__name__ and not name.startswith("_")
}


@dataclass(frozen=True)
class Step:
    op: str
    of: str
    into: str
    args: dict[str, Any]
    when: str = ""
    append: bool = False


def step(
    op: str, of: str = "rows", into: str = "", when: str = "", append: bool = False, **args: Any
) -> Step:
    """Takes the rows named `of`, and names the result `into`, by default the same, or appends it to that.

    It is skipped unless the template `when` holds. The step `choose` takes a `control` and the values `among`
    which it must be: its other options are hidden, and a select set to one of those moves to the first.
    """
    return Step(op, of, into or of, args, when, append)


def _chosen(control: Control, value: Any) -> Any:
    wanted = value if isinstance(value, list) else [value]
    found = [{"label": option.label, **option.facts} for option in control.options if option.value in wanted]
    return next(iter(found), None) if control.kind == "select" else found


def evaluate(
    view: View, spec_steps: Sequence[Step], controls: Sequence[Control], facts: Row, state: State
) -> View:
    by_name = {control.name: control for control in controls}
    chosen = {name: _chosen(control, state[name]) for name, control in by_name.items()}
    scope: Scope = {**facts, **state, "asked": dict(chosen), "chosen": chosen}
    choices: dict[str, list[str]] = {}
    for each in spec_steps:
        if each.when and not fill(each.when, scope):
            continue
        # Cells are filled for each row, by the step itself.
        args = {key: it if key in ("cells", "table") else resolve(it, scope) for key, it in each.args.items()}
        if each.op == "choose":
            name, among = args["control"], as_list(args["among"])
            choices[name] = among
            if by_name[name].kind == "select" and among and scope[name] not in among:
                scope[name], chosen[name] = among[0], _chosen(by_name[name], among[0])
        else:
            rows = OPERATIONS[each.op](scope.get(each.of, []), scope, **args)
            scope[each.into] = scope.get(each.into, []) + rows if each.append else rows
    filled: View = resolve(view, scope)
    filled = replace(
        filled,
        columns=[each if isinstance(each, Column) else Column(**each) for each in filled.columns],
        rows=filled.rows or scope.get("rows", []),
        series={layer.rows: scope.get(layer.rows, []) for layer in filled.layers if layer.rows}
        | dict(filled.series),
        choices=choices,
    )
    exchange = scope.get("exchange")
    return converted(filled, exchange[0]["currency"], exchange[0]["rate"]) if exchange else filled
