"""What a maker's retirement of a model means for others who sell it."""

from datetime import datetime
from typing import NamedTuple

from paretoboard.analysis.prices.listings import Listing, Retirement, makers_retirement
from paretoboard.analysis.prices.market import Market
from paretoboard.analysis.prices.sellers import direct_sellers


class AtMaker(NamedTuple):
    retirement: Retirement
    binds: bool
    """A gateway cannot outlast the maker. A cloud or a host may."""


def retirement_at_maker(market: Market, listing: Listing, at: datetime) -> AtMaker | None:
    """For another seller's offer of a model with closed weights. A date of the seller's own goes first."""
    model, seller = market.catalog.models.get(listing.offer.model or ""), listing.offer.provider
    if not model or model.open_weights or model.maker == seller:
        return None
    found = makers_retirement(market.by_model[model.id], at)
    return AtMaker(found, seller not in direct_sellers(market.catalog)) if found else None
