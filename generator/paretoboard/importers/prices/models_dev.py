"""models.dev's api.json: providers by id, each with its models, priced by the million tokens."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from paretoboard.importers.batch import Batch, first_few
from paretoboard.importers.facts import record_organizations
from paretoboard.importers.guards import FEW
from paretoboard.importers.prices.deepseek import DEEPSEEK
from paretoboard.importers.prices.entries import NotAnOfferError, read_entries
from paretoboard.importers.prices.feed import FeedListing, import_feed, provider_id
from paretoboard.importers.prices.models_dev_entry import NAME, NO_DAY, Entry, ProviderEntry
from paretoboard.importers.prices.models_dev_models import listed_as, record_models_and_makers
from paretoboard.importers.prices.new_models import NOT_TEXT
from paretoboard.importers.prices.sellers import is_subscription, variant_at
from paretoboard.loading.jsonfile import read_json
from paretoboard.loading.text import refuse
from paretoboard.matching.spelling import join_variants, organization_key
from paretoboard.records.fields import is_slug, midnight, slugify
from paretoboard.records.model import Model
from paretoboard.records.organization import Organization

URL = "https://models.dev/api.json"
_SOURCE = {"title": "models.dev", "url": URL, "reporter": "secondary", "licence": "MIT"}
_ONE_PRICE = "The feed gives one price for all hours, though DeepSeek charges more at peak hours."
_NO_PRICE = "no price, or a price of 0, which there means a plan, a free tier or unknown"
_LAG = timedelta(days=7)
"""How long the feed may take to list a model whose release another source has dated."""


def _providers(batch: Batch, catalog: Mapping[str, Any]) -> dict[str, str]:
    """Our id for each provider. Two that the feed keeps apart stay apart, however alike their names."""
    alike = Counter(map(organization_key, catalog))
    return {
        name: name if alike[organization_key(name)] > 1 and is_slug(name) else provider_id(batch, name)
        for name in catalog
    }


def _organization(name: str, provider: Mapping[str, Any]) -> dict[str, Any]:
    for fields in (
        {"name": provider.get("name"), "url": provider.get("doc")},
        {"name": provider.get("name")},
    ):
        with suppress(ValidationError):
            return Organization.model_validate(fields).model_dump(exclude_defaults=True)
    return {"name": slugify(name)}


def _listings(batch: Batch, sold: ProviderEntry, day: date) -> list[FeedListing]:
    entry = sold.entry
    match = batch.catalog.resolver.resolve(sold.id, sold.provider, midnight(day))
    facts = entry.features() | {
        "subscription": is_subscription(sold.seller),
        "retired": entry.status == "deprecated",
        "listed_as": listed_as(batch, entry, match.model if match else None),
        "note": _ONE_PRICE if sold.provider == "deepseek" and day >= DEEPSEEK.peak_from else None,
    }
    return [
        FeedListing(sold.provider, sold.id, [rates | facts], join_variants(mode, variant_at(sold.seller)))
        for mode, rates in entry.prices().items()
    ]


def _refuse_if_old(batch: Batch, path: Path, sold: list[ProviderEntry], day: date) -> None:
    """A copy that predates several releases on record is an old one, whatever day it is said to be from."""
    days = [when for one in sold for when in (one.entry.release_date, one.entry.last_updated) if when]
    newest = max((when for when in days if when <= day), default=day)

    def is_missed(model: Model) -> bool:
        listed_before = model.record_of("released").origin.path == f"data/facts/{NAME}.yaml"
        return (newest if listed_before else newest + _LAG) < (model.released or date.min) <= day

    if (later := sum(map(is_missed, batch.catalog.models.values()))) >= FEW:
        message = f"it is an older copy: it ends on {newest}, and {later} models on record came out later"
        fix = "fetch it again, or give the day of the copy with --checked (nothing was written)"
        raise refuse(path, 1, "last_updated", message, fix)


def import_prices(batch: Batch, path: Path, day: date) -> None:
    catalog = read_json(path)
    sound = {
        name: provider
        for name, provider in (catalog.items() if isinstance(catalog, dict) else ())
        if isinstance(provider, dict) and isinstance(provider.get("models"), dict) and "/" not in name
    }
    if not sound:
        raise refuse(path, 1, "json", "it holds no provider with models", f"give the reply of {URL}")
    ids = _providers(batch, catalog)
    undated: list[str] = []

    def read(name: str, fields: Mapping[str, Any]) -> list[ProviderEntry]:
        seller, _, raw_id = name.partition("/")
        entry = Entry.model_validate(fields)
        if not entry.writes_text or NOT_TEXT.search(raw_id):
            raise NotAnOfferError("not a text model")
        if not (entry.release_date or NO_DAY.fullmatch(str(fields.get("release_date", "")))):
            undated.append(f"{name}: {fields['release_date']!s:.40}")
        if not entry.prices():
            batch.passed_over[_NO_PRICE].append(name)
        return [ProviderEntry(seller, ids[seller], raw_id, entry)]

    def place(name: str, _: Any) -> tuple[str, str]:
        seller, _, raw_id = name.partition("/")
        return ids[seller], raw_id

    entries = (
        (f"{name}/{key}", one) for name in sorted(sound) for key, one in sorted(sound[name]["models"].items())
    )
    sold = read_entries(batch, entries, read, place)
    if undated:
        batch.notes.append(f"release_date is no certain day, and is left out: {first_few(undated)}")
    for name in sorted(catalog.keys() - sound.keys()):
        batch.skipped.append(f"{name!r}: the provider has no object of models")
        batch.unreadable.add((ids[name], ""))
    _refuse_if_old(batch, path, sold, day)
    source = batch.source(_SOURCE | {"checked": day})
    paid = [one for one in sold if one.entry.prices()]
    sellers = dict.fromkeys(one.seller for one in paid)
    record_organizations(batch, source, {ids[name]: _organization(name, sound[name]) for name in sellers})
    record_models_and_makers(batch, source, sold)
    listings = [listing for one in paid for listing in _listings(batch, one, day)]
    listings += [FeedListing(one.provider, one.id, []) for one in sold if not one.entry.prices()]
    import_feed(batch, NAME, source, listings)
