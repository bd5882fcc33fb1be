"""One request's price from the names that a person gives, or the reason that there is none."""

from datetime import datetime

from paretoboard.analysis.current import lasting_successor
from paretoboard.analysis.prices.cost import Usage, bill, remarks
from paretoboard.analysis.prices.currency import ADD_RATES
from paretoboard.analysis.prices.listings import Listing, Retirement, disagreements_in, makers_retirement
from paretoboard.analysis.prices.market import Market
from paretoboard.analysis.prices.offers import Quote, fits, in_force
from paretoboard.analysis.prices.payable import own_terms
from paretoboard.catalog import Catalog
from paretoboard.errors import ParetoboardError, did_you_mean
from paretoboard.formats import counted
from paretoboard.records.period import LATEST


def quote(
    market: Market,
    name: str,
    usage: Usage,
    at: datetime,
    *,
    provider: str | None = None,
    variant: str | None = None,
) -> tuple[Quote, list[str]]:
    """The offer and its bill at that very moment, with notes on anything that qualifies them."""
    provider = provider_id(market.catalog, provider.strip().lower()) if provider else None
    found, implied = listings_named(market, name.strip(), provider, at)
    subject = f"{name} at {provider}" if provider else name
    found = sold_by(found, name, provider)
    current = in_force(found, at)
    if not current:
        raise ParetoboardError(f"no price for {subject} on {at:%F at %H:%M} UTC; {_nearest(found, at)}")
    if not provider and not any(one.on_sale_at(at) for one in current):
        raise ParetoboardError(
            f"{name} is {_retired(market, current, at)}; give --provider for the last price listed"
        )
    usable = _usable(current, variant or implied, subject, named_provider=bool(provider))

    def order(listing: Listing) -> tuple[int, bool]:
        """A provider may sell one model under several ids, at different prices."""
        if provider:
            return listing.offer_kind, not listing.has_id(name.strip())
        return listing.preference, False

    best = min(
        (Quote(listing, bill(listing.offer, usage, at)) for listing in usable),
        key=lambda one: (bool(one.listing.barred), order(one.listing), one.bill.total),
    )
    gone = best.listing.barred != "retired" and _gone_at_maker(market, best.offer.model or "", at)
    return best, ([gone] if gone else []) + _notes(market, best, usage, at)


def _gone_at_maker(market: Market, model: str, at: datetime) -> str | None:
    """A note for a model that only others still sell. Feeds often mark its retirement without a date."""
    every, maker = market.by_model.get(model, ()), model.partition("/")[0]
    if (leaving := makers_retirement(every, at)) and leaving.day <= at.date():
        return f"its maker retired it on {leaving.day}{_successor(market, leaving, maker, at)}"
    own = [it for it in every if it.offer.provider == maker and it.start <= at]
    if any(it.barred == "retired" for it in own) and not any(it.on_sale_at(at) for it in own):
        return "its maker has retired it"
    return None


def provider_id(catalog: Catalog, name: str) -> str:
    """A provider may be given by its id, its name or an alias."""
    known = catalog.organizations
    called = (key for key, it in known.items() if name in map(str.lower, (it.name, *it.aliases)))
    return name if name in known else next(called, name)


def with_own_id(listings: list[Listing], name: str) -> list[Listing]:
    return [one for one in listings if one.has_id(name)]


def listings_named(
    market: Market, name: str, provider: str | None, at: datetime
) -> tuple[list[Listing], str | None]:
    """The listings that a name means, and the variant that it implies."""
    catalog = market.catalog
    model, variant = name, None
    here = [one for one in market.payable if one.offer.provider == provider and one.has_id(name)]
    if name in catalog.models:
        # A provider's own id may be spelt as a model's, and yet not be linked to it.
        if here and all(it.offer.provider != provider for it in market.payable_by_model.get(name, ())):
            return here, None
    else:
        own = with_own_id(market.payable, name)
        match = catalog.resolver.resolve(name, provider, at)
        # A source may list a plain id only for a slower or a faster service, which the id does not ask for.
        only_special = match and not match.variant and all(it.is_special_service for it in here)
        if (here and not only_special) or (own and not match):
            return here or own, None
        if not match:
            fix = did_you_mean(name, catalog.models) or "give a provider's own id, or one from /models/"
            raise ParetoboardError(f"no model or offer has the id {name!r}; {fix}")
        model, variant = match.model, match.variant
    found = market.payable_by_model.get(model)
    if not found:
        raise ParetoboardError(f"no price for {model}; add one under data/prices/")
    return found, variant


def sold_by(found: list[Listing], name: str, provider: str | None) -> list[Listing]:
    """Those of one provider, if one is named."""
    if own := [listing for listing in found if provider in (None, listing.offer.provider)]:
        return own
    sellers = sorted({listing.offer.provider for listing in found})
    fix = did_you_mean(provider or "", sellers) or f"it has prices at {', '.join(sellers)}"
    raise ParetoboardError(f"no price for {name} at {provider}; {fix}")


def _retired(market: Market, found: list[Listing], at: datetime) -> str:
    if not (dated := [(one.retirement, one.offer.provider) for one in found if one.retirement]):
        return "retired"
    last, provider = max(dated, key=lambda one: one[0].day)
    return f"retired since {last.day}{_successor(market, last, provider, at)}"


def _successor(market: Market, retirement: Retirement, provider: str, at: datetime) -> str:
    successor = lasting_successor(market, retirement.successor, provider, at)
    return f", and its successor is {successor}" if successor else ""


def _nearest(found: list[Listing], at: datetime) -> str:
    ended = [listing.end for listing in found if listing.end <= at]
    coming = min((listing.start for listing in found if listing.start > at), default=LATEST)
    said = [f"the last one ended on {max(ended):%F}"] if ended else []
    return " and ".join(said if coming == LATEST else [*said, f"the next one starts on {coming:%F}"])


def _usable(current: list[Listing], variant: str | None, subject: str, named_provider: bool) -> list[Listing]:
    in_usd = [listing for listing in current if listing.offer.currency == "USD"]
    if not in_usd:
        raise ParetoboardError(
            f"{subject} is priced only in {current[0].offer.currency}, with no rate to USD; {ADD_RATES}"
        )
    if variant:
        usable = [one for one in in_usd if (one.offer.variant or "").lower() == variant.lower()]
    else:
        immediate = [one for one in in_usd if not one.batch]
        usable = (immediate or in_usd) if named_provider else [one for one in immediate if not one.barred]
    if not usable:
        sold = {" ".join(filter(None, [one.offer.provider, one.offer.variant])) for one in in_usd}
        if not (variant or named_provider) and any(one.barred == "not approved" for one in in_usd):
            subject += " at an approved provider"
        raise ParetoboardError(
            f"no {variant or 'standard'} offer for {subject}; "
            f"choose with --provider and --variant from: {', '.join(sorted(sold))}"
        )
    return usable


def _notes(market: Market, best: Quote, usage: Usage, at: datetime) -> list[str]:
    listing, offer = best.listing, best.offer
    notes = [*own_terms(listing), *remarks(best.bill)]
    if not fits(listing, usage):
        notes.append(f"one request of this size would not fit the context of {listing.context:,} tokens")
    if listing.barred == "retired":
        notes.insert(0, f"this offer is {_retired(market, [listing], at)}")
    elif listing.barred:
        notes.append(f"the site does not rank this offer ({listing.barred})")
    if (leaving := listing.retirement) and leaving.day > at.date():
        notes.append(f"this offer retires on {leaving.day}{_successor(market, leaving, offer.provider, at)}")
    if listing.median_of:
        sellers = counted(listing.median_of, "seller")
        notes.append(f"no maker, cloud or host sells it, and this is the median price of {sellers}")
    if listing.build:
        notes.append(f"this provider was seen to serve a 4-bit build ({listing.build.origin})")
    notes += filter(
        None, (listing.doubt, listing.caution and f"this offer wins nothing by default: {listing.caution}")
    )
    if offer.promotion:
        notes.append("the price is a promotion")
    if offer.inferred:
        notes.append("the start of this price is inferred from the model's release")
    notes += [
        f"{other.overruled.origin} gives another price for {' and '.join(other.keys)}"
        for other in disagreements_in([listing._replace(offer=listing.recorded)])
        if other.overruled.holds_at(at)
    ]
    return [*notes, offer.note] if offer.note else notes
