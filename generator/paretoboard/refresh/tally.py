"""What an import did to the records, in one line however many rows it touched."""

from collections import Counter
from collections.abc import Iterator

from paretoboard.catalog import grouped
from paretoboard.formats import counted
from paretoboard.records.base import Document
from paretoboard.records.price import Offer, PriceList
from paretoboard.records.source import Row

_VERBS = ("added", "changed", "closed", "removed")
_MEASURED = ("model", "id", "benchmark", "provider", "effort", "harness", "date")
"""Keys by which a row with a new figure is known for the same row."""


def _rows(document: Document | None) -> dict[tuple[object, ...], list[Row]]:
    lists = (value for _, value in document or () if isinstance(value, list))
    rows = (row for value in lists for row in value if isinstance(row, Row))
    if isinstance(document, PriceList):
        return grouped(rows, lambda row: (vars(row)["id"], vars(row)["variant"]))
    return grouped(rows, lambda row: tuple(map(vars(row).get, _MEASURED)))


def _is_open(rows: list[Row]) -> bool:
    return any(isinstance(row, Offer) and row.until is None for row in rows)


def _events(old: Document | None, new: Document) -> Iterator[tuple[str, str]]:
    """A noun and a verb for each offer with all its periods, each other row, or a record that has no rows."""
    before, after = _rows(old), _rows(new)
    if not (before or after or isinstance(new, PriceList)):
        facts = [{**vars(one), "source": None, "sources": None} for one in (old, new) if one]
        if old is None or facts[0] != facts[1]:
            yield new.noun, "changed" if old else "added"
    for key in before | after:
        was, now = before.get(key, []), after.get(key, [])
        noun = "offer" if isinstance(new, PriceList) else new.folder.removesuffix("s") + " row"
        if not (was and now):
            yield noun, "added" if now else "removed"
        elif was != now:
            yield noun, "closed" if _is_open(was) and not _is_open(now) else "changed"


def tally(pairs: list[tuple[Document | None, Document]]) -> str:
    """From each rewritten file's old and new record."""
    counts = Counter(event for old, new in pairs for event in _events(old, new))
    parts = [
        f"{verb} {' and '.join(counted(number, noun) for (noun, _), number in found)}"
        for verb in _VERBS
        if (found := sorted(item for item in counts.items() if item[0][1] == verb))
    ]
    return ", ".join(parts) or ("only sources changed" if pairs else "no change")
