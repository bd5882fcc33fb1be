"""What readers and other sites rely on: the addresses of embeds, frontiers, and the figures in reports."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from paretoboard.analysis.frontier import frontier
from paretoboard.catalog import Catalog
from paretoboard.formats import listed
from paretoboard.loading.text import read_text
from paretoboard.project import Project
from paretoboard.review.markdown import Section, percent, text
from paretoboard.site.cited_number import CitedNumber
from paretoboard.site.drafting import draft_site
from paretoboard.site.outline import Outline

_MOST_NAMED = 5


@dataclass(frozen=True)
class ReportFigure:
    place: str
    words: str
    """The line that it stands in, without the calls."""
    figure: CitedNumber


@dataclass(frozen=True)
class Published:
    embeds: dict[str, str]
    """The page of each embed, by its id."""
    frontiers: dict[str, set[str]]
    figures: dict[tuple[str, str, int], ReportFigure]
    """By file, the line's text and the figure's place in it. Line numbers would shift with any edit above."""


def _frontiers(site: Outline) -> Iterator[tuple[str, set[str]]]:
    """Asks the charts themselves where it can, so that a review says what a reader will see."""
    quality = site.charts["price-quality"]
    for board in site.tables.boards:
        rows = site.views.of(quality, benchmark=board).rows
        yield f"cost against {board}", {row["id"] for row in rows if row["frontier"]}
    for scenario in site.tables.scenarios:
        placed = [(setup, point) for setup in scenario.configurations for point in setup.points]
        best = frontier([(point.user_tok_s, point.total_tok_s_per_gpu) for _, point in placed])
        name = f"serving {scenario.model.id} · {scenario.workload.id} · {scenario.speed}"
        yield name, {placed[index][0].id for index in best}
    for chart in site.charts.values():
        if chart.page.startswith("evals/"):
            rows = site.views.of(chart).series.get("frontier", ())
            yield chart.id, {row["model"] for row in rows}


def published(project: Project, catalog: Catalog, now: datetime) -> Published:
    # A change that mends a stale report is still compared with what came before it.
    draft = draft_site(project, catalog, now, allow_stale=bool(project.original))
    embeds = {chart.id: chart.page for chart in draft.site.charts.values()}
    embeds |= {
        old: embeds[new] for old, new in draft.site.settings.options.redirects.items() if new in embeds
    }
    figures = {}
    for article in draft.articles:
        lines = read_text(project.root / article.file).split("\n")
        counts: Counter[str] = Counter()
        for number, figure in article.figures:
            line = lines[number - 1]
            counts[line] += 1
            words = (
                re.sub(r"\{\{.*?(\}\}|$)", "…", re.sub(r"\{%.*?%\}", "", line)).strip("| ").replace("|", "·")
            )
            figures[article.file, line, counts[line]] = ReportFigure(
                f"{article.file}:{number}", words, figure
            )
    return Published(embeds, dict(_frontiers(draft.site)), figures)


def site_sections(old: Published, new: Published) -> Iterator[Section]:
    gone = [name for name in old.embeds if name not in new.embeds]
    rows = [[text(f"/embed/{name}/"), text(f"/{old.embeds[name]}")] for name in gone]
    yield "Embeds that would vanish", ("Address", "From the page"), rows

    rows = []
    for name in new.frontiers | old.frontiers:
        was, now = old.frontiers.get(name, set()), new.frontiers.get(name, set())
        if was != now:
            moved = ([text(one) for one in sorted(side)] for side in (now - was, was - now))
            rows.append([text(name), *(listed(names, _MOST_NAMED) for names in moved)])
    yield "Frontiers", ("Frontier", "Enters", "Leaves"), rows

    rows = []
    for key, stated in new.figures.items():
        before, after = old.figures.get(key, stated).figure, stated.figure
        if str(before) != str(after):
            change = percent(float(after) / float(before) if float(before) > 0 else None)
            rows.append([text(stated.words), text(str(before)), text(str(after)), change, text(stated.place)])
    yield "Report figures", ("In the line", "Old", "New", "Change", "At"), rows
