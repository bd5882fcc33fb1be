"""What a project would pay: list prices under its contracts, in dollars, at the providers that it may use."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from paretoboard.analysis.prices.contracts import contract_prices
from paretoboard.analysis.prices.currency import Exchange, MissingRateError
from paretoboard.analysis.prices.listings import MAKER, VARIANT, Listing
from paretoboard.formats import show
from paretoboard.records.base import Record
from paretoboard.records.contract import Contract
from paretoboard.records.fields import midnight


def _in_dollars(listing: Listing, exchange: Exchange) -> Iterator[Listing]:
    """A listing for each rate that held during it. Before the first rate, it stays as it is."""
    if listing.offer.currency == "USD":
        yield listing
        return
    changes = (moment for moment in map(midnight, exchange.days) if listing.start < moment < listing.end)
    for start, end in pairwise([listing.start, *changes, listing.end]):
        part = listing._replace(start=start, end=end)
        with suppress(MissingRateError):
            found = exchange.convert(listing.offer, "USD", start.date())
            barred = None if listing.barred == "not in USD" else listing.barred
            part = part._replace(offer=found.offer, converted=found, barred=barred)
        yield part


def _under_contracts(listing: Listing, contracts: Sequence[Contract]) -> Iterator[Listing]:
    """While a contract holds, its price replaces the list price, and is preferred like the maker's."""
    start = listing.start
    for price in contract_prices(listing.offer, contracts, listing.start, listing.end):
        if start < price.offer.start:
            yield listing._replace(start=start, end=price.offer.start)
        kind, start = VARIANT if listing.offer_kind == VARIANT else MAKER, price.offer.end
        yield listing._replace(
            offer=price.offer, start=price.offer.start, end=start, offer_kind=kind, contract=price
        )
    if start < listing.end:
        yield listing if start == listing.start else listing._replace(start=start)


def payable(
    listings: Iterable[Listing], contracts: Sequence[Contract], exchange: Exchange, providers: Sequence[str]
) -> Iterator[Listing]:
    """If `providers` are given, every other provider's listings are barred."""
    for listing in listings:
        for part in _in_dollars(listing, exchange):
            if providers and not part.barred and part.offer.provider not in providers:
                part = part._replace(barred="not approved")
            yield from _under_contracts(part, contracts) if contracts else [part]


def own_terms(listing: Listing) -> list[str]:
    """How the price was made from its record, with that record's input and output rates."""
    if not (listing.contract or listing.converted):
        return []
    offer, said = listing.recorded, []
    style = "usd" if offer.currency == "USD" else offer.currency
    rates = f"{show(offer.input, style, 4)} / {show(offer.output, style, 4)}"
    if price := listing.contract:
        said.append(f"your price, {show(price.contract.discount_percent)}% off the list's {rates}")
    if (found := listing.converted) and found.rate.record:
        said.append(
            f"converted from {offer.currency if price else rates} at the rate of {found.rate.record.date}"
        )
    return said


def records_behind(listing: Listing) -> list[Record]:
    """The offer's record, and then any contract, exchange rate, retirement and build."""
    rate = listing.converted.rate.record if listing.converted else None
    contract = listing.contract.contract if listing.contract else None
    leaving = listing.retirement and listing.retirement.record
    others = (
        contract,
        rate,
        leaving if leaving and leaving.origin != listing.offer.origin else None,
        listing.build,
    )
    return [listing.offer, *(record for record in others if record)]
