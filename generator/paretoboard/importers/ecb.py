"""The European Central Bank's reference rates, thinned to what the price history needs."""

import re
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

from paretoboard.importers.batch import Batch, refuse_older
from paretoboard.importers.guards import has_shrunk, refusal, refuse_loss
from paretoboard.loading.cells import CellError, date_order, decimal_mark, is_unknown, read_date, read_number
from paretoboard.loading.documents import validated
from paretoboard.loading.tables import open_table
from paretoboard.loading.text import refuse
from paretoboard.records.exchange import Fixing, RateList
from paretoboard.records.fields import parse_moment
from paretoboard.records.price import PriceList
from paretoboard.records.source import Source

PATH = "data/rates/ecb.yaml"
_SOURCE = {
    "title": "ECB euro reference rates",
    "url": "https://www.ecb.europa.eu/stats/policy_and_exchange_rates/euro_reference_exchange_rates/html/index.en.html",
    "reporter": "independent",
    "licence": "Free to reuse, with credit to the ECB",
    "note": "Thinned to the last rate of each month and the newest at each import.",
}
_AS_PUBLISHED = "give the file as the ECB publishes it"
_MOST_CORRECTION, _MOST_MOVE = 1.1, 2
"""The factor by which a rate may differ from the same day's on record, and from the day before on record."""
_Days = dict[date, tuple[int, dict[str, str]]]
"""Each day's line, and its cells by currency."""


def _read(batch: Batch, path: Path) -> _Days:
    with open_table(path, ["date", "usd"]) as table:
        if not {"date", "usd"} <= table.headers.keys():
            message = "the columns Date and USD are not both here"
            raise refuse(path, table.header_line, "header", message, "give eurofxref-hist.zip, or its CSV")
        rows = list(table.rows)
    batch.notes += table.notes
    codes = [key for key in table.headers if re.fullmatch("[a-z]{3}", key)]
    order = date_order(row.get("date", "") for _, row in rows)
    days: _Days = {}
    for line, row in rows:
        try:
            day = parse_moment(read_date(row.get("date", ""), order, _AS_PUBLISHED)).date()
        except (CellError, ValueError) as error:
            cause = error.message if isinstance(error, CellError) else str(error)
            raise refuse(path, line, "date", cause, _AS_PUBLISHED) from None
        cells = {code.upper(): row[code] for code in codes if code in row and not is_unknown(row[code])}
        if day > batch.today:
            raise refuse(path, line, "date", f"{day} is in the future", _AS_PUBLISHED)
        if days.setdefault(day, (line, cells))[1] != cells:
            raise refuse(path, line, "date", f"line {days[day][0]} has other rates for this day", "keep one")
    if not (days := {day: row for day, row in days.items() if row[1]}):
        raise refuse(path, table.header_line, "file", "it holds no rates", "fetch it again")
    return days


def _needed(batch: Batch, days: list[date]) -> list[date]:
    """Each month's last day, back to the one that was in force when the first price began."""
    last_of_month = list({(day.year, day.month): day for day in sorted(days)}.values())
    starts = (offer.start.date() for prices in batch.catalog.all(PriceList) for offer in prices.offers)
    first_price = min(starts, default=batch.today)
    since = max((day for day in last_of_month if day <= first_price), default=last_of_month[0])
    return [day for day in last_of_month if day >= since]


def _fixings(path: Path, days: _Days, wanted: list[date]) -> dict[date, Fixing]:
    # A currency that the bank has dropped would keep its last rate for ever.
    lately = max(days) - timedelta(days=14)
    quoted = sorted({code for day, (_, cells) in days.items() if day > lately for code in cells})
    mark = decimal_mark(cell for day in wanted for cell in days[day][1].values())
    fixings = {}
    for day in wanted:
        line, cells = days[day]
        try:
            buys = {code: read_number(cells[code], mark, _AS_PUBLISHED) for code in quoted if code in cells}
        except CellError as error:
            raise refuse(path, line, "rate", error.message, error.fix) from None
        fixings[day] = validated(Fixing, {"date": day, "buys": buys}, str(path), line)
    return fixings


def _refuse_jumps(kept: dict[date, Fixing], read: dict[date, Fixing]) -> None:
    # A euro has always bought between $0.82 and $1.60, which is the measure for a first import.
    before = {"USD": Decimal(1)}
    for day, row in sorted((kept | read).items()):
        known, limit = (kept[day].buys, _MOST_CORRECTION) if day in kept else (before, _MOST_MOVE)
        for code, rate in row.buys.items():
            if code in known and max(rate, known[code]) / min(rate, known[code]) > limit:
                cause = f"the {code} rate of {day} is {rate:f}, where about {known[code]:f} is expected"
                raise refusal(f"{cause}, which looks like a change of units", "--allow-jump")
        before = row.buys


def _report_dropped(batch: Batch, before: Fixing, after: Fixing) -> None:
    if dropped := ", ".join(sorted(before.buys.keys() - after.buys.keys())):
        if has_shrunk(len(before.buys), len(after.buys)):
            refuse_loss(batch, f"the file has no rate of {after.date} for {dropped}")
        batch.skipped.append(f"{dropped}: no rate of {after.date}, so the last one on record still holds")


def import_ecb(batch: Batch, path: Path) -> None:
    """Days on record stay, so that a figure converted before can still be traced to its rate."""
    days = _read(batch, path)
    earlier = batch.previous(RateList, PATH)
    kept = {row.date: row for row in earlier.rates} if earlier else {}
    if earlier:
        refuse_older(batch, earlier, max(days))
    read = _fixings(path, days, _needed(batch, list(days)))
    if not batch.allow_jump:
        _refuse_jumps(kept, read)
    if kept:
        _report_dropped(batch, kept[max(kept)], read[max(read)])
    rates = kept | {
        day: Fixing(date=day, buys=kept[day].buys | row.buys) if day in kept else row
        for day, row in read.items()
    }
    # The file says nothing of the days since its last.
    source = Source.model_validate(_SOURCE | {"checked": max(days)})
    batch.documents[PATH] = RateList(source=source, base="EUR", rates=[rates[day] for day in sorted(rates)])
