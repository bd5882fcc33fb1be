"""Models side by side. `views/compare.js` and `views/compare_scores.js` are the twins of its views."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from heapq import nsmallest
from typing import Any

from paretoboard.analysis.listings import listings
from paretoboard.analysis.packing import contenders, pack
from paretoboard.analysis.scores import leaderboards
from paretoboard.catalog import Catalog
from paretoboard.charts.chart import Chart
from paretoboard.charts.colors import PALETTE
from paretoboard.charts.controls import Control, Option, State
from paretoboard.charts.directory import NOT_INDEPENDENT, board_data, directory, model_cells
from paretoboard.charts.model_table import list_prices, model_facts
from paretoboard.charts.traffic import prices_for, quote_cells, traffic_controls, traffic_words
from paretoboard.charts.view import Axis, Column, Layer, Row, View
from paretoboard.formats import Format, counted, listed, show

FACTS: list[tuple[str, str, Format]] = [
    ("released", "Released", "date"),
    ("open_weights", "Open weights", "text"),
    ("total_params", "Parameters", "compact"),
    ("context", "Context, tokens", "compact"),
]
_PICK = "Pick two to six models."
Board = Mapping[str, Any]


def shared_boards(boards: list[Board], models: list[str]) -> list[Board]:
    """Those on which two or more of the models have a score, the most widely shared first."""
    counts = [(sum(model in board["scores"] for model in models), board) for board in boards]
    return [board for count, board in sorted(counts, key=lambda pair: -pair[0]) if count > 1]


def standings(board: Board, models: list[str]) -> dict[str, str]:
    """How each model's score stands against the best of them."""
    scores = {model: board["scores"][model] for model in models if model in board["scores"]}
    best = (max if board["higher"] else min)(scores.values(), key=lambda score: score["score"])

    def standing(score: Row) -> str:
        if score["score"] == best["score"]:
            return "best"
        if "low" not in score or "low" not in best:
            return "no error bars"
        return (
            "within error bars" if score["low"] <= best["high"] and best["low"] <= score["high"] else "behind"
        )

    return {model: standing(score) for model, score in scores.items()}


def _score_row(board: Board, models: list[str]) -> Row:
    stands = standings(board, models)
    scores = [board["scores"][model] for model in stands]
    unlike = [
        words
        for key, words in (("conditions", "settings"), ("measurer", "sources"))
        if len({score.get(key) for score in scores}) > 1
    ]
    row = {
        "row": board["name"],
        "page": board["page"],
        "unlike": f"≠ {' and '.join(unlike)} differ" if unlike else None,
    }
    for index, model in enumerate(models):
        if score := board["scores"].get(model):
            mark = {"best": "★ ", "within error bars": "≈ "}.get(stands[model], "")
            bar = f"{show(score['low'])}–{show(score['high'])}" if "low" in score else ""
            said = filter(None, (bar, score.get("conditions"), score.get("reported")))
            row |= _cell(
                index, mark + show(score["score"], board["format"]), ", ".join(said), score["score_source"]
            )
    return row


def _cell(index: int, text: str, note: str | None = None, source: str | None = None) -> dict[str, Any]:
    return {f"model_{index + 1}": text, f"note_{index + 1}": note, f"source_{index + 1}": source}


def _verdict(boards: list[Board], names: Mapping[str, str], bills: Mapping[str, float]) -> str:
    said = []
    if len(bills) > 1:
        cheapest = min(bills, key=lambda model: bills[model])
        said.append(f"{names[cheapest]} costs least, {show(bills[cheapest], 'usd')} a month.")
    common = [stands for board in boards if len(stands := standings(board, list(names))) == len(names)]
    leads = dict.fromkeys(names, 0)
    for stands in common:
        if len(ahead := [model for model, standing in stands.items() if standing != "behind"]) == 1:
            leads[ahead[0]] += 1
    clear = listed([f"{names[model]} clearly leads on {count}" for model, count in leads.items() if count])
    lead = clear or "none has one model clearly ahead of the rest"
    all_share = f"Of the {counted(len(common), 'benchmark')} that all share, {lead}."
    return " ".join([*said, all_share if common else "No benchmark has a score for all of them."])


def comparison_charts(catalog: Catalog, now: datetime, benchmark: str | None) -> tuple[Chart, Chart]:
    names, offers = directory(catalog), contenders(listings(catalog))
    boards: list[Board] = list(board_data(catalog).values())
    facts = {fact["id"]: fact for fact in model_facts(catalog, now)}

    def table(state: State) -> View:
        models = state["models"] if len(state["models"]) > 1 else []
        titles = {model: names["models"][model][0] for model in models}
        quotes = prices_for([listing for listing in offers if listing.offer.model in titles], state)
        priced = {model: quote_cells(catalog, quotes[model], state) for model in models if model in quotes}
        bill, rates = {"row": "Monthly bill"}, {"row": "Input / output, per million tokens"}
        # The row of the context also cites the facts, so it always stays.
        told = [it for it in FACTS if it[0] == "context" or any(it[0] in facts[model] for model in models)]
        known = [{"row": label} for _, label, _ in told]
        for index, model in enumerate(models):
            if cells := priced.get(model):
                offer, terms = (
                    quotes[model].offer,
                    ", ".join(filter(None, (cells["provider"], cells["terms"]))),
                )
                bill |= _cell(index, show(cells["bill"], "usd"), terms, cells["price_source"])
                rates |= _cell(
                    index, f"{show(offer.input, 'usd', 4)} / {show(offer.output, 'usd', 4)}", "base rates"
                )
            else:
                bill |= _cell(index, "–", "no price for this request and date")
            for row, (key, _, style) in zip(known, told, strict=True):
                source = facts[model]["source"] if key == "context" else None
                row.update(_cell(index, show(facts[model].get(key), style), None, source))
        shared = shared_boards(boards, models)
        return View(
            title=f"{listed(list(titles.values()))} compared" if models else "Models compared",
            conditions=traffic_words(state),
            answer=_verdict(shared, titles, {model: cells["bill"] for model, cells in priced.items()})
            if models
            else "",
            columns=[
                Column("row", "Figure", link="page", note="unlike", fixed=True),
                *(
                    Column(f"model_{n}", title, note=f"note_{n}", cite=f"source_{n}", right=True)
                    for n, title in enumerate(titles.values(), 1)
                ),
            ],
            rows=[bill, rates, *known, *(_score_row(board, models) for board in shared)] if models else [],
            notes=[
                "★ is the best of these models. ≈ lies within the error bars of the best, "
                "so the gap may be chance. ≠ marks scores measured under different conditions. "
                "Ranges are 95% intervals.",
                "Benchmarks that only one of them has are left out, and nothing is averaged.",
            ],
            empty=_PICK,
        )

    def dots(state: State) -> View:
        models, rows = state["models"], []
        colors: dict[str, str] = {}
        for model in models:
            wanted = (model_cells(names, model)["color"], *PALETTE)
            colors[model] = next(color for color in wanted if color not in colors.values())
        for board in shared_boards(boards, models):
            stands = standings(board, models)
            for model in stands if board["format"] == "percent" and board["higher"] else ():
                cells = {"benchmark": board["name"], "color": colors[model], "standing": stands[model]}
                rows.append(board["scores"][model] | model_cells(names, model) | cells)
        return replace(_DOTS, rows=rows)

    picker = Control(
        "picker",
        "models",
        "Models",
        _opening_models(catalog, now, benchmark),
        [Option(name, model.name) for name, model in catalog.models.items()],
        high=6,
        unit="Type to add a model",
    )
    shared = {"directory": names, "all-scores": boards}
    priced = {"model-facts": model_facts(catalog, now), "model-offers": pack(catalog, offers)}
    controls = [picker, *traffic_controls(now.date(), upfront=("traffic",))]
    return (
        Chart("compare", "compare/", table, controls, "compare", {"facts": FACTS}, shared | priced),
        Chart("compare-scores", "compare/", dots, [picker], "compare_scores", {"palette": PALETTE}, shared),
    )


_DOTS = View(
    title="Scores on the benchmarks that they share",
    conditions="Benchmarks scored in percent on which two or more have a score. Compare along a row only.",
    columns=[
        Column("model", "Model", link="page", swatch="color"),
        Column("benchmark", "Benchmark"),
        Column("score", "Score", "percent", note="reported"),
        Column("low", "95% interval from", "percent"),
        Column("high", "to", "percent"),
        Column("standing", "Against the best"),
        Column("conditions", "Conditions"),
        Column("score_source", "Source", "source"),
    ],
    rows=[],
    x=Axis("Score (%)", "percent"),
    y=Axis(scale="category"),
    layers=[
        Layer(
            "point",
            "score",
            "benchmark",
            by="model",
            color="color",
            low="low",
            high="high",
            hollow="reported",
            dodge=True,
        )
    ],
    hollow=NOT_INDEPENDENT,
    notes=["Lines are 95% intervals, where one is known."],
    empty="Pick two to six models that share a benchmark scored in percent.",
)


def rivals(catalog: Catalog, model: str) -> list[str]:
    """The two models nearest in score, on the most widely run benchmark that has this one."""
    scores = next((board.scores for board in leaderboards(catalog).values() if model in board.scores), {})
    others = (other for other in scores if other != model)
    return nsmallest(2, others, key=lambda other: abs(scores[other].value - scores[model].value))


def _opening_models(catalog: Catalog, now: datetime, benchmark: str | None) -> list[str]:
    """The best priced model of each of the three leading makers."""
    boards, prices = leaderboards(catalog), list_prices(catalog, now)
    board = boards.get(benchmark or next(iter(boards), ""))
    leaders: dict[str, str] = {}
    for model in board.scores if board else ():
        if model in prices:
            leaders.setdefault(catalog.models[model].maker, model)
    return list(leaders.values() if len(leaders) > 1 else catalog.models)[:3]
