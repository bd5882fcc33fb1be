"""Which models are current. Every page and command that says so asks here."""

from datetime import date, datetime, timedelta

from paretoboard.analysis.prices.listings import NOTICE, Retirement, makers_retirement
from paretoboard.analysis.prices.market import Market
from paretoboard.analysis.prices.sellers import direct_sellers
from paretoboard.records.fields import midnight
from paretoboard.records.model import Model

_A_YEAR = timedelta(days=365)


def status_on(model: Model, day: date) -> str | None:
    """A status that is only announced does not hold yet, but a model that retires soon is deprecated."""
    if model.status_since and model.status_since > day:
        return "deprecated" if model.status == "retired" and model.status_since - NOTICE <= day else None
    return model.status


def _withdrawn(model: Model, market: Market, day: date) -> bool:
    """Open weights live on at hosts when their maker stops serving them."""
    if model.successor or status_on(model, day) in ("deprecated", "retired"):
        return True
    leaving = makers_retirement(market.by_model.get(model.id, ()), midnight(day))
    return bool(leaving and leaving.is_near(day) and not model.open_weights)


def current_models(market: Market, day: date) -> set[str]:
    """Those that are not being withdrawn or replaced, and came out at most a year before the newest did.

    Counting from the newest leaves current models in records that were left alone for a year.
    """
    models = market.catalog.models.values()
    newest = max((it.released for it in models if it.released and it.released <= day), default=day)
    recent = (it for it in models if not it.released or it.released >= newest - _A_YEAR)
    return {it.id for it in recent if not _withdrawn(it, market, day)}


def _is_dead_end(market: Market, model: Model, provider: str, at: datetime) -> bool:
    """Whether its maker has retired it or soon will, and no cloud or host that the buyer can use keeps it."""
    listings, day = market.by_model.get(model.id, ()), at.date()
    leaving = makers_retirement(listings, at)
    if status_on(model, day) != "retired" and not (leaving and leaving.is_near(day)):
        return False
    keeping = {it.offer.provider for it in listings if it.on_sale_at(at) and not it.retires_soon(day)}
    hosts = (keeping & direct_sellers(market.catalog)) - {model.maker}
    return not (hosts if model.open_weights else provider in hosts)


def named_successor(model: Model, leaving: Retirement | None) -> str | None:
    """The model's own, or else the one that its maker names on retiring it."""
    return model.successor or (leaving.successor if leaving else None)


def lasting_successor(market: Market, named: str | None, provider: str, at: datetime) -> str | None:
    """What a provider's customer can move to: the named successor, or if that is going too, the next one."""
    passed: set[str] = set()
    while named and named not in passed:
        model = market.catalog.models[named]
        if not _is_dead_end(market, model, provider, at):
            return named
        passed.add(named)
        named = named_successor(model, makers_retirement(market.by_model.get(named, ()), at))
    return None
