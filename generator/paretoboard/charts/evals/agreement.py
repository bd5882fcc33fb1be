"""A run's order of the models against the order of public benchmarks."""

from paretoboard.analysis.evals.agreement import Agreement
from paretoboard.analysis.evals.findings import Findings
from paretoboard.analysis.scores import conditions as score_conditions
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, options
from paretoboard.charts.directory import NOT_INDEPENDENT, board_page, reported, score_format
from paretoboard.charts.evals import results
from paretoboard.charts.evals.results import chart_id, eval_page, name_cells, rate_cells
from paretoboard.charts.evals.wording import conditions, p_statement, p_value, signed
from paretoboard.charts.view import Axis, Column, Layer, Row, View, cite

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


def agreement_row(agreement: Agreement) -> Row:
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


def _view(found: Findings, agreement: Agreement) -> View:
    board, said, size = agreement.board, agreement_row(agreement), len(agreement.models)
    rows = [
        name_cells(found, one.standing)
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
    several = len(found.agreements) > 1
    corrected = (
        f", or {said['corrected_p']} allowing for {len(found.agreements)} benchmarks" if several else ""
    )
    return View(
        title=f"{found.run.title}: own rank against public rank",
        conditions=conditions(found),
        answer=f"{_READINGS[agreement.reading]}: over {size} models, Spearman's correlation with "
        f"{board.name} is {said['rho']} (95% interval {said['interval']}; "
        f"{p_statement(agreement.p)}{corrected}).",
        columns=[
            results.MODEL,
            Column("own_rank", "Own rank", "number"),
            Column("rate", "Pass rate", "percent", cite="source"),
            Column("public_rank", "Public rank", "number"),
            Column("score", board.name, score_format(board), note="reported"),
            Column("conditions", "Conditions of the score"),
            Column("score_source", "Source of the score", "source"),
        ],
        rows=rows,
        series={"same": [{"public_rank": rank, "own_rank": rank, "dashed": True} for rank in (1, size)]},
        x=Axis(f"Rank on {board.name} (1 is best)", "integer", low=0.5, high=size + 0.5),
        y=Axis("Rank on these tasks (1 is best)", "integer", low=0.5, high=size + 0.5),
        layers=[
            Layer(
                "line", "public_rank", "own_rank", rows="same", name="Same rank", dashed="dashed", silent=True
            ),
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


def agreement_chart(found: Findings) -> Chart | None:
    by_board = {agreement.board.id: agreement for agreement in found.agreements}
    if not by_board:
        return None
    choices = options({name: agreement.board.name for name, agreement in by_board.items()})
    return Chart(
        chart_id("rank", found.run),
        eval_page(found.run),
        lambda state: _view(found, by_board[state["benchmark"]]),
        [Control("select", "benchmark", "Public benchmark", choices[0].value, choices)],
    )
