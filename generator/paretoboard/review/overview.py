"""The top of a diff: how much changed, of which kinds, and on whose word."""

from collections import Counter
from collections.abc import Iterator

from paretoboard.catalog import grouped
from paretoboard.formats import counted
from paretoboard.review.changes import Changes
from paretoboard.review.entries import Entry
from paretoboard.review.markdown import link, text

_FEW = 20
"""Up to this many rows need no table of counts."""
_SOURCES_BUDGET = 2500


def _kinds(sides: dict[str, list[Entry]]) -> Iterator[str]:
    counts = [Counter(entry.noun for entry in side) for side in sides.values()]
    yield f"| Kind | {' | '.join(sides)} |"
    yield "|---|" + "--:|" * len(sides)
    for noun in sorted(set().union(*counts)):
        yield f"| {noun} | {' | '.join(f'{count[noun]:,}' if count[noun] else '' for count in counts)} |"
    yield ""


def _sources(entries: list[Entry], *, whole: bool) -> Iterator[str]:
    groups = sorted(grouped(entries, lambda entry: entry.source).values(), key=len, reverse=True)
    spent = 0
    for listed, group in enumerate(groups):
        if spent > _SOURCES_BUDGET and not whole:
            yield f"- and {counted(len(groups) - listed, 'more source')}"
            return
        nouns = Counter(f"{'vendor-reported ' * entry.vendor_reported}{entry.noun}" for entry in group)
        title = group[0].values.get("source.title") if "source.url" in group[0].values else None
        name = f"{f'{text(title)} ' if title else ''}{link(group[0].source or '')}"
        line = f"- {name}: {', '.join(counted(count, noun) for noun, count in nouns.items())}"
        spent += len(line)
        yield line


def overview(changes: Changes, *, whole: bool, partial: bool) -> Iterator[str]:
    """`partial` is for a comparison that could not read the past of all records."""
    if not (changes.added or changes.removed or changes.changed):
        yield from ("No change to the other records." if partial else "No change to the records.", "")
        return
    meant = list(dict.fromkeys(edit.entry for edit in changes.edits if not (edit.earlier or edit.is_recheck)))
    rechecked = len(changes.changed) - len(meant)
    counts = f"{len(changes.added):,} added, {len(changes.removed):,} removed, {len(meant):,} changed."
    yield from (counts + (f" {rechecked:,} more have only a new `checked` date." if rechecked else ""), "")
    sides = {"Added": changes.added, "Removed": changes.removed, "Changed": meant}
    if sum(map(len, sides.values())) > _FEW:
        yield from _kinds(sides)
    if cited := [entry for entry in changes.added + meant if entry.source]:
        yield from ("Sources to check:", "", *_sources(cited, whole=whole), "")
