"""What a change to the records means, as Markdown for a pull request."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

from paretoboard import clock
from paretoboard.catalog import grouped
from paretoboard.errors import ParetoboardError, Problem
from paretoboard.loading.loader import inspect
from paretoboard.project import Project
from paretoboard.review.changes import Changes, Move, compare
from paretoboard.review.doubts import doubts
from paretoboard.review.entries import Entry
from paretoboard.review.history import project_at
from paretoboard.review.markdown import bare, link, percent, shown, table, text
from paretoboard.review.overview import overview
from paretoboard.review.pages import Published, published

T = TypeVar("T")
_SECTION_BUDGET = 6000
"""Characters for one section's rows, so that all sections fit in the 65,536 of a pull request's text."""
_MOST_NAMED = 5
_MOVE_HEADERS = ("Record", "Field", "Old", "New", "Change", "At")
_BROKEN_BASE = (
    "The earlier files do not build, so embeds, frontiers and reports are not compared, "
    "and a row that could not be read counts as added."
)
_LEADING_FIGURES = ("input", "output", "value", "tokens_per_s", "first_token_ms", "user_tok_s", "buys.USD")
_HEADLINE_KEYS = ("released", "status", "open_weights", "from", "until", "date")


@dataclass(frozen=True)
class _Section:
    title: str
    headers: tuple[str, ...]
    rows: list[list[str]]
    folds: bool = True
    """Whether it is closed at first, if it is long."""


def _name(entry: Entry) -> str:
    return f"{entry.noun} {text(entry.label)}{' (vendor-reported)' * entry.vendor_reported}"


def _place(entry: Entry, key: str = "") -> str:
    origin = entry.record.origin
    return text(f"{origin.path}:{origin.lines.get(key, origin.line)}")


def _move_row(move: Move) -> list[str]:
    values, when = move.entry.values, ""
    if move.earlier:
        when = f" from {bare(values['from'])}" if "from" in values else ""
        when += "" if move.earlier.source == move.entry.source else ", by another source"
    change = [shown(move.old), shown(move.new), percent(move.ratio)]
    return [_name(move.entry), text(move.key) + when, *change, _place(move.entry, move.key)]


def _first(keys: list[str], leading: tuple[str, ...]) -> list[str]:
    return sorted(keys, key=lambda key: key not in leading)


def _entry_row(entry: Entry) -> list[str]:
    own = [key for key in entry.figures if "[" not in key]
    figures = [f"{key} {bare(entry.values[key])}" for key in _first(own, _LEADING_FIGURES)[:_MOST_NAMED]]
    dates = [f"{key} {bare(entry.values[key])}" for key in _HEADLINE_KEYS if key in entry.values]
    currency = [entry.values["currency"]] if entry.values.get("currency", "USD") != "USD" else []
    stated = ", ".join(figures + currency + dates)
    return [
        _name(entry),
        text(stated) if stated else "",
        link(entry.source) if entry.source else "–",
        _place(entry),
    ]


def _detail_rows(moves: list[Move]) -> Iterator[list[str]]:
    """One row for a change that many rows share, as they do their file's source."""
    alike = grouped(moves, lambda move: (move.key, move.old, move.new)).items()
    for (key, old, new), (first, *others) in _in_turn(alike, lambda group: group[0][0]):
        more = f" and {len(others):,} more" if others else ""
        yield [_name(first.entry) + more, text(key), shown(old), shown(new)]


def _few(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(map(text, names[:_MOST_NAMED])) + more


def _new_warnings(old: list[Problem], new: list[Problem]) -> Iterator[list[str]]:
    known = Counter((problem.field, problem.message) for problem in old)
    for problem in new:
        known[problem.field, problem.message] -= 1
        if known[problem.field, problem.message] < 0:
            yield [text(f"{problem.message}; {problem.fix}"), text(f"{problem.path}:{problem.line}")]


def _in_turn(items: Iterable[T], kind: Callable[[T], Hashable]) -> list[T]:
    """One of each kind after another, so that thousands of offers push no new model out of a cut list."""
    groups = sorted(grouped(items, kind).values(), key=len)
    if sum(map(len, groups)) <= _MOST_NAMED * 4:
        return list(chain(*groups))
    rounds = range(0, max(map(len, groups)), _MOST_NAMED)
    return [item for start in rounds for group in groups for item in group[start : start + _MOST_NAMED]]


def _record_sections(changes: Changes) -> Iterator[_Section]:
    figures = [move for move in changes.moves if move.of_figure]
    figures.sort(key=lambda move: -max(move.ratio, 1 / move.ratio) if move.ratio else 0)
    yield _Section("Figures", _MOVE_HEADERS, list(map(_move_row, _in_turn(figures, lambda m: m.entry.noun))))
    for title, side in (("Removed", changes.removed), ("Added", changes.added)):
        yield _Section(
            title,
            ("Record", "Figures", "Source", "At"),
            list(map(_entry_row, _in_turn(side, lambda e: e.noun))),
        )
    details = [move for move in changes.moves if not move.of_figure and not move.is_recheck]
    yield _Section("Other changes", ("Record", "Field", "Was", "Is"), list(_detail_rows(details)))


def _site_sections(old: Published, new: Published) -> Iterator[_Section]:
    embeds = [[text(f"/embed/{name}/"), text(f"/{page}")] for name, page in new.vanished_from(old).items()]
    yield _Section("Embeds that would vanish", ("Address", "From the page"), embeds)
    frontiers = [[text(name), _few(enter), _few(leave)] for name, enter, leave in new.shifted_from(old)]
    yield _Section("Frontiers", ("Frontier", "Enters", "Leaves"), frontiers)
    figures = [
        [
            text(now.words),
            text(str(was)),
            text(str(now.figure)),
            percent(float(now.figure) / float(was) if float(was) > 0 else None),
            text(now.place),
        ]
        for was, now in new.moved_from(old)
    ]
    yield _Section("Report figures", ("In the line", "Old", "New", "Change", "At"), figures)


def summarize(project: Project, base: str, *, whole: bool = False) -> str:
    """Compares the files as they are now, committed or not, with those at a git ref."""
    # One moment for both sides, so that a price that lapsed by itself is no change.
    now = clock.now()
    with project_at(project, base) as earlier:
        before, after = inspect(earlier), inspect(project)
        site = published(project, after.sound_catalog(), now)
        try:
            old_site = published(earlier, before.sound_catalog(), now)
        except ParetoboardError:
            old_site = None
    changes = compare(before.catalog, after.catalog)
    found = _in_turn(doubts(changes, after.catalog), lambda doubt: doubt.move.entry.noun)
    jumps = [[*_move_row(doubt.move), doubt.reason] for doubt in found]
    sections = [
        _Section("Suspicious jumps", (*_MOVE_HEADERS, "Why"), jumps, folds=False),
        _Section("New warnings", ("Warning", "At"), list(_new_warnings(before.problems, after.problems))),
        *(_site_sections(old_site, site) if old_site else ()),
        *_record_sections(changes),
    ]
    lines = [f"## Changes since {text(base)}", "", *overview(changes, whole=whole)]
    if not old_site:
        lines += [_BROKEN_BASE, ""]
    budget = None if whole else _SECTION_BUDGET
    for section in sections:
        lines += table(section.title, section.headers, section.rows, budget, folds=section.folds)
    return "\n".join(lines)
