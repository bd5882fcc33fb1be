"""The traffic, date and choice of offer that every price view shares. `traffic.js` is the twin."""

from dataclasses import asdict, fields, replace
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any

from paretoboard.analysis.cost import DEFAULT_PRESET, PRESETS, Traffic
from paretoboard.analysis.listings import Listing, listings
from paretoboard.analysis.offers import Quote, model_prices
from paretoboard.analysis.packing import Packed, contenders, pack
from paretoboard.catalog import Catalog
from paretoboard.charts.controls import Control, Option, State, options
from paretoboard.charts.view import cite
from paretoboard.formats import counted, show
from paretoboard.records.fields import midnight

CHOICES = {"maker": "Maker's price", "cheapest": "Cheapest anywhere"}
_RULES = {
    "maker": "at the maker or else the cheapest standard provider",
    "cheapest": "at each model's cheapest provider",
    "all": "at every provider",
}


def traffic_controls(today: date, upfront: tuple[str, ...]) -> list[Control]:
    """`upfront` names those to show at once. The rest stand under "More options"."""
    start = PRESETS[DEFAULT_PRESET]
    presets = [Option(name, name.replace("-", " ").capitalize(), asdict(it)) for name, it in PRESETS.items()]
    controls = [
        Control("select", "traffic", "Traffic", DEFAULT_PRESET, presets),
        Control("number", "input", "Input tokens", start.input, high=1e8, step=1),
        Control("number", "output", "Output tokens", start.output, high=1e8, step=1),
        Control("number", "cache_hit", "Cache hits, %", start.cache_hit, high=100),
        Control("number", "requests", "Requests a month", start.requests, low=1, step=1),
        Control("date", "as_of", "Prices as of", today.isoformat()),
        Control("select", "price", "Offer", "maker", options(CHOICES)),
        Control("number", "cache_write", "Cache writes, %", start.cache_write, high=100),
        Control("number", "reasoning", "Reasoning tokens", start.reasoning, high=1e8, step=1),
        Control("toggle", "batch", "Answers can wait (batch prices)", start.batch),
    ]
    return [replace(it, more=it.name not in upfront) for it in controls]


def traffic_of(state: State) -> Traffic:
    given: dict[str, Any] = {field.name: state[field.name] for field in fields(Traffic)}
    exact: dict[str, Any] = {key: Decimal(str(given[key])) for key in ("cache_hit", "cache_write")}
    whole: dict[str, Any] = {key: int(given[key]) for key in ("input", "output", "reasoning", "requests")}
    return Traffic(**given | exact | whole)


def moment_of(state: State) -> datetime:
    return midnight(date.fromisoformat(state["as_of"]))


@lru_cache(maxsize=1)
def scored_listings(catalog: Catalog) -> list[Listing]:
    """Those that can be the price of a model with a score."""
    return contenders(one for one in listings(catalog) if one.offer.model in catalog.scores_by_model)


@lru_cache(maxsize=1)
def scored_offers(catalog: Catalog) -> Packed:
    """The shared data set `scored-offers`."""
    return pack(catalog, scored_listings(catalog))


def prices_for(found: list[Listing], state: State) -> dict[str, Quote]:
    """Each model's offer and bill under the controls."""
    return model_prices(found, traffic_of(state).usage, moment_of(state), state["price"])


def quote_cells(catalog: Catalog, quote: Quote, state: State) -> dict[str, Any]:
    """`terms` is whatever sets the bill apart from tokens times a plain list price."""
    offer, bill = quote.offer, quote.bill
    terms = (
        offer.variant,
        quote.listing.barred != offer.variant and quote.listing.barred,
        offer.promotion and "promotion",
        offer.inferred and "start inferred",
        bill.tier and "long-context rate",
        bill.peak_share and f"{show(bill.peak_share * 100, 'integer')}% at peak rates",
        *(f"no {key.replace('_', '-')} price: billed as input" for key in bill.fallbacks),
    )
    return {
        "provider": catalog.organization_name(offer.provider),
        "terms": ", ".join(str(term) for term in terms if term),
        "bill": float(bill.total * int(state["requests"])),
        "price_source": cite(offer),
    }


def traffic_words(state: State) -> str:
    """The conditions of a monthly bill, as two sentences."""
    written = min(state["cache_write"], 100 - state["cache_hit"])
    extras = (
        state["reasoning"] and f"plus {show(state['reasoning'], 'integer')} of reasoning",
        state["cache_hit"] and f"{show(state['cache_hit'])}% of input read from the cache",
        written and f"{show(written)}% {'' if state['cache_hit'] else 'of input '}written to the cache",
        state["batch"] and "batch prices allowed",
    )
    tokens = f"{show(state['input'], 'integer')} input and {show(state['output'], 'integer')} output tokens"
    each = ", ".join(filter(None, (tokens, *extras)))
    return (
        f"{counted(int(state['requests']), 'request')} a month, each of {each}. "
        f"Prices on {state['as_of']}, {_RULES[state['price']]}."
    )


def price_notes(state: State, today: str, too_short: int) -> list[str]:
    """What the date and the length of the request leave out."""
    notes = []
    if too_short:
        notes.append(f"Left out: {counted(too_short, 'model')} whose context is too short for this request.")
    if state["as_of"] < today:
        notes.append("Only prices with known dates reach into the past. Scores are those known today.")
    if state["as_of"] > today:
        notes.append(f"After {today}, prices change only where that has been announced.")
    return notes
