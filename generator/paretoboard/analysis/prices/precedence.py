"""Which record of a price counts, and when, where several sources list the same offer."""

import math
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from paretoboard.catalog import grouped
from paretoboard.matching.spelling import name_key, spellings
from paretoboard.records.fields import midnight
from paretoboard.records.period import EARLIEST, LATEST
from paretoboard.records.price import RATE_KEYS, Offer

CONTRADICTED_DAYS = 60
"""For how many days a more trusted source still counts while a fresher one gives another price."""

_GRACE_PERIOD = timedelta(days=CONTRADICTED_DAYS)
_REPORTERS = ("vendor", "independent", None, "secondary")
_KEEPS_OLD_PRICES = "data/prices/litellm/"
"""That this feed still lists a price does not show that it holds, so only a change is news."""


class EffectivePeriod(NamedTuple):
    """A period in which one source's record of an offer is the one used. `others` are those it overrules."""

    offer: Offer
    start: datetime
    end: datetime
    others: tuple[Offer, ...] = ()


def differences(one: Offer, other: Offer) -> list[str]:
    """The keys in which two prices differ. A rate that one omits is no difference, nor is rounding."""
    pairs = {key: (getattr(one, key), getattr(other, key)) for key in (*RATE_KEYS, "per_request")}
    keys = [key for key, (a, b) in pairs.items() if None not in (a, b) and not _same(a, b)]
    tiers = [[(tier.above, tier.input, tier.output) for tier in offer.tiers] for offer in (one, other)]
    alike = len(tiers[0]) == len(tiers[1]) and all(
        _same(a, b) for pair in zip(*tiers, strict=True) for a, b in zip(*pair, strict=True)
    )
    return [*keys, "tiers"] if all(tiers) and not alike else keys


def agreeing(offer: Offer, others: Iterable[Offer]) -> list[Offer]:
    """The offer, and those of the other records that give the same price."""
    return [offer, *(other for other in others if not differences(offer, other))]


def predates(other: Offer, used: Offer) -> bool:
    """Whether a source dates `used`, past or announced, to after all that the other source knew."""
    day = used.start.date()
    dated = not (used.observed or used.inferred or day in (*used.sheet.copies, used.source.checked))
    return dated and other.source.checked < day and other.start < used.start


def disputed_keys(used: Offer, other: Offer) -> list[str]:
    """The keys that differ, or none if the used source dates a change to after the other was last read."""
    return [] if other.source.reporter != "vendor" and predates(other, used) else differences(used, other)


def _same(one: Decimal | int, other: Decimal | int) -> bool:
    return math.isclose(one, other, rel_tol=1e-5)


def _reporter_rank(offer: Offer) -> int:
    return _REPORTERS.index(offer.source.reporter)


def may_supersede(fresher: Offer, stated: Offer) -> bool:
    """Whether a less trusted source was checked so much later that the stated price may be out of date."""
    return fresher.source.checked - stated.source.checked > _GRACE_PERIOD and _reporter_rank(
        fresher
    ) > _reporter_rank(stated)


class _Record:
    """One source's record of an offer, with the values that ranking it against its rivals needs."""

    def __init__(self, offer: Offer) -> None:
        self.offer, self.sheet, self.start, self.end = offer, offer.sheet, offer.start, offer.end
        self.checked = midnight(self.sheet.source.checked)
        self.last_seen = self.checked
        """An announced price counts as seen on its first day, since no earlier reading speaks against it."""
        self.reporter, self.upstream = _reporter_rank(offer), offer.upstream
        self.rivals: list[_Record] = []
        self.demoted_at = LATEST
        """From when it ranks as a secondary source, because a fresher one has long contradicted it."""
        copies = [midnight(day) for day in self.sheet.copies]
        self.read_days = copies if self.start in copies and not offer.observed else []
        """The days on which the source was read, if it has no dates of its own for this price."""
        self.delisted = self.end in copies
        """Whether it ends because the feed no longer listed the id."""
        self.first_read = min(copies, default=EARLIEST)
        """The day of its feed's first copy. A file kept by hand has none."""
        self.may_be_old = self.sheet.origin.path.startswith(_KEEPS_OLD_PRICES)

    def set_rivals(self, rivals: list["_Record"]) -> None:
        """Takes other sources' records of this offer, which may demote this one or end it early."""
        self.rivals = rivals
        if self.start > self.checked and not any(map(self._is_put_off_by, rivals)):
            self.last_seen = self.start
        for rival in rivals:
            if rival.reporter > self.reporter and may_supersede(rival.offer, self.offer):
                due = max(rival.start, self.checked, self.start) + _GRACE_PERIOD + timedelta(days=1)
                if due < rival.end and differences(self.offer, rival.offer):
                    self.demoted_at = min(self.demoted_at, due)
            if rival.delisted and self.checked < rival.end and self.sheet.imported:
                self.end = min(self.end, rival.end)

    def _is_put_off_by(self, rival: "_Record") -> bool:
        """Whether a later reading gives the earlier price a later end, as when a promotion is extended."""
        return rival.checked > self.checked and rival.start < self.start < rival.offer.end < LATEST

    def end_if_already_gone(self, same: list["_Record"]) -> None:
        """Feeds keep ids that are gone, so a feed's first copy does not bring back what others saw end."""
        earlier = [one for one in same if EARLIEST < one.first_read < self.first_read]
        # A retirement date shows that the feed follows the id.
        if not earlier or self.start > self.first_read or self.offer.retires:
            return
        gone = max(one.end for one in earlier)
        dated_later = gone <= self.start < self.first_read
        # A feed that dropped the whole provider says nothing of one offer.
        if (
            gone <= self.first_read
            and not dated_later
            and any(
                one.delisted and any(offer.end > one.end for offer in one.sheet.offers) for one in earlier
            )
        ):
            self.end = min(self.end, gone)

    def rank_changes(self) -> tuple[datetime, ...]:
        return self.start, self.end, self.demoted_at, self.checked + timedelta(days=1), *self.read_days

    def rank(self, at: datetime) -> tuple[int, int, timedelta, timedelta, str]:
        """Lowest wins: own records before upstream's, then the most trusted reporter, then the newest."""
        if self.may_be_old:
            seen = EARLIEST if self.start == self.first_read else self.start
        elif self.read_days:
            seen = max(day for day in self.read_days if day <= at)
        else:
            seen = LATEST if at.date() <= self.checked.date() else self.last_seen
        reporter = self.reporter if at < self.demoted_at else len(_REPORTERS) - 1
        return self.upstream, reporter, LATEST - seen, LATEST - self.checked, self.sheet.origin.path

    def effective_periods(self) -> Iterator[EffectivePeriod]:
        rank_changes = {moment for one in (self, *self.rivals) for moment in one.rank_changes()}
        spans: list[list[datetime]] = []
        for start, end in pairwise(sorted(one for one in rank_changes if self.start <= one <= self.end)):
            rank = self.rank(start)
            if not any(one.start <= start < one.end and one.rank(start) < rank for one in self.rivals):
                if spans and spans[-1][1] == start:
                    spans[-1][1] = end
                else:
                    spans.append([start, end])
        for start, end in spans:
            others = [one for one in self.rivals if max(start, one.start) < min(end, one.end)]
            others.sort(key=lambda one: (one.reporter, LATEST - one.checked, LATEST - one.start))
            yield EffectivePeriod(self.offer, start, end, tuple(one.offer for one in others))


def _canonical_ids(records: list[_Record]) -> list[str]:
    """Each record's id, the same where sources only spell it differently: `acme/Acme-1` and `acme-1`."""
    ids = [(one.offer.id or "").lower() for one in records]
    short = [
        f"{one.offer.model} {name_key(spellings(raw_id)[-1].name)}" if raw_id and one.offer.model else raw_id
        for one, raw_id in zip(records, ids, strict=True)
    ]
    # Two ids in one file are two offers, such as a gateway's routes to one model.
    first: dict[tuple[int, str], str] = {}
    ambiguous = {
        name
        for one, raw_id, name in zip(records, ids, short, strict=True)
        if first.setdefault((id(one.sheet), name), raw_id) != raw_id
    }
    return [raw_id if name in ambiguous else name for raw_id, name in zip(ids, short, strict=True)]


def _compete(one: Offer, other: Offer) -> bool:
    """Prices in two currencies are two offers, unless a person wrote one down over upstream's."""
    upper = one if one.upstream < other.upstream else other
    return one.currency == other.currency or (one.upstream != other.upstream and not upper.sheet.imported)


def _resolve_overlaps(offers: list[Offer]) -> Iterator[EffectivePeriod]:
    records = [_Record(offer) for offer in offers]
    keys = [
        {("name", name), ("id", one.offer.id.lower())} if one.offer.id else set()
        for one, name in zip(records, _canonical_ids(records), strict=True)
    ]
    sharing: dict[tuple[str, str], list[_Record]] = {}
    for one, own in zip(records, keys, strict=True):
        for key in own:
            sharing.setdefault(key, []).append(one)
    by_model = grouped(records, lambda one: one.offer.model)
    # An offer that gives no id applies to every id of its model.
    without_id = grouped((one for one in records if not one.offer.id), lambda one: one.offer.model)
    same = [
        [*(other for key in sorted(own) for other in sharing[key]), *without_id.get(one.offer.model, [])]
        if own
        else by_model[one.offer.model]
        for one, own in zip(records, keys, strict=True)
    ]
    same = [
        [other for other in others if _compete(one.offer, other.offer)]
        for one, others in zip(records, same, strict=True)
    ]
    for one, others in zip(records, same, strict=True):
        one.delisted &= not any(other.sheet is one.sheet and other.start >= one.end for other in others)
    rivals = [
        [
            other
            for other in dict.fromkeys(others)
            if other.sheet is not one.sheet and max(one.start, other.start) < min(one.end, other.end)
        ]
        for one, others in zip(records, same, strict=True)
    ]
    for one, others in zip(records, rivals, strict=True):
        one.set_rivals(others)
    for one, others in sorted(zip(records, same, strict=True), key=lambda pair: pair[0].first_read):
        one.end_if_already_gone(others)
    for one in records:
        yield from one.effective_periods()


def effective_periods(offers: list[Offer]) -> Iterator[EffectivePeriod]:
    """The periods in which each record is the one used. A record that is always overruled has none."""
    for group in grouped(offers, lambda one: (one.provider, one.variant)).values():
        if len({id(offer.sheet) for offer in group}) > 1:
            yield from _resolve_overlaps(group)
        else:
            yield from (
                EffectivePeriod(offer, offer.start, offer.end) for offer in group if offer.start < offer.end
            )
