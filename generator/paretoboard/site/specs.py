"""A chart as the JSON that the browser reads."""

from dataclasses import replace
from typing import Any

from paretoboard.charts.chart import Chart
from paretoboard.charts.plain import to_json
from paretoboard.site.citations import Citations


class Specs:
    """Each is written once, though a page and an embed both hold it."""

    def __init__(self, citations: Citations) -> None:
        self._citations = citations
        self._charts: dict[str, str] = {}
        self.shared: dict[str, str] = {}
        """The script that defines each shared data set, by its name."""

    def of(self, chart: Chart) -> str:
        if chart.id not in self._charts:
            self._charts[chart.id] = self._with_sources(spec_of(chart))
            for name, data in chart.shared.items():
                if name not in self.shared:
                    # Parsing a string is quicker than compiling the same value as code.
                    text = self._with_sources({"data": data}).replace("\\", "\\\\").replace("'", "\\'")
                    self.shared[name] = f"paretoboard.shared[{to_json(name)}]=JSON.parse('{text}');"
        return self._charts[chart.id]

    def _with_sources(self, value: dict[str, Any]) -> str:
        text = to_json(value)
        return f'{text[:-1]},"sources":{to_json(self._citations.named_in(text))}}}'


def spec_of(chart: Chart) -> dict[str, Any]:
    spec = {
        name: getattr(chart, name) for name in ("id", "page", "prefix", "controls", "table_open", "image")
    }
    if not chart.script:
        return spec | {"views": chart.every_view()}
    base = replace(chart.default_view, rows=[], series={})
    shared = [name for name in chart.shared if name not in chart.on_demand]
    return spec | {"script": chart.script, "base": base, "data": chart.data, "shared": shared}
