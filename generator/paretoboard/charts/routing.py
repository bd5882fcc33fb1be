"""A cheap and a strong model mixed: the bill against the score. `views/routing.js` is its twin."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import Any

from paretoboard.analysis.cost import PRESETS, Usage
from paretoboard.analysis.listings import Listing
from paretoboard.analysis.offers import Quote, model_prices, too_short
from paretoboard.analysis.routing import band, lengthened, mix
from paretoboard.analysis.scores import conditions, leaderboards
from paretoboard.catalog import Catalog
from paretoboard.charts.chart import Chart
from paretoboard.charts.colors import PALETTE
from paretoboard.charts.controls import Control, Option, State, options
from paretoboard.charts.directory import directory, reported
from paretoboard.charts.traffic import (
    moment_of,
    price_notes,
    quote_cells,
    scored_listings,
    scored_offers,
    traffic_controls,
    traffic_of,
    traffic_words,
)
from paretoboard.charts.view import Axis, Column, Layer, Row, View, cite, path_of
from paretoboard.formats import show
from paretoboard.records.fields import midnight

MODES = {"upfront": "Up front", "cascade": "Cascade"}
STYLE = {
    "assumptions": {
        "upfront": "Up front, a router picks one model for each request. It is taken to cost nothing.",
        "cascade": "In a cascade the cheap model tries every request, so those that go on to the strong one "
        "pay twice. The judge that decides is taken to cost nothing.",
        "band": "The band runs from a router that guesses to one that always knows, and assumes that the "
        "better model solves every task that the other does. It leaves out the scores' own error bars.",
    },
    "colors": {"random": PALETTE[1], "perfect": PALETTE[0], "alone": "#7d8694"},
}
_COLUMNS = (
    Column("share", "Share to the cheap model, %"),
    Column("bill", "Monthly bill", "usd", 4),
    Column("saving", "Saving", "percent"),
    Column("output_price", "Output, per 1M", "usd", 5),
    Column("random", "Random router", "percent"),
    Column("perfect", "Perfect router", "percent"),
    Column("name", "Case", hidden=True),
    Column("score", "Score", "percent", hidden=True),
    Column("source", "Sources", "source"),
)
_LAYERS = (
    Layer("band", "bill", rows="curve", low="random", high="perfect", color="perfect_color", unlisted=True),
    Layer("line", "bill", "perfect", "curve", name="Perfect router", color="perfect_color", silent=True),
    Layer("line", "bill", "random", "curve", name="Random router", color="random_color", silent=True),
    Layer("rule", "bill", rows="chosen", label="label", unlisted=True),
    Layer(
        "point",
        "bill",
        "score",
        "marks",
        color="color",
        label="label",
        hover=["name", "bill", "score", "source"],
        unlisted=True,
    ),
)

Results = dict[str, dict[str, tuple[float, str, str]]]
"""By model and then by leaderboard: the score, its conditions and its place."""


@dataclass(frozen=True)
class _Side:
    """One of the two models, priced."""

    name: str
    usage: Usage
    quote: Quote
    cells: Row

    @property
    def output_spend(self) -> Decimal:
        return self.quote.bill.parts["output"] + self.quote.bill.parts["reasoning"]


def _results(catalog: Catalog) -> Results:
    """Only a share of tasks solved can be mixed."""
    priced = {listing.offer.model for listing in scored_listings(catalog)}
    results: Results = {}
    for name, board in leaderboards(catalog).items():
        if board.benchmark.unit == "percent" and board.benchmark.higher_is_better:
            for model, score in board.scores.items():
                said = ", ".join(filter(None, (conditions(score), reported(score))))
                if model in priced:
                    results.setdefault(model, {})[name] = (score.value, said, cite(score))
    return results


def _priced(catalog: Catalog, model: str, usage: Usage, state: State) -> _Side | str:
    """The model with its price, or why it has none."""
    own = [listing for listing in scored_listings(catalog) if listing.offer.model == model]
    name, at = catalog.models[model].name, moment_of(state)
    if quote := model_prices(own, usage, at, state["price"]).get(model):
        return _Side(name, usage, quote, quote_cells(catalog, quote, state))
    if too_short(own, usage, at):
        return f"This request is too long for the context of {name}."
    return f"{name} has no price on {state['as_of']}."


def _costs(cheap: _Side, strong: _Side, share: float, state: State) -> dict[str, Any]:
    def mixed(one: Decimal | int, other: Decimal | int) -> Decimal:
        return mix(Decimal(one), Decimal(other), Decimal(str(share)), state["mode"]).cost

    both = mix(cheap.quote.bill.total, strong.quote.bill.total, Decimal(str(share)), state["mode"])
    tokens = mixed(cheap.usage.output, strong.usage.output)
    return {
        "share": share,
        "bill": float(both.cost * int(state["requests"])),
        "saving": None if both.saving is None else float(both.saving),
        "output_price": float(mixed(cheap.output_spend, strong.output_spend) / tokens * 10**6)
        if tokens
        else None,
    }


def _cost_words(cheap: _Side, strong: _Side, row: Row) -> str:
    saving = row["saving"] or 0
    gap = (
        f"{show(abs(saving), 'percent')} {'less' if saving > 0 else 'more'} than"
        if abs(saving) > 1e-9
        else ""
    )
    return (
        f"With {show(row['share'])}% answered by {cheap.name}, "
        f"the bill is {show(row['bill'], 'usd', 4)} a month, "
        f"{gap or 'against'} {show(strong.cells['bill'], 'usd', 4)} for {strong.name} alone."
    )


def _view(catalog: Catalog, results: Results, boards: dict[str, str], today: str, state: State) -> View:
    blank = View(
        title="A cheap and a strong model, mixed",
        conditions=traffic_words(state),
        columns=_COLUMNS,
        rows=[],
        series={"curve": [], "chosen": [], "marks": []},
        x=Axis("Monthly bill (USD)", "usd"),
        y=Axis("Score (%)", "percent"),
        layers=_LAYERS,
        empty="Routing needs models that have both a price and a score in percent.",
        height=420,
    )
    if not results:
        return blank
    ids, usage = (state["cheap"], state["strong"]), traffic_of(state).usage
    shared = [name for name in boards if all(name in results[model] for model in ids)]
    blank = replace(blank, choices={"benchmark": shared} if shared else {})
    cheap = _priced(catalog, ids[0], usage, state)
    strong = _priced(catalog, ids[1], lengthened(usage, Decimal(str(state["length"]))), state)
    if isinstance(cheap, str) or isinstance(strong, str):
        return replace(
            blank, empty=" ".join(dict.fromkeys(it for it in (cheap, strong) if isinstance(it, str)))
        )
    sides, share = (cheap, strong), state["share"]
    answer = _cost_words(cheap, strong, _costs(cheap, strong, share, state))
    blank = replace(blank, title=f"{cheap.name} mixed with {strong.name}", answer=answer)
    if not shared:
        empty = "These two models share no benchmark scored in percent, so quality cannot be shown."
        return replace(blank, empty=empty, cites=[side.cells["price_source"] for side in sides])

    board = state["benchmark"] if state["benchmark"] in shared else shared[0]
    runs = [results[model][board] for model in ids]
    low, high = runs[0][0], runs[1][0]
    places = [[side.cells["price_source"], run[2]] for side, run in zip(sides, runs, strict=True)]

    def row(percent: float) -> dict[str, Any]:
        return _costs(cheap, strong, percent, state) | vars(band(low, high, percent))

    chosen, colors = row(share), STYLE["colors"]
    # The perfect router's line bends where it has just enough room for the tasks that need the better model.
    bend = 100 - (high - low) if high >= low else low - high
    paints = {f"{key}_color": colors[key] for key in ("random", "perfect")}
    alone = [
        {"name": f"{side.name} alone", "bill": side.cells["bill"], "score": run[0], "source": cited}
        for side, run, cited in zip(sides, runs, places, strict=True)
    ]
    marks = [mark | {"label": mark["name"], "color": colors["alone"]} for mark in alone] + [
        {"name": f"{key.capitalize()} router", "bill": chosen["bill"], "score": chosen[key]}
        | {"label": show(chosen[key], "percent"), "color": colors[key]}
        for key in ("perfect", "random")
    ]
    notes = [
        f"{side.name}: {show(side.cells['bill'], 'usd', 4)} a month alone at {side.cells['provider']}"
        f"{_aside(side.cells['terms'])}, and a score of {show(run[0], 'percent')}{_aside(run[1])}."
        for side, run in zip(sides, runs, strict=True)
    ]
    if board != state["benchmark"]:
        notes.append(f"{boards[board]} is shown, since the two do not share {boards[state['benchmark']]}.")
    if runs[0][1] != runs[1][1] or path_of(runs[0][2]) != path_of(runs[1][2]):
        notes.append("The two scores differ in source or conditions.")
    room = abs(high - low) / 7 or 1
    length = f"The strong model writes {show(state['length'])}× as many tokens."
    length = length if state["length"] != 1 else "Both write answers of the same length."
    return replace(
        blank,
        conditions=f"{blank.conditions} {length}",
        answer=f"{answer} On {boards[board]} the mix scores {show(chosen['random'], 'percent')} with a "
        f"random router and {show(chosen['perfect'], 'percent')} with a perfect one.",
        rows=[chosen | {"source": places[0] + places[1]}]
        + [row(it) for it in range(0, 101, 10) if it != share],
        series={
            "curve": [row(percent) | paints for percent in (100, bend, 0)],
            "chosen": [{"bill": chosen["bill"], "label": f"{show(share)}% to the cheap model"}],
            "marks": marks,
        },
        y=Axis(
            f"{boards[board]} (%)", "percent", low=max(0, min(low, high) - room), high=max(low, high) + room
        ),
        notes=[
            *notes,
            *(STYLE["assumptions"][key] for key in (state["mode"], "band")),
            *price_notes(state, today, 0),
        ],
    )


def _aside(text: str) -> str:
    return f" ({text})" if text else ""


def _first_pair(found: list[Listing], scores: dict[str, float], today: date) -> tuple[str, str] | None:
    """The best model on sale, and the cheapest that scores at least half as much."""
    prices = model_prices(found, PRESETS["chat"].usage, midnight(today))
    if not (sold := [model for model in scores if model in prices]):
        return None
    strong = max(sold, key=lambda model: scores[model])
    fair = [model for model in sold if model != strong and scores[model] >= scores[strong] / 2]
    return min(fair or sold, key=lambda model: prices[model].bill.total), strong


def routing_chart(catalog: Catalog, today: date, benchmark: str | None) -> Chart:
    results = _results(catalog)
    used = {name for own in results.values() for name in own}
    boards = {name: board.name for name, board in leaderboards(catalog).items() if name in used}
    first = benchmark if benchmark in boards else next(iter(boards), "")
    models = sorted((Option(it, catalog.models[it].name) for it in results), key=lambda it: it.label.lower())
    scores = {model: own[first][0] for model, own in results.items() if first in own}
    cheap, strong = _first_pair(scored_listings(catalog), scores, today) or [next(iter(scores), "")] * 2
    controls = [
        Control("select", "cheap", "Cheap model", cheap, models),
        Control("select", "strong", "Strong model", strong, models),
        Control("select", "benchmark", "Benchmark", first, options(boards)),
        Control("slider", "share", "Share to the cheap model", 80, high=100, step=1, unit="%"),
        Control("number", "length", "Strong model's output, ×", 1, low=0.1, high=1000),
        Control("select", "mode", "Routing", "upfront", options(MODES)),
        *traffic_controls(today, upfront=("traffic", "as_of")),
    ]
    return Chart(
        "routing",
        "routing/",
        lambda state: _view(catalog, results, boards, today.isoformat(), state),
        controls,
        script="routing",
        data={"today": today.isoformat(), "boards": list(boards.items()), **STYLE},
        shared={
            "directory": directory(catalog),
            "scored-offers": scored_offers(catalog),
            "routing-scores": results,
        },
    )
