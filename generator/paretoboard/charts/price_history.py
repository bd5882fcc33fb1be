"""One model's offers: a table of them all, and a step chart of how they moved."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from paretoboard.analysis.listings import MAKER, VARIANT, Listing
from paretoboard.catalog import Catalog, grouped
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option
from paretoboard.charts.engine.templates import t
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.formats import counted, show
from paretoboard.records.fields import midnight
from paretoboard.records.period import LATEST
from paretoboard.records.price import WEEKDAYS, Offer, Peak, Rates
from paretoboard.tables.colors import PALETTE, organization_color
from paretoboard.tables.models import model_page
from paretoboard.tables.table import Column, Row, cite
from paretoboard.tables.tables import Tables

MOST_LINES = 6
RATES = {"output": "Output", "input": "Input"}
OFFER_COLUMNS = (
    Column("provider", "Provider", note="id"),
    Column("input", "Input", "usd", 4),
    Column("output", "Output", "usd", 4),
    Column("cache_read", "Cache read", "usd", 4),
    Column("cache_write", "Cache write", "usd", 4),
    Column("from", "From", "date", note="from_note"),
    Column("until", "Until", "date", note="status"),
    Column("terms", "Terms", note="note"),
    Column("source", "Source", "source"),
)
_RATE_KEYS = ("input", "output", "cache_read", "cache_write")


def _money(offer: Offer, amount: object) -> str:
    return (
        show(amount, "usd", 4) if offer.currency == "USD" else f"{show(amount, 'number', 4)} {offer.currency}"
    )


def _hours(peak: Peak) -> str:
    days = "weekdays" if tuple(peak.weekdays) == WEEKDAYS[:5] else ", ".join(peak.weekdays).title()
    return f"{', '.join(peak.hours)} UTC" + (f" on {days}" if days else "")


def _seller(catalog: Catalog, offer: Offer) -> str:
    return catalog.organization_name(offer.provider) + (f" ({offer.variant})" if offer.variant else "")


def _terms(catalog: Catalog, offer: Offer) -> str:
    def pair(rates: Rates) -> str:
        return f"{_money(offer, rates.input)} in, {_money(offer, rates.output)} out"

    seller = catalog.organizations.get(offer.provider)
    context, usual = (show(it.context, "compact") for it in (offer, catalog.models[offer.model or ""]))
    terms = [
        offer.promotion and "promotion",
        offer.subscription and "needs a subscription",
        offer.retired and "retired",
        seller and seller.coding_tool and "only in its coding tool",
        *(f"above {tier.above:,} tokens: {pair(tier)}" for tier in offer.tiers),
        *(f"peak {_hours(peak)}: {pair(peak)}" for peak in offer.peak),
        offer.reasoning is not None and f"reasoning {_money(offer, offer.reasoning)}",
        offer.per_request and f"{_money(offer, offer.per_request)} a request",
        offer.context and context != usual and f"context {context}",
    ]
    return "; ".join(str(term) for term in terms if term)


def _offer_row(catalog: Catalog, offer: Offer) -> dict[str, object]:
    amounts = {key: amount for key in _RATE_KEYS if (amount := getattr(offer, key)) is not None}
    return {
        "provider": _seller(catalog, offer),
        "id": offer.id,
        **{key: it if offer.currency == "USD" else _money(offer, it) for key, it in amounts.items()},
        "from": offer.start,
        "from_note": "inferred" if offer.inferred else None if offer.since else "first seen",
        "until": offer.until,
        "terms": _terms(catalog, offer),
        "source": cite(offer),
    }


def offer_rows(tables: Tables, model: str) -> tuple[list[Row], list[Row], list[str]]:
    """The offers in force, those that have ended or are yet to start, and the notes that they refer to."""
    catalog, now = tables.catalog, tables.now
    counting = {id(one.offer) for one in tables.market.by_model.get(model, []) if one.holds_at(now)}
    maker = catalog.models[model].maker
    current: list[Row] = []
    others: list[Row] = []
    notes: dict[str, int] = {}

    def order(offer: Offer) -> tuple[object, ...]:
        within = (offer.currency != "USD", offer.output, offer.input)
        place = within if offer.holds_at(now) else (offer.provider, -offer.start.timestamp())
        return not offer.holds_at(now), offer.provider != maker, bool(offer.variant), place

    for offer in sorted(catalog.offers_by_model.get(model, []), key=order):
        mark = offer.note and f"See note {notes.setdefault(offer.note, len(notes) + 1)}."
        row = _offer_row(catalog, offer) | {"note": mark}
        if offer.holds_at(now):
            overruled = id(offer) not in counting and "Not used: a better source gives this offer's price."
            current.append(row | {"note": overruled or mark})
        else:
            others.append(row | {"status": "ended" if offer.end <= now else "announced"})
    return current, others, list(notes)


def _lines(found: list[Listing]) -> list[list[Listing]]:
    """One for each provider: the maker's first, then those with most to tell."""
    ranked = [one for one in found if not one.barred and not one.batch]
    standard = [one for one in ranked if one.standing != VARIANT] or ranked
    lines = grouped(standard, lambda one: (one.offer.provider, one.offer.variant)).values()
    return sorted(lines, key=lambda it: (it[0].standing != MAKER, min(one.start for one in it), -len(it)))


def _steps(line: list[Listing], horizon: datetime) -> Iterator[Row]:
    """The corners of a line, which breaks wherever one price does not hand over to the next."""
    ordered = sorted(line, key=lambda one: (one.offer.id or "", one.start))
    for listing, following in zip(ordered, [*ordered[1:], None], strict=True):
        rates, end = {rate: getattr(listing.offer, rate) for rate in RATES}, min(listing.end, horizon)
        yield {"at": listing.start, **rates}
        if not following or following.start != listing.end:
            yield from ({"at": end, **rates}, {"at": end})


def _legend(catalog: Catalog, lines: list[list[Listing]]) -> list[Row]:
    """Each line's name and colour: its provider's own, unless an earlier line has that."""
    legend: list[Row] = []
    for offer in (line[0].offer for line in lines):
        taken = [key["color"] for key in legend]
        color = next(it for it in (organization_color(catalog, offer.provider), *PALETTE) if it not in taken)
        legend.append({"line": _seller(catalog, offer), "color": color})
    return legend


def history_chart(tables: Tables, model: str) -> Chart | None:
    catalog, now = tables.catalog, tables.now
    lines = _lines(tables.market.by_model.get(model, []))
    if not lines:
        return None
    # A price first seen today is only a point, which would crowd the lines.
    telling = [line for line in lines if any(one.start.date() != now.date() for one in line)]
    drawn = [line for line in lines if line in telling or line[0].standing == MAKER][:MOST_LINES] or lines[:1]
    legend = _legend(catalog, drawn)
    latest = max(one.start if one.end == LATEST else one.end for line in drawn for one in line)
    horizon = max(latest, midnight(now.date())) if latest <= now else latest + timedelta(days=14)

    rows: list[dict[str, Any]] = [
        {
            **_offer_row(catalog, one.offer),
            **key,
            "from": one.start,
            "until": None if one.end == LATEST else one.end,
            "promotion": one.offer.promotion,
        }
        for line, key in zip(drawn, legend, strict=True)
        for one in sorted(line, key=lambda one: one.start)
    ]
    notes = [
        "Where a line stops, the price has ended or is not recorded."
        if telling
        else "No earlier price is recorded."
    ]
    if len(lines) > len(drawn):
        notes.append(f"Not drawn: {counted(len(lines) - len(drawn), 'more provider')}.")
    if any(one.offer.inferred for line in drawn for one in line):
        notes.append("The start of the maker's first price is inferred from the model's release.")

    rates = []
    for rate, label in RATES.items():
        for row in {row[rate]: row for row in reversed(rows)}.values():
            row[f"{rate}_text"] = show(row[rate], "usd", 4)
        rates.append(Option(rate, label, facts={"top": 1.15 * float(max(row[rate] for row in rows)) or None}))
    steps = [
        {**key, **corner} for line, key in zip(drawn, legend, strict=True) for corner in _steps(line, horizon)
    ]
    view = View(
        title=t("{name}: the price of {rate} over time"),
        conditions=f"Off-peak rates for short requests, as known on {tables.today}. A point marks the "
        "start of a price, or the day that it was first seen.",
        columns=OFFER_COLUMNS,
        rows=rows,
        series={"steps": steps},
        x=Axis(scale="date"),
        y=Axis(t("USD per million {rate} tokens"), "usd", low=0, high=t("{chosen.rate.top}")),
        layers=[
            Layer("step", "at", t("{rate}"), rows="steps", by="line", color="color", silent=True),
            Layer(
                "point",
                "from",
                t("{rate}"),
                by="line",
                color="color",
                label=t("{rate}_text"),
                hollow="promotion",
            ),
        ],
        hollow="Promotion",
        notes=notes,
        height=340 if telling else 200,
    )
    controls, facts = (
        [Control("select", "rate", "Tokens", "output", rates)],
        {"name": catalog.models[model].name},
    )
    return Chart(
        f"price-history-{model.replace('/', '--')}",
        model_page(model),
        view,
        controls,
        facts=facts,
        image=False,
    )
