"""Which entries were added, removed or changed between two catalogs."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from paretoboard.catalog import Catalog, grouped
from paretoboard.records.price import Offer
from paretoboard.review.entries import SETTING, SUBJECT, Entry, entries, is_figure

T = TypeVar("T")
_SAME_THING = (*SUBJECT, *SETTING, "currency")
_OFFER_RETIREMENT = ("retired", "retires")
_MOST_COMPARED = 40
"""With more candidates on both sides, entries are paired in order: comparing all pairs is quadratic."""


def is_withdrawn(entry: Entry) -> bool:
    values = entry.values
    return values.get("status") in ("deprecated", "retired") or any(map(values.get, _OFFER_RETIREMENT))


@dataclass(frozen=True)
class Edit:
    """A change to one value of one entry. `old` or `new` is None if the value was added or removed."""

    entry: Entry
    key: str
    old: Any
    new: Any
    earlier: Entry | None = None
    """For a new price period, the entry of the period before it, which holds the old value."""

    @property
    def is_of_figure(self) -> bool:
        return is_figure(self.old) or is_figure(self.new)

    @property
    def is_recheck(self) -> bool:
        """Whether it only says that the source was read again."""
        return self.key == "copies" or (self.key.startswith("source") and self.key.endswith(".checked"))

    @property
    def is_retirement(self) -> bool:
        """Whether it takes a model or an offer off the market, or dates that."""
        if self.key in ("status", "status_since"):
            return is_withdrawn(self.entry)
        return self.key in _OFFER_RETIREMENT and bool(self.new)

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
    after: list[Entry]

    @cached_property
    def edits(self) -> list[Edit]:
        edits = [edit for old, new in self.changed for edit in _edits(old, new)]
        return [*edits, *self._repricings()]

    @cached_property
    def ended(self) -> list[Entry]:
        """Offers that newly end, with no period to follow."""
        offers = grouped(filter(_is_offer, self.after), lambda entry: entry.identity(_SAME_THING))
        last = {max(series, key=_start) for series in offers.values()}
        return [new for old, new in self.changed if new in last and _ends(new) and not _ends(old)]

    @cached_property
    def retirements(self) -> list[Entry]:
        """Models that are newly deprecated or retired, and offers that retire or end for good."""
        found = [edit.entry for edit in self.edits if edit.is_retirement] + self.ended
        # Of a model or an offer that is new to the records, that it is retired is no news.
        known = grouped(self.before, lambda entry: entry.identity(_SAME_THING))
        for new in filter(is_withdrawn, self.added):
            olds = known.get(new.identity(_SAME_THING))
            found += [new] if olds and _withdrawal(new) not in map(_withdrawal, olds) else []
        return list(dict.fromkeys(found))

    def _repricings(self) -> Iterator[Edit]:
        """A new period's prices against those of the period before it, as that now stands."""
        kept = {old: new for old, new in self.changed if _is_offer(old) and _start(old) == _start(new)}
        offers = filter(_is_offer, [kept.get(old, old) for old in self.before] + self.added)
        series = grouped(offers, lambda entry: entry.identity(_SAME_THING))
        added = set(self.added)
        for new in self.added:
            earlier = [old for old in series.get(new.identity(_SAME_THING), []) if _start(old) < _start(new)]
            if not added.issuperset(earlier):
                edits = _edits(max(earlier, key=_start), new, repriced=True)
                yield from (edit for edit in edits if edit.is_of_figure)


def _withdrawal(entry: Entry) -> list[Any]:
    return [entry.values.get(key) for key in ("status", *_OFFER_RETIREMENT)]


def _is_offer(entry: Entry) -> bool:
    return isinstance(entry.record, Offer)


def _ends(entry: Entry) -> bool:
    return "until" in entry.values


def _start(entry: Entry) -> Any:
    assert isinstance(entry.record, Offer)
    return entry.record.start


def _own_tiers(entry: Entry, other: Entry) -> dict[str, list[str]]:
    """The tiers at thresholds that the other lacks, lowest first, by the list that holds them."""
    keys = (key for key in entry.values.keys() - other.values.keys() if key.endswith("].above"))
    tiers = (key.removesuffix(".above") for key in sorted(keys, key=entry.values.__getitem__))
    return grouped(tiers, lambda tier: tier.rpartition("[")[0])


def _under_new_keys(old: Entry, new: Entry) -> dict[str, Any]:
    """The old values. A tier's keys hold its threshold, so one that has moved takes those that it has now."""
    values, arrived = old.values, _own_tiers(new, old)
    for place, left in _own_tiers(old, new).items():
        for was, now in zip(left, arrived.get(place, ()), strict=False):
            values = {key.replace(was, now) if key.startswith(was) else key: it for key, it in values.items()}
    return values


def _edits(old: Entry, new: Entry, *, repriced: bool = False) -> list[Edit]:
    before = _under_new_keys(old, new)
    pairs = ((key, before.get(key), new.values.get(key)) for key in new.values | before)
    return [Edit(new, key, was, now, old if repriced else None) for key, was, now in pairs if was != now]


def unmatched(these: list[T], those: list[T], key: Callable[[T], Hashable]) -> list[T]:
    """What is left of `these` once each of `those` has taken away one with the same key."""
    counts = Counter(map(key, those))
    left = []
    for item in these:
        counts[key(item)] -= 1
        if counts[key(item)] < 0:
            left.append(item)
    return left


def _closest_pairs(olds: list[Entry], news: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    if min(len(olds), len(news)) > _MOST_COMPARED:
        yield from zip(olds, news, strict=False)
        return
    taken: set[Entry] = set()
    for pair in sorted(((old, new) for old in olds for new in news), key=lambda pair: len(_edits(*pair))):
        if taken.isdisjoint(pair):
            taken.update(pair)
            yield pair


_PAIRING_KEYS: tuple[Callable[[Entry], Hashable], ...] = (
    lambda entry: entry.identity((*_SAME_THING, "from", "date")),
    # The same figures under corrected conditions, then a row whose figure and date were both replaced.
    lambda entry: (entry.identity(SUBJECT), frozenset(entry.figures.items())),
    lambda entry: entry.identity(_SAME_THING),
)


def compare(old: Catalog, new: Catalog) -> Changes:
    before, after = list(entries(old)), list(entries(new))
    removed = unmatched(before, after, lambda entry: entry.content)
    added = unmatched(after, before, lambda entry: entry.content)
    changed: list[tuple[Entry, Entry]] = []
    for pairing_key in _PAIRING_KEYS:
        rivals = grouped(removed, pairing_key)
        for key, news in grouped(added, pairing_key).items():
            changed += _closest_pairs(rivals.get(key, []), news)
        paired = {entry for pair in changed for entry in pair}
        removed, added = ([entry for entry in side if entry not in paired] for side in (removed, added))
    return Changes(added, removed, changed, before, after)
