"""Events in the public market, in words."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any, Literal
from uuid import NAMESPACE_URL, uuid5

from paretoboard.analysis.prices.events import Event, events
from paretoboard.analysis.prices.known_prices import rates
from paretoboard.analysis.prices.listings import NOTICE
from paretoboard.analysis.prices.trends import frontier_moves, index_values, panel
from paretoboard.catalog import Catalog
from paretoboard.formats import show
from paretoboard.records.price import Offer
from paretoboard.tables.models import ModelCells, model_cells
from paretoboard.tables.rows import as_dict
from paretoboard.tables.sources import SOURCE_COLUMNS, source_cells
from paretoboard.tables.table import Column, Row, Table
from paretoboard.tables.tables import Tables

KINDS = {
    "price": "Price cuts and rises",
    "model": "New models",
    "frontier": "The frontier",
    "retired": "Retirements",
    "host": "New hosts",
}
"""In the order in which a day's events are listed."""
_GISTS = {"New host": "listed", "Retires": "to retire", "Off its maker's list": "off the maker's list"}
_RATE = "USD per million tokens"
_COLUMNS = [
    Column("date", "Date", "date", meaning="The day it happened or is due. If not `documented`, the latest."),
    Column("kind", "Kind", meaning="`price`, `model` (a release), `frontier`, `retired` or `host`."),
    Column("model", "Model", meaning="The model's id."),
    Column("provider", "Provider", meaning="The provider's id, where one is concerned."),
    Column("detail", "Detail", meaning="What happened, as a sentence."),
    Column("documented", "Documented", meaning="Whether a source gives the very day."),
    Column("after", "After", "date", meaning="If not, the last day on which the source did not show it yet."),
    Column("announced", "Announced", meaning="Whether it is still to come."),
    Column("major", "Major", meaning="False for what `/changes/` folds away, such as resellers' prices."),
    Column("old_input", "Input before", "usd", 4, unit=_RATE, meaning="The input price that ended."),
    Column("old_output", "Output before", "usd", 4, unit=_RATE, meaning="The output price that ended."),
    Column("input", "Input", "usd", 4, unit=_RATE, meaning="The input price from then on."),
    Column("output", "Output", "usd", 4, unit=_RATE, meaning="The output price from then on."),
    Column("percent", "Change", "percent", unit="%", meaning="In the price of three tokens in to one out."),
    Column("event", "Event", meaning="An id that is the same in every build."),
    Column("successor", "Successor", meaning="The id of the model advised in place of a retired one."),
]


def _prices(offer: Offer) -> str:
    return " / ".join(show(rate, "usd", 4) for rate in rates(offer))


def _size(event: Event) -> str:
    percent = abs(100 * ((event.ratio or 1) - 1))
    return show(percent, "percent", 2 if percent < 99.5 else 3)


def _cause(catalog: Catalog, event: Event) -> str | None:
    if not (cause := event.cause):
        return None
    what = "launch" if cause.kind == "model" else "price cut" if (cause.ratio or 1) < 1 else "price rise"
    return (
        f"with its {what}"
        if cause.model == event.model
        else f"with the {what} of {catalog.models[cause.model].name}"
    )


def _words(catalog: Catalog, event: Event, today: date) -> tuple[str, str | None]:
    """What happened to the model, and what qualifies that."""
    old, new = event.old, event.new
    if event.kind == "price" and old and new:
        remarks = (
            "a promotion" if new.promotion else old.promotion and "a promotion ends",
            event.doubtful and "one feed alone tells of it, and may be mending its own figure",
            event.cause and "as at its maker",
            new.peak and "prices shown are off-peak, and the change counts peak hours",
        )
        way = "cut" if (event.ratio or 1) < 1 else "rise"
        return f"Price {way} of {_size(event)}", "; ".join(str(one) for one in remarks if one) or None
    if event.kind == "frontier":
        way = "Leaves" if event.leaves else "Enters"
        return f"{way} the frontier", f"at makers' prices, {_cause(catalog, event)}"
    if event.kind == "retired":
        advice = event.successor and f"successor: {catalog.models[event.successor].name}"
        if event.documented:
            return "Retires" if event.day > today else "Retired", advice
        return "Off its maker's list", advice or "it may have been retired long before"
    if event.kind == "model":
        return ("Released", None) if event.documented else ("First seen", "no source gives its release")
    return "New host", None


def _gist(event: Event, what: str) -> str:
    if event.ratio:
        return f"{'down' if event.ratio < 1 else 'up'} {_size(event)}"
    if event.kind == "frontier":
        return f"{'off' if event.leaves else 'onto'} the frontier"
    return _GISTS.get(what, what.lower())


def _when(event: Event) -> str:
    if event.documented:
        return str(event.day)
    return f"between {event.after} and {event.day}" if event.after else f"by {event.day}"


def _identity(event: Event) -> str:
    """Without the date, which a better source may refine."""
    if event.kind == "frontier" and event.cause:
        return f"frontier {event.model} {event.leaves} {_identity(event.cause)}"
    prices = (rates(event.old), rates(event.new)) if event.old and event.new else ""
    return f"{event.kind} {event.model} {event.provider or ''} {prices}"


def _is_major(tables: Tables, event: Event, notable: set[str]) -> bool:
    """Makers' news, and what clouds and hosts have dated. A retirement is news from 90 days before it."""
    by_maker = event.provider in (None, tables.catalog.models[event.model].maker)
    if event.kind == "model":
        return event.model in notable
    if event.kind == "retired":
        near = event.day - NOTICE <= tables.today or not event.provider
        return event.documented and near and (by_maker or event.model in tables.current)
    if event.kind == "price" and not by_maker:
        return event.documented and tables.known_prices.serves_directly(event.model, event.provider or "")
    return by_maker and not event.doubtful


def _row(tables: Tables, event: Event, notable: set[str]) -> dict[str, Any]:
    catalog, old, new = tables.catalog, event.old, event.new
    cells, (what, why) = model_cells(catalog, event.model), _words(catalog, event, tables.today)
    seller = event.provider and catalog.organization_name(event.provider)
    said = f"{cells['model']}: {what[0].lower()}{what[1:]}"
    if seller and event.kind != "frontier":
        said += f"{',' if event.kind == 'host' else ' at'} {seller}"
    resold = event.provider not in (None, cells["maker_id"])
    figures = " to ".join(_prices(offer) for offer in (old, new) if offer)
    figures += " for a million tokens in / out" * bool(new)
    detail = f"{said}{f', {figures}' * bool(new)}{f' ({why})' * bool(why)}"
    return cells | {
        "date": event.day,
        "kind": event.kind,
        "provider": event.provider,
        "by_maker": not resold,
        "successor": event.successor,
        "seller": seller,
        "what": what,
        "why": why,
        "headline": said,
        "gist": _gist(event, what) + f" at {seller}" * resold,
        "when": _when(event),
        "figures": figures,
        "detail": f"{detail}." if event.documented else f"{detail}, {_when(event)}.",
        "documented": event.documented,
        "after": event.after,
        "announced": event.day > tables.today,
        "major": _is_major(tables, event, notable),
        "leaves": event.leaves,
        "old_input": old and old.input,
        "old_output": old and old.output,
        "input": new and new.input,
        "output": new and new.output,
        "percent": event.ratio and round(100 * (event.ratio - 1), 1),
        **source_cells(event.record.source, event.record),
    }


def _rows(tables: Tables) -> Iterator[Row]:
    known, index, turns = tables.known_prices, index_values(tables.index), Counter[str]()
    found = events(known, tables.now)
    found += frontier_moves(panel(known, index, tables.now), found)
    models = tables.catalog.models
    notable = {*index, *(name for name, provider in known.by_host if provider == models[name].maker)}
    # A new model that only resellers list is news too, until it has had time to be scored.
    notable |= {
        name for name, one in models.items() if tables.today - (one.released or date.min) < timedelta(30)
    }
    kinds = list(KINDS)
    found.sort(key=lambda one: (one.model, _identity(one)), reverse=True)
    found.sort(key=lambda one: (one.day, -kinds.index(one.kind), not one.leaves, index.get(one.model, 0)))
    ids = []
    for event in found:
        # A promotion may run twice at the same prices.
        turns[identity := _identity(event)] += 1
        ids.append(uuid5(NAMESPACE_URL, f"{identity} {turns[identity]}").urn)
    while found:
        yield _row(tables, found.pop(), notable) | {"event": ids.pop()}


def worded_changes(tables: Tables) -> Table:
    """The newest first, with every cell that a page or the feed needs."""
    return Table.uniform("worded-changes", _rows(tables))


class ListedChange(ModelCells):
    tier: Literal["major", "minor"]
    date: str
    dating: str | None
    documented: bool
    announced: bool
    kind: str
    provider: str | None
    by_maker: bool
    seller: str | None
    what: str
    why: str | None
    gist: str
    old_input: float | None
    old_output: float | None
    input: float | None
    output: float | None
    record: str


def _dating(row: Row) -> str | None:
    if row["announced"]:
        return "announced"
    if row["after"]:
        return f"at the latest; after {row['after']}"
    return None if row["documented"] else "at the latest"


def listed_changes(tables: Tables) -> Table:
    """What the browser needs of them."""
    rows = (
        {**as_dict(row), "tier": "major" if row["major"] else "minor", "dating": _dating(row)}
        for row in tables[worded_changes].rows
    )
    return Table.typed("listed-changes", ListedChange, rows)


def changes(tables: Tables) -> Table:
    rows = ({**as_dict(row), "model": row["id"]} for row in tables[worded_changes].rows)
    about = "What changed in the public market, or is announced, the newest first."
    return Table.of("changes", rows, [*_COLUMNS, *SOURCE_COLUMNS], about)
