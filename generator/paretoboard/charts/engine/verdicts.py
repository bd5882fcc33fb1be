"""The step that sets models' scores against each other."""

from collections.abc import Mapping

from paretoboard.catalog import grouped
from paretoboard.charts.engine.steps import Rows, best
from paretoboard.charts.engine.templates import Scope
from paretoboard.tables.table import Row


def _meet(score: Row, top: Row) -> bool | None:
    if score.get("low") is None or top.get("low") is None:
        return None
    return bool(score["low"] <= top["high"] and top["low"] <= score["high"])


def standings(rows: Rows, scope: Scope, alike: Mapping[str, str]) -> Rows:
    """Marks each score as its benchmark's `best`, as one whose error bar `meets` that, or as `behind`.

    `shared` counts the benchmark's scores, and `unlike` has the word from `alike` for each key in which they
    differ. A score `leads` if nothing differs and every other is clearly behind it.
    """
    marked: Rows = []
    for own in grouped(rows, lambda row: row["board"]).values():
        tops = best(own, scope, "score", own[0]["better"])
        unlike = [word for key, word in alike.items() if len({row.get(key) for row in own}) > 1]
        clear = not unlike and sum(row in tops or _meet(row, tops[0]) is not False for row in own) == 1
        shared = {"shared": len(own), "unlike": unlike}
        marked += [
            {**row, **shared, "best": row in tops, "leads": clear and row in tops}
            | {"meets": (meets := _meet(row, tops[0])), "behind": meets is False}
            for row in own
        ]
    return marked
