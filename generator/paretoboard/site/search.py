"""The list of pages that the header's search reads. site_src/js/ranking.js puts its matches in order."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from markdown.extensions.toc import slugify, unique

from paretoboard.catalog import Catalog
from paretoboard.site.articles import Article
from paretoboard.site.manual import manual_files
from paretoboard.site.outline import Outline, Page

SEARCH_LIST = "assets/search.json"
_KINDS = {
    "benchmarks": "Benchmark",
    "evals": "Eval",
    "hardware": "Accelerator",
    "providers": "Provider",
    "training": "Training run",
}
_FENCE_OR_HEADING = re.compile(r"^```.*?^```|^(#{1,3}) ([^\n]+)", re.MULTILINE | re.DOTALL)
_NOT_PROSE = re.compile(r"<figure\b.*?</figure>|</?[a-z][^<>]*>|(?<=\])\([^)\s]*\)", re.DOTALL)

Entry = dict[str, Any]


def _generated(page: Page, catalog: Catalog) -> Entry:
    """A page of a record is found by its id and aliases, and any page by the `keywords` in its context."""
    folder, _, name = page.path.rstrip("/").partition("/")
    aliases = [name or folder, *page.context.get("keywords", ())]
    about = _KINDS.get(folder, "") if name else page.description
    if folder == "models" and (model := catalog.models.get(name)):
        aliases += [alias.id for alias in model.aliases]
        about = f"Model by {catalog.organization_name(model.maker)}"
    elif folder == "benchmarks" and name in catalog.benchmarks:
        aliases += catalog.benchmarks[name].aliases
    entry = {"path": page.path, "name": page.title, "about": about, "text": about}
    return entry | {"aliases": list(dict.fromkeys(filter(None, aliases)))}


def _plain(markdown: str) -> str:
    return html.unescape(re.sub(r"[`*\[\]]", "", _NOT_PROSE.sub("", markdown))).strip()


def _sections(path: str, markdown: str, kind: str) -> Iterator[Entry]:
    """A written page, as an entry for each heading with the words that follow it."""
    headings = [found for found in _FENCE_OR_HEADING.finditer(markdown) if found[1]]
    anchors: set[str] = set()
    for heading, following in zip(headings, [*headings[1:], None], strict=False):
        name, first = _plain(heading[2]), heading is headings[0]
        anchor = unique(slugify(name, "-"), anchors)
        prose = _NOT_PROSE.sub(" ", markdown[heading.end() : following.start() if following else None])
        yield {
            "path": path if first else f"{path}#{anchor}",
            "name": name,
            "about": kind if first else f"{kind}: {_plain(headings[0][2])}",
            "text": " ".join(dict.fromkeys(re.findall(r"\w+", html.unescape(prose).lower()))),
        }


def search_list(site: Outline, articles: list[Article]) -> str:
    """In the order that settles equal matches: main pages, other records, newest models, written pages."""

    def order(page: Page) -> tuple[bool, bool, int]:
        model = site.catalog.models.get(page.path.removeprefix("models/").rstrip("/"))
        released = model.released.toordinal() if model and model.released else 0
        return page.path.count("/") > 1, model is not None, -released

    written = {
        re.sub(r"(/index)?\.md$", "/", name): (text, "Manual")
        for name, text in manual_files()
        if isinstance(text, str)
    }
    for article in articles:
        written[article.path] = article.markdown, "Report" if article.path.startswith("reports/") else "Page"
    pages = sorted((page for page in site.pages.values() if page.path not in written), key=order)
    entries = [_generated(page, site.catalog) for page in pages]
    entries += [entry for path, page in written.items() for entry in _sections(path, *page)]
    return json.dumps(entries, separators=(",", ":"))
