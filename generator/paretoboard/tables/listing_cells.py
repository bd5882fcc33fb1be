"""One offer as a row for readers: its rates, its terms, its sources and how old they are."""

from datetime import datetime
from typing import Any

from paretoboard.analysis.current import lasting_successor
from paretoboard.analysis.prices.listings import Listing
from paretoboard.analysis.prices.payable import records_behind
from paretoboard.analysis.prices.precedence import agreeing, disputed_keys
from paretoboard.formats import show
from paretoboard.records.model import Model
from paretoboard.records.price import WEEKDAYS, Offer, Peak, Rates
from paretoboard.tables.sources import staleness
from paretoboard.tables.table import Column, cite
from paretoboard.tables.tables import Tables
from paretoboard.tables.terms import terms_of

RATE_COLUMNS = (
    Column("input", "Input", "usd", 4),
    Column("output", "Output", "usd", 4),
    Column("cache_read", "Cache read", "usd", 4),
    Column("cache_write", "Cache write", "usd", 4),
)
CHECKED = Column("checked", "Checked", "date", note="age", cite="source")
FEATURES = {"tool_calls": "tools", "structured_output": "JSON", "image_input": "images"}


def provider_page(provider: str) -> str:
    return f"providers/{provider}/"


def money(offer: Offer, amount: object, digits: int = 4) -> str:
    return show(amount, "usd" if offer.currency == "USD" else offer.currency, digits)


def disputed_rates(offer: Offer, keys: list[str]) -> str:
    """With enough digits to tell them apart."""

    def said(key: str) -> list[str]:
        if key != "tiers":
            return [f"{key.replace('_', ' ')} {money(offer, getattr(offer, key), 6)}"]
        return [
            f"{money(offer, tier.input, 6)} and {money(offer, tier.output, 6)} above {tier.above:,} tokens"
            for tier in offer.tiers
        ]

    return ", ".join(words for key in keys for words in said(key))


def features_of(stated: dict[str, Any]) -> str | None:
    """Those that it is known to have."""
    return ", ".join(word for key, word in FEATURES.items() if stated[key]) or None


def model_features(model: Model) -> dict[str, Any]:
    """Under the keys that a listing has."""
    reads = model.input_modalities
    stated = {"tool_calls": model.tool_calls, "structured_output": model.structured_output}
    return stated | {"image_input": None if reads is None else "image" in reads}


def price_terms(listing: Listing) -> list[str]:
    """`terms_of`, without the one that is about the date."""
    return [term for term in (terms_of(listing) or "").split(", ") if term not in ("", "start inferred")]


def told_apart(listing: Listing, name: str | None) -> str | None:
    """On a phone the column of terms is off the screen, so what tells offers apart stands under the name."""
    return " · ".join(filter(None, (", ".join(price_terms(listing)), name))) or None


def other_terms(listing: Listing, terms: str) -> str:
    """A row's terms, without the first few, which `told_apart` gives."""
    return terms.removeprefix(", ".join(price_terms(listing))).removeprefix("; ")


def _hours(peak: Peak) -> str:
    days = "weekdays" if tuple(peak.weekdays) == WEEKDAYS[:5] else ", ".join(peak.weekdays).title()
    return f"{', '.join(peak.hours)} UTC" + (f" on {days}" if days else "")


def successor_name(tables: Tables, listing: Listing) -> str | None:
    """What to move to when this offer retires."""
    named = listing.retirement.successor if listing.retirement else None
    successor = lasting_successor(tables.market, named, listing.offer.provider, tables.now)
    return successor and tables.catalog.models[successor].name


def _terms(tables: Tables, listing: Listing) -> str:
    offer, leaving, successor = listing.offer, listing.retirement, successor_name(tables, listing)

    def pair(rates: Rates) -> str:
        return f"{money(offer, rates.input)} in, {money(offer, rates.output)} out"

    terms = [
        ", ".join(price_terms(listing)),
        listing.doubt,
        leaving and f"retirement {leaving.day}",
        successor and f"successor {successor}",
        offer.cache_write_1h and f"one-hour cache write {money(offer, offer.cache_write_1h)}",
        *(f"above {tier.above:,} tokens: {pair(tier)}" for tier in offer.tiers),
        *(f"peak {_hours(peak)}: {pair(peak)}" for peak in offer.peak),
        offer.reasoning not in (None, offer.output) and f"reasoning {money(offer, offer.reasoning)}",
        offer.per_request and f"{money(offer, offer.per_request)} a request",
    ]
    return "; ".join(str(term) for term in terms if term)


def rate_cells(tables: Tables, listing: Listing) -> dict[str, Any]:
    """A rate that is not in dollars is text."""
    offer = listing.offer
    amounts = {it.key: amount for it in RATE_COLUMNS if (amount := getattr(offer, it.key)) is not None}
    return {
        "provider": tables.catalog.organization_name(offer.provider),
        "id": offer.id,
        "terms": _terms(tables, listing),
        **{key: float(it) if offer.currency == "USD" else money(offer, it) for key, it in amounts.items()},
    }


def source_cells_at(listing: Listing, now: datetime) -> dict[str, Any]:
    """Every record of the offer now. One that agrees vouches for it, and one that does not is quoted."""
    others = [(one, disputed_keys(listing.recorded, one)) for one in listing.also if one.holds_at(now)]
    checked = max(one.source.checked for one in agreeing(listing.recorded, (one for one, _ in others)))
    quoted = (f"{one.source.label} gives {disputed_rates(one, keys)}." for one, keys in others if keys)
    return {
        "checked": checked,
        "age": staleness(checked, now.date()),
        "source": [cite(record) for record in (*records_behind(listing), *(one for one, _ in others))],
        "note": " ".join(dict.fromkeys(quoted)) or None,
    }


def current_cells(tables: Tables, listing: Listing) -> dict[str, Any]:
    """For an offer in force. Its sources include the model's, where that speaks for the offer's features."""
    catalog, now = tables.catalog, tables.now
    row = rate_cells(tables, listing) | source_cells_at(listing, now)
    row["terms"] = "; ".join(filter(None, (row["terms"], row["note"] and "sources disagree")))
    stated = {key: getattr(listing, key) for key in (*FEATURES, "context", "max_output")}
    if model := catalog.models.get(listing.offer.model or ""):
        offers = [listing.offer, *(one for one in listing.also if one.holds_at(now))]
        for key in ("tool_calls", "structured_output", "input_modalities", "context", "max_output"):
            if getattr(model, key) is not None and all(getattr(one, key) is None for one in offers):
                row["source"] = list(dict.fromkeys([*row["source"], cite(model.record_of(key))]))
    return row | stated | {"features": features_of(stated)}
