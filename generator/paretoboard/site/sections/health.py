"""`/data-health/`: what needs attention, each with a link to fix it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from paretoboard.analysis import health
from paretoboard.analysis.listings import Disagreement
from paretoboard.formats import counted, listed
from paretoboard.records.fields import slugify
from paretoboard.site.outline import Outline
from paretoboard.tables.health import disputed_rates
from paretoboard.tables.models import model_page
from paretoboard.tables.table import Column, Row, cite

MOST_ROWS = 25
"""How many rows of each list the page holds. The API table has them all."""
_MANUAL = "docs/prices/"
_FEED_FOLDERS = tuple(f"data/prices/{feed}/" for feed in ("genai-prices", "litellm", "openrouter"))
_FIX = Column("fix", "Fix", link="fix_url")


@dataclass(frozen=True)
class Findings:
    id: str
    title: str
    explanation: str
    all_clear: str
    columns: Sequence[Column]
    total: int
    rows: Sequence[Row]


def _create(site: Outline, label: str, path: str, text: str, section: str) -> dict[str, str]:
    """A link to the repository's editor on a new file that is filled in as far as is known."""
    settings = site.settings
    if not settings.repository:
        return {"fix": label, "fix_url": f"{_MANUAL}#{section}"}
    source = f'source: {{url: "https://", checked: {site.today}, reporter: vendor}}\n'
    query = urlencode({"filename": path, "value": source + text}, quote_via=quote)
    return {"fix": label, "fix_url": f"{settings.repository}/new/{quote(settings.options.branch)}?{query}"}


def _add_price(site: Outline, label: str, name: str, provider: str, keys: str) -> dict[str, str]:
    text = f"provider: {provider}\noffers:\n  - {{{keys}, input: , output: }}\n"
    return _create(site, label, f"data/prices/{provider}/{slugify(name)}.yaml", text, "correcting-a-price")


def _unpriced(site: Outline, one: health.Unpriced) -> Row:
    model = one.model
    fix = _add_price(site, "Add a price", model.id.partition("/")[2], model.maker, f"model: {model.id}")
    return {"name": model.name, "page": model_page(model.id), "scores": one.scores, "why": one.reason} | fix


def _stale(site: Outline, one: health.Stale) -> Row:
    path = one.prices.origin.path
    fed = path.startswith(_FEED_FOLDERS)
    return {
        "provider": site.catalog.organization_name(one.prices.provider),
        "days": one.days,
        "offers": one.offers,
        "source": cite(one.prices),
        "fix": "Import again" if fed else "Check and edit",
        "fix_url": f"{_MANUAL}#the-feeds" if fed else site.settings.edit_url(path),
    }


def _disputed(site: Outline, one: Disagreement) -> Row:
    used = one.used
    name = used.id or used.model or ""
    by_hand = [o.origin.path for o in (one.overruled, used) if not o.origin.path.startswith(_FEED_FOLDERS)]
    if by_hand:
        fix = {"fix": "Check and edit", "fix_url": site.settings.edit_url(by_hand[0])}
    else:
        keys = f"id: {json.dumps(name)}" + (f", variant: {json.dumps(used.variant)}" if used.variant else "")
        fix = _add_price(site, "Add the list price", name, used.provider, keys)
    return fix | {
        "name": name,
        "page": used.model and model_page(used.model),
        "seller": " · ".join(filter(None, (site.catalog.organization_name(used.provider), used.variant))),
        "used": disputed_rates(used, one.keys),
        "used_source": cite(used),
        "overruled": disputed_rates(one.overruled, one.keys),
        "overruled_source": cite(one.overruled),
    }


def _unlinked(site: Outline, one: health.Unlinked) -> Row:
    path = f"data/models/MAKER/{slugify(one.name)}.yaml"
    return _create(site, "Add the model", path, "name: \n", "aliases") | {
        "name": one.name,
        "offers": len(one.offers),
        "providers": listed([site.catalog.organization_name(name) for name in one.providers], 2),
        "source": cite(one.offers[0]),
    }


def add(site: Outline) -> None:
    catalog, now = site.catalog, site.now
    unpriced, stale = health.unpriced(site.tables.market, now), health.stale(catalog, now)
    disputed, unlinked = health.disputed(site.tables.market, now), health.unlinked(catalog, now)
    unlinked_offers = counted(sum(len(one.offers) for one in unlinked), "offer")
    lists = [
        Findings(
            "unpriced",
            "Scored models with no price",
            "These are missing from every chart of price against quality.",
            "Every model with a score has a price today.",
            [
                Column("name", "Model", link="page", note="why"),
                Column("scores", "Scores", "integer"),
                _FIX,
            ],
            len(unpriced),
            [_unpriced(site, one) for one in unpriced[:MOST_ROWS]],
        ),
        Findings(
            "stale",
            "Stale price lists",
            f"Prices in force that were last checked over {health.STALE_AFTER_DAYS} days ago, oldest first.",
            f"No price in force was last checked over {health.STALE_AFTER_DAYS} days ago.",
            [
                Column("provider", "Provider"),
                Column("days", "Days since checked", "integer"),
                Column("offers", "Offers", "integer"),
                Column("source", "Source", "source"),
                _FIX,
            ],
            len(stale),
            [_stale(site, one) for one in stale[:MOST_ROWS]],
        ),
        Findings(
            "disputed",
            "Disagreeing sources",
            "Two sources give one offer different prices today. The provider's own page counts first, then"
            " the source checked last. Token prices are for a million; the widest gaps come first.",
            "No two sources give an offer different prices today.",
            [
                Column("name", "Offer", link="page", note="seller"),
                Column("used", "Price used"),
                Column("used_source", "Its source", "source"),
                Column("overruled", "Price overruled"),
                Column("overruled_source", "Its source", "source"),
                _FIX,
            ],
            len(disputed),
            [_disputed(site, one) for one in disputed[:MOST_ROWS]],
        ),
        Findings(
            "unlinked",
            "Unlinked model names",
            f"No score is joined to {unlinked_offers}, for lack of a model that matches for certain."
            " A record for the model, or an alias on one, links all offers of a name."
            " The most widely sold come first.",
            "Every offer in force is linked to a model.",
            [
                Column("name", "Name"),
                Column("offers", "Offers", "integer"),
                Column("providers", "Sold by"),
                Column("source", "Listed in", "source"),
                _FIX,
            ],
            len(unlinked),
            [_unlinked(site, one) for one in unlinked[:MOST_ROWS]],
        ),
    ]
    lead = "What needs attention in the price records, each with a link to fix it."
    site.page("data-health/", "health.html", "Data health", lead, lists=lists)
