"""Every file that the engine is given, by its path in the site."""

import html
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import escape

from paretoboard.charts.chart import Chart
from paretoboard.loading.text import decode
from paretoboard.project import Project
from paretoboard.site.articles import Article
from paretoboard.site.embeds import Pictures, embed_files
from paretoboard.site.engine import front_matter, page_file
from paretoboard.site.exports import csv_lines, json_lines
from paretoboard.site.folders import File
from paretoboard.site.frames import blank
from paretoboard.site.manual import manual_files
from paretoboard.site.outline import Outline, Page
from paretoboard.site.rendering import Renderer
from paretoboard.site.scripts import (
    PLOTLY,
    SCRIPT,
    SHARE_SCRIPT,
    later_scripts,
    plotly_script,
    site_script,
    stylesheet,
)
from paretoboard.site.search import SEARCH_LIST, search_list
from paretoboard.site.sections.api import example
from paretoboard.site.table_files import prebuilt_script, table_files
from paretoboard.tables.published import PUBLISHED
from paretoboard.tables.table import Row
from paretoboard.tables.tables import Builder

LLMS = "llms.txt"
_TABLES = [f"api/v1/{name}." for name in PUBLISHED]
OF_ONE_RECORD = ("records/", "api/v1/models/")
NO_VIEWS = (*OF_ONE_RECORD, "assets/data/", "assets/views/", SCRIPT, SHARE_SCRIPT, *_TABLES)
"""How the names start of the files that are made without running a view."""
COMPUTED = (*NO_VIEWS, "assets/prebuilt/", "embed/", "api/v1/", SEARCH_LIST, LLMS)
"""The same for all files, other than pages, that are made from the records."""


def _card(site: Outline, charts: list[Chart], pictures: Pictures) -> dict[str, str]:
    """What a link to the page unfolds into elsewhere: its first chart."""
    if site.private:
        return {"private": "true"}
    meta = {"oembed": f"embed/{charts[0].id}/oembed.json"} if charts and site.settings.url else {}
    if first := next((chart for chart in charts if chart.id in pictures), None):
        meta |= {
            "picture": f"embed/{first.id}/chart.png",
            "picture_alt": html.escape(site.views.of(first).title),
        }
    return meta


def _meta(
    renderer: Renderer, page: Page | Article, charts: list[Chart], pictures: Pictures
) -> dict[str, Any]:
    # The title of a tab or a link preview may state figures that a heading or a search result leaves out.
    title = page.context.get("headline", page.title) if isinstance(page, Page) else page.title
    preview = renderer.previews.of_page(page.path, title, page.description)
    return front_matter(
        title,
        preview.description,
        preview_title=html.escape(preview.title),
        hide=["navigation", "toc"],
        kind="generated" if isinstance(page, Page) else "article",
        **_card(renderer.site, charts, pictures),
    )


@dataclass(frozen=True)
class GeneratedPage:
    """Called, it gives the text of its file."""

    renderer: Renderer
    page: Page
    pictures: Pictures

    def parts(self) -> tuple[str, dict[str, Any]]:
        """Its body and its front matter."""
        # As one block of HTML, nothing in it is read as Markdown.
        body = f'<div class="pb-page">\n{self.renderer.page(self.page)}\n</div>'
        return body, _meta(self.renderer, self.page, self.renderer.placed, self.pictures)

    def frame(self, *, shared: bool) -> str:
        """Its file, with a blank for all that needs rendering, or that differs among pages."""
        meta = _meta(self.renderer, self.page, [], {})
        keys = ["oembed", "picture", "picture_alt", *["title", "description", "preview_title"] * shared]
        return page_file(blank("body"), meta | {key: blank(key) for key in keys})

    def __call__(self) -> str:
        return page_file(*self.parts())


def page_files(renderer: Renderer, articles: list[Article], pictures: Pictures) -> Iterator[File]:
    site = renderer.site
    for page in site.pages.values():
        yield f"{page.path}index.md", GeneratedPage(renderer, page, pictures)
    for article in articles:
        meta = _meta(renderer, article, article.charts, pictures)
        yield f"{article.path}index.md", page_file(article.markdown, meta)


def _api(site: Outline) -> Iterator[File]:
    def lines(builder: Builder, write: Callable[[list[str], Sequence[Row]], Iterator[str]]) -> Iterator[str]:
        table = site.tables[builder]
        return write([column.key for column in table.columns], table.rows)

    def charts() -> str:
        listed = [
            {"id": it.id, "title": site.views.title_of(it), "page": it.page, "embed": f"embed/{it.id}/"}
            for it in site.charts.values()
        ]
        return json.dumps(listed, indent=1)

    for name, builder in PUBLISHED.items():
        yield f"api/v1/{name}.csv", partial(lines, builder, csv_lines)
        yield f"api/v1/{name}.json", partial(lines, builder, json_lines)
    yield "api/v1/charts.json", charts


def _assets(project: Project, renderer: Renderer, pictures: Pictures) -> Iterator[File]:
    site = renderer.site

    def prebuilt(chart: Chart) -> str:
        return prebuilt_script(chart, site.views.of(chart), renderer.citations)

    yield SCRIPT, partial(site_script, site, bool(pictures))
    yield from later_scripts(site)
    yield PLOTLY, partial(plotly_script, project)
    yield "assets/paretoboard.css", stylesheet(project)
    yield from table_files(site.charts.values(), renderer.citations)
    for chart in site.charts.values():
        if chart.prebuilt:
            yield f"assets/prebuilt/{chart.id}.js", partial(prebuilt, chart)
    yield from ((f"assets/{name}", path) for name, path in project.files("site_src/assets").items())
    for name, path in project.own_files("site_src").items():
        if not name.endswith(".md") and not name.startswith(("js/", "css/", "assets/")):
            yield name, path


def _records(project: Project, renderer: Renderer) -> Iterator[File]:
    """Each record that no repository shows: as it stands, and as a page whose lines have anchors."""
    site = renderer.site

    def page(name: str, path: Path) -> str:
        renderer.start(name)
        text = decode(path.read_bytes(), path).removesuffix("\n")
        shown = name.removesuffix(".txt").partition("/")[2]
        escaped = enumerate(str(escape(text)).split("\n"), 1)  # Much quicker than line by line.
        return renderer.render("record.html", path=shown, lines=text.split("\n"), escaped=escaped)

    shown = (path for path in site.catalog.documents if path not in site.privacy.suites)
    for name, path in site.settings.record_copies(project, shown):
        yield name, path
        yield f"{name.removesuffix('.txt')}.html", partial(page, name, path)


def site_files(
    project: Project, renderer: Renderer, articles: list[Article], pictures: Pictures
) -> Iterator[File]:
    """A later file replaces an earlier one of its name, so a hand-written page replaces a generated one."""
    yield from manual_files()
    yield from page_files(renderer, articles, pictures)
    yield from embed_files(project, renderer, pictures)
    yield SEARCH_LIST, partial(search_list, renderer.site, articles)
    yield from renderer.site.files.items()
    yield from _api(renderer.site)
    yield LLMS, lambda: str(renderer.render(LLMS, example=example(renderer.site.tables)))
    yield from _assets(project, renderer, pictures)
    yield from _records(project, renderer)
