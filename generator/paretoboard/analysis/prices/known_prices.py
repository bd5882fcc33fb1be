"""The standard prices that history may rest on, and how well each is dated."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property

from paretoboard.analysis.prices.cost import MILLION, PRESETS, bill
from paretoboard.analysis.prices.dating import DatedOffer, dated_offers
from paretoboard.analysis.prices.listings import Listing
from paretoboard.analysis.prices.market import Market
from paretoboard.analysis.prices.sellers import direct_sellers
from paretoboard.catalog import grouped
from paretoboard.records.price import Offer, PriceList

LAUNCH = timedelta(days=45)
"""A price first known this soon after a release is taken for the launch's."""
_USAGE = PRESETS["chat"].usage
_THINKING = replace(_USAGE, reasoning=_USAGE.output)


def blended(offer: Offer, *, thinking: bool = False) -> float:
    """USD for a million tokens of chat, three in to one out, spread evenly over peak and off-peak."""
    usage = _THINKING if thinking else _USAGE
    return float(bill(offer, usage).total * MILLION / (usage.input + usage.output))


def rates(offer: Offer) -> tuple[float, float]:
    return float(offer.input), float(offer.output)


def standard(listings: Iterable[Listing]) -> list[Listing]:
    return [one for one in listings if one.is_standard]


@dataclass(frozen=True, eq=False)
class KnownPrices:
    market: Market

    @cached_property
    def by_host(self) -> dict[tuple[str, str], list[Listing]]:
        """Every listing of a model at a provider."""
        linked = (one for one in self.market.listings if one.offer.model)
        return grouped(linked, lambda one: (one.offer.model or "", one.offer.provider))

    @cached_property
    def _dated(self) -> dict[int, DatedOffer]:
        return {id(one.offer): one for one in dated_offers(self.market.catalog)}

    def dated(self, offer: Offer) -> DatedOffer:
        return self._dated[id(offer)]

    @cached_property
    def feed_ends(self) -> dict[str, date]:
        """The day on which each price feed was last read, the latest first."""
        sources = [one.source for one in self.market.catalog.all(PriceList) if one.imported]
        sources.sort(key=lambda one: one.checked, reverse=True)
        return {name: own[0].checked for name, own in grouped(sources, lambda one: one.label).items()}

    @cached_property
    def _first_models(self) -> dict[tuple[str, str | None], str | None]:
        linked = (one for one in self.market.catalog.offers if one.model and one.id)
        latest_first = sorted(linked, key=lambda one: one.start, reverse=True)
        return {(one.provider, one.id): one.model for one in latest_first}

    def redirected(self, offer: Offer) -> bool:
        """Whether its id first meant another model."""
        return self._first_models.get((offer.provider, offer.id), offer.model) != offer.model

    @cached_property
    def _direct_sellers(self) -> set[str]:
        return direct_sellers(self.market.catalog)

    def serves_directly(self, model: str, provider: str) -> bool:
        return model.startswith(f"{provider}/") or provider in self._direct_sellers

    def from_first_import(self, offer: Offer) -> bool:
        """Whether it was already there when its source was first imported, so that its start is unknown."""
        dated = self.dated(offer)
        return dated.began.basis == "first import" and not dated.previous

    def corrected(self, offer: Offer) -> bool:
        """Whether a source's first figure for an id soon gave way to another, with no date for either."""
        dated = self.dated(offer)
        following = dated.following
        return bool(
            following
            and offer.observed
            and following.observed
            and not dated.previous
            and offer.end - offer.start <= LAUNCH
            and rates(offer) != rates(following)
        )
