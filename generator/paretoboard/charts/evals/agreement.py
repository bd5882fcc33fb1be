"""A run's order of the models against the order of public benchmarks."""

from typing import Any

from paretoboard.analysis.evals.agreement import Agreement
from paretoboard.analysis.evals.findings import Findings
from paretoboard.analysis.scores import conditions as score_conditions
from paretoboard.catalog import grouped
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, options
from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.evals import results
from paretoboard.charts.evals.results import chart_id, eval_page, name_cells, rate_cells
from paretoboard.charts.evals.wording import conditions, p_statement, p_value, signed
from paretoboard.charts.filters import NOT_INDEPENDENT
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.formats import counted, listed
from paretoboard.tables.scores import board_page, reported, score_format
from paretoboard.tables.table import Column, Row, Table, cite

_READINGS = {
    "agrees": "The orders agree",
    "disagrees": "The orders are opposed",
    "inconclusive": "Inconclusive",
}
AGREEMENT_COLUMNS = [
    Column("benchmark", "Public benchmark", link="page"),
    Column("models", "Models shared", "integer"),
    Column("rho", "Spearman's ρ", right=True),  # noqa: RUF001
    Column("interval", "95% interval", right=True),
    Column("p", "p", right=True),
    Column("corrected_p", "p, corrected", right=True),
    Column("reading", "Reading"),
]


def agreement_row(agreement: Agreement) -> dict[str, Any]:
    rho, board = agreement.rho, agreement.board
    return {
        "benchmark": board.name,
        "page": board_page(board) + ("?tools=with" if board.tools else ""),
        "models": len(agreement.models),
        "rho": signed(rho.value, 2),
        "interval": f"{signed(rho.low, 2)} to {signed(rho.high, 2)}",
        "p": p_value(agreement.p),
        "corrected_p": p_value(agreement.corrected_p),
        "reading": agreement.reading,
    }


def agreement_summary(agreements: list[Agreement]) -> str:
    by_reading = grouped(agreements, lambda one: one.reading)
    found = [
        f"{words} {listed([one.board.name for one in by_reading[reading]])}"
        for reading, words in (("agrees", "agrees with"), ("disagrees", "is opposed to"))
        if reading in by_reading
    ]
    tried = f"Against {counted(len(agreements), 'public benchmark')}, the order on these tasks"
    if not found:
        return f"{tried} is not shown to agree with any, or to be opposed to any."
    rest = len(by_reading.get("inconclusive", ()))
    return f"{tried} {', and '.join(found)}." + (f" For {rest:,} it is inconclusive." if rest else "")


def _rows(found: Findings, agreement: Agreement) -> list[Row]:
    said = agreement_row(agreement) | {"board": agreement.board.id, "format": score_format(agreement.board)}
    said |= {
        "reading": _READINGS[agreement.reading],
        "p": p_statement(agreement.p),
        "top": len(agreement.models) + 0.5,
    }
    return [
        {**said, "rho_interval": said["interval"]}
        | name_cells(found, one.standing)
        | rate_cells(one.standing.accuracy)
        | {
            "own_rank": one.own_rank,
            "public_rank": one.public_rank,
            "score": one.score.value,
            "conditions": score_conditions(one.score),
            "reported": reported(one.score),
            "score_source": cite(one.score),
        }
        for one in agreement.models
    ]


def agreement_chart(found: Findings, agreements: list[Agreement]) -> Chart | None:
    if not agreements:
        return None
    name = chart_id("rank", found.run)
    steps = [
        step("load", table=Table.of(name, (row for each in agreements for row in _rows(found, each)))),
        step("keep", where={"board": t("{benchmark}")}),
        step("select", into="same", cells={"rank": t("{place}")}),
    ]
    view = View(
        title=f"{found.run.title}: own rank against public rank",
        conditions=conditions(found),
        answer=t(
            "{rows.reading}: over {#rows} models, Spearman's correlation with {rows.benchmark} is "
            "{rows.rho} (95% "
            "interval {rows.rho_interval}; {rows.p}[{?tests>1}, or {rows.corrected_p} allowing for "
            "{tests} benchmarks])."
        ),
        columns=[
            results.MODEL,
            Column("own_rank", "Own rank", "number"),
            Column("rate", "Pass rate", "percent", cite="source"),
            Column("public_rank", "Public rank", "number"),
            Column("score", t("{rows.benchmark}"), t("{rows.format}"), note="reported"),
            Column("conditions", "Conditions of the score"),
            Column("score_source", "Source of the score", "source"),
        ],
        x=Axis(t("Rank on {rows.benchmark} (1 is best)"), "integer", low=0.5, high=t("{rows.top}")),
        y=Axis("Rank on these tasks (1 is best)", "integer", low=0.5, high=t("{rows.top}")),
        layers=[
            Layer("line", "rank", "rank", rows="same", name="Same rank", dashed="rank", silent=True),
            Layer(
                "point",
                "public_rank",
                "own_rank",
                by="maker",
                color="color",
                label="model",
                hollow="reported",
            ),
        ],
        hollow=NOT_INDEPENDENT,
        notes=["Ranks are among the models that have both results. Equals share the mean of their ranks."],
        height=420,
    )
    choices = options({agreement.board.id: agreement.board.name for agreement in agreements})
    controls = [Control("select", "benchmark", "Public benchmark", choices[0].value, choices)]
    return Chart(name, eval_page(found.run), view, controls, steps, {"tests": len(agreements)})
