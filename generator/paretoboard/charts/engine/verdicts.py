"""The steps that set models' scores against each other."""

from collections.abc import Mapping

from paretoboard.catalog import grouped
from paretoboard.charts.engine.steps import Rows, best
from paretoboard.charts.engine.templates import Scope
from paretoboard.tables.table import Row


def _differences(runs: Rows, alike: Mapping[str, str]) -> list[str]:
    """Efforts may differ in name while each model is at its own highest."""
    found = []
    for key, word in alike.items():
        values = [run.get(key) or "not stated" for run in runs]
        if len({value.lower() for value in values}) > 1 and (
            key != "effort" or any(run.get("held_back") for run in runs)
        ):
            found.append(f"{word} ({' / '.join(dict.fromkeys(values))})")
    return found


def like_runs(rows: Rows, scope: Scope, alike: Mapping[str, str]) -> Rows:
    """One run of each model on each benchmark: the `chosen` ones, unless they are unlike and others are not.

    A like run is never taken from a less independent source than the chosen one.
    """
    taken: Rows = []
    for own in grouped(rows, lambda row: row["board"]).values():
        models = [
            [run for run in runs if run.get("reported") in (None, runs[0].get("reported"))]
            for runs in grouped(own, lambda row: row["id"]).values()
        ]
        chosen = [runs[0] for runs in models]
        around = (
            [next((run for run in runs if not _differences([run, one], alike)), runs[0]) for runs in models]
            for one in own
        )
        taken += next((runs for runs in (chosen, *around) if not _differences(runs, alike)), chosen)
    return taken


def _meets(score: Row, tops: Rows) -> bool | None:
    if not tops or any(row.get("low") is None for row in (score, *tops)):
        return None
    return any(score["low"] <= top["high"] and top["low"] <= score["high"] for top in tops)


def standings(rows: Rows, scope: Scope, alike: Mapping[str, str] | None = None) -> Rows:
    """Marks each score as its benchmark's `best`, as one whose error bar `meets` that, or as `trails`.

    Scores that are shown alike tie, and a provisional one is never the best. `shared` counts the benchmark's
    scores, and `unlike` says in which keys of `alike` they differ. A score `leads` if nothing differs and
    every other trails it.
    """
    marked: Rows = []
    for own in grouped(rows, lambda row: row["board"]).values():
        firm = [row for row in own if not row.get("provisional")]
        tops = best(
            firm, scope, "score", own[0]["better"], None if own[0].get("fitted") else own[0]["format"]
        )
        unlike = _differences(own, alike or {})
        meeting = [_meets(row, tops) for row in own]
        clear = not unlike and len(tops) == 1 and meeting.count(False) == len(own) - 1
        marked += [
            {**row, "shared": len(own), "unlike": unlike, "best": row in tops, "leads": clear and row in tops}
            | {"meets": meets, "trails": meets is False}
            for row, meets in zip(own, meeting, strict=True)
        ]
    return marked
