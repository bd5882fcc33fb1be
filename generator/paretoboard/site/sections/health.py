"""`/data-health/`: what needs attention, each with a link to fix it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from paretoboard.analysis.prices.health import STALE_AFTER_DAYS
from paretoboard.analysis.prices.outliers import OUTLIER_FACTOR
from paretoboard.analysis.prices.precedence import CONTRADICTED_DAYS
from paretoboard.records.fields import slugify
from paretoboard.records.model import Model
from paretoboard.records.price import Offer, PriceList
from paretoboard.site.outline import Outline
from paretoboard.tables.health import Finding, finding_list
from paretoboard.tables.listing_cells import provider_page
from paretoboard.tables.models import model_page
from paretoboard.tables.table import Column, Row, cite

MOST_ROWS = 10
"""How many rows of each list the page holds. The API table has them all."""
_MANUAL = "docs/prices/"
_COLUMNS = (
    Column("name", "Subject", link="page", note="seller"),
    Column("detail", "Finding", cite="source"),
    Column("fix", "Fix", link="fix_url"),
)
_KINDS = {
    "suspect": (
        "Suspect prices",
        f"A feed's price is {OUTLIER_FACTOR} or more times off the model's other offers, "
        "or a cache read costs more than input. It wins no ranking until a hand-written record confirms it.",
    ),
    "contradicted": (
        "Contradicted prices",
        f"A source checked over {CONTRADICTED_DAYS} days later gives another price than a better one, such "
        f"as the vendor's. After {CONTRADICTED_DAYS} days of that, the fresher one counts.",
    ),
    "disputed": (
        "Disagreeing sources",
        "Two sources give one offer different prices for a million tokens. The provider's own page counts "
        "first, then the source checked last. LiteLLM keeps old prices, so its date is that of its last "
        "change. The widest gaps come first.",
    ),
    "stale": (
        "Stale price lists",
        f"Prices in force that were last checked over {STALE_AFTER_DAYS} days ago, oldest first.",
    ),
    "disputed-id": (
        "Disputed ids",
        "A feed and the spelling rules take one id for different models, so its offers stay unlinked. "
        "An alias for that provider settles it.",
    ),
    "unpriced": (
        "Scored models with no price",
        "These are missing from every chart of price against quality.",
    ),
    "unlinked": (
        "Unlinked model names",
        "No model matches these for certain, so no score is joined to their offers. A record for the model, "
        "or an alias on one, links all offers of a name. The most widely sold come first.",
    ),
}


@dataclass(frozen=True)
class Findings:
    id: str
    title: str
    explanation: str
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


def _add_price(site: Outline, name: str, provider: str, keys: str) -> dict[str, str]:
    text = f"provider: {provider}\noffers:\n  - {{{keys}, input: , output: }}\n"
    path = f"data/prices/{provider}/{slugify(name)}.yaml"
    return _create(site, "Add the list price", path, text, "which-record-counts")


def _edit(site: Outline, sheet: PriceList) -> dict[str, str]:
    if sheet.imported:
        return {"fix": "Import again", "fix_url": f"{_MANUAL}#import-a-feed"}
    return {"fix": "Check and edit", "fix_url": site.settings.edit_url(sheet.origin.path)}


def _offer_fix(site: Outline, finding: Finding, offer: Offer) -> dict[str, str]:
    if finding.kind == "disputed-id":
        return {"fix": "Add an alias", "fix_url": f"{_MANUAL}#how-an-id-is-linked"}
    if finding.kind == "unlinked":
        path = f"data/models/MAKER/{slugify(finding.name)}.yaml"
        return _create(site, "Add the model", path, "name: \n", "how-an-id-is-linked")
    if by_hand := [one.sheet for one in (offer, finding.against) if one and not one.sheet.imported]:
        return _edit(site, by_hand[0])
    name = offer.id or offer.model or ""
    keys = f"id: {json.dumps(name)}" + (f", variant: {json.dumps(offer.variant)}" if offer.variant else "")
    return _add_price(site, name, offer.provider, keys)


def _row(site: Outline, finding: Finding) -> Row:
    record = finding.records[0]
    cited = dict.fromkeys(cite(one) for one in (record, finding.against) if one)
    row = {"detail": finding.detail, "source": list(cited)}
    if isinstance(record, Model):
        fix = _add_price(site, record.id.partition("/")[2], record.maker, f"model: {record.id}")
        return row | fix | {"name": record.name, "page": model_page(record.id)}
    provider = site.catalog.organization_name(record.provider)
    if isinstance(record, PriceList):
        named = {"name": provider, "page": provider_page(record.provider), "seller": record.source.label}
        return row | named | _edit(site, record)
    return {
        **row,
        **_offer_fix(site, finding, record),
        "name": finding.name or record.id or record.model,
        "page": record.model and model_page(record.model),
        "seller": None if finding.name else " · ".join(filter(None, (provider, record.variant))),
    }


def add(site: Outline) -> None:
    lists = []
    for kind, words in _KINDS.items():
        found = site.tables[finding_list].by("kind").get(kind, [])
        rows = [_row(site, each["_finding"]) for each in found[:MOST_ROWS]]
        lists.append(Findings(kind, *words, len(found), rows))
    lead = "What needs attention in the price records, each with a link to fix it."
    site.page("data-health/", "health.html", "Data health", lead, lists=lists, columns=_COLUMNS)
