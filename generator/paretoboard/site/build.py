"""From a project's folder to its site."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from paretoboard.errors import Problem
from paretoboard.loading.journal import finish_interrupted
from paretoboard.loading.loader import inspect
from paretoboard.loading.locking import locked
from paretoboard.project import Project
from paretoboard.site.ahead import read_ahead, uncollected
from paretoboard.site.folders import replacing, require_ours
from paretoboard.site.template_errors import reporting_templates

if TYPE_CHECKING:
    from paretoboard.site.drafting import Images

_RENDERED = ".site"
"""Where the engine puts the site, within its own folder, until that is complete."""


@dataclass(frozen=True)
class Built:
    folder: Path
    pages: int
    charts: int
    remarks: list[str] = field(default_factory=list)
    """Warnings about records, and what the build left out."""
    stale: list[Problem] = field(default_factory=list)
    """Why each report that is marked as out of date is so."""


def build_site(
    project: Project,
    *,
    out: Path | None = None,
    site_url: str | None = None,
    images: "Images" = "auto",
    pages_only: bool = False,
    allow_stale: bool = False,
    report: Callable[[str], None] = lambda step: None,
) -> Built:
    work, out = project.root / "build", (out or project.root / "site").resolve()
    if not pages_only:
        require_ours(out)
    finish_interrupted(project)
    with locked(project, "build"), reporting_templates(project):
        with uncollected():
            report("Reading the records")
            found = inspect(project, read_ahead)
            # Only now, since `read_ahead` imports them while a second process reads the records.
            from paretoboard.site.drafting import draft_with_images
            from paretoboard.site.writing import write_pages

            report("Making the tables and charts" + ", and their images" * (images != "off"))
            draft, skipped = draft_with_images(project, found.sound_catalog(), site_url, images, allow_stale)
        with replacing(work) as new:
            pages = write_pages(draft, new, None if pages_only else new / _RENDERED, report)
        if not pages_only:
            with replacing(out) as new:
                for entry in (work / _RENDERED).iterdir():
                    shutil.move(entry, new)
            (work / _RENDERED).rmdir()
    remarks = [*map(str, found.problems), *skipped]
    return Built(work / "pages" if pages_only else out, pages, len(draft.site.charts), remarks, draft.stale)
