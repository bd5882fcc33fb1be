"""The site's JavaScript as one classic script, and the Plotly bundle beside it."""

import json
import re
from importlib.resources import files
from pathlib import Path
from typing import Any

from paretoboard.charts.figure import blank_figure
from paretoboard.loading.text import read_text
from paretoboard.project import BUNDLED, Project
from paretoboard.site.outline import Outline

PLOTLY = "assets/plotly.min.js"
SCRIPT = "assets/paretoboard.js"
_SLIM = "node_modules/plotly.js-basic-dist-min/plotly-basic.min.js"
# Comments and indentation at the start of a line, which make up a third of the source.
_UNREAD = re.compile(r"^[ \t]*(?:/\*\*(?:[^*]|\*(?!/))*\*/\n|//.*\n|\n|)", re.MULTILINE)
_IMPORT = re.compile(r'\bfrom "(#[^"]+)"')


def plotly_bundle(project: Project) -> Path:
    """npm's slim bundle where it is installed, else the one in the plotly wheel, so that Node is optional."""
    slim = (folder / _SLIM for folder in (project.root, BUNDLED))
    return next(filter(Path.is_file, slim), Path(str(files("plotly") / "package_data" / "plotly.min.js")))


def _script(project: Project, settings: dict[str, Any], modules: dict[str, str]) -> str:
    start = _UNREAD.sub("", read_text(project.find("site_src/start.js")))
    settings = settings | {"figure": blank_figure()}
    return f"{{\n{start}\nstart({json.dumps(settings)},\n{json.dumps(modules, indent=0)});\n}}\n"


def _modules(project: Project) -> dict[str, str]:
    return {
        f"#{name.removesuffix('.js')}": _UNREAD.sub("", read_text(path))
        for name, path in project.files("site_src/js").items()
        if name.endswith(".js")
    }


def site_script(project: Project, site: Outline, pictures: bool) -> str:
    """Installs the modules as an import map and runs `#main`: one request, which needs no CORS header."""
    settings = {
        "name": site.settings.name,
        "url": site.settings.url,
        "today": site.today.isoformat(),
        "record": site.settings.record_pattern,
        "plotly": PLOTLY,
        "pictures": pictures,
    }
    return _script(project, settings, _modules(project))


def drawing_script(project: Project, site: Outline) -> str:
    """Only what pictures are drawn with, so that a new day or a new commit leaves their cache good."""
    modules = _modules(project)
    used = ["#share/picture", "#share/poster"]
    for name in used:
        used += [found for found in dict.fromkeys(_IMPORT.findall(modules[name])) if found not in used]
    return _script(
        project, {"name": site.settings.name}, {"#main": ""} | {name: modules[name] for name in used}
    )
