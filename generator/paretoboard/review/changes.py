"""Which entries were added, removed or changed between two catalogs."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from paretoboard.catalog import Catalog, grouped
from paretoboard.records.price import Offer
from paretoboard.review.entries import SETTING, SUBJECT, Entry, entries, is_figure

_SAME_THING = (*SUBJECT, *SETTING, "currency")
_MOST_WEIGHED = 40
"""Beyond this many rivals on a side, entries are paired in order, since weighing takes their product."""


@dataclass(frozen=True)
class Move:
    """One value of one entry. It is None on the side where it is absent."""

    entry: Entry
    key: str
    old: Any
    new: Any
    earlier: Entry | None = None
    """Where the old value stays on record, if it does: it is the price of an earlier period."""

    @property
    def of_figure(self) -> bool:
        return is_figure(self.old) or is_figure(self.new)

    @property
    def is_recheck(self) -> bool:
        """Whether it only says that the source was read again."""
        return self.key == "copies" or (self.key.startswith("source") and self.key.endswith(".checked"))

    @property
    def ratio(self) -> float | None:
        both = is_figure(self.old) and is_figure(self.new)
        return float(self.new) / float(self.old) if both and self.old > 0 else None


@dataclass(frozen=True)
class Changes:
    added: list[Entry]
    removed: list[Entry]
    changed: list[tuple[Entry, Entry]]
    before: list[Entry]

    @cached_property
    def moves(self) -> list[Move]:
        edits = [move for old, new in self.changed for move in _moves(old, new)]
        return [*edits, *self._repricings()]

    def _repricings(self) -> Iterator[Move]:
        """A new period's prices against those of the period before it."""
        offers = [entry for entry in self.before + self.added if isinstance(entry.record, Offer)]
        series = grouped(offers, lambda entry: entry.identity(_SAME_THING))
        fresh = set(self.added)
        for new in self.added:
            earlier = [old for old in series.get(new.identity(_SAME_THING), []) if _start(old) < _start(new)]
            if not fresh.issuperset(earlier):
                moves = _moves(max(earlier, key=_start), new, repriced=True)
                yield from (move for move in moves if move.of_figure)


def _start(entry: Entry) -> Any:
    assert isinstance(entry.record, Offer)
    return entry.record.start


def _moves(old: Entry, new: Entry, *, repriced: bool = False) -> list[Move]:
    pairs = ((key, old.values.get(key), new.values.get(key)) for key in new.values | old.values)
    return [Move(new, key, was, now, old if repriced else None) for key, was, now in pairs if was != now]


def _without(these: list[Entry], those: list[Entry]) -> list[Entry]:
    spare = Counter(entry.content for entry in those)
    left = []
    for entry in these:
        spare[entry.content] -= 1
        if spare[entry.content] < 0:
            left.append(entry)
    return left


def _closest(olds: list[Entry], news: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    if min(len(olds), len(news)) > _MOST_WEIGHED:
        yield from zip(olds, news, strict=False)
        return
    taken: set[Entry] = set()
    for pair in sorted(((old, new) for old in olds for new in news), key=lambda pair: len(_moves(*pair))):
        if taken.isdisjoint(pair):
            taken.update(pair)
            yield pair


_LIKENESS: tuple[Callable[[Entry], Hashable], ...] = (
    lambda entry: entry.identity((*_SAME_THING, "from", "date")),
    # The same figures under corrected conditions, then a row whose figure and date were both replaced.
    lambda entry: (entry.identity(SUBJECT), frozenset(entry.figures.items())),
    lambda entry: entry.identity(_SAME_THING),
)


def compare(old: Catalog, new: Catalog) -> Changes:
    before, after = list(entries(old)), list(entries(new))
    removed, added = _without(before, after), _without(after, before)
    changed: list[tuple[Entry, Entry]] = []
    for likeness in _LIKENESS:
        rivals = grouped(removed, likeness)
        for key, news in grouped(added, likeness).items():
            changed += _closest(rivals.get(key, []), news)
        paired = {entry for pair in changed for entry in pair}
        removed, added = ([entry for entry in side if entry not in paired] for side in (removed, added))
    return Changes(added, removed, changed, before)
