"""What is about to happen to a model that a team buys."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from paretoboard.analysis.prices.cost import PRESETS, Usage, bill
from paretoboard.analysis.prices.listings import VARIANT, Listing
from paretoboard.analysis.prices.market import Market
from paretoboard.analysis.prices.offers import in_force
from paretoboard.analysis.prices.quoting import listings_named, provider_id, sold_by, with_own_id
from paretoboard.analysis.prices.retirements import retirement_at_maker
from paretoboard.analysis.prices.sellers import direct_sellers
from paretoboard.errors import ParetoboardError, did_you_mean
from paretoboard.records.fields import midnight
from paretoboard.records.model import Facts, Model
from paretoboard.records.period import LATEST
from paretoboard.records.price import Offer

_VERSION = re.compile(r"\d+|default|latest")
"""What Vertex AI writes after an `@` in its own ids."""


@dataclass(frozen=True)
class Change:
    kind: Literal["retirement", "maker's retirement", "withdrawal", "end", "rise", "move"]
    """A source lists a `withdrawal` with no date. At an `end` the last price stops, and none says why.
    After a `move` the id serves another model."""
    day: date
    record: Offer | Model | Facts
    """The one that says so. For a rise or a move, it is the new price."""
    successor: str | None = None
    advisory: bool = False
    """Whether it may not touch this offer."""

    def is_due(self, last_day: date) -> bool:
        return self.day <= last_day and not self.advisory


@dataclass(frozen=True)
class Outlook:
    listing: Listing
    """The offer on sale, or else the last that was."""
    changes: list[Change]
    """Its first rise in price, its first move and its end, however far off they are."""
    assumed: bool
    """Whether nothing in the name told the provider, though others sell the model too."""


def _split(market: Market, given: str) -> tuple[str, str | None]:
    """The name and the provider. An id may have an `@` of its own."""
    name, _, tail = given.strip().rpartition("@")
    provider, known = provider_id(market.catalog, tail.lower()), market.catalog.providers
    if name and provider in known:
        return name, provider
    if not name or "/" in tail or _VERSION.fullmatch(tail) or with_own_id(market.payable, given.strip()):
        return given.strip(), None
    fix = did_you_mean(tail, known) or "take one from /providers/, or leave it out"
    raise ParetoboardError(f"no provider is called {tail!r}; {fix}")


def _on_sale(listings: list[Listing], at: datetime) -> list[Listing]:
    return [it for it in listings if it.on_sale_at(at)]


def _is_makers(listing: Listing) -> bool:
    return (listing.offer.model or "").startswith(f"{listing.offer.provider}/")


def _bill(listing: Listing) -> Decimal:
    return bill(listing.offer, PRESETS["chat"].usage).total


def _sellers(market: Market, name: str, at: datetime) -> list[str]:
    """Whose offers a name alone stands for. A provider's own id tells, as does `azure/gpt-5`."""
    found, _ = listings_named(market, name, None, at)
    own_id = [] if name in market.catalog.models else with_own_id(found, name)
    if makers := next(filter(_is_makers, own_id), None):
        return [makers.offer.provider]
    direct = direct_sellers(market.catalog)
    if known := [it for it in own_id if it.offer.provider in direct]:
        return sorted({it.offer.provider for it in in_force(known, at) or known})
    prefix = market.catalog.resolver.organization(name.partition("/")[0]) if "/" in name else None
    prefixed = (it for it in found if it.offer.provider == prefix)
    chosen = next(prefixed, None) or next(filter(_is_makers, found), None)
    # As `cost` would choose.
    chosen = chosen or min(
        own_id or found,
        key=lambda it: (not it.on_sale_at(at), bool(it.barred), it.batch, it.preference, _bill(it)),
    )
    return [chosen.offer.provider]


def _usual(own: list[Listing], variant: str | None) -> list[Listing]:
    """A batch price or a premium tier that lingers in a feed must not hide the end of the standard offer."""
    if named := [it for it in own if variant and (it.offer.variant or "").lower() == variant.lower()]:
        return named
    immediate = [it for it in own if not it.batch]
    return [it for it in immediate if it.offer_kind != VARIANT or it.build] or immediate or own


def _price(own: list[Listing], at: datetime) -> Listing | None:
    return min(_on_sale(own, at), key=lambda it: (bool(it.barred), it.offer_kind, _bill(it)), default=None)


def _is_dearer(old: Listing, new: Listing) -> bool:
    """For any usual traffic, or for a request in either's long-context tiers."""
    # A day's exchange rate is no change of price.
    if old.recorded is new.recorded and old.converted:
        before, after = (it.contract.contract.discount_percent if it.contract else 0 for it in (old, new))
        return after < before
    long = (Usage(tier.above + 1, 1_000) for it in (old, new) for tier in it.offer.tiers)
    usages = (*(preset.usage for preset in PRESETS.values()), *long)
    return any(bill(new.offer, it).rounded > bill(old.offer, it).rounded for it in usages)


def _rise(own: list[Listing], at: datetime, turns: list[datetime]) -> Iterator[Change]:
    now = _price(own, at)
    for moment in turns:
        if now and (then := _price(own, moment)) and _is_dearer(now, then):
            yield Change("rise", moment.date(), then.offer)
            return


def _move(own: list[Listing], now: Listing, turns: list[datetime]) -> Iterator[Change]:
    for moment in turns:
        models = {it.offer.model for it in _on_sale(own, moment)}
        if (then := _price(own, moment)) and then.offer.model and now.offer.model not in {None, *models}:
            yield Change("move", moment.date(), then.offer, then.offer.model)
            return


def _ending(market: Market, own: list[Listing], at: datetime, turns: list[datetime]) -> Iterator[Change]:
    """When the last of these offers retires, and whether sources show none on sale before that."""
    leaving = max((it.retirement for it in own if it.retirement), key=lambda it: it.day, default=None)
    dated = LATEST
    if leaving and not _on_sale(own, max(at, midnight(leaving.day))):
        dated = midnight(leaving.day)
        yield Change("retirement", leaving.day, leaving.record, leaving.successor)
    gone = next((moment for moment in (at, *turns) if not _on_sale(own, moment)), LATEST)
    if gone >= dated:
        return
    begun = [it for it in own if it.start <= gone]
    last = max(begun, key=lambda it: it.end)
    if not last.holds_at(gone):
        yield Change("end", last.end.date(), last.offer)
        return
    day = max((it.end for it in begun if it.barred != "retired"), default=min(it.start for it in begun))
    marked = next((it for it in (last.offer, *last.also) if it.retired), None)
    yield Change(
        "withdrawal", day.date(), marked or market.catalog.models[last.offer.model or ""].record_of("status")
    )


def _outlook(market: Market, name: str, seller: str, at: datetime) -> tuple[Listing, list[Change]]:
    found, variant = listings_named(market, name, seller, at)
    own = _usual(sold_by(found, name, seller), variant)
    # A seller's id may be spelt as the model's. Its other ids for that model must not hide this one's end.
    if _on_sale(with_own_id(own, name), at):
        own = [it for it in own if not it.offer.id or it.has_id(name)]
    if not (begun := [it for it in own if it.start <= at]):
        raise ParetoboardError(f"no price at {seller} is on record before {min(it.start for it in own):%F}")
    listing = _price(own, at) or max(begun, key=lambda it: it.end)
    turns = sorted({moment for it in own for moment in (it.start, it.end) if at < moment < LATEST})
    changes = [*_rise(own, at, turns), *_move(own, listing, turns), *_ending(market, own, at, turns)]
    dated = any(it.kind == "retirement" for it in changes)
    if not dated and (at_maker := retirement_at_maker(market, listing, at)):
        leaving, binds = at_maker
        changes.append(
            Change("maker's retirement", leaving.day, leaving.record, leaving.successor, not binds)
        )
    return listing, sorted(changes, key=lambda it: it.day)


def outlooks(market: Market, given: str, at: datetime) -> Iterator[Outlook]:
    """One for each seller that `MODEL[@PROVIDER]` may mean. Raises if the records cannot vouch for it."""
    name, provider = _split(market, given)
    for seller in [provider] if provider else _sellers(market, name, at):
        listing, changes = _outlook(market, name, seller, at)
        selling = _on_sale(market.payable_by_model.get(listing.offer.model or "", []), at)
        told = provider or (name not in market.catalog.models and listing.has_id(name))
        yield Outlook(listing, changes, not told and any(it.offer.provider != seller for it in selling))
