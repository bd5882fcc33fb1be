"""What the site will hold. Each module in `sections/` adds its charts and pages to this."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from typing import Any

from paretoboard.catalog import Catalog
from paretoboard.charts.chart import Chart
from paretoboard.charts.currency import with_currency
from paretoboard.errors import ParetoboardError
from paretoboard.loading.privacy import Privacy
from paretoboard.project import Project
from paretoboard.site.minifying import short_modules
from paretoboard.site.settings import Settings
from paretoboard.site.views import Views
from paretoboard.tables.published import PUBLISHED
from paretoboard.tables.table import Table
from paretoboard.tables.tables import Tables

_MANY_OFFERS = 50_000
"""With more, the default views would take hundreds of megabytes."""


@dataclass(frozen=True)
class Page:
    path: str
    template: str
    title: str
    description: str
    context: dict[str, Any]


@dataclass(frozen=True)
class Part:
    """A piece that one section adds to a page of another."""

    order: int
    template: str
    context: dict[str, Any]


@dataclass
class Outline:
    project: Project
    catalog: Catalog
    now: datetime
    settings: Settings
    charts: dict[str, Chart] = field(default_factory=dict)
    pages: dict[str, Page] = field(default_factory=dict)
    parts: dict[str, list[Part]] = field(default_factory=lambda: defaultdict(list))
    files: dict[str, str | Callable[[], str]] = field(default_factory=dict)
    """The text of each file that is no page, such as a feed, by its path."""
    calls: dict[str, Callable[..., Any]] = field(default_factory=dict)
    """What hand-written pages may call, by name."""
    wanted: Collection[str] | None = None
    """The names of the only charts, calls and pages that are needed. By default, all are."""

    @cached_property
    def tables(self) -> Tables:
        options = self.settings.options
        return Tables(self.catalog, self.now, options.anchors, options.providers, options.currency)

    @cached_property
    def views(self) -> Views:
        return Views(self.project, on_disk=len(self.catalog.offers) > _MANY_OFFERS)

    @cached_property
    def modules(self) -> dict[str, str]:
        """The JavaScript that its scripts are joined from."""
        return short_modules(self.project)

    @cached_property
    def privacy(self) -> Privacy:
        return Privacy(self.project, self.catalog)

    @property
    def private(self) -> bool:
        """Whether it shows any private record."""
        return bool(self.privacy.paths)

    @property
    def published(self) -> list[Table]:
        """The tables of `/api/v1/`."""
        return [self.tables[builder] for builder in PUBLISHED.values()]

    @property
    def today(self) -> date:
        return self.now.date()

    def wants(self, *starts: str) -> bool:
        """Whether anything is needed whose name starts so. A section asks before it does slow work."""
        return self.wanted is None or any(name.startswith(starts) for name in self.wanted)

    def chart(self, chart: Chart) -> Chart:
        """Gives a chart its embed, and lets pages place it."""
        if chart.id in self.charts:
            raise ParetoboardError(
                f"the pages /{self.charts[chart.id].page} and /{chart.page} both have a chart with the id "
                f"{chart.id!r}; rename one"
            )
        self.charts[chart.id] = chart = with_currency(chart, self.tables)
        return chart

    def page(self, path: str, template: str, title: str, description: str, /, **context: Any) -> None:
        """A page at a path such as `models/acme/acme-1/`, from a file in `templates/`."""
        if path in self.pages:
            raise ParetoboardError(f"two pages would have the address /{path}; rename one of their records")
        self.pages[path] = Page(path, template, title, description, context)

    def part(self, path: str, order: int, template: str, /, **context: Any) -> None:
        """Adds to the page at a path, which shows its parts in order."""
        self.parts[path].append(Part(order, template, context))
