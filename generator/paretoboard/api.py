"""The public functions. Each imports its machinery when called, so that importing the package is quick."""

from pathlib import Path
from typing import Literal

from paretoboard.errors import Problem
from paretoboard.project import Project


def check(project: str | Path = ".") -> list[Problem]:
    """Every error and warning in the project's records."""
    from paretoboard.loading.loader import inspect

    return inspect(Project.at(project)).problems


def build(
    project: str | Path = ".",
    *,
    out: str | Path | None = None,
    site_url: str | None = None,
    images: Literal["auto", "require", "off"] = "auto",
) -> Path:
    """Build the site and return its folder. Raises `BadDataError` if the records have errors."""
    from paretoboard.site.build import build_site

    return build_site(
        Project.at(project), out=Path(out) if out else None, site_url=site_url, images=images
    ).folder
