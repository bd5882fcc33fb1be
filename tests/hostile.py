"""The frozen records, with markup of every kind put into every text field."""

from typing import Annotated, get_args

from paretoboard.catalog import grouped
from paretoboard.loading.loader import inspect_files
from paretoboard.loading.writing import to_yaml
from paretoboard.records.base import Record
from paretoboard.records.fields import Note, Text
from paretoboard.records.price import PriceList
from tests.builders import as_files

PAYLOAD = (
    '=1+1</script><img src=x class=injected onerror="window.injected=1"><a href="/injected">a</a><b>b</b>'
    "{{7*191}}{%raw%}%{x}[m](javascript:injected)|&amp;'`\\"
)
SHOWN = "<img src=x class=injected"
"""What a reader sees of it, where it has stayed text."""
_FILLED = ("note", "conditions", "title", "licence", "measured_by", "harness", "category", "engine_version")
_SELLERS = ("deepseek", "openai", "anthropic")


def _is_text(field):
    kind = Annotated[(field.annotation, *field.metadata)] if field.metadata else field.annotation
    return any(each in (Text, Note) for each in ([kind] if field.metadata else get_args(kind)))


def _poisoned(value, spared, text=False):
    if isinstance(value, list):
        return [_poisoned(item, spared, text) for item in value]
    if not isinstance(value, Record):
        return f"{PAYLOAD} {value[:200]}" if text and isinstance(value, str) else value
    # A list of where a technique was shown is no study, and takes no study's fields.
    changes, filling = {}, getattr(value, "study", True)
    for name, field in type(value).model_fields.items():
        given, text = getattr(value, name), _is_text(field) and (value.origin.line, name) not in spared
        if (given is not None and name in value.model_fields_set) or (text and name in _FILLED and filling):
            changes[name] = _poisoned("" if given is None else given, spared, text)
    return value.model_copy(update=changes)


def _units(value):
    """The places of units that figures are computed with, which take only a few words."""
    if isinstance(value, list):
        return {place for item in value for place in _units(item)}
    if not isinstance(value, Record):
        return set()
    own = {(value.origin.line, "unit")} if getattr(value, "kind", None) else set()
    return own | _units(list(vars(value).values()))


def hostile_records(catalog):
    """As `builders.write` takes them. Only a few providers' prices are kept, to keep the build short."""
    offers = grouped((one for one in catalog.offers if one.provider in _SELLERS), lambda one: one.origin.path)
    records = {}
    for path, document in catalog.documents.items():
        if path in offers:
            document = document.model_copy(update={"offers": offers[path]})
        if path in offers or not isinstance(document, PriceList):
            records[path.removeprefix("data/")] = to_yaml(_poisoned(document, _units(document)))
    assert inspect_files(as_files(records)).errors[:5] == []
    return records
