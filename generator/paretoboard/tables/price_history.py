"""How one model's public prices moved, as the lines and points of a step chart."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from paretoboard.analysis.prices.listings import MAKER, VARIANT
from paretoboard.analysis.prices.price_periods import PricePeriod
from paretoboard.catalog import Catalog, grouped
from paretoboard.formats import counted, iso
from paretoboard.records.fields import midnight
from paretoboard.records.period import LATEST
from paretoboard.tables.colors import PALETTE, organization_color
from paretoboard.tables.model_offers import OTHER_TERMS, PERIOD_COLUMNS, kind_of, period_cells
from paretoboard.tables.sources import staleness
from paretoboard.tables.table import Column, Row
from paretoboard.tables.tables import Tables

MOST_LINES = 6
FEW_LINES = 3
"""Resellers are drawn only to make up this many."""
RATES = {"output": "Output", "input": "Input"}
_OWN_COLUMNS = {
    "provider": Column("provider", "Provider", note="id"),
    OTHER_TERMS.key: Column("terms", "Terms"),
}
_COLUMNS = [_OWN_COLUMNS.get(it.key, it) for it in PERIOD_COLUMNS]
"""The links and numbered notes are those of the page's own table."""
_Line = list[PricePeriod]


@dataclass(frozen=True)
class PriceHistory:
    """Every model's page holds one, so its rows leave out the cells that are empty."""

    name: str
    columns: list[Column]
    periods: list[Row]
    corners: list[Row]
    notes: list[str]
    moved: bool
    """Whether any price in it ever changed."""
    reaches_back: bool
    """Whether any is known from before today."""


def _moved(period: PricePeriod, rate: str) -> bool:
    now, before = period.listings[0].offer, period.before
    return bool(before and getattr(before.listings[-1].offer, rate) != getattr(now, rate))


def _varies(line: _Line) -> bool:
    """Two ids at two prices are no change, and nor are two sources."""
    dated = {(it.input, it.output) for it in (one.listings[0].offer for one in line if not one.first_seen)}
    return len(dated) > 1 or any(_moved(period, rate) for period in line for rate in RATES)


def _lines(catalog: Catalog, periods: list[PricePeriod]) -> list[_Line]:
    """One for each provider: the maker's first, then those that moved, and resellers after the others."""
    ranked = [one for one in periods if not one.listings[0].barred and not one.listings[0].batch]
    standard = [one for one in ranked if one.listings[0].offer_kind != VARIANT] or ranked

    def order(line: _Line) -> tuple[object, ...]:
        first = line[0].listings[0]
        kind = kind_of(catalog, first.offer.provider)
        return first.offer_kind != MAKER, not _varies(line), kind is None, kind == "reseller", first.start

    lines = grouped(standard, lambda one: (one.listings[0].offer.provider, one.listings[0].offer.variant))
    return sorted(lines.values(), key=order)


def _known_until(period: PricePeriod, now: datetime, horizon: datetime) -> datetime:
    """A price that nobody has checked lately is not drawn up to today."""
    last = period.listings[-1]
    checked = max(offer.source.checked for offer in (last.offer, *last.also))
    if period.end == LATEST and period.start <= now and staleness(checked, now.date()):
        return max(period.start, midnight(checked))
    return min(period.end, max(horizon, period.start))


def _corners(line: _Line, ends: dict[PricePeriod, datetime]) -> Iterator[Row]:
    """A line breaks wherever one price does not hand over to the next."""
    after = {period.before: period for period in line if period.before in line}
    for period in (one for one in line if one.before not in line):
        while True:
            rates = {rate: float(getattr(period.listings[0].offer, rate)) for rate in RATES}
            yield {"at": iso(period.start), **rates}
            if period not in after:
                yield from ({"at": iso(ends[period]), **rates}, {"at": iso(ends[period])})
                break
            period = after[period]


def _legend(catalog: Catalog, lines: list[_Line]) -> list[Row]:
    """Each line's name and colour: its provider's own, unless an earlier line has that."""
    legend: list[Row] = []
    for offer in (line[0].listings[0].offer for line in lines):
        taken = [key["color"] for key in legend]
        color = next(it for it in (organization_color(catalog, offer.provider), *PALETTE) if it not in taken)
        name = catalog.organization_name(offer.provider) + (f" ({offer.variant})" if offer.variant else "")
        legend.append({"line": name, "color": color})
    return legend


def price_history(tables: Tables, model: str, periods: list[PricePeriod]) -> PriceHistory | None:
    catalog, now = tables.catalog, tables.now
    if not (lines := _lines(catalog, periods)):
        return None
    # A price first seen today is only a point, which would crowd the lines.
    telling = [line for line in lines if any(one.start.date() != now.date() for one in line)]
    drawn = [it for it in lines if it in telling or it[0].listings[0].offer_kind == MAKER][:MOST_LINES]
    direct = (
        it for it in drawn[FEW_LINES:] if kind_of(catalog, it[0].listings[0].offer.provider) != "reseller"
    )
    drawn = [*drawn[:FEW_LINES], *direct] or lines[:1]
    latest = max(one.start if one.end == LATEST else one.end for line in drawn for one in line)
    horizon = max(latest, midnight(now.date())) if latest <= now else latest + timedelta(days=14)
    ends = {period: _known_until(period, now, horizon) for line in drawn for period in line}

    rows: list[Row] = []
    corners: list[Row] = []
    for line, key in zip(drawn, _legend(catalog, drawn), strict=True):
        last = max(reversed(line), key=ends.__getitem__)
        for period in line:
            flags = {f"{rate}_moved": _moved(period, rate) for rate in RATES}
            flags |= {"promotion": period.listings[0].offer.promotion}
            row = period_cells(tables, period) | {"provider": key["line"], **key, **flags}
            row["last"] = period is last and iso(ends[period])
            rows.append({name: cell for name, cell in row.items() if cell is not None and cell is not False})
        corners += ({**key, **corner} for corner in _corners(line, ends))
    notes = [
        "Where a line stops, the price has ended or was not checked again."
        if telling
        else "No earlier price is recorded."
    ]
    if len(lines) > len(drawn):
        notes.append(f"Not drawn: {counted(len(lines) - len(drawn), 'more provider')}.")
    if any(one.first_seen and _moved(one, rate) for one in ends for rate in RATES):
        notes.append("A change that a feed did not date is drawn on the day that it was first seen.")
    if any(row.get("from_note") == "inferred" for row in rows):
        notes.append("The start of the maker's first price is inferred from the model's release.")
    return PriceHistory(
        name=catalog.models[model].name,
        columns=_COLUMNS,
        periods=rows,
        corners=corners,
        notes=notes,
        moved=any(map(_varies, drawn)),
        reaches_back=bool(telling),
    )
