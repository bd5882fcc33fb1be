"""The site's JavaScript as one classic script, and the Plotly bundle beside it."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from importlib.resources import files
from pathlib import Path

from paretoboard.catalog import grouped
from paretoboard.charts.chart import Chart
from paretoboard.charts.currency import rates_by_currency
from paretoboard.charts.figure import blank_figure
from paretoboard.charts.plain import to_json
from paretoboard.charts.script import Script
from paretoboard.errors import ParetoboardError
from paretoboard.loading.text import read_text
from paretoboard.project import BUNDLED, Project
from paretoboard.site.folders import File
from paretoboard.site.linking import linked
from paretoboard.site.outline import Outline

PLOTLY = "assets/plotly.min.js"
SCRIPT = "assets/paretoboard.js"
SHARE_SCRIPT = "assets/share.js"
_SLIM = "node_modules/plotly.js-basic-dist-min/plotly-basic.min.js"
_CSS_FILLER = re.compile(
    r"""(?P<kept>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^"')]*\))|/\*.*?\*/|^ +|(?<=[{};])\n""",
    re.DOTALL | re.MULTILINE,
)


def plotly_bundle(project: Project) -> Path:
    """npm's slim bundle where it is installed, else the one in the plotly wheel, so that Node is optional."""
    slim = (folder / _SLIM for folder in (project.root, BUNDLED))
    return next(filter(Path.is_file, slim), Path(str(files("plotly") / "package_data" / "plotly.min.js")))


def plotly_script(project: Project) -> str:
    """Its first line has Chrome compile it while it downloads. Most of the wheel's bundle never runs."""
    bundle = plotly_bundle(project)
    hint = "//# allFunctionsCalledOnLoad\n" if bundle.match(_SLIM) else ""
    return hint + bundle.read_text("utf-8")


def stylesheet(project: Project) -> str:
    """All the styles without comments and indentation, since nothing is painted until they have come."""
    text = "\n".join(map(read_text, project.files("site_src/css").values()))
    return _CSS_FILLER.sub(lambda found: found["kept"] or "", text)


def _script(site: Outline, modules: Iterable[str]) -> str:
    def source(name: str) -> str:
        if name not in site.modules:
            raise ParetoboardError(
                f"a script imports {name}, which is missing; add site_src/js/{name[1:]}.js"
            )
        return site.modules[name]

    return f"{{\nconst {{modules}} = paretoboard;\n{linked(modules, source)}}}\n"


def _page_parameters(site: Outline) -> dict[str, dict[str, str | list[str]]]:
    """The parameters that each top page knows, for js/links.js: a select's values, or else the kind."""
    pages: dict[str, dict[str, str | list[str]]] = {}
    for chart in site.charts.values():
        if chart.page.count("/") <= 1 and not chart.prefix:
            known = pages.setdefault(chart.page, {})
            for control in chart.controls:
                # A list of every model is too long to send with each page.
                listed = control.kind == "select" and len(control.options) <= 150
                values = [option.value for option in control.options] if listed else control.kind
                known.setdefault(control.name, values)
    return pages


def site_script(site: Outline, pictures: bool) -> str:
    """Adds the site's settings to the object that assets/early.js made, and runs `#main`."""
    rates = rates_by_currency(site.tables)
    settings = {
        "name": site.settings.name,
        "url": site.settings.url,
        "today": site.today.isoformat(),
        "record": site.settings.record_pattern,
        "plotly": PLOTLY,
        "pictures": pictures,
        "private": site.private,
        "private_names": site.privacy.names,
        "currency": site.tables.currency,
        "rates": json.loads(to_json(rates)) if rates.table.rows else None,
        "parameters": _page_parameters(site),
        "figure": blank_figure(),
    }
    return f"Object.assign(paretoboard, {json.dumps(settings)});\n" + _script(site, ["#main"])


def later_scripts(site: Outline) -> Iterator[File]:
    """The Share dialog, and a script for each family of views, so that a page loads only what it uses."""
    yield SHARE_SCRIPT, partial(_script, site, ["#share/dialog"])
    scripts = (chart.view for chart in site.charts.values() if isinstance(chart.view, Script))
    for family, own in grouped(scripts, lambda script: script.family).items():
        modules = sorted({f"#views/{script.module}" for script in own})
        yield f"assets/views/{family}.js", partial(_script, site, modules)


def first_files(chart: Chart, tables: list[str]) -> list[str]:
    """The scripts under `assets/` that a chart's default view needs, given the table files that it reads."""
    if chart.prebuilt:
        return [f"prebuilt/{chart.id}"]
    views = [f"views/{chart.view.family}"] if isinstance(chart.view, Script) else []
    return [*views, *(f"data/{name}" for name in tables)]


def drawing_script(site: Outline) -> str:
    """Only what pictures are drawn with, so that a new day or a new commit leaves their cache good."""
    settings = {"name": site.settings.name, "figure": blank_figure(), "modules": {}}
    return f"var paretoboard = {json.dumps(settings)};\n" + _script(site, ["#images"])
