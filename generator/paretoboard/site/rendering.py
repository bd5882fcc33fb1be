"""Templates, and the calls that they may make."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from paretoboard.charts.chart import Chart
from paretoboard.charts.view import frame_height, plot_height, shown_columns
from paretoboard.formats import WORDS
from paretoboard.project import Project
from paretoboard.site.citations import Citations, citation, sources_line
from paretoboard.site.outline import Outline, Page
from paretoboard.site.previews import Previews
from paretoboard.site.scripts import first_files
from paretoboard.site.table_cells import escaped, table_cells
from paretoboard.site.templates import environment
from paretoboard.tables.table import cite

FIRST_ROWS = 60
"""How many rows of a table a page holds. `chart/table.js` shows the same number, and the rest on request."""
_HEADING = re.compile(r'<h2 id="([\w-]+)"[^>]*>(.*?)</h2>', re.DOTALL)


def headings(html: Markup) -> list[tuple[str, str]]:
    """The id and the text of each section."""
    return [(anchor, Markup(text).striptags()) for anchor, text in _HEADING.findall(html)]


class Renderer:
    def __init__(self, project: Project, site: Outline, pictures: bool = False) -> None:
        self.site = site
        self.citations = Citations(site.catalog, site.settings, site.privacy.paths)
        self.previews = Previews(site)
        self.path = ""
        """The page being written, from which links are relative."""
        self.placed: list[Chart] = []
        """The charts on that page so far."""
        self._marks = count(1)
        self._record_urls: dict[str, str] = {}
        # A chart's embed is written just after its page.
        self._cited = lru_cache(maxsize=8)(self._sources_and_spec)
        self.templates = environment(project)
        self.templates.globals |= {
            "site": site,
            "pictures": pictures,
            "is_first": lambda: len(self.placed) == 1,
            "catalog": site.catalog,
            "url": self.url,
            "chart": self.chart,
            "view_of": site.views.of,
            "parts": self.parts,
            "cite": cite,
            "citation": citation,
            "sources_line": sources_line,
            "previews": self.previews,
            "citations": self.citations,
            "record_url": self.record_url,
            "next_mark": self._next_mark,
            "table_cells": table_cells,
            "headings": headings,
            "shown_columns": shown_columns,
            "WORDS": WORDS,
            "FIRST_ROWS": FIRST_ROWS,
        }

    def start(self, path: str) -> None:
        self.path, self.placed, self._marks = path, [], count(1)

    def record_url(self, place: str) -> str:
        path, _, line = place.rpartition(":")
        if path not in self._record_urls:
            self._record_urls[path] = self.site.settings.record_pattern_of(path).replace(
                "{path}", quote(path)
            )
        return self.url(self._record_urls[path].replace("{line}", line))

    def _next_mark(self, cell: str | Sequence[str] | None) -> tuple[int, list[tuple[object, ...]]]:
        """A number that is new to the page, and what the `mark` macro says of each source, escaped."""
        return next(self._marks), [
            (index > 0, *map(escaped, (it.label, it.url or "", it.dated, self.record_url(place), it.layer)))
            for index, (place, it) in enumerate(self.citations.of(cell))
        ]

    def url(self, path: str) -> str:
        """A path from the site's top as a link from this page. A whole address stays as it is."""
        return (
            path if path.startswith(("http://", "https://")) else "../" * self.path.count("/") + path or "./"
        )

    def render(self, template: str, /, **context: Any) -> Markup:
        return Markup(self.templates.get_template(template).render(context))

    def page(self, page: Page) -> Markup:
        self.start(page.path)
        return self.render(
            page.template, **{"title": page.title, "description": page.description} | page.context
        )

    def parts(self) -> Markup:
        parts = sorted(self.site.parts.get(self.path, ()), key=lambda part: part.order)
        return Markup("\n").join(self.render(part.template, **part.context) for part in parts)

    def _sources_and_spec(self, chart: Chart) -> dict[str, Any]:
        view = self.site.views.of(chart)
        spec = Markup(self.citations.with_sources(chart.plain(view)))
        return {"sources": self.citations.behind(view), "spec": spec}

    def chart(self, chart: Chart, hide: Sequence[str] = (), embedded: bool = False) -> Markup:
        """Places a chart. `hide` names controls that an earlier chart on the page already shows."""
        self.placed.append(chart)
        view = self.site.views.of(chart)
        return self.render(
            "chart/chart.html",
            this=chart,
            view=view,
            controls=[control for control in chart.controls if control.name not in hide],
            state=chart.state(),
            height=plot_height(view),
            frame_height=frame_height(view),
            first_files=first_files(chart, self.site.views.files_of(chart)),
            embedded=embedded,
            **self._cited(chart),
        )
