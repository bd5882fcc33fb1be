"""The public functions. Each imports its machinery when called, so that importing the package is quick."""

import logging
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from paretoboard import clock
from paretoboard.errors import Problem, UsageError, did_you_mean
from paretoboard.project import Project

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go

    from paretoboard.analysis.prices.market import Market
    from paretoboard.answers.cost import Cost


@cache
def _say_once(line: str) -> None:
    logging.getLogger("paretoboard").warning(line)


@cache
def _bundled_market(project: Project) -> "tuple[Market, str]":
    """The package's records cannot change under a program, so a loop over `cost` reads them once."""
    return _market(project)


def _market(project: Project) -> "tuple[Market, str]":
    """With the project's currency."""
    from paretoboard.loading.opening import open_market
    from paretoboard.loading.options import read_options

    return open_market(project), read_options(project).currency


def _moment(at: str | date) -> datetime:
    from paretoboard.records.fields import parse_moment

    try:
        return parse_moment(at)
    except ValueError as error:
        raise UsageError(f"at: {error}; write it like 2026-12-01 or 2026-12-01T16:00Z") from None


def check(project: str | Path = ".") -> list[Problem]:
    """Every error and warning in the records and, once those are sound, in the reports and charts."""
    from paretoboard.site.checking import check_project

    return check_project(Project.at(project))[1]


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


def cost(
    model: str,
    *,
    input: int,
    output: int,
    cached: int = 0,
    cache_write: int = 0,
    cache_write_1h: int = 0,
    reasoning: int = 0,
    provider: str | None = None,
    variant: str | None = None,
    at: str | date | None = None,
    currency: str | None = None,
    project: str | Path | None = None,
) -> "Cost":
    """The bill of one request, as `paretoboard cost --json` gives it. The total is `.usd`."""
    from paretoboard.analysis.prices.quoting import quote
    from paretoboard.answers.cost import cost_of, usage_of
    from paretoboard.loading.locating import locate
    from paretoboard.loading.paths import Places, places_in

    usage = usage_of(
        input=input,
        output=output,
        cached=cached,
        cache_write=cache_write,
        cache_write_1h=cache_write_1h,
        reasoning=reasoning,
    )
    moment, records = clock.now() if at is None else _moment(at), locate(project)
    market, own_currency = (_bundled_market if records.bundled else _market)(records.project)
    records.announce(market.checked, _say_once)
    found, notes = quote(market, model, usage, moment, provider=provider, variant=variant)
    places = Places() if records.bundled else places_in(records.project)
    return cost_of(market, found, notes, moment, currency, own_currency, places)


def choose(
    *,
    needs: str | Iterable[str] = (),
    min_score: Mapping[str, float] | None = None,
    at: str | date | None = None,
    project: str | Path | None = None,
    **flags: Any,
) -> "pd.DataFrame":
    """The shortlist of `paretoboard choose --json`, the cheapest first.

    Each flag of the command is a keyword, such as `min_context=200_000` or `traffic="coding-agent"`.
    `.attrs` holds the `conditions` and `notes` of the answer.
    """
    import pandas as pd

    from paretoboard.answers.choose import FIELDS, choice
    from paretoboard.loading.locating import locate
    from paretoboard.site.choosing import open_chooser

    floors = [f"{board}={least}" for board, least in (min_score or {}).items()]
    settings = flags | {"needs": needs, "min_score": floors, "at": at and _moment(at)}
    records = locate(project)
    chooser = open_chooser(records.project)
    records.announce(chooser.checked, _say_once)
    picks, ranking, entries = choice(records.project, chooser, settings, in_dollars=True)
    frame = pd.DataFrame(entries, columns=[*FIELDS, "sources", "fallback", "step_up", "elsewhere"])
    frame.attrs = {
        "conditions": picks.conditions,
        "notes": [*picks.notes, *([] if entries else [ranking.empty])],
    }
    return frame


def table(name: str, project: str | Path | None = None) -> "pd.DataFrame":
    """The rows of `/api/v1/<name>.json`, without building the site."""
    import pandas as pd

    from paretoboard.loading.locating import locate
    from paretoboard.loading.opening import open_tables
    from paretoboard.tables.published import PUBLISHED

    if name not in PUBLISHED:
        raise UsageError(f"there is no table {name!r}; choose from {', '.join(sorted(PUBLISHED))}")
    records = locate(project)
    tables = open_tables(records.project)
    records.announce(tables.market.checked, _say_once)
    found = tables[PUBLISHED[name]]
    return pd.DataFrame(list(found.rows), columns=[column.key for column in found.columns])


def figure(id: str, project: str | Path | None = None) -> "go.Figure":
    """The chart of `/embed/<id>/` as a Plotly figure with its title and sources. It builds no site."""
    from paretoboard.loading.loader import load
    from paretoboard.loading.locating import locate
    from paretoboard.site.citations import Citations
    from paretoboard.site.drafting import draft_site, outline_site
    from paretoboard.site.notebook import figure_of

    records = locate(project)
    catalog = load(records.project)
    site = outline_site(records.project, catalog, clock.now(), wanted=[id])
    # The project's own charts, and those of its reports, need the whole draft.
    if id not in site.charts:
        site = draft_site(records.project, catalog, clock.now()).site
    records.announce(site.tables.market.checked, _say_once)
    if id not in (charts := site.charts):
        fix = did_you_mean(id, charts) or "take one from /charts/ or /api/v1/charts.json"
        raise UsageError(f"no chart has the id {id!r}; {fix}")
    view = site.views.of(charts[id])
    return figure_of(view, Citations(catalog, site.settings, site.privacy.paths).behind(view))
