"""Each chart's own folder: the chart alone, with its data."""

from collections.abc import Iterator

from markupsafe import Markup

from paretoboard.site.exports import view_csv
from paretoboard.site.rendering import Renderer


def embed_files(renderer: Renderer) -> Iterator[tuple[str, str]]:
    for chart in renderer.site.charts.values():
        folder = f"embed/{chart.id}/"
        renderer.start(folder)
        figure = renderer.chart(chart, embedded=True)
        shared = [Markup(renderer.specs.shared[name]) for name in chart.shared]
        yield f"{folder}index.html", renderer.render("embed.html", this=chart, figure=figure, shared=shared)
        yield f"{folder}data.csv", view_csv(chart.default_view, renderer.citations)
