"""Reports that the records no longer bear out, for a build that must publish the rest."""

import re
from dataclasses import dataclass
from pathlib import Path

from paretoboard.errors import BadDataError, Problem
from paretoboard.loading.text import read_text
from paretoboard.project import Project
from paretoboard.site.articles import Article, read_articles
from paretoboard.site.rendering import Renderer

_HEADING = re.compile(r"^# (.+)\n", re.MULTILINE)


@dataclass(frozen=True)
class _Without(Project):
    files_left_out: frozenset[str] = frozenset()

    def own_files(self, folder: str) -> dict[str, Path]:
        found = super().own_files(folder).items()
        return {name: path for name, path in found if f"{folder}/{name}" not in self.files_left_out}


def _placeholder(project: Project, file: str) -> Article:
    """Keeps the address of a report whose figures cannot be computed."""
    path = re.sub(r"(/index)?\.md$", "/", file).removeprefix("site_src/")
    heading = _HEADING.search(read_text(project.root / file))
    title = heading[1] if heading and "{" not in heading[1] else Path(file).stem
    return Article(file, path, title, markdown=f"# {title}\n")


def read_marking_stale(project: Project, renderer: Renderer) -> tuple[list[Article], list[Problem]]:
    """One whose `expect` fails keeps its figures and embeds. One that lacks a figure keeps its title."""
    site, charts = renderer.site, dict(renderer.site.charts)

    def attempt(left_out: list[Problem]) -> tuple[list[Article], list[Problem]]:
        site.charts = dict(charts)
        rest = _Without(project.root, project.original, frozenset(one.path for one in left_out))
        try:
            return read_articles(rest, renderer), []
        except BadDataError as error:
            if any(one.field != "jinja" for one in error.problems):
                raise
            return [], error.problems

    articles, failed = attempt([])
    broken: list[Problem] = []
    if failed:
        site.calls["expect"] = lambda holds, statement: ""
        # A report may place a chart of one that is left out, and so fail in its turn.
        while more := (found := attempt(broken))[1]:
            broken += more
        articles = found[0] + [_placeholder(project, one.path) for one in broken]
    stale = {one.path: one for one in failed + broken}
    for article in articles:
        if problem := stale.get(article.file):
            notice = renderer.render("changes/stale.html", reason=problem.message, withheld=problem in broken)
            end = heading.end() if (heading := _HEADING.search(article.markdown)) else 0
            article.markdown = f"{article.markdown[:end]}\n{notice}\n\n{article.markdown[end:]}"
            article.description = "This report is out of date."
    return articles, list(stale.values())
