"""Within one file, a currency has one rate a day."""

from collections.abc import Iterator
from datetime import date

from paretoboard.catalog import Catalog
from paretoboard.errors import Problem
from paretoboard.records.exchange import RateList


def check(catalog: Catalog) -> Iterator[Problem]:
    for sheet in catalog.all(RateList):
        lines: dict[date, int] = {}
        for row in sheet.rates:
            if row.date in lines:
                yield row.origin.problem(
                    "date", f"line {lines[row.date]} has this day too", "join the two rows"
                )
            lines[row.date] = row.origin.line
            if row.buys.get(sheet.base, 1) != 1:
                message = f"{sheet.base} is the base, so one unit buys exactly 1"
                yield row.origin.problem("buys", message, "remove it, or correct base")
