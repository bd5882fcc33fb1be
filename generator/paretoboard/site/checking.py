"""All that would stop a build."""

import re
from collections.abc import Mapping
from pathlib import Path

from paretoboard import clock
from paretoboard.catalog import Catalog
from paretoboard.errors import BadDataError, Problem
from paretoboard.loading.journal import finish_interrupted
from paretoboard.loading.loader import inspect
from paretoboard.loading.task_files import suite_warnings
from paretoboard.loading.text import read_text
from paretoboard.project import Project
from paretoboard.site.ahead import read_ahead, uncollected

_QUOTED_OR_CALLED = re.compile(r"""(?<=["'])(?<!url\(.)[\w.-]+|\w+(?=\s*\()""")


def _draft(project: Project, catalog: Catalog, own: Mapping[str, Path]) -> None:
    """Leaves out the slow work that no report names, unless a report fails without them."""
    from paretoboard.site.drafting import draft_of, draft_site, outline_site

    texts = (read_text(path) for name, path in own.items() if name.endswith(".md"))
    names = {path.stem for name, path in own.items() if name.startswith("charts/")}
    names = names.union(*map(_QUOTED_OR_CALLED.findall, texts))
    try:
        draft_of(outline_site(project, catalog, clock.now(), wanted=names))
    except BadDataError:
        draft_site(project, catalog, clock.now())


@uncollected()
def check_project(project: Project, *, reports: bool = True) -> tuple[Catalog, list[Problem]]:
    """The records' problems. If they are sound, those of the reports and charts, which takes a draft site."""
    finish_interrupted(project)
    found, own = inspect(project, read_ahead), project.own_files("site_src")
    problems = found.problems + ([] if found.errors else list(suite_warnings(project, found.catalog)))
    if (
        reports
        and not found.errors
        and any(name.endswith(".md") or name.startswith("charts/") for name in own)
    ):
        try:
            _draft(project, found.catalog, own)
        except BadDataError as error:
            return found.catalog, problems + error.problems
    return found.catalog, problems
