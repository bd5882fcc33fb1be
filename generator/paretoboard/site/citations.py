"""From the places of records to their sources. `chart/sources.js` is the twin of this module."""

import json
import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from paretoboard.catalog import Catalog
from paretoboard.charts.plain import to_json
from paretoboard.charts.view import View
from paretoboard.formats import listed
from paretoboard.records.source import Source
from paretoboard.site.settings import Settings
from paretoboard.tables.sources import REPORTED
from paretoboard.tables.table import path_of

_RECORD_PATH = re.compile(r'"(data/[^"]+\.(?i:ya?ml))(?::\d+)?"')
"""No record's path holds a quotation mark."""


@dataclass(frozen=True)
class Citation:
    label: str
    url: str | None
    checked: str
    """A day, or the first and last where it stands for several files."""
    caveats: str
    layer: str = ""
    """The site whose record it is, where this one extends another."""
    record: str = ""
    """The pattern of its lines' addresses, where that is not the site's own."""
    private: bool = False

    @cached_property
    def dated(self) -> str:
        return ", ".join(filter(None, (f"checked {self.checked}", self.caveats)))


def citation(source: Source) -> Citation:
    caveats = filter(None, (REPORTED.get(source.reporter or ""), *source.flags, source.licence))
    return Citation(source.label, source.url, source.checked.isoformat(), ", ".join(caveats))


def checked_span(sources: Iterable[Citation]) -> str:
    days = sorted({day for source in sources for day in source.checked.split(" to ")})
    return " to ".join(dict.fromkeys(days[:1] + days[-1:]))


def sources_line(sources: Sequence[Citation]) -> str:
    """What stands under a chart while its list of sources is folded."""
    names = listed([source.label for source in sources], 2)
    return f"Sources: {names}, checked {checked_span(sources)}" if sources else ""


def places(cell: str | Iterable[str] | None) -> list[str]:
    """One place or several, as a list."""
    return list(filter(None, [cell] if cell is None or isinstance(cell, str) else cell))


class Citations:
    """The source of each record file. A model that lists several is cited by its first."""

    def __init__(
        self, catalog: Catalog, settings: Settings | None = None, private: Container[str] = ()
    ) -> None:
        self.by_path: dict[str, Citation] = {}
        for path, document in catalog.documents.items():
            if source := getattr(document, "source", None):
                found = replace(citation(source), private=path in private)
                if settings and (layer := settings.layer_name(path)):
                    pattern = settings.record_pattern_of(path) if path in settings.upstream else ""
                    found = replace(found, layer=layer, record=pattern)
                self.by_path[path] = found

    def of(self, cell: str | Iterable[str] | None) -> list[tuple[str, Citation]]:
        """Each place in a cell, with its source."""
        return [(place, found) for place in places(cell) if (found := self.by_path.get(path_of(place)))]

    def named_in(self, json_text: str) -> dict[str, Citation]:
        """The sources of every record that some JSON names, so that a script can cite any of them."""
        paths = {json.loads(f'"{path}"') for path in set(_RECORD_PATH.findall(json_text))}
        return {path: self.by_path[path] for path in sorted(paths) if path in self.by_path}

    def with_sources(self, value: dict[str, Any]) -> str:
        """As JSON, with the `sources` of the records that it names."""
        text = to_json(value)
        return f'{text[:-1]},"sources":{to_json(self.named_in(text))}}}'

    def behind(self, view: View) -> list[Citation]:
        """One for each name, the most cited first, with the span of days on which it was checked."""
        keys = [column.key if column.format == "source" else column.cite for column in view.columns]
        cited = [place for key in keys if key for row in view.rows for place in places(row.get(key))]
        named: dict[str, Citation] = {}
        uses: Counter[str] = Counter()
        for path, times in Counter(map(path_of, [*cited, *view.cites])).items():
            if source := self.by_path.get(path):
                uses[source.label] += times
                first = named.get(source.label, source)
                caveats = dict.fromkeys([*first.caveats.split(", "), *source.caveats.split(", ")])
                named[source.label] = replace(
                    first,
                    checked=checked_span([first, source]),
                    caveats=", ".join(filter(None, caveats)),
                )
        return [named[label] for label, _ in uses.most_common()]
