"""A catalog's listings, worked out once and shared by all that need them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from paretoboard.analysis.prices.contracts import linked_contracts
from paretoboard.analysis.prices.currency import Exchange
from paretoboard.analysis.prices.listings import Disagreement, Listing, disagreements_in, listings, tie_order
from paretoboard.analysis.prices.payable import payable
from paretoboard.analysis.prices.sellers import Builds, four_bit_builds, with_preferences
from paretoboard.catalog import Catalog, grouped
from paretoboard.records.exchange import RateList
from paretoboard.records.price import PriceList


def _by_model(found: list[Listing]) -> dict[str, list[Listing]]:
    return grouped((one for one in found if one.offer.model), lambda one: one.offer.model or "")


@dataclass(frozen=True, eq=False)
class Market:
    catalog: Catalog
    providers: Sequence[str] = ()
    """The approved ones. By default, all."""

    @property
    def checked(self) -> date | None:
        """The last day on which any price was checked."""
        return max((prices.source.checked for prices in self.catalog.all(PriceList)), default=None)

    @cached_property
    def listings(self) -> list[Listing]:
        return listings(self.catalog)

    @cached_property
    def by_model(self) -> dict[str, list[Listing]]:
        return _by_model(self.listings)

    @cached_property
    def disagreements(self) -> list[Disagreement]:
        return disagreements_in(self.listings)

    @cached_property
    def exchange(self) -> Exchange:
        return Exchange(self.catalog.all(RateList))

    @cached_property
    def builds(self) -> Builds:
        return four_bit_builds(self.catalog)

    @cached_property
    def payable(self) -> list[Listing]:
        """What bills and rankings use. `listings` is the public market, whatever the project's own terms."""
        found = payable(self.listings, linked_contracts(self.catalog), self.exchange, self.providers)
        return sorted(with_preferences(found, self.catalog, self.builds, self.providers), key=tie_order)

    @cached_property
    def payable_by_model(self) -> dict[str, list[Listing]]:
        return _by_model(self.payable)
