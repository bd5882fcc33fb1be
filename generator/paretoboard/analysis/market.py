"""A catalog's offers as they count, worked out once and passed on."""

from dataclasses import dataclass
from functools import cached_property

from paretoboard.analysis.listings import Disagreement, Listing, disagreements_in, listings
from paretoboard.catalog import Catalog, grouped


@dataclass(frozen=True, eq=False)
class Market:
    catalog: Catalog

    @cached_property
    def listings(self) -> list[Listing]:
        return listings(self.catalog)

    @cached_property
    def by_model(self) -> dict[str, list[Listing]]:
        linked = (listing for listing in self.listings if listing.offer.model)
        return grouped(linked, lambda listing: listing.offer.model or "")

    @cached_property
    def disagreements(self) -> list[Disagreement]:
        return disagreements_in(self.listings)
