"""Offers ranked by the monthly bill for a reader's traffic. `views/bills.js` is the twin of its view."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, replace
from datetime import date
from typing import Any

from paretoboard.analysis.cost import PRESETS, bill
from paretoboard.analysis.listings import Listing, listings
from paretoboard.analysis.offers import Quote, can_win, fits, in_force, too_short
from paretoboard.analysis.packing import pack
from paretoboard.catalog import Catalog
from paretoboard.charts.chart import Chart
from paretoboard.charts.colors import PALETTE
from paretoboard.charts.controls import Control, Option, State
from paretoboard.charts.directory import (
    board_control,
    board_data,
    board_data_name,
    directory,
    model_cells,
    model_filters,
    passes,
)
from paretoboard.charts.traffic import (
    moment_of,
    price_notes,
    prices_for,
    quote_cells,
    traffic_controls,
    traffic_of,
    traffic_words,
)
from paretoboard.charts.view import Axis, Column, Layer, Row, View
from paretoboard.formats import counted, show

MOST_DRAWN = 12
PARTS = {
    "input": ("Input", PALETTE[0]),
    "cache_read": ("Cache reads", PALETTE[5]),
    "cache_write": ("Cache writes", PALETTE[2]),
    "output": ("Output", PALETTE[1]),
    "reasoning": ("Reasoning", PALETTE[4]),
    "per_request": ("Request fees", PALETTE[3]),
}
LEFT_OUT = {
    "short": ("offer", "whose context is too short"),
    "unscored": ("model", "with no score on this benchmark"),
    "unranked": ("offer", "on other terms, such as batch, free, retired or inside a coding tool"),
    "unlinked": ("offer", "linked to no model, which “Every offer” under More options ranks too"),
}
Board = Mapping[str, Any] | None


def _wanted(catalog: Catalog, listing: Listing, state: State) -> bool:
    offer, names, search = listing.offer, directory(catalog), state["search"].lower().strip()
    if state["provider"] and offer.provider not in state["provider"]:
        return False
    if not (passes(names, offer.model, state) if offer.model else not (state["maker"] or state["open"])):
        return False
    if search in names["models"]:
        return bool(offer.model == search)
    text = f"{offer.model} {names['models'][offer.model][0]}" if offer.model else offer.id or ""
    return all(word in text.lower() for word in search.split())


def _good_enough(listing: Listing, board: Board, least: float | None) -> bool:
    if least is None or not board:
        return True
    score = board["scores"].get(listing.offer.model, {}).get("score")
    return score is not None and (score >= least if board["higher"] else score <= least)


def _every_offer_of(model: str, state: State) -> str:
    """The address of this page for one model, with the reader's traffic."""
    kept = {key: state[key] for key in asdict(PRESETS["chat"])}
    query = "".join(
        f"&{key}={show(float(value), 'number', 12).replace(',', '')}" for key, value in kept.items()
    )
    return f"prices/?price=all&search={model}{query}&as_of={state['as_of']}&benchmark={state['benchmark']}"


def _row(catalog: Catalog, quote: Quote, board: Board, state: State) -> dict[str, Any]:
    offer = quote.offer
    named = model_cells(directory(catalog), offer.model) if offer.model else {"model": offer.id}
    score = board["scores"].get(offer.model, {}) if board else {}
    return {
        **named,
        **quote_cells(catalog, quote, state),
        **{key: float(amount * int(state["requests"])) for key, amount in quote.bill.parts.items()},
        "provider_id": offer.id,
        "variant": offer.variant,
        "input_price": float(offer.input),
        "output_price": float(offer.output),
        "context": quote.listing.context,
        "score": score.get("score"),
        "conditions": ", ".join(filter(None, (score.get("conditions"), score.get("reported")))),
        "score_source": score.get("score_source"),
    }


def _columns(rows: list[Row], board: Board, state: State) -> list[Column]:
    name, style = (board or {}).get("name", "Score"), (board or {}).get("format", "number")
    spent = [key for key in PARTS if any(row[key] for row in rows)]
    return [
        Column("model", "Model", link="page", note="maker", swatch="color"),
        Column("id", "Id", hidden=True),
        Column("provider", "Provider", note="terms", cite="price_source"),
        Column("provider_id", "Provider's id", hidden=True),
        Column("bill", "Monthly bill", "usd"),
        *(Column(key, label, "usd", hidden=key not in spent) for key, (label, _) in PARTS.items()),
        Column("input_price", "Base input, per 1M", "usd", 4),
        Column("output_price", "Base output, per 1M", "usd", 4),
        Column("context", "Context", "compact", hidden=True),
        Column("score", name, style, note="conditions", cite="score_source", hidden=not board),
        Column("offers", "Offers", "integer", link="offers_page", hidden=state["price"] == "all"),
    ]


def _bars(rows: list[Row]) -> list[Row]:
    drawn = rows[:MOST_DRAWN]
    keys = [key for key in PARTS if any(row[key] for row in drawn)] or ["input"]
    return [
        {
            **row,
            **{other: row[other] or None for other in PARTS},
            "label": ", ".join(
                filter(None, (f"{place}. {row['model']} at {row['provider']}", row["variant"]))
            ),
            "part": PARTS[key][0],
            "color": PARTS[key][1],
            "amount": row[key],
            "total": show(row["bill"], "usd"),
        }
        for key in keys
        for place, row in enumerate(drawn, 1)
    ]


def _answer(first: Row, board: Board, least: float | None) -> str:
    terms = f" ({first['terms']})" if first["terms"] else ""
    price = f"{first['model']} at {first['provider']}{terms}, for {show(first['bill'], 'usd')} a month."
    if not board or first["score"] is None:
        return f"Cheapest: {price}"
    said = f" ({first['conditions']})" if first["conditions"] else ""
    scored = f"It scores {show(first['score'], board['format'])}"
    if least is None:
        return f"Cheapest: {price} {scored} on {board['name']}{said}."
    bar = f"{show(least, 'number', 6)}{'%' if board['format'] == 'percent' else ''}"
    bound = "at least" if board["higher"] else "at most"
    return f"Cheapest with {bound} {bar} on {board['name']}: {price} {scored}{said}."


def _view(catalog: Catalog, today: str, state: State) -> View:
    usage, at, least = traffic_of(state).usage, moment_of(state), state["min_score"]
    board, every = board_data(catalog).get(board_data_name(state["benchmark"])), state["price"] == "all"
    current = in_force(listings(catalog), at)
    wanted = [one for one in current if _wanted(catalog, one, state)]
    good = [one for one in wanted if _good_enough(one, board, least)]
    if every and state["restricted"]:
        usable = [one for one in good if one.offer.currency == "USD" and (usage.batch or not one.batch)]
    else:
        usable = [one for one in good if can_win(one, usage)]
    fitting = [one for one in usable if fits(one, usage)]
    if every:
        quotes = [Quote(one, bill(one.offer, usage)) for one in fitting]
    else:
        quotes = list(prices_for(fitting, state).values())
    quotes.sort(key=lambda quote: quote.bill.rounded)

    sold = Counter(one.offer.model for one in fitting)
    rows: list[Row] = []
    for quote in quotes:
        model = quote.offer.model or ""
        others = {} if every else {"offers": sold[model], "offers_page": _every_offer_of(model, state)}
        rows.append(_row(catalog, quote, board, state) | others)

    scores = board["scores"] if board and least is not None else None
    unscored = {one.offer.model for one in wanted if scores is not None and one.offer.model not in scores}
    counts = {
        "short": len(usable) - len(fitting) if every else 0,
        "unscored": len(unscored - {None}),
        "unranked": len(good) - len(usable),
        "unlinked": 0 if every else sold[None],
    }
    notes = price_notes(state, today, len(too_short(usable, usage, at)))
    notes += [
        f"Left out: {counted(counts[key], noun)} {why}."
        for key, (noun, why) in LEFT_OUT.items()
        if counts[key]
    ]
    if any(row["context"] is None for row in rows):
        notes.append("Where the context is not recorded, the request is taken to fit.")
    among = counted(len(rows), "offer" if every else "model")
    return View(
        title=f"Monthly bill: {f'the cheapest {MOST_DRAWN} of ' if len(rows) > MOST_DRAWN else ''}{among}",
        conditions=traffic_words(state),
        answer=_answer(rows[0], board, least) if rows else "",
        columns=_columns(rows, board, state),
        rows=rows,
        series={"bars": _bars(rows)},
        x=Axis("USD a month", "usd"),
        y=Axis(scale="category"),
        layers=[
            Layer(
                "bar",
                "amount",
                "label",
                rows="bars",
                by="part",
                color="color",
                label="total",
                hover=["model", "provider", "bill", *PARTS, "score"],
            )
        ],
        notes=notes,
        empty="No offer passes these settings." if current else f"No price is recorded for {state['as_of']}.",
    )


def bills_chart(catalog: Catalog, today: date, benchmark: str | None) -> Chart:
    found = listings(catalog)
    sellers = [Option(one, catalog.organization_name(one)) for one in {it.offer.provider for it in found}]
    sellers.sort(key=lambda seller: (seller.label.lower(), seller.value))
    maker, open_weights = model_filters(catalog)
    controls = [
        replace(control, options=[*control.options, Option("all", "Every offer")])
        if control.name == "price"
        else control
        for control in traffic_controls(
            today, upfront=("traffic", "input", "output", "cache_hit", "requests")
        )
    ]
    controls += [
        board_control(catalog, benchmark),
        Control("number", "min_score", "Minimum score", None, high=1e6, unit="Any"),
        Control("multi", "provider", "Provider", [], sellers, more=True),
        replace(maker, more=True),
        Control("search", "search", "Model", "", unit="Name or id", more=True),
        replace(open_weights, more=True),
        Control(
            "toggle",
            "restricted",
            "Include free, subscription, coding-tool and retired offers",
            False,
            more=True,
            when={"price": ["all"]},
        ),
    ]
    return Chart(
        "monthly-bill",
        "prices/",
        lambda state: _view(catalog, today.isoformat(), state),
        controls,
        script="bills",
        data={"today": today.isoformat(), "parts": PARTS, "left_out": LEFT_OUT, "most_drawn": MOST_DRAWN},
        shared={
            "directory": directory(catalog),
            "offers": pack(catalog, found, ids=True),
            **board_data(catalog),
        },
        table_open=True,
    )
