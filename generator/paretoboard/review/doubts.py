"""Changes that are more often slips than news."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any

from paretoboard.catalog import Catalog, grouped
from paretoboard.records.price import Offer
from paretoboard.records.score import Score
from paretoboard.review.changes import Changes, Move
from paretoboard.review.entries import Entry, is_figure

JUMP = 3
"""A figure that is multiplied or divided by this much or more."""
POINTS = 10
"""A percentage score that moves by this much or more. Other scores: by this share of themselves."""
STRANGER = 10
"""A new offer this many times dearer or cheaper than every other for its model."""


@dataclass(frozen=True)
class Doubt:
    move: Move
    reason: str


def _score_gap(old: float, new: float, score: Score, catalog: Catalog) -> str | None:
    if catalog.benchmarks[score.benchmark].unit == "percent":
        return f"{abs(new - old):.3g} points" if abs(new - old) >= POINTS else None
    return f"{abs(new / old - 1):.0%}" if old and abs(new / old - 1) >= POINTS / 100 else None


def _factor(old: Any, new: Any) -> float | None:
    low, high = sorted((abs(float(old)), abs(float(new))))
    return high / low if low else None


def _jump(move: Move, catalog: Catalog) -> str | None:
    record = move.entry.record
    if not (is_figure(move.old) and is_figure(move.new)):
        return None
    if isinstance(record, Score) and move.key == "value":
        return (gap := _score_gap(move.old, move.new, record, catalog)) and f"moves by {gap}"
    factor = _factor(move.old, move.new)
    if factor is None:
        return "to or from zero"
    way = "rises" if abs(move.new) > abs(move.old) else "falls"
    # 0.3 / 0.1 is a hair under 3 in floating point.
    return f"{way} {factor:,.1f}-fold" if round(factor, 6) >= JUMP else None


def _peer_group(entry: Entry) -> Hashable:
    """What makes another entry's figure a fair yardstick for a new one."""
    record = entry.record
    if isinstance(record, Score):
        return record.model, record.benchmark, record.effort, bool(record.tools)
    if isinstance(record, Offer) and record.model and record.input and record.output:
        return record.model, record.currency
    return None


def _strangers(entry: Entry, peers: list[Entry], catalog: Catalog) -> Iterator[Doubt]:
    record = entry.record
    for key in ("value",) if isinstance(record, Score) else ("input", "output"):
        new, others = entry.values[key], [peer.values[key] for peer in peers]
        if isinstance(record, Score):
            nearest = min(others, key=lambda other: abs(other - new))
            gap = _score_gap(nearest, new, record, catalog)
        else:
            nearest = min(others, key=lambda other: _factor(other, new) or 0)
            factor = _factor(nearest, new) or 0
            gap = f"{factor:,.1f}-fold" if round(factor, 6) >= STRANGER else None
        if gap:
            yield Doubt(Move(entry, key, nearest, new), f"new, and {gap} from the nearest on record")


def doubts(changes: Changes, catalog: Catalog) -> list[Doubt]:
    found = [Doubt(move, reason) for move in changes.moves if (reason := _jump(move, catalog))]
    doubted = {doubt.move.entry for doubt in found}
    peers = grouped(changes.before, _peer_group)
    for entry in changes.added:
        if entry not in doubted and (group := _peer_group(entry)) and group in peers:
            found += _strangers(entry, peers[group], catalog)
    # A feed can bring hundreds of new periods, which must not bury one slip of the hand.
    return sorted(
        found, key=lambda d: (bool(d.move.earlier), -(_factor(d.move.old, d.move.new) or float("inf")))
    )
