"""The path that all price feeds share: check the feed, link its ids, and extend the history on record."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from paretoboard.analysis.prices.market import Market
from paretoboard.catalog import grouped
from paretoboard.errors import BadDataError, ParetoboardError
from paretoboard.importers.batch import Batch, TouchedOffers, first_few, refuse_older
from paretoboard.importers.prices import history, soundness
from paretoboard.importers.prices.new_models import record_new_models
from paretoboard.loading.documents import validated
from paretoboard.matching.spelling import join_variants, variant_of
from paretoboard.records.fields import is_slug, midnight, slugify
from paretoboard.records.model import Features
from paretoboard.records.period import EARLIEST
from paretoboard.records.price import Offer, PriceList
from paretoboard.records.source import Source

_STORAGE_FEE = "The feed's price for a cache write is a storage fee on top of input, and is left out."
_Key = tuple[str | None, str | None]
"""An offer's id and variant."""


@dataclass(frozen=True)
class FeedListing:
    """What a feed says of one id, in one variant, at one provider."""

    provider: str
    id: str
    periods: list[dict[str, Any]]
    """The keys of an offer for each period, earliest first. Only the first may lack `from`.
    There are none if the feed lists the id without a price."""
    variant: str | None = None
    """A variant that the id does not spell out."""


def recorded_lists(batch: Batch, name: str) -> dict[str, PriceList]:
    """What earlier imports of a feed wrote, by provider."""
    own = batch.all_previous(PriceList, f"data/prices/{name}").values()
    return {prices.provider: prices for prices in own if prices.id == f"{name}/{prices.provider}"}


def _key(offer: Offer) -> _Key:
    return offer.id, offer.variant


def provider_id(batch: Batch, name: str) -> str:
    return batch.catalog.resolver.organization(name) or (name if is_slug(name) else slugify(name))


def _without_storage_fee(period: dict[str, Any]) -> dict[str, Any]:
    """Read as the whole price of a write, such a fee would make cached prompts look nearly free."""
    if period.get("cache_write", period["input"]) >= period["input"]:
        return period
    tiers = [tier | {"cache_write": None} for tier in period["tiers"]]
    return period | {"cache_write": None, "tiers": tiers, "note": _STORAGE_FEE}


def _series(batch: Batch, provider: str, listing: FeedListing, today: datetime) -> list[Offer]:
    """A listing's periods as offers, cut wherever its id passes to another model."""
    resolver = batch.catalog.resolver
    match = resolver.resolve(listing.id, provider)
    variant = join_variants(listing.variant, match.variant if match else variant_of(listing.id))
    named = {"id": listing.id, "variant": variant}
    periods = listing.periods
    if provider == "openrouter" and listing.id.lstrip("~").startswith("google/"):
        periods = [_without_storage_fee(period) for period in periods]
    series = history.joined(validated(Offer, period | named, listing.id, 1) for period in periods)
    # Cutting a price that has no start would date it.
    undated = [offer for offer in series if not offer.since]
    return undated + history.split(series[len(undated) :], _moves(batch, provider, series, today))


def _moves(batch: Batch, provider: str, series: list[Offer], today: datetime) -> list[datetime]:
    """When the offer's id leaves a model or passes to one.

    A copy does not know the price of a model that gets the id later, unless it dates a price from then on.
    """
    resolver, raw_id = batch.catalog.resolver, series[0].id or ""
    known_to = max([today, *(moment for one in series for moment in (one.since, one.until) if moment)])
    aliases = [move.alias for move in resolver.moves(raw_id, provider) if move.alias]
    moments = {moment for alias in aliases for moment in (alias.since, alias.until) if moment}
    return sorted(at for at in moments if at <= known_to or not resolver.resolve(raw_id, provider, at))


def _read(
    batch: Batch, listings: Iterable[FeedListing], today: datetime
) -> dict[str, dict[_Key, list[Offer]]]:
    """Each provider's series. A faulty listing is reported."""
    found: dict[str, dict[_Key, list[Offer]]] = {}
    for listing in listings:
        provider = provider_id(batch, listing.provider)
        place = f"{provider}/{listing.id}"
        own = found.setdefault(provider, {})
        if not listing.periods:
            continue
        try:
            series = _series(batch, provider, listing, today)
        except BadDataError as error:
            fault = error.problems[0]
            batch.skipped.append(f"{place!r}: {fault.field}: {fault.message}")
            batch.unreadable.add((provider, listing.id))
            continue
        if own.setdefault(_key(series[0]), series) != series:
            batch.passed_over["listed again with other figures; the first is kept"].append(place)
    return found


def _release(batch: Batch, provider: str, first: Offer) -> datetime | None:
    """The release of the model whose standard offer this is, if the provider is its maker."""
    match = batch.catalog.resolver.resolve(first.id or "", provider, EARLIEST)
    model = match and batch.catalog.models[match.model]
    if model and model.maker == provider and model.released and not first.variant:
        return midnight(model.released)
    return None


def _linked(batch: Batch, provider: str, series: list[Offer], today: datetime) -> list[Offer]:
    """The periods with their aliases' notes. They name no model, so that a new record links them at once."""
    raw_id = series[0].id or ""
    offers, moves = [], _moves(batch, provider, series, today)
    alias_notes = [
        move.match.note for move in batch.catalog.resolver.moves(raw_id, provider) if move.match.note
    ]
    for offer in history.split(series, moves):
        match = batch.catalog.resolver.resolve(raw_id, provider, offer.since)
        if match is None and offer.end > today:
            batch.unlinked.add(raw_id)
        note = offer.note or ""
        # A period that is cut only now still has the note of the alias under which it began.
        for stale in alias_notes:
            note = note.replace(stale, "").strip()
        if match and match.note and match.note not in note:
            note = f"{note} {match.note}".strip()
        changes: dict[str, Any] = {"note": note or None}
        if offer.until in moves:
            # What the feed says of an id today is no evidence for the time before it moved.
            changes["listed_as"] = None
        if offer.end <= today:
            changes |= dict.fromkeys(Features.model_fields)
        offers.append(offer.model_copy(update=changes))
    return offers


def _count(tally: TouchedOffers, name: str, before: list[Offer], after: list[Offer], since: datetime) -> None:
    """`since` is the previous import, so that a change that was announced then is not news now."""
    was, now = (
        [
            (max(offer.start, since), history.price(offer))
            for offer in history.joined(series)
            if offer.end > since
        ]
        for series in (before, after)
    )
    was_open, is_open = (bool(series) and series[-1].until is None for series in (before, after))
    if after and (not before or (is_open and not was_open)):
        tally.added.append(name)
    elif was_open and not is_open:
        tally.closed.append(name)
    elif was != now:
        tally.changed.append(name)


def _offers(
    batch: Batch, provider: str, before: PriceList | None, listed: Mapping[_Key, list[Offer]], today: datetime
) -> list[Offer]:
    recorded = grouped(before.offers if before else [], _key)
    since = midnight(before.source.checked) if before else today
    offers = []
    for key in sorted({*recorded, *listed}, key=lambda key: ((key[0] or "").lower(), key[0], key[1] or "")):
        series, raw_id = listed.get(key, []), key[0] or ""
        if not series and batch.is_unreadable(provider, raw_id):
            offers += recorded[key]
            continue
        if key in recorded:
            series = history.updated(recorded[key], series, today)
        else:
            series = history.dated(series, today, _release(batch, provider, series[0]))
        name = f"{provider}/{raw_id}" + (f" ({key[1]})" if key[1] else "")
        _count(batch.offers, name, recorded.get(key, []), series, since)
        offers += _linked(batch, provider, series, today) if series else []
    return offers


def _on_sale(offers: Iterable[tuple[str, Offer]], today: datetime) -> soundness.Latest:
    """From each provider's periods, earliest first."""
    last = {(provider, offer.id or "", offer.variant or ""): offer for provider, offer in offers}
    return {key: offer for key, offer in last.items() if offer.end > today and not offer.retired}


def _refuse_unsound(
    batch: Batch,
    name: str,
    recorded: Mapping[str, PriceList],
    listed: Mapping[str, dict[_Key, list[Offer]]],
    today: datetime,
) -> None:
    """Refuse an unsound copy. In a sound one, take each listing that is a slip out of `listed`."""
    # A provider whose id has become another's alias is not lost.
    kept = {provider: own for provider, own in recorded.items() if provider_id(batch, provider) == provider}
    old = _on_sale(((provider, one) for provider, own in kept.items() for one in own.offers), today)
    every = [(provider, series) for provider, own in listed.items() for series in own.values()]
    new = _on_sale(((provider, series[-1]) for provider, series in every), today)
    unread = {key: one for key, one in old.items() if key not in new and batch.is_unreadable(*key[:2])}
    soundness.refuse_other_units(batch, name, old, new)
    soundness.refuse_losses(batch, name, old, new, unread, named=listed.keys())
    for provider, series in every:
        raw_id, variant = series[0].id or "", series[0].variant or ""
        if reason := soundness.unit_slip(batch, (provider, raw_id, variant), series, old, new):
            batch.passed_over[reason].append(f"{provider}/{raw_id}")
            batch.unreadable.add((provider, raw_id))
            del listed[provider][_key(series[0])]


def _report(batch: Batch, today: datetime) -> None:
    if batch.offers.closed:
        batch.notes.append(f"closed: {first_few(batch.offers.closed)}")
    batch.reindex()
    batch.notes += [
        f"{one.offer.provider}/{one.offer.id} is not ranked until a file of your own confirms it: {one.doubt}"
        for one in Market(batch.catalog).listings
        if one.doubt and one.end > today and one.offer.sheet.origin.path in batch.documents
    ]


def import_feed(
    batch: Batch,
    name: str,
    source: Source,
    listings: list[FeedListing],
    notes: Mapping[str, str] | None = None,
) -> None:
    """Bring a feed's price lists, one for each provider, up to `source.checked`, the day of the copy.

    `name` is the import format and the folder under data/prices. `notes` go in a provider's source.
    """
    checked, today = source.checked, midnight(source.checked)
    listed, recorded = _read(batch, listings, today), recorded_lists(batch, name)
    if not any(listed.values()):
        reasons = [f"skipped {reason}" for reason in batch.left_out[:5]]
        empty = f"the {name} feed holds no price for a text model, so nothing was written"
        raise ParetoboardError("\n".join([*reasons, f"{empty}; fetch it again"]))
    for prices in recorded.values():
        refuse_older(batch, prices, checked)
    _refuse_unsound(batch, name, recorded, listed, today)
    latest = [(provider, series[-1]) for provider, own in listed.items() for series in own.values()]
    # An id that the feed takes for a model on record is no new one, whoever sells it.
    sold = [key[:2] for key, offer in _on_sale(latest, today).items() if not offer.listed_as]
    record_new_models(batch, sold, source, first_copy=not recorded)
    copies = {checked, *(day for one in recorded.values() for day in (*one.copies, one.source.checked))}
    for provider in sorted({*filter(listed.get, listed), *recorded}):
        path = f"data/prices/{name}/{provider}.yaml"
        if path in batch.catalog.documents and provider not in recorded:
            place = batch.places.cited(path)
            batch.skipped.insert(0, f"{place}: it is kept by hand, so its offers are not refreshed")
            continue
        offers = _offers(batch, provider, recorded.get(provider), listed.get(provider, {}), today)
        noted = source.model_copy(update={"note": (notes or {}).get(provider)})
        fields = {"source": noted, "provider": provider, "copies": sorted(copies), "offers": offers}
        batch.put(PriceList, path, fields)
    _report(batch, today)
