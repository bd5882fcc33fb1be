"""Cascades from a cheap model to a strong one, beside the models alone."""

from paretoboard.analysis.evals.findings import Findings
from paretoboard.analysis.frontier import frontier
from paretoboard.charts.chart import Chart
from paretoboard.charts.evals.run import RATE_AXIS, chart_id
from paretoboard.charts.evals.trade_off import spending_axis
from paretoboard.charts.view import Layer, View
from paretoboard.formats import show
from paretoboard.tables.evals import results
from paretoboard.tables.evals.results import eval_page, name_cells, rate_cells
from paretoboard.tables.evals.wording import conditions, percent
from paretoboard.tables.table import Column, Row, cite

_COLOR = "#8f7ae5"


def _answer(found: Findings) -> str:
    """The cheapest cascade that passes as much as the best model of known cost."""
    best = next(standing for standing in found.verdict.compared if standing.spend and standing.means)
    alone = f"at {show(best.cost_per_trial, 'usd')} for {best.name} alone"
    for one in found.cascades:
        rate = best.accuracy_on([task for task in one.tasks if task in best.means] or [*best.means]).value
        if one.accuracy.value >= rate - 1e-9:
            shared = "" if rate == best.accuracy.value else " on the same tasks"
            return (
                f"If every failure is detected, {one.cheap.name} and then {one.strong.name} would pass "
                f"{percent(one.accuracy.value)} at {show(one.cost, 'usd')} a task, "
                f"against {percent(rate)}{shared} {alone}."
            )
    return f"No cascade reaches {percent(best.accuracy.value)} {alone}."


def _view(found: Findings) -> View:
    rows: list[Row] = [
        name_cells(found, standing) | rate_cells(standing.accuracy) | {"cost": standing.cost_per_trial}
        for standing in found.verdict.compared
        if standing.spend
    ]
    rows += [
        rate_cells(one.accuracy)
        | {
            "model": f"{one.cheap.name} → {one.strong.name}",
            "cost": one.cost,
            "escalated": 100 * one.escalated,
            "maker": "Cascade",
            "color": _COLOR,
            "cascade": True,
            "source": cite(found.run),
        }
        for one in found.cascades
    ]
    rows.sort(key=lambda row: row["cost"])
    front = frontier([(row["cost"], row["rate"]) for row in rows], "lower")
    for index, row in enumerate(rows):
        behind = row.get("cascade", False) and index not in front
        rows[index] = {**row, "behind": behind, "label": None if behind else row["model"]}
    return View(
        title=f"{found.run.title}: a cheap model first, a strong one when it fails",
        conditions=conditions(found),
        answer=_answer(found),
        columns=[
            Column("model", "Model or cascade", link="page", swatch="color"),
            *results.RATE,
            Column("cost", "Cost per task", "usd"),
            Column("escalated", "Handed on", "percent"),
            results.SOURCE,
        ],
        rows=rows,
        series={"frontier": [rows[index] for index in front]},
        x=spending_axis("Cost per task (USD)", "usd", [row["cost"] for row in rows]),
        y=RATE_AXIS,
        layers=[
            Layer("step", "cost", "rate", rows="frontier", silent=True),
            Layer("point", "cost", "rate", by="maker", color="color", label="label", faint="behind"),
        ],
        notes=[
            "Worked out task by task from the trials; no cascade was run. It supposes a check that catches "
            "every failure and costs nothing, so its pass rate is an upper bound.",
            "The line joins the choices that no other beats on both axes. They are picked after the fact, "
            "which flatters them; the table has the intervals.",
        ],
    )


def cascade_chart(found: Findings) -> Chart | None:
    if not found.cascades:
        return None
    return Chart(chart_id("cascade", found.run), eval_page(found.run), _view(found))
