"""Models side by side."""

from heapq import nsmallest

from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option
from paretoboard.charts.engine.evaluate import Step, step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.filters import NOT_INDEPENDENT, load_scores
from paretoboard.charts.traffic import BILL, TRAFFIC_WORDS, price, traffic_controls
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.colors import PALETTE
from paretoboard.tables.models import model_facts
from paretoboard.tables.prices import best_offers
from paretoboard.tables.scores import board_scores
from paretoboard.tables.table import Column
from paretoboard.tables.tables import Tables

_TABLE = View(
    title=t("[{picked.model}|Models] compared"),
    conditions=t(TRAFFIC_WORDS),
    answer=t(
        "{?picked}[{?#offers>1}{cheapest.model} [{?#cheapest>1}tie for the lowest bill|costs least], "
        "{cheapest.bill:usd} a month. ][Of the {#common.board:count benchmark} that all share, "
        "[{leads.text}|none has one model clearly ahead of the rest].|No benchmark has a score for "
        "all of them.]"
    ),
    columns=[Column("row", "Figure", link="page", note="unlike", fixed=True), t("{columns}")],
    notes=[
        "★ is the best of these models. ≈ lies within the error bars of the best, so the gap may be chance. "
        "≠ marks scores measured under different conditions, which count as no lead. Ranges are "
        "95% intervals.",
        "Benchmarks that only one of them has are left out, and nothing is averaged.",
    ],
    empty="Pick two to six models.",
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


def _shared_scores(tables: Tables) -> list[Step]:
    """The `picked` models, and their `scores` where two or more have one, the most widely shared first."""
    return [
        step("load", into="picked", table=tables[model_facts], by="id", keys=t("{?#models>1}{models}")),
        *load_scores(tables, "id", "{models}"),
        step("standings", "scores", alike={"conditions": "settings", "measurer": "sources"}),
        step("keep", "scores", where={"shared": {"min": 2}}),
        step("sort", "scores", by=["-shared", "-ranked", "board"]),
    ]


def _row(of: str, label: str, text: str, when: str = "", **cells: str) -> Step:
    """A cell for each model, in the table's row with this label."""
    filled = {
        key: t(template) for key, template in {"row": label, "text": text, "id": "{.id}", **cells}.items()
    }
    return step("select", of, "rows", when, append=True, cells=filled)


def _table_steps(tables: Tables) -> list[Step]:
    heading = {"key": "model_{place}", "label": "{.model}", "note": "note_{place}", "cite": "source_{place}"}
    return [
        *_shared_scores(tables),
        step(
            "select", "picked", "columns", cells={key: t(it) for key, it in heading.items()} | {"right": True}
        ),
        step("load", into="offers", table=tables[best_offers], by="id", keys=t("{?#models>1}{models}")),
        *price("offers"),
        step("best", "offers", "cheapest", key="bill", better="lower", format="usd"),
        step("select", "picked", "bills", cells={"id": t("{.id}")}),
        step("join", "bills", other=t("{offers}"), on="id", keys=[*BILL, "input_price", "output_price"]),
        _row(
            "bills",
            "Monthly bill",
            "{.bill:usd}|–",
            note="{.provider}[, {.terms}]|no price for this request and date",
            source="{.price_source}",
        ),
        _row(
            "bills",
            "Input / output, per million tokens",
            "{.input_price:usd 4} / {.output_price:usd 4}",
            note="{?.bill}base rates",
        ),
        _row("picked", "Released", "{.released:date}|–", "{?#picked.released}"),
        _row("picked", "Open weights", "{.open_weights:text}|–", "{?#picked.open_weights}"),
        _row("picked", "Parameters", "{.total_params:compact}|–", "{?#picked.total_params}"),
        _row("picked", "Context, tokens", "{.context:compact}|–", source="{.source}"),
        _row(
            "scores",
            "{.benchmark}",
            "[{?.best}★ |{?.meets}≈ ]{.score:.format}",
            note="[{.low}–{.high}][, {.conditions}][, {.reported}]",
            source="{.score_source}",
            page="{.benchmark_page}",
            unlike="≠ {.unlike} differ",
        ),
        step(
            "pivot",
            by="row",
            across="id",
            order=t("{models}"),
            keys={"text": "model", "note": "note", "source": "source"},
        ),
        step("keep", "scores", "common", test="{?.shared=#models}"),
        step("keep", "common", "leads", where={"leads": True}),
        step("tally", "leads", by="id"),
        step("derive", "leads", cells={"text": t("{.model} clearly leads on {.count}")}),
    ]


def comparison_charts(tables: Tables, benchmark: str | None) -> tuple[Chart, Chart]:
    models = [Option(name, model.name) for name, model in tables.catalog.models.items()]
    opening = _opening_models(tables, benchmark)
    picker = Control("picker", "models", "Models", opening, models, high=6, unit="Type to add a model")
    standing = "{?.best}best|{?.meets}within error bars|{?.behind}behind|no error bars"
    dots = [
        *_shared_scores(tables),
        step("recolor", "picked", palette=list(PALETTE)),
        step("keep", "scores", "rows", where={"format": "percent", "better": "higher"}),
        step("join", other=t("{picked}"), on="id", keys=["color"]),
        step("derive", cells={"standing": t(standing)}),
    ]
    controls = [picker, *traffic_controls(tables.today, upfront=("traffic",))]
    return (
        Chart("compare", "compare/", _TABLE, controls, _table_steps(tables), tables.dates),
        Chart("compare-scores", "compare/", _DOTS, [picker], dots),
    )


def rivals(tables: Tables, model: str) -> list[str]:
    """The two models nearest in score, on the most widely run benchmark that has this one."""
    if not (runs := tables[board_scores].by("id").get(model)):
        return []
    scores = tables.boards[runs[0]["board"]].scores
    others = (other for other in scores if other != model)
    return nsmallest(2, others, key=lambda other: abs(scores[other].value - scores[model].value))


def _opening_models(tables: Tables, benchmark: str | None) -> list[str]:
    """The best priced model of each of the three leading makers."""
    board = tables.boards.get(benchmark or next(iter(tables.boards), ""))
    leaders: dict[str, str] = {}
    for model in board.scores if board else ():
        if model in tables.list_prices:
            leaders.setdefault(tables.catalog.models[model].maker, model)
    return list(leaders.values() if len(leaders) > 1 else tables.catalog.models)[:3]
