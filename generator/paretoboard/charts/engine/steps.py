"""The steps that any table can take. Each takes and gives rows; some also name others in the scope."""

import json
from collections.abc import Mapping
from operator import itemgetter
from typing import Any

from paretoboard.analysis import frontier as pareto
from paretoboard.catalog import grouped
from paretoboard.charts.engine.templates import Scope, as_list, fill, resolve
from paretoboard.formats import Format, as_shown, show
from paretoboard.records.fields import parse_moment
from paretoboard.tables.table import Row, Table

Rows = list[Row]


def load(rows: Rows, scope: Scope, table: Table, by: str = "", keys: Any = None) -> Rows:
    """A whole table, or the rows whose `by` is one of `keys`. The browser fetches only what holds those."""
    return [row for key in as_list(keys) for row in table.by(by).get(key, ())] if by else table.rows


def _meets(cell: Any, wanted: Any) -> bool:
    if not isinstance(wanted, Mapping):
        return not as_list(wanted) or cell in as_list(wanted)
    low, high, above = wanted.get("min"), wanted.get("max"), wanted.get("above")
    if cell is None:
        return not wanted.get("known") and low is high is above is None
    forms = (cell, as_shown(cell, wanted["format"])) if wanted.get("format") else (cell,)
    return (
        (low is None or max(forms) >= low)
        and (high is None or min(forms) <= high)
        and (above is None or cell > above)
    )


def _split(rows: Rows, scope: Scope, passed: list[bool], rest: str, whole: str = "") -> Rows:
    kept = [row for row, passes in zip(rows, passed, strict=True) if passes]
    if rest:
        left = {row.get(whole) for row in kept} if whole else ()
        scope[rest] = [
            row for row, passes in zip(rows, passed, strict=True) if not (passes or row.get(whole) in left)
        ]
    return kept


def keep(
    rows: Rows, scope: Scope, where: Row | None = None, test: str = "", rest: str = "", whole: str = ""
) -> Rows:
    """The rows that pass a template's `test`, and whose cells are as `where` asks.

    A cell may have to be a value, one of a list, `known`, or within `min`, `max` and `above`, which with a
    `format` count a figure as it is shown. An empty ask passes all. The others are named `rest`; with
    `whole`, only those whose value in that column has no row left.
    """
    asks = [(key, wanted) for key, wanted in (where or {}).items() if as_list(wanted)]
    passed = [
        all(_meets(row.get(key), wanted) for key, wanted in asks) and bool(not test or fill(test, scope, row))
        for row in rows
    ]
    return _split(rows, scope, passed, rest, whole)


def _readable(wanted: Any, column: Row) -> bool:
    kinds = {"number": (int, float), "date": (str,)}.get(column["kind"])
    if isinstance(wanted, dict):
        ends = (end in ("min", "max") and type(it) in (kinds or ()) for end, it in wanted.items())
        return bool(wanted) and all(ends)
    return (
        bool(wanted)
        and isinstance(wanted, list)
        and all(it is None or type(it) in (kinds or (str, bool)) for it in wanted)
    )


def _named(cell: Any) -> Any:
    return "not stated" if cell is None else cell


def sift(rows: Rows, scope: Scope, text: str | None, columns: Rows) -> Rows:
    """As `keep`, from JSON that gives each of some `columns` a list of values, or a `min` and a `max`.

    Names `filters`: each such column, with what is `wanted`, its `values` by name, and how many rows it has
    `left`. If a part of the text means nothing, `unread` is true.
    """
    try:
        asks = json.loads(text or "{}")
    except ValueError:
        asks = None
    asks = asks if isinstance(asks, dict) else {"": None}
    every, scope["filters"] = rows, []
    for column in columns:
        if _readable(wanted := asks.get(key := column["key"]), column):
            names = {row[key]: row[column["shown"]] for row in every}
            values = [_named(names.get(it, it)) for it in wanted] if isinstance(wanted, list) else None
            rows = keep(rows, scope, {key: wanted})
            scope["filters"].append({**column, "wanted": wanted, "values": values, "left": len(rows)})
    scope["unread"] = len(scope["filters"]) < len(asks)
    return rows


def distinct(rows: Rows, scope: Scope, columns: Rows, keys: list[str]) -> Rows:
    """Those of the `columns` that have one of the keys, each with the `values` that the rows have in it."""
    found: Rows = []
    for column in (column for column in columns if column["key"] in keys):
        cells = (own[0][column["shown"]] for own in grouped(rows, itemgetter(column["key"])).values())
        found.append({**column, "values": [show(_named(it)) for it in cells]})
    return found


def search(rows: Rows, scope: Scope, text: str | None, keys: list[str]) -> Rows:
    """Those whose first key is exactly the text, or else those whose keys hold each of its words."""
    wanted = (text or "").lower().strip()
    exact = [row for row in rows if row.get(keys[0]) == wanted]
    texts = ((row, " ".join(row.get(key) or "" for key in keys).lower()) for row in rows)
    return exact or [row for row, own in texts if all(word in own for word in wanted.split())]


def match(rows: Rows, scope: Scope, other: Rows | None, on: str, rest: str = "") -> Rows:
    """Those whose cell `on` is also in one of the other rows."""
    known = {row[on] for row in other or ()}
    return _split(rows, scope, [row.get(on) in known for row in rows], rest)


def join(rows: Rows, scope: Scope, other: Rows | None, on: str, keys: list[str]) -> Rows:
    """Each row, with these cells from the first other row that has the same `on`."""
    first = {row[on]: {key: row.get(key) for key in keys} for row in reversed(other or [])}
    return [{**row, **first.get(row.get(on), {})} for row in rows]


def sort(rows: Rows, scope: Scope, by: list[str]) -> Rows:
    """By each key in turn, `-key` for falling. What is unknown comes last either way."""
    for order in reversed(by):
        key = order.removeprefix("-")
        known = sorted(
            (row for row in rows if row.get(key) is not None), key=lambda row: row[key], reverse=key != order
        )
        rows = known + [row for row in rows if row.get(key) is None]
    return rows


def limit(rows: Rows, scope: Scope, count: int = 1, by: str = "") -> Rows:
    """The first rows, or the first for each value of `by`."""
    return [row for own in grouped(rows, lambda row: row.get(by)).values() for row in own[: int(count)]]


def select(rows: Rows, scope: Scope, cells: Row) -> Rows:
    """A new row for each, from templates in which `.key` is its cell and `place` counts from 1."""
    made = []
    for scope["place"], row in enumerate(rows, 1):
        made.append(resolve(cells, scope, row))
    return made


def derive(rows: Rows, scope: Scope, cells: Row) -> Rows:
    """As `select`, but the row's other cells stay."""
    return [{**row, **new} for row, new in zip(rows, select(rows, scope, cells), strict=True)]


def copy(rows: Rows, scope: Scope, keys: Mapping[str, str]) -> Rows:
    """Gives each row new cells from others of its own, whose keys a reader may have chosen."""
    return [{**row, **{new: row.get(old) for new, old in keys.items()}} for row in rows]


def divide(rows: Rows, scope: Scope, key: str, cells: Row) -> Rows:
    """Sets `key` to the quotient of the cells `top` and `bottom`, where there is one."""
    pairs = zip(rows, select(rows, scope, cells), strict=True)
    return [
        {**row, key: it["top"] / it["bottom"] if it["top"] is not None and it["bottom"] else None}
        for row, it in pairs
    ]


def best(
    rows: Rows, scope: Scope, key: str, better: str | None = "higher", format: Format | None = None
) -> Rows:
    """Every row that ties for the best value, as far as a reader can see in that format."""
    known = [
        (as_shown(row[key], format) if format else row[key], row) for row in rows if row.get(key) is not None
    ]
    top = (min if better == "lower" else max)((value for value, _ in known), default=None)
    return [row for value, row in known if value == top]


def tally(rows: Rows, scope: Scope, by: str) -> Rows:
    """The first row for each value, with the `count` of those that have it."""
    return [{**own[0], "count": len(own)} for own in grouped(rows, lambda row: row.get(by)).values()]


def pivot(rows: Rows, scope: Scope, by: str, across: str, order: Any, keys: Mapping[str, str]) -> Rows:
    """A row for each `by`. The `keys` of the row whose `across` is nth in `order` become `<new key>_<n>`."""
    places = {value: place for place, value in enumerate(as_list(order), 1)}
    return [
        {
            **own[0],
            **{f"{new}_{places[row[across]]}": row.get(old) for row in own for old, new in keys.items()},
        }
        for own in grouped(rows, lambda row: row[by]).values()
    ]


def _number(cell: Any) -> Any:
    return parse_moment(cell).timestamp() if isinstance(cell, str) else cell


def frontier(
    rows: Rows,
    scope: Scope,
    x: str,
    y: str,
    better: list[pareto.Better],
    by: str = "",
    line: str = "frontier",
) -> Rows:
    """Marks each row as on the `frontier` of its `by`, with its `corner` from the left, or as `behind` it.

    The rows on it are also named `line`, from left to right.
    """
    marked: Rows = []
    scope[line] = []
    for own in grouped(rows, lambda row: row.get(by)).values():
        found = pareto.frontier([(_number(row.get(x)), _number(row.get(y))) for row in own], *better)
        corners = {index: corner for corner, index in enumerate(found, 1)}
        own = [
            {
                **row,
                "frontier": index in corners,
                "behind": index not in corners,
                "corner": corners.get(index),
            }
            for index, row in enumerate(own)
        ]
        marked += own
        scope[line] += [own[index] for index in found]
    return marked


def recolor(rows: Rows, scope: Scope, palette: list[str]) -> Rows:
    """Each row keeps its `color` unless an earlier row has it."""
    taken: list[str] = []
    for row in rows:
        taken.append(next((color for color in (row["color"], *palette) if color not in taken), row["color"]))
    return [{**row, "color": color} for row, color in zip(rows, taken, strict=True)]
