"""The offers on each model's page, and the calls that give reports a price."""

from datetime import date, datetime
from functools import partial

from paretoboard.analysis.prices.cost import Usage
from paretoboard.analysis.prices.listings import Listing
from paretoboard.analysis.prices.offers import model_prices
from paretoboard.analysis.prices.price_periods import price_periods
from paretoboard.analysis.prices.sellers import with_preferences
from paretoboard.charts.price_history import history_chart, history_id
from paretoboard.formats import iso
from paretoboard.records.fields import parse_moment
from paretoboard.records.price import RATE_KEYS
from paretoboard.site.articles import look_up
from paretoboard.site.cited_number import CitedNumber
from paretoboard.site.outline import Outline
from paretoboard.tables.model_offers import CURRENT_COLUMNS, PERIOD_COLUMNS, RETIREMENT_COLUMNS, model_offers
from paretoboard.tables.models import model_page
from paretoboard.tables.price_history import price_history
from paretoboard.tables.table import cite

MOST_PAST = 20
"""How many earlier prices a model's page holds. The API table has them all."""


def _add_calls(site: Outline) -> None:
    catalog = site.catalog

    def listing(model: str, at: str | date | None, provider: str | None) -> Listing:
        name = look_up(catalog.models, model, "model").name
        moment: datetime = parse_moment(at) if at else site.now
        sold = [
            it for it in site.tables.market.by_model.get(model, []) if provider in (None, it.offer.provider)
        ]
        ranked = with_preferences(sold, catalog, site.tables.market.builds)
        if not (quote := model_prices(ranked, Usage(1, 1), moment).get(model)):
            where = f" at {provider}" if provider else ""
            raise ValueError(f"{name} has no price{where} on {iso(moment)}; add it under data/prices/")
        return quote.listing

    def price(
        model: str, rate: str = "output", at: str | None = None, provider: str | None = None
    ) -> CitedNumber:
        offer = listing(model, at, provider).offer
        if rate not in RATE_KEYS or (value := getattr(offer, rate)) is None:
            raise ValueError(f"the offer at {offer.origin} has no {rate} price; add it, or ask for another")
        said = f"a million {rate.replace('_', '-')} tokens at {catalog.organization_name(offer.provider)}"
        said += f" on {at or site.today}{', a promotion' if offer.promotion else ''}"
        return CitedNumber(float(value), "usd", (cite(offer),), said, 4)

    def price_days(*models: str, at: str, provider: str | None = None) -> CitedNumber:
        found = [listing(model, at, provider) for model in models]
        span = min(site.now, *(one.end for one in found)) - max(one.start for one in found)
        return CitedNumber(
            max(0, span.days), "integer", tuple(cite(one.offer) for one in found), "whole days"
        )

    site.calls |= {"price": price, "price_days": price_days}


def add(site: Outline) -> None:
    catalog = site.catalog
    for model in catalog.offers_by_model:
        if not site.wants(model_page(model), history_id(model)):
            continue
        periods = price_periods(site.tables.market.by_model.get(model, []))
        history = price_history(site.tables, model, periods)
        site.part(
            model_page(model),
            10,
            "prices/offers.html",
            offers_of=partial(model_offers, site.tables, model, periods),
            current_columns=CURRENT_COLUMNS,
            period_columns=PERIOD_COLUMNS,
            retirement_columns=RETIREMENT_COLUMNS,
            most_past=MOST_PAST,
            caveats={
                (offer.provider, offer.source.label): offer.source.note
                for offer in catalog.offers_by_model[model]
                if offer.source.note
            },
            history=history and site.chart(history_chart(model, history)),
            moved=history and history.moved,
        )
    _add_calls(site)
