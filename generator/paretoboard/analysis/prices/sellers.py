"""Whom to buy a model from by default: an order of preference among its offers."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, cached_property, partial
from statistics import median_high, median_low

from paretoboard.analysis.prices.listings import MAKER, VARIANT, Listing, Preference, makers_retirement
from paretoboard.analysis.prices.precedence import differences
from paretoboard.analysis.speed import endpoints, latest
from paretoboard.catalog import Catalog, grouped
from paretoboard.records.fields import midnight
from paretoboard.records.model import Model
from paretoboard.records.price import Offer
from paretoboard.records.speed import Speed

_FOUR_BITS = re.compile(r"(?<!\d)4(?!\d)")
Builds = dict[tuple[str | None, str], Speed]


def four_bit_builds(catalog: Catalog) -> Builds:
    """By model and provider, a measurement where all that were made there are of a 4-bit build."""
    hosts = grouped(latest(endpoints(catalog)), lambda one: (one.model, one.provider))
    return {
        host: own[0].speed
        for host, own in hosts.items()
        if all(_FOUR_BITS.search(one.speed.quantization or "") for one in own)
    }


def _price(listing: Listing) -> float:
    """For three tokens in and one out. A batch price counts double, so that it compares with the others."""
    return float(3 * listing.offer.input + listing.offer.output) * (2 if listing.batch else 1)


@dataclass(frozen=True)
class _Peers:
    """What one model's other offers say at a moment."""

    prices: list[float]
    """Each seller's lowest standard price."""
    makers_change: Offer | None
    """The maker's price, if it followed another."""
    leaving: bool
    """Whether the weights are not known to be open, and the maker has retired it or is about to."""

    @cached_property
    def middle(self) -> float:
        """The median seller's price, and of two the higher."""
        return median_high(self.prices or [0])

    def caution(self, listing: Listing, known: bool) -> str | None:
        offer, change = listing.offer, self.makers_change
        if self.prices and 3 * _price(listing) < median_low(self.prices):
            return "under a third of the median price"
        if known:
            return None
        if change and offer.start < change.start and differences(offer, change):
            return f"older than the maker's change of {change.start:%F}"
        return "resold while the maker retires it" if self.leaving else None

    def preference(self, listing: Listing, known: bool) -> Preference:
        if listing.offer_kind == MAKER:
            return Preference.MAKER
        if listing.offer_kind == VARIANT:
            return Preference.KNOWN_VARIANT if known else Preference.OTHER_VARIANT
        if known:
            return Preference.KNOWN
        below = _price(listing) < self.middle
        return Preference.BELOW_MEDIAN if below else Preference.FROM_MEDIAN


def _peers(model: Model, group: list[Listing], at: datetime) -> _Peers:
    # Providers that a project may not use are part of the market all the same.
    standard = [
        it
        for it in group
        if it.barred in (None, "not approved") and not it.batch and it.offer_kind != VARIANT
    ]
    sellers = grouped((it for it in standard if it.holds_at(at)), lambda it: it.offer.provider)
    maker = model.maker
    own = [it for it in standard if it.offer.provider == maker and not it.contract]
    changes = (
        now.offer
        for now in own
        if now.holds_at(at) and any(it.end == now.offer.start and _price(it) != _price(now) for it in own)
    )
    retirement = makers_retirement(group, at)
    return _Peers(
        [min(map(_price, offers)) for offers in sellers.values()],
        next(changes, None),
        bool(retirement and retirement.is_near(at.date()) and not model.open_weights),
    )


def _ranked(model: Model, group: list[Listing], known_sellers: set[str]) -> Iterator[Listing]:
    """One model's listings. All that are still open are judged at one moment, so that they agree."""
    last_checked = midnight(max(it.offer.source.checked for it in group))
    peers_at, maker = cache(partial(_peers, model, group)), model.maker
    for listing in group:
        offer = listing.offer
        peers = peers_at(max(listing.start, min(last_checked, listing.end - timedelta(seconds=1))))
        # The maker's price stands as it is, as does one that the project wrote down or agreed to.
        trusted = offer.provider == maker or not offer.sheet.imported or bool(listing.contract)
        known = trusted or offer.provider in known_sellers
        caution = None if trusted or listing.barred else peers.caution(listing, known)
        preference = Preference.NEVER if caution else peers.preference(listing, known)
        at_median = preference == Preference.FROM_MEDIAN and _price(listing) == peers.middle
        yield listing._replace(
            preference=preference,
            caution=caution,
            median_of=len(peers.prices) if at_median else None,
        )


def direct_sellers(catalog: Catalog) -> set[str]:
    """Those on record as a maker, cloud or host."""
    return {name for name, it in catalog.organizations.items() if it.kind in ("maker", "cloud", "host")}


def with_preferences(
    listings: Iterable[Listing], catalog: Catalog, builds: Builds, approved: Sequence[str] = ()
) -> list[Listing]:
    """A seller is known if it is a direct one, or the project approved it."""
    known = direct_sellers(catalog) | set(approved)

    def as_built(listing: Listing, model: Model) -> Listing:
        build = builds.get((model.id, listing.offer.provider))
        # A model that its maker serves in four bits has no better build.
        if not build or listing.offer_kind == VARIANT or (model.id, model.maker) in builds:
            return listing
        return listing._replace(offer_kind=VARIANT, build=build)

    found: list[Listing] = []
    for name, group in grouped(listings, lambda it: it.offer.model).items():
        model = catalog.models.get(name or "")
        found += _ranked(model, [as_built(it, model) for it in group], known) if model else group
    return found
