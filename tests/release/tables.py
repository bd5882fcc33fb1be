"""Tables as they are pinned: which cells count, how they are stored, and when two agree."""

import math
import re
from contextlib import suppress

from tests.release.observe import NUMBER

PROSE = re.compile(
    r"(.*[_ ])?note(_\d)?|caveat|detail|reported|row|set_up|software"
    r"|standing|status|terms|unlike|verdict|warning"
)
"""Columns whose wording is free to change."""
CHART_PROSE = re.compile(r"basis|conditions|faults|machine|name|setup|when|on [\w-]+")
"""In /api/v1/, such columns hold a record's own values."""
WORDED = re.compile(r"model_\d|.*_bounds|fleet|interval|passed|text")
"""Figures among words. Only the figures count."""
DITTO = 0
"""Stands for the cell above."""


def _short(text):
    return f"{float(text):.8g}" if re.fullmatch(r"-?\d+\.\d{8,}(e-?\d+)?", text) else text


def pack(columns, rows):
    cells = [[_short(row[column]) for column in columns] for row in rows]
    return [
        [
            DITTO if index and cell and cell == cells[index - 1][place] else cell
            for place, cell in enumerate(row)
        ]
        for index, row in enumerate(cells)
    ]


def unpack(columns, rows):
    above = {}
    for row in rows:
        above = {key: above[key] if cell == DITTO else cell for key, cell in zip(columns, row, strict=True)}
        yield above


def same(column, old, new):
    if old == new:
        return True
    if new is None:
        return False
    if WORDED.fullmatch(column):
        return set(NUMBER.findall(old)) <= set(NUMBER.findall(new))
    if column.endswith(("_record", "_url", "_checked")) or "source" in column:
        return set(old.split(" | ")) - {""} <= set(new.split(" | "))
    with suppress(ValueError):
        return math.isclose(float(old), float(new), rel_tol=1e-6, abs_tol=1e-12)
    return False


def lost_rows(expected, rows):
    """A message for each expected row that no row matches, in any order. Each row is matched once."""
    left, lost = list(rows), []
    for old in expected:
        found = next((new for new in left if all(same(key, old[key], new.get(key)) for key in old)), None)
        if found is None:
            lost.append(old)
        else:
            left.remove(found)
    for old in lost[:3]:
        changes = (
            {key: (old[key], new.get(key)) for key in old if not same(key, old[key], new.get(key))}
            for new in left
        )
        nearest = min(changes, key=len, default=None)
        yield f"the row {list(old.values())[:3]} " + (
            f"differs (release, now): {nearest}" if nearest else "is gone"
        )
