"""What the site will hold. Each module in `sections/` adds its charts, pages and tables to this."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from typing import Any

from paretoboard.analysis.market import Market
from paretoboard.catalog import Catalog
from paretoboard.charts.chart import Chart
from paretoboard.charts.view import Row
from paretoboard.errors import ParetoboardError
from paretoboard.site.settings import Settings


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


@dataclass(frozen=True)
class Table:
    description: str
    columns: Sequence[str]
    rows: Callable[[], Iterable[Row]]


@dataclass
class Outline:
    catalog: Catalog
    now: datetime
    settings: Settings
    charts: dict[str, Chart] = field(default_factory=dict)
    pages: dict[str, Page] = field(default_factory=dict)
    parts: dict[str, list[Part]] = field(default_factory=lambda: defaultdict(list))
    tables: dict[str, Table] = field(default_factory=dict)
    calls: dict[str, Callable[..., Any]] = field(default_factory=dict)
    """What hand-written pages may call, by name."""

    @cached_property
    def market(self) -> Market:
        return Market(self.catalog)

    @property
    def today(self) -> date:
        return self.now.date()

    def chart(self, chart: Chart) -> Chart:
        """Gives a chart its embed, and lets pages place it."""
        if chart.id in self.charts:
            raise ParetoboardError(
                f"the pages /{self.charts[chart.id].page} and /{chart.page} both have a chart with the id "
                f"{chart.id!r}; rename one"
            )
        self.charts[chart.id] = chart
        return chart

    def page(self, path: str, template: str, title: str, description: str, /, **context: Any) -> None:
        """A page at a path such as `models/acme/acme-1/`, from a file in `templates/`."""
        if path in self.pages:
            raise ParetoboardError(f"two pages would have the address /{path}; rename one of their records")
        self.pages[path] = Page(path, template, title, description, context)

    def part(self, path: str, order: int, template: str, /, **context: Any) -> None:
        """Adds to the page at a path, which shows its parts in order."""
        self.parts[path].append(Part(order, template, context))

    def table(
        self, name: str, description: str, columns: Sequence[str], rows: Callable[[], Iterable[Row]]
    ) -> None:
        """`/api/v1/<name>.csv` and `.json`. Columns may be added later, but never renamed or removed."""
        self.tables[name] = Table(description, columns, rows)
