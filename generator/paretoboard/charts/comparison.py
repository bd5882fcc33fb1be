"""Models side by side."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from heapq import nsmallest

from paretoboard.analysis.scores import place_of_effort
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option
from paretoboard.charts.filters import EFFORT
from paretoboard.charts.script import Script, Split
from paretoboard.charts.traffic import traffic_controls
from paretoboard.formats import iso
from paretoboard.tables.choosing import shortlist
from paretoboard.tables.colors import PALETTE
from paretoboard.tables.comparison import compared_speeds, stated_facts
from paretoboard.tables.models import model_names
from paretoboard.tables.offers import contending_offers
from paretoboard.tables.quality import index_scores
from paretoboard.tables.scores import EFFORTS, board_scores
from paretoboard.tables.tables import Tables
from paretoboard.tables.tokens import effort_tokens


@dataclass(frozen=True)
class CompareData:
    models: Split
    scores: Split
    index: Split
    offers: Split
    speeds: Split
    facts: Split
    tokens: Split
    effort_places: dict[str, int]
    """Where each effort that a reader can choose stands, as `effort_place` has it."""
    palette: list[str]
    today: str


@dataclass(frozen=True)
class CompareScoresData:
    models: Split
    scores: Split
    palette: list[str]


def _effort_controls(tables: Tables) -> list[Control]:
    """One effort for all, and `model@effort` for any that differ. Choosing the first clears the second."""
    for_all = replace(EFFORT, options=[replace(it, sets={"efforts": []}) for it in EFFORT.options])
    names = tables.catalog.models
    each = [
        Option(f"{row['id']}@{row['effort']}", f"{names[row['id']].name} ({row['effort']})")
        for row in tables[effort_tokens].rows
        if row["effort"]
    ]
    return [for_all, Control("picker", "efforts", "One model's effort", [], each, unit="Add one", more=True)]


def comparison_charts(tables: Tables, benchmark: str | None) -> tuple[Chart, Chart]:
    data = CompareData(
        models=Split(tables[model_names], "id"),
        scores=Split(tables[board_scores], "id"),
        index=Split(tables[index_scores], "id"),
        offers=Split(tables[contending_offers], "id"),
        speeds=Split(tables[compared_speeds], "id"),
        facts=Split(tables[stated_facts], "id"),
        tokens=Split(tables[effort_tokens], "id"),
        effort_places={effort: place_of_effort(effort) for effort in EFFORTS},
        palette=list(PALETTE),
        today=iso(tables.today),
    )
    dots = CompareScoresData(data.models, data.scores, data.palette)
    models = [Option(name, model.name) for name, model in tables.catalog.models.items()]
    opening = _opening_models(tables, benchmark)
    picker = Control("picker", "models", "Models", opening, models, high=6, unit="Type to add a model")
    controls = [picker, *_effort_controls(tables), *traffic_controls(tables.today, upfront=("traffic",))]
    return (
        Chart("compare", "compare/", Script("compare/table", data, money=True), controls, table_open=True),
        Chart("compare-scores", "compare/", Script("compare/scores", dots), [picker]),
    )


def rivals(tables: Tables, model: str) -> list[str]:
    """The two models nearest on the index, or else on its most widely run benchmark. Current ones first."""
    if own := tables.index.of(model):
        ranked = tables[shortlist].by("broad").get(True, [])
        place = bisect_left(ranked, -own.value, key=lambda row: -row["score"])
        near = ranked[max(0, place - 3) : place + 3]  # One of them may be the model itself.
        gaps = {row["id"]: abs(row["score"] - own.value) for row in near}
    elif runs := tables[board_scores].by("id").get(model):
        scores = tables.boards[runs[0]["board"]].scores
        gaps = {other: abs(run.value - scores[model].value) for other, run in scores.items()}
    else:
        return []
    others = (other for other in gaps if other != model)
    return nsmallest(2, others, key=lambda other: (other not in tables.current, gaps[other]))


def _opening_models(tables: Tables, benchmark: str | None) -> list[str]:
    """The best model on sale of each of the three leading makers: by the index, or else by a benchmark."""
    board = tables.boards.get(benchmark or next(iter(tables.boards), ""))
    by_index = [row["id"] for row in tables[shortlist].rows if row["broad"]]
    for ranked in (by_index, board.scores if board else ()):
        leaders: dict[str, str] = {}
        for model in ranked:
            quote = tables.list_prices.get(model)
            if quote and not quote.listing.retires_soon(tables.today):
                leaders.setdefault(tables.catalog.models[model].maker, model)
        if len(leaders) > 1:
            return list(leaders.values())[:3]
    return list(tables.catalog.models)[:3]
