"""What a change to the records means, as Markdown for a pull request."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain
from typing import TypeVar

from paretoboard import clock
from paretoboard.catalog import grouped
from paretoboard.errors import ParetoboardError, Problem
from paretoboard.loading.loader import Inspection, inspect
from paretoboard.loading.options import PACKAGE, layers
from paretoboard.loading.paths import Places, places_in
from paretoboard.loading.privacy import Privacy
from paretoboard.project import Project
from paretoboard.review.changes import Changes, Edit, compare, unmatched
from paretoboard.review.doubts import doubts
from paretoboard.review.entries import Entry
from paretoboard.review.history import project_at
from paretoboard.review.markdown import Section, bare, link, percent, shown, table, text
from paretoboard.review.overview import overview
from paretoboard.review.pages import published, site_sections

T = TypeVar("T")
_SECTION_BUDGET = 4500
"""Characters for one section's rows, so that all fit in a pull request's 65,536 beside a refresh's report."""
_MOST_NAMED = 5
_EDIT_HEADERS = ("Record", "Field", "Old", "New", "Change", "At")
_BROKEN_BASE = (
    "The earlier files do not build, so embeds, frontiers and reports are not compared, "
    "and a row that could not be read counts as added."
)
_NO_PAST = (
    "A change to upstream's {} could not be read, since git lacks its earlier files. "
    "If it is a submodule, fetch its history."
)
_PRIVATE = (
    "Private records are left out, and so are warnings, embeds, frontiers and reports, which may rest on "
    "them. Run `paretoboard diff` on your own machine to see everything."
)
_LEADING_FIGURES = ("input", "output", "value", "tokens_per_s", "first_token_ms", "user_tok_s", "buys.USD")
_HEADLINE_KEYS = ("released", "status", "open_weights", "from", "until", "date")


def _name(entry: Entry) -> str:
    return f"{entry.noun} {text(entry.label)}{' (vendor-reported)' * entry.vendor_reported}"


def _place(entry: Entry, places: Places, key: str = "") -> str:
    origin = entry.record.origin
    return text(places.cited(f"{origin.path}:{origin.lines.get(key, origin.line)}"))


def _edit_row(edit: Edit, places: Places) -> list[str]:
    values, when = edit.entry.values, ""
    if edit.earlier:
        when = f" from {bare(values['from'])}" if "from" in values else ""
        when += "" if edit.earlier.source == edit.entry.source else ", by another source"
    change = [shown(edit.old), shown(edit.new), percent(edit.ratio)]
    return [_name(edit.entry), text(edit.key) + when, *change, _place(edit.entry, places, edit.key)]


def _entry_row(entry: Entry, places: Places) -> list[str]:
    own = sorted((key for key in entry.figures if "[" not in key), key=lambda it: it not in _LEADING_FIGURES)
    figures = [f"{key} {bare(entry.values[key])}" for key in own[:_MOST_NAMED]]
    dates = [f"{key} {bare(entry.values[key])}" for key in _HEADLINE_KEYS if key in entry.values]
    currency = [entry.values["currency"]] if entry.values.get("currency", "USD") != "USD" else []
    stated = ", ".join(figures + currency + dates)
    return [
        _name(entry),
        text(stated) if stated else "",
        link(entry.source) if entry.source else "–",
        _place(entry, places),
    ]


def _retirement_row(entry: Entry, ended: bool, places: Places) -> list[str]:
    values = entry.values
    if "status" in values:
        state, since = values["status"], values.get("status_since")
    elif ended and not values.get("retired"):
        state, since = "no longer sold", values["until"]
    else:
        state, since = "retired", values.get("retires")
    return [_name(entry), state, shown(since), _place(entry, places)]


def _detail_rows(edits: list[Edit]) -> Iterator[list[str]]:
    """One row for a change that many rows share, as they do their file's source."""
    alike = grouped(edits, lambda edit: (edit.key, edit.old, edit.new)).items()
    for (key, old, new), (first, *others) in _interleaved(alike, lambda group: group[0][0]):
        more = f" and {len(others):,} more" if others else ""
        yield [_name(first.entry) + more, text(key), shown(old), shown(new)]


def _new_warnings(old: list[Problem], new: list[Problem]) -> list[list[str]]:
    found = unmatched(new, old, lambda problem: (problem.field, problem.message))
    return [[text(f"{it.message}; {it.fix}"), text(f"{it.path}:{it.line}")] for it in found]


def _interleaved(items: Iterable[T], kind: Callable[[T], Hashable]) -> list[T]:
    """One of each kind after another, so that thousands of offers push no new model out of a cut list."""
    groups = sorted(grouped(items, kind).values(), key=len)
    if sum(map(len, groups)) <= _MOST_NAMED * 4:
        return list(chain(*groups))
    rounds = range(0, max(map(len, groups)), _MOST_NAMED)
    return [item for start in rounds for group in groups for item in group[start : start + _MOST_NAMED]]


def _record_sections(changes: Changes, old_places: Places, places: Places) -> Iterator[Section]:
    figures = [edit for edit in changes.edits if edit.is_of_figure]
    figures.sort(key=lambda edit: -max(edit.ratio, 1 / edit.ratio) if edit.ratio else 0)
    figures = _interleaved(figures, lambda edit: edit.entry.noun)
    yield "Figures", _EDIT_HEADERS, [_edit_row(edit, places) for edit in figures]
    for title, side, where in (("Removed", changes.removed, old_places), ("Added", changes.added, places)):
        entries = _interleaved(side, lambda entry: entry.noun)
        yield title, ("Record", "Figures", "Source", "At"), [_entry_row(it, where) for it in entries]
    ended = set(changes.ended)
    details = [
        edit
        for edit in changes.edits
        if not (edit.is_of_figure or edit.is_recheck or edit.is_retirement)
        if not (edit.key == "until" and edit.entry in ended)
    ]
    yield "Other changes", ("Record", "Field", "Was", "Is"), list(_detail_rows(details))


def summarize(project: Project, base: str, *, whole: bool = False, public: bool = False) -> str:
    """Compares the files as they are now, committed or not, with those at a git ref.

    With `public`, it leaves out each record that may not be published, on either side.
    """
    # One moment for both sides, so that a price that lapsed by itself is no change.
    now = clock.now()
    with project_at(project, base) as earlier:
        before, after = inspect(earlier), inspect(project)
        site = published(project, after.sound_catalog(), now)
        try:
            old_site = published(earlier, before.sound_catalog(), now)
        except ParetoboardError:
            old_site = None
        # With no earlier records there is nothing to withhold or cite, and the settings may be unreadable.
        was = earlier if before.catalog.documents else project
        old, new = Privacy(was, before.catalog), Privacy(project, after.catalog)
        old_places, places = places_in(was), places_in(project)
        below = layers(earlier)[1:] if was is earlier else []
        unread = [layer.prefix for layer in below if layer.name != PACKAGE and not layer.project.original]
        private = public and bool(old.unpublishable or new.unpublishable)
        hidden = (old.withheld(new), new.withheld(old)) if public else (set(), set())
    # A warning about one record may quote another.
    before, after = (
        Inspection(side.catalog.without(paths), [] if private else side.problems)
        for side, paths in zip((before, after), hidden, strict=True)
    )
    changes = compare(before.catalog, after.catalog)
    found = _interleaved(doubts(changes, after.catalog), lambda doubt: doubt.edit.entry.noun)
    jumps = [[*_edit_row(doubt.edit, places), doubt.reason] for doubt in found]
    # Models come first, so that a cut list loses only offers.
    retirements = sorted(changes.retirements, key=lambda entry: "status" not in entry.values)
    ended = set(changes.ended)
    sections: list[Section] = [
        (
            "Retirements",
            ("Record", "Is", "From", "At"),
            [_retirement_row(it, it in ended, places) for it in retirements],
        ),
        ("New warnings", ("Warning", "At"), _new_warnings(before.problems, after.problems)),
        *(site_sections(old_site, site) if old_site and not private else ()),
        *_record_sections(changes, old_places, places),
    ]
    lines = [f"## Changes since {text(base)}", "", *(f"{_NO_PAST.format(text(it))}\n" for it in unread)]
    lines += overview(changes, whole=whole, partial=bool(unread))
    if private:
        lines += [_PRIVATE, ""]
    elif not old_site:
        lines += [_BROKEN_BASE, ""]
    budget = None if whole else _SECTION_BUDGET
    lines += table("Suspicious jumps", (*_EDIT_HEADERS, "Why"), jumps, budget, folds=False)
    for section in sections:
        lines += table(*section, budget)
    return "\n".join(lines)
