"""Each chart's pictures, drawn by the site's own JavaScript in a browser, and kept between builds."""

import base64
import hashlib
import re
from pathlib import Path

from paretoboard.charts.chart import Chart
from paretoboard.charts.plain import to_json
from paretoboard.charts.view import View
from paretoboard.errors import ParetoboardError
from paretoboard.loading.writing import write_atomically
from paretoboard.project import Project
from paretoboard.site.embeds import Pictures
from paretoboard.site.rendering import Renderer
from paretoboard.site.scripts import drawing_script, plotly_bundle

CACHE = ".paretoboard/images"
_POSTERS = {"plot-narrow.svg": 343, "plot-medium.svg": 700, "plot-wide.svg": 1238}
"""The width of each picture of the plot alone. templates/chart/chart.html chooses among them."""
_CACHED = re.compile(r"[0-9a-f]{24}-.*")


class RenderingError(ParetoboardError):
    """The browser did not start, or did not finish."""


def why_no_images() -> str:
    """What this machine lacks for rendering, and how to get it. Empty if nothing."""
    try:
        from paretoboard.site.browser import browser_found
    except ImportError:
        return "choreographer is not installed; install paretoboard with its `images` extra"
    return (
        "" if browser_found() else "no Chrome or Chromium was found; install one, or set BROWSER_PATH to it"
    )


def _posters(view: View) -> dict[str, int]:
    return _POSTERS if view.layers and view.rows else {}


def _shot(chart: Chart, renderer: Renderer) -> str:
    """All that a chart's pictures show, as `share/picture.js` takes it."""
    view, url = renderer.site.views.of(chart), renderer.site.settings.url
    sources = renderer.citations.named_in(to_json(view))
    labels = [control.label for control in chart.controls]
    labels += [option.label for control in chart.controls for option in control.options]
    shot = {"view": view, "sources": sources, "labels": labels, "link": url and url + chart.page}
    return to_json(shot | {"posters": _posters(view)})


def render_pictures(project: Project, renderer: Renderer) -> Pictures:
    """Renders those that the cache lacks, and drops from it those that no chart has any longer."""
    from paretoboard.site.browser import render_images

    cache = project.inside(project.root / CACHE)
    script = f"{plotly_bundle(project).read_text('utf-8')}\n;{drawing_script(renderer.site)}"
    tools = hashlib.sha256(script.encode()).hexdigest()
    pictures: dict[str, dict[str, Path]] = {}
    missing: dict[str, dict[str, Path]] = {}
    for chart in renderer.site.charts.values():
        if chart.image:
            shot = _shot(chart, renderer)
            key = hashlib.sha256((tools + shot).encode()).hexdigest()[:24]
            names = ("chart.png", "chart.svg", *_posters(renderer.site.views.of(chart)))
            files = {name: cache / f"{key}-{name}" for name in names}
            pictures[chart.id] = files
            if not all(path.is_file() and path.stat().st_size for path in files.values()):
                missing[shot] = files

    def save(shot: str, made: dict[str, str]) -> None:
        for name, path in missing[shot].items():
            write_atomically(path, base64.b64decode(made[name]) if name.endswith(".png") else made[name])

    if missing:
        try:
            render_images(list(missing), script, save)
        # choreographer's errors have no common class.
        except Exception as error:
            said = " ".join(str(error).split())[:200] or type(error).__name__
            fix = f"check that the browser starts and {CACHE} is writable, or set BROWSER_PATH to another"
            raise RenderingError(f"rendering failed ({said}); {fix}") from None
    used = {path for files in pictures.values() for path in files.values()}
    for path in set(cache.glob("*")) - used:
        if _CACHED.fullmatch(path.name):
            path.unlink(missing_ok=True)
    return pictures
