"""`/explore/`."""

from paretoboard.charts.explorer import explorer
from paretoboard.site.outline import Outline
from paretoboard.tables.plottable import plottable


def add(site: Outline) -> None:
    first, *others = site.published
    ready = {
        table.name: plottable(site.catalog, table)
        for table in (first, *others)
        if table.rows or table is first
    }
    drawable = {name: it for name, it in ready.items() if any(column["kind"] == "number" for column in it[1])}
    lead = "Set any column against any other. Share the chart, or keep it in your own site as YAML."
    chart = site.chart(explorer(drawable, site.tables.dates["today"]))
    site.page("explore/", "explore.html", "Explore", lead, explorer=chart)
