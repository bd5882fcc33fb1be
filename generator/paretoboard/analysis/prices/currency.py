"""Amounts in another currency, at the rate in force on a day."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from paretoboard.analysis.prices.scaling import scaled
from paretoboard.errors import ParetoboardError, did_you_mean
from paretoboard.records.exchange import Fixing, RateList
from paretoboard.records.price import Offer

ADD_RATES = "run `paretoboard refresh ecb`, or add a rate under data/rates"


class MissingRateError(ParetoboardError):
    """No record gives the rate that was asked for."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(f"{cause}; {fix}")
        self.cause, self.fix = cause, fix


@dataclass(frozen=True, slots=True)
class Rate:
    currency: str
    into: str
    value: Decimal
    """How much of `into` one unit of `currency` buys."""
    record: Fixing | None
    """The row to cite, which has the rate's date and source. None between a currency and itself."""


@dataclass(frozen=True, slots=True)
class Converted:
    offer: Offer
    original: Offer
    rate: Rate


class Exchange:
    """The rates of `catalog.all(RateList)`."""

    def __init__(self, lists: Iterable[RateList]) -> None:
        rows = [(row, row.buys | {sheet.base: Decimal(1)}) for sheet in lists for row in sheet.rates]
        self._newest_first = sorted(
            rows, key=lambda row: (row[0].date, -row[0].upstream, row[0].source.checked), reverse=True
        )
        self.days = sorted({row.date for row, _ in rows})
        self.currencies = sorted({"USD"}.union(*(buys for _, buys in rows)))

    def rate(self, currency: str, into: str, day: date) -> Rate:
        """From the latest row up to that day that has both, so that a cross rate never mixes two days."""
        currency, into = currency.upper(), into.upper()
        if currency == into:
            return Rate(currency, into, Decimal(1), None)
        first = None
        for row, buys in self._newest_first:
            if currency in buys and into in buys:
                if row.date <= day:
                    return Rate(currency, into, buys[into] / buys[currency], row)
                first = row.date
        for code in (currency, into):
            if code not in self.currencies:
                raise MissingRateError(*self.why_unknown(code))
        since = f" on {day}: the first is of {first}" if first else ""
        raise MissingRateError(
            f"there is no rate from {currency} to {into}{since}", "add one under data/rates"
        )

    def why_unknown(self, currency: str) -> tuple[str, str]:
        """The cause and the fix for a currency that is not among `currencies`."""
        guess = did_you_mean(currency, self.currencies)
        fix = f"{guess} If not, {ADD_RATES}" if guess else ADD_RATES
        return f"no exchange rate names the currency {currency!r}", fix

    def convert(self, offer: Offer, into: str, day: date) -> Converted:
        """The offer with every amount in another currency, unrounded."""
        rate = self.rate(offer.currency, into, day)
        if rate.record is None:
            return Converted(offer, offer, rate)
        return Converted(scaled(offer, rate.value).model_copy(update={"currency": rate.into}), offer, rate)
