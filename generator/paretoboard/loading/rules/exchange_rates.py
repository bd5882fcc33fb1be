"""Within one file, a currency has one rate a day. A price in another currency needs a rate to be ranked."""

from collections.abc import Iterator
from datetime import date

from paretoboard.analysis.prices.currency import Exchange, MissingRateError
from paretoboard.catalog import Catalog, repeats
from paretoboard.errors import Problem
from paretoboard.records.exchange import RateList
from paretoboard.records.price import PriceList


def _prices_without_a_rate(catalog: Catalog) -> Iterator[Problem]:
    exchange = Exchange(catalog.all(RateList))
    for offer in (it for sheet in catalog.all(PriceList) if not sheet.imported for it in sheet.offers):
        try:
            exchange.rate(offer.currency, "USD", date.max)
        except MissingRateError as error:
            message = f"{error.cause}, so this price is not ranked, nor is an upstream one that it overrides"
            yield offer.origin.problem("currency", message, error.fix, warning=True)


def check(catalog: Catalog) -> Iterator[Problem]:
    yield from _prices_without_a_rate(catalog)
    for sheet in catalog.all(RateList):
        for first, row in repeats(sheet.rates, lambda row: row.date):
            message = f"line {first.origin.line} has this day too"
            yield row.origin.problem("date", message, "join the two rows")
        for row in sheet.rates:
            if row.buys.get(sheet.base, 1) != 1:
                message = f"{sheet.base} is the base, so one unit buys exactly 1"
                yield row.origin.problem("buys", message, "remove it, or correct base")
