"""What becomes of an upstream record when a layer above it has a file of the same path."""

import re
from typing import Any, TypeVar

from paretoboard.loading.documents import validated
from paretoboard.records.base import Document, Located
from paretoboard.records.model import Model

D = TypeVar("D", bound=Document)

OVERRIDE = "# Overrides the upstream record of this path."
"""A comment that tells a deliberate replacement from a file that only has the same name."""
_IMPORT = re.compile(
    r"(# Written by `paretoboard .*)\n(?s:.*?)^source:\n(?:  .*\n)*?(  url: .*)", re.MULTILINE
)


def replaces(ours: str, theirs: str) -> bool:
    """Whether a file stands in for upstream's: it says so, is a copy, or carries on the same import."""
    if OVERRIDE in ours or ours == theirs:
        return True
    own, other = _IMPORT.match(ours), _IMPORT.match(theirs)
    return bool(own and other and own.groups() == other.groups())


def _stated(record: Document) -> dict[str, Any]:
    keys = record.keys().items()
    return {key: getattr(record, name) for key, name in keys if name in record.model_fields_set}


def _alias_id(alias: Any) -> str:
    return str(getattr(alias, "id", alias)).casefold()


def completed(ours: D, theirs: D) -> D:
    """One record of two that have the same id. Ours wins, and its note credits what only upstream states."""
    own, other = _stated(ours), _stated(theirs)
    merged = Located(other | own)
    merged.origin = ours.origin
    if "aliases" in own and "aliases" in other:
        known = set(map(_alias_id, own["aliases"]))
        merged["aliases"] = own["aliases"] + [one for one in other["aliases"] if _alias_id(one) not in known]
    taken = [key for key in other if key not in (*own, "aliases", "note", "source")]
    if taken and (source := getattr(theirs, "source", None)):
        credit = f"From the upstream record ({source.label}, checked {source.checked}): {', '.join(taken)}."
        merged["note"] = f"{merged.get('note', '')} {credit}"
        if isinstance(ours, Model):
            merged["source"] = own["source"] + [one for one in other["source"] if one not in own["source"]]
    record = validated(type(ours), merged, ours.origin.path)
    record.attach("parts", (ours, theirs))
    return record
