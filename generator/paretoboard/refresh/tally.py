"""What an import did to the records, in one line however many rows it touched, and what it left out."""

from collections import Counter
from collections.abc import Iterator

from paretoboard.catalog import grouped
from paretoboard.formats import counted, listed
from paretoboard.importers.batch import Batch, TouchedOffers
from paretoboard.records.base import Document
from paretoboard.records.price import PriceList
from paretoboard.records.source import Row

_VERBS = ("added", "changed", "closed", "removed")
_MOST_NAMED, _MOST_NOTES = 30, 10
_MEASURED = ("model", "id", "benchmark", "provider", "effort", "harness", "date")
"""Keys by which a row with a new figure is known for the same row."""


def _rows(document: Document | None) -> dict[tuple[object, ...], list[Row]]:
    lists = (value for _, value in document or () if isinstance(value, list))
    rows = (row for value in lists for row in value if isinstance(row, Row))
    return grouped(rows, lambda row: tuple(map(vars(row).get, _MEASURED)))


def _events(old: Document | None, new: Document) -> Iterator[tuple[str, str]]:
    """A noun and a verb for each row, or for a record that has no rows."""
    before, after = _rows(old), _rows(new)
    if not (before or after):
        facts = [{**vars(one), "source": None, "sources": None} for one in (old, new) if one]
        if old is None or facts[0] != facts[1]:
            yield new.noun, "changed" if old else "added"
    for key in before | after:
        was, now = before.get(key), after.get(key)
        if was != now:
            yield (
                f"{new.folder.removesuffix('s')} row",
                "changed" if was and now else "added" if now else "removed",
            )


def tally(pairs: list[tuple[Document | None, Document]], offers: TouchedOffers) -> str:
    """From each rewritten file's old and new record. Price importers count their offers themselves."""
    others = (pair for pair in pairs if not isinstance(pair[1], PriceList))
    counts = Counter(event for old, new in others for event in _events(old, new))
    counts += Counter({("offer", verb): len(names) for verb, names in vars(offers).items()})
    parts = [
        f"{verb} {' and '.join(counted(number, noun) for (noun, _), number in found)}"
        for verb in _VERBS
        if (found := sorted(item for item in counts.items() if item[0][1] == verb))
    ]
    return ", ".join(parts) or ("no figure changed" if pairs else "no change")


def remarks(batch: Batch) -> Iterator[str]:
    """A line for each reason to skip, so that a common one hides no other. Then unlinked ids and notes."""
    for reason, lines in grouped(batch.left_out, lambda line: line.partition(": ")[2]).items():
        places = listed([line.partition(": ")[0] for line in lines], _MOST_NAMED)
        yield f"skipped, {reason}: {places}" if reason else f"skipped: {places}"
    if batch.unlinked:
        ids = sorted(batch.unlinked)
        yield f"no model record matches {counted(len(ids), 'id')}: {listed(ids, _MOST_NAMED)}"
    yield from (f"note: {note}" for note in batch.notes[:_MOST_NOTES])
    if len(batch.notes) > _MOST_NOTES:
        yield f"and {counted(len(batch.notes) - _MOST_NOTES, 'more note')}"
