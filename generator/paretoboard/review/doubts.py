"""Changes that are more often mistakes than news."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any

from paretoboard.catalog import Catalog, grouped
from paretoboard.records.price import Offer
from paretoboard.records.score import Score
from paretoboard.review.changes import Changes, Edit
from paretoboard.review.entries import Entry, is_figure

JUMP_FACTOR = 3
"""A figure that is multiplied or divided by this much or more."""
JUMP_POINTS = 10
"""A percentage score that moves by this much or more. Other scores: by this share of themselves."""
OUTLIER_FACTOR = 10
"""A new offer this many times dearer or cheaper than every other for its model, or than its own tier."""
_SPECIAL_RATE = re.compile(r"(.*)(?:tiers|peak)(?:\[[^]]*\])?\.(\w+)")
"""The key of a tier's or a peak's figure. Without its middle, it is that of the base rate."""


@dataclass(frozen=True)
class Doubt:
    edit: Edit
    reason: str


def _score_gap(old: float, new: float, score: Score, catalog: Catalog) -> str | None:
    if catalog.benchmarks[score.benchmark].unit == "percent":
        return f"{abs(new - old):.3g} points" if abs(new - old) >= JUMP_POINTS else None
    return f"{abs(new / old - 1):.0%}" if old and abs(new / old - 1) >= JUMP_POINTS / 100 else None


def _factor(old: Any, new: Any) -> float | None:
    low, high = sorted((abs(float(old)), abs(float(new))))
    return high / low if low else None


def _jump(edit: Edit, catalog: Catalog) -> str | None:
    record = edit.entry.record
    if not (is_figure(edit.old) and is_figure(edit.new)):
        return None
    if isinstance(record, Score) and edit.key == "value":
        return (gap := _score_gap(edit.old, edit.new, record, catalog)) and f"moves by {gap}"
    factor = _factor(edit.old, edit.new)
    if factor is None:
        return "to or from zero"
    way = "rises" if abs(edit.new) > abs(edit.old) else "falls"
    # 0.3 / 0.1 is a hair under 3 in floating point.
    return f"{way} {factor:,.1f}-fold" if round(factor, 6) >= JUMP_FACTOR else None


def _peer_group(entry: Entry) -> Hashable:
    """The key that entries share if their figures can be compared."""
    record = entry.record
    if isinstance(record, Score):
        return record.model, record.benchmark, record.effort, bool(record.tools)
    if isinstance(record, Offer) and record.model and record.input and record.output:
        return record.model, record.currency
    return None


def _outliers(entry: Entry, peers: list[Entry], catalog: Catalog) -> Iterator[Doubt]:
    record = entry.record
    for key in ("value",) if isinstance(record, Score) else ("input", "output"):
        new, others = entry.values[key], [peer.values[key] for peer in peers]
        if isinstance(record, Score):
            nearest = min(others, key=lambda other: abs(other - new))
            gap = _score_gap(nearest, new, record, catalog)
        else:
            nearest = min(others, key=lambda other: _factor(other, new) or 0)
            factor = _factor(nearest, new) or 0
            gap = f"{factor:,.1f}-fold" if round(factor, 6) >= OUTLIER_FACTOR else None
        if gap:
            yield Doubt(Edit(entry, key, nearest, new), f"new, and {gap} from the nearest on record")


def _far_from_base(entry: Entry, key: str, least: int) -> Iterator[Doubt]:
    """A new tier or peak has no earlier figure, but it replaces the base rate for some requests."""
    found = isinstance(entry.record, Offer) and _SPECIAL_RATE.fullmatch(key)
    if found and key in entry.figures and (base := entry.figures.get(found[1] + found[2])):
        factor, edit = _factor(base, entry.figures[key]), Edit(entry, key, base, entry.figures[key])
        if factor is None:
            yield Doubt(edit, "new, and zero unlike the base rate")
        elif round(factor, 6) >= least:
            yield Doubt(edit, f"new, and {factor:,.1f}-fold from the base rate")


def doubts(changes: Changes, catalog: Catalog) -> list[Doubt]:
    found = [Doubt(edit, reason) for edit in changes.edits if (reason := _jump(edit, catalog))]
    for edit in changes.edits:
        if edit.old is None:
            found += _far_from_base(edit.entry, edit.key, JUMP_FACTOR)
    repriced = {edit.entry for edit in changes.edits}
    for entry in changes.added:
        if entry not in repriced:
            found += (it for key in entry.figures for it in _far_from_base(entry, key, OUTLIER_FACTOR))
    doubted = {doubt.edit.entry for doubt in found}
    peers = grouped(changes.before, _peer_group)
    for entry in changes.added:
        if entry not in doubted and (group := _peer_group(entry)) and group in peers:
            found += _outliers(entry, peers[group], catalog)
    # A feed can bring hundreds of new periods, which must not bury one typing mistake, so they come last.
    return sorted(
        found, key=lambda d: (bool(d.edit.earlier), -(_factor(d.edit.old, d.edit.new) or float("inf")))
    )
