"""All that would stop a build."""

from paretoboard import clock
from paretoboard.catalog import Catalog
from paretoboard.errors import BadDataError, Problem
from paretoboard.loading.journal import finish_interrupted
from paretoboard.loading.loader import inspect
from paretoboard.project import Project


def check_project(project: Project, *, reports: bool = True) -> tuple[Catalog, list[Problem]]:
    """The records' problems. If they are sound, those of the reports and charts, which takes a draft site."""
    finish_interrupted(project)
    found = inspect(project)
    written = (name.endswith(".md") or name.startswith("charts/") for name in project.own_files("site_src"))
    if reports and not found.errors and any(written):
        from paretoboard.site.build import draft_site

        try:
            draft_site(project, found.catalog, clock.now())
        except BadDataError as error:
            return found.catalog, found.problems + error.problems
    return found.catalog, found.problems
