"""Which of LiteLLM's offers are worth a record. It repeats ids, and keeps prices long after they end."""

from collections.abc import Iterator
from datetime import date, timedelta

from paretoboard.importers.batch import Batch
from paretoboard.importers.prices.feed import FeedListing, provider_id, recorded_lists
from paretoboard.importers.prices.new_models import is_makers_unknown_id
from paretoboard.matching.spelling import join_variants, name_key, spellings, variant_of
from paretoboard.records.fields import midnight

_NEW = timedelta(days=180)
"""The price of a model this young has had little time to go stale."""


def _name(raw_id: str | None) -> str:
    return name_key(spellings(raw_id or "")[-1].name)


class _Selection:
    def __init__(self, batch: Batch, day: date) -> None:
        self.batch, self.catalog, self.today = batch, batch.catalog, midnight(day)
        own = recorded_lists(batch, "litellm")
        self.recorded = {(name, one.id, one.variant) for name, prices in own.items() for one in prices.offers}
        imported = (one for one in self.catalog.offers if one.sheet.imported)
        others = [one for one in imported if not one.origin.path.startswith("data/prices/litellm/")]
        self.followed = {one.provider for one in others}
        self.ids = {(one.provider, (one.id or "").lower()) for one in others}
        self.on_sale = {(one.provider, _name(one.id), one.variant) for one in others if one.end > self.today}
        self.priced = {(one.provider, one.model, one.variant) for one in others}
        self.kept: set[tuple[object, ...]] = set()

    def is_known_id(self, listing: FeedListing) -> bool:
        return (provider_id(self.batch, listing.provider), listing.id.lower()) in self.ids

    def reason_to_omit(self, listing: FeedListing) -> str | None:
        """Why the listing is left out. Ask for each in turn, since the first of two twins is kept."""
        provider, offer = provider_id(self.batch, listing.provider), listing.periods[0]
        match = self.catalog.resolver.resolve(listing.id, provider, self.today)
        model = match.model if match else None
        variant = join_variants(listing.variant, match.variant if match else variant_of(listing.id))
        twin = provider, model, _name(listing.id), variant, offer["input"], offer["output"]
        # To drop an offer that is on record would say that it has ended.
        if (provider, listing.id, variant) not in self.recorded:
            if twin in self.kept and model and not self.is_known_id(listing):
                return "listed again under another spelling; the first is kept"
            if self.followed and provider not in self.catalog.providers:
                return "its provider has no record; add one with `paretoboard new organization`"
            if provider in self.followed and not self._adds(listing, provider, model, variant):
                return "another feed follows its provider, and it adds nothing that is surely current"
        self.kept.add(twin)
        self.priced.add((provider, model, variant))
        return None

    def _adds(self, listing: FeedListing, provider: str, model: str | None, variant: str | None) -> bool:
        offer, seller = listing.periods[0], self.catalog.organizations.get(provider)
        makers_own = bool(model and model.startswith(f"{provider}/"))
        if (provider, _name(listing.id), variant) in self.on_sale:
            return bool(makers_own or offer["retires"] or offer.get("cache_write_1h"))
        if offer["retired"]:
            return makers_own and not variant
        if not model:
            # On record, it is not taken for a new model when the next copy lists it again.
            return not variant and is_makers_unknown_id(self.catalog, provider, listing.id)
        if (provider, model, variant) in self.priced:
            return False
        if "region" in (listing.variant or ""):
            return (provider, model, None) in self.priced
        # A cloud repeats each model for dozens of regions, under ids that name them.
        at_cloud = bool(seller and seller.kind == "cloud" and not variant_of(listing.id))
        record = self.catalog.models[model]
        is_new = self.today.date() - (record.released or record.first_seen or date.min) <= _NEW
        return (makers_own or at_cloud) and bool(is_new or offer["retires"])


def selected(batch: Batch, listings: list[FeedListing], day: date) -> Iterator[FeedListing]:
    selection = _Selection(batch, day)
    # Of twins, the id that other feeds use comes first.
    for listing in sorted(listings, key=lambda one: not selection.is_known_id(one)):
        if reason := selection.reason_to_omit(listing):
            batch.passed_over[reason].append(f"{listing.provider}/{listing.id}")
        else:
            yield listing
