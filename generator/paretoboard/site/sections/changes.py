"""`/changes/` and its feed, and the latest changes on the home page and on each model's."""

from dataclasses import replace
from functools import partial
from urllib.parse import urlencode
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from paretoboard.catalog import grouped
from paretoboard.charts.changes import changes_chart
from paretoboard.errors import visible
from paretoboard.formats import counted, listed
from paretoboard.site.outline import Outline
from paretoboard.tables.changes import worded_changes
from paretoboard.tables.table import Row
from paretoboard.tables.tables import Tables

_FEED = "changes/feed.xml"
_IN_FEED, _ON_PAGE = 100, 5


def _texts(parent: Element, **texts: str) -> None:
    for tag, text in texts.items():
        # XML cannot hold control characters, even escaped.
        SubElement(parent, tag).text = visible(text, keep="\u00a0")


def _entry(rows: list[Row]) -> Row:
    """The models that a provider retires on one day are one entry, whose id holds as more are added."""
    first = rows[0]
    entry = {**first, "link": f"{first['page']}#changes"}
    if first["kind"] == "retired" and first["provider"]:
        entry["event"] = uuid5(NAMESPACE_URL, f"retired {first['provider']} {first['date']}").urn
    if len(rows) > 1:
        days = {"since": first["date"], "until": first["date"], "when": "all"}
        entry |= {
            "headline": f"{first['seller']} {first['what'].lower()} {counted(len(rows), 'model')}: "
            + listed([row["model"] for row in rows], 3),
            "detail": " ".join(row["detail"] for row in rows),
            "link": f"changes/?{urlencode({'kind': 'retired', 'provider': first['provider']} | days)}",
        }
    return entry


def _entries(rows: list[Row]) -> list[Row]:
    def together(row: Row) -> object:
        return (
            (row["provider"], row["date"]) if row["kind"] == "retired" and row["provider"] else row["event"]
        )

    return [_entry(own) for own in grouped(rows, together).values()]


def _feed(site: Outline, rows: list[Row]) -> str:
    """Without a `site_url`, links are relative to the feed, which Atom allows."""
    name, root = site.settings.name, site.settings.url or "../"
    feed = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    _texts(feed, id=uuid5(NAMESPACE_URL, name).urn, title=f"Changes at {name}", updated=_moment(site.today))
    _texts(SubElement(feed, "author"), name=name)
    SubElement(feed, "link", rel="self", href=root + _FEED)
    SubElement(feed, "link", href=f"{root}changes/")
    for row in _entries(rows)[:_IN_FEED]:
        entry = SubElement(feed, "entry")
        due = f", due on {row['date']}" * row["announced"]
        day = min(row["checked"], site.today.isoformat()) if due else row["date"]
        summary = f"{row['detail']} Source: {row['source']}, checked {row['checked']}."
        _texts(entry, id=row["event"], title=row["headline"] + due, updated=_moment(day), summary=summary)
        SubElement(entry, "link", href=root + row["link"])
        SubElement(entry, "category", term=row["kind"])
    indent(feed)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(feed, encoding="unicode")}\n'


def _moment(day: object) -> str:
    return f"{day}T00:00:00Z"


def _news(tables: Tables) -> list[Row]:
    return [row for row in tables[worded_changes].rows if row["major"] and not row["leaves"]]


def _public_feed(site: Outline) -> str:
    """Feed readers keep what they fetch, so the news is worked out anew from the public records alone."""
    return _feed(site, _news(replace(site.tables, catalog=site.privacy.public)))


def add(site: Outline) -> None:
    lead = "Price cuts and rises, new models and retirements, each from a dated record."
    site.page(
        "changes/", "changes/index.html", "What changed", lead, changes=site.chart(changes_chart(site.tables))
    )
    news = _news(site.tables)
    site.files[_FEED] = partial(_public_feed, site) if site.private else _feed(site, news)
    # The home page has room only for makers' news.
    news = [row for row in news if row["by_maker"]]
    coming = [row for row in news if row["announced"]]
    soonest = [row for row in coming if row["date"] == coming[-1]["date"]][:1]
    if latest := soonest + news[len(coming) :][: _ON_PAGE - len(soonest)]:
        site.part("", 40, "changes/latest.html", rows=latest, more_due=len(coming) - len(soonest))


def add_to_model_pages(site: Outline) -> None:
    for model, own in site.tables[worded_changes].by("id").items():
        shown = sorted(own, key=lambda row: not row["major"])[:_ON_PAGE]
        shown.sort(key=lambda row: row["date"], reverse=True)
        site.part(own[0]["page"], 60, "changes/model.html", rows=shown, model=model, count=len(own))
