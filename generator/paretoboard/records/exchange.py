"""Currencies, and what one is worth in another."""

from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, Field

from paretoboard.records.base import fault
from paretoboard.records.fields import Day, Money
from paretoboard.records.source import Row, Sheet


def _code(text: str) -> str:
    if not (len(text) == 3 and text.isascii() and text.isalpha()):
        raise fault(f"{text!r} is not a currency code", "write three letters, such as USD or EUR")
    return text.upper()


def _above_zero(rate: Decimal) -> Decimal:
    if not rate:
        raise fault("a rate cannot be 0", "leave out a currency that has no rate")
    return rate


Currency = Annotated[str, AfterValidator(_code)]


class Fixing(Row):
    """One day's exchange rates. Each holds until a later day gives that currency another."""

    date: Day
    """The day for which the rates were set."""
    buys: dict[Currency, Annotated[Money, AfterValidator(_above_zero)]] = Field(min_length=1)
    """How much of each currency one unit of `base` buys, as in `{USD: 1.09, GBP: 0.84}`."""


class RateList(Sheet):
    """Exchange rates from one source. Of two files' rates for a day, the one checked later counts."""

    folder = "rates"
    noun = "rate list"

    base: Currency
    """The currency against which the others are quoted."""
    rates: list[Fixing]
    """The rates, a row for each day."""
