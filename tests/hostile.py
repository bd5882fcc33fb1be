"""The bundled records, with markup of every kind put into every text field."""

from typing import Annotated, get_args

from paretoboard.loading.writing import to_yaml
from paretoboard.records.base import Record
from paretoboard.records.fields import Note, Text
from paretoboard.records.price import PriceList

PAYLOAD = (
    '=1+1</script><img src=x class=injected onerror="window.injected=1"><a href="/injected">a</a><b>b</b>'
    "{{7*191}}{%raw%}%{x}[m](javascript:injected)|&amp;'`\\"
)
SHOWN = "<img src=x class=injected"
"""What a reader sees of it, where it has stayed text."""


def _is_text(kind):
    return kind in (Text, Note) or (
        not hasattr(kind, "__metadata__") and any(k in (Text, Note) for k in get_args(kind))
    )


def _poisoned(value, text=False):
    if isinstance(value, list):
        return [_poisoned(item, text) for item in value]
    if not isinstance(value, Record):
        return f"{PAYLOAD} {value[:200]}" if text and isinstance(value, str) else value
    changes = {}
    for name, field in type(value).model_fields.items():
        kind = Annotated[(field.annotation, *field.metadata)] if field.metadata else field.annotation
        given = getattr(value, name)
        # An id that is left out is filled in from another field, or tells two kinds of row apart.
        fill = (
            given is None
            and _is_text(kind)
            and name in ("note", "conditions", "title", "licence", "measured_by")
        )
        changes[name] = PAYLOAD if fill else _poisoned(given, _is_text(kind))
    return value.model_copy(update=changes)


def hostile_records(catalog):
    """As `builders.write` takes them. Only a few providers' prices are kept, to keep the build short."""
    linked = {
        offer.origin.path: []
        for offer in catalog.offers
        if offer.provider in ("deepseek", "openai", "anthropic")
    }
    for offer in catalog.offers:
        if offer.origin.path in linked and (offer.model or not linked[offer.origin.path]):
            linked[offer.origin.path].append(offer)
    records = {}
    for path, document in catalog.documents.items():
        if isinstance(document, PriceList):
            if path not in linked:
                continue
            document = document.model_copy(update={"offers": linked[path]})
        records[path.removeprefix("data/")] = to_yaml(_poisoned(document))
    return records
