"""From the records to a site that is ready to be written."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import Literal

from paretoboard import clock
from paretoboard.catalog import Catalog
from paretoboard.errors import ParetoboardError, Problem
from paretoboard.formats import counted
from paretoboard.project import Project
from paretoboard.site.articles import Article, read_articles
from paretoboard.site.embeds import Pictures
from paretoboard.site.images import RenderingError, render_pictures, why_no_images
from paretoboard.site.outline import Outline
from paretoboard.site.rendering import Renderer
from paretoboard.site.sections import add_sections
from paretoboard.site.settings import read_settings
from paretoboard.site.stale import read_marking_stale

Images = Literal["auto", "require", "off"]


@dataclass(frozen=True)
class Draft:
    """The site before any file is written."""

    site: Outline
    articles: list[Article]
    renderer: Renderer
    pictures: Pictures = field(default_factory=dict)
    stale: list[Problem] = field(default_factory=list)


def outline_site(
    project: Project,
    catalog: Catalog,
    now: datetime,
    site_url: str | None = None,
    wanted: Collection[str] | None = None,
) -> Outline:
    return add_sections(Outline(project, catalog, now, read_settings(project, site_url), wanted=wanted))


def draft_site(
    project: Project,
    catalog: Catalog,
    now: datetime,
    site_url: str | None = None,
    *,
    pictures: bool = False,
    allow_stale: bool = False,
) -> Draft:
    """With `pictures`, pages name their charts' image files, which must then be rendered."""
    return draft_of(outline_site(project, catalog, now, site_url), pictures=pictures, allow_stale=allow_stale)


def draft_of(site: Outline, *, pictures: bool = False, allow_stale: bool = False) -> Draft:
    """The outline, with the project's own pages and charts."""
    project, renderer = site.project, Renderer(site.project, site, pictures)
    articles, stale = (
        read_marking_stale(project, renderer) if allow_stale else (read_articles(project, renderer), [])
    )
    reports = [article for article in articles if article.path.startswith("reports/")]
    lead = "Headlines from the field, set beside what the records give."
    site.page("reports/", "reports/index.html", "Reports", lead, reports=reports)
    site.part("", 50, "reports/cards.html", reports=reports)
    return Draft(site, articles, renderer, stale=stale)


def draft_with_images(
    project: Project, catalog: Catalog, site_url: str | None, images: Images, allow_stale: bool = False
) -> tuple[Draft, list[str]]:
    """A draft with its pictures, or else one that names none, and why."""
    drafted = partial(draft_site, project, catalog, clock.now(), site_url, allow_stale=allow_stale)
    if images == "off":
        return drafted(), []
    if not (reason := why_no_images()):
        draft = drafted(pictures=True)
        try:
            return replace(draft, pictures=render_pictures(project, draft.renderer)), []
        except RenderingError as error:
            reason = str(error)
    if images == "require":
        raise ParetoboardError(f"--images require: {reason}")
    draft = drafted()
    skipped = counted(sum(chart.image for chart in draft.site.charts.values()), "chart")
    return draft, [f"Skipped the images of {skipped} (chart.png, chart.svg and first pictures): {reason}"]
