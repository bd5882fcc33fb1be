"""A run's pass rates: alone, against cost and against time."""

from dataclasses import replace
from typing import Any

from paretoboard.analysis.evals.findings import Findings
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option, options
from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.evals import results
from paretoboard.charts.evals.results import chart_id, eval_page, filled, name_cells, rate_cells, result_row
from paretoboard.charts.evals.wording import conditions, names, percent
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.formats import counted
from paretoboard.tables.table import Column, Row, Table

MOST_GROUPS = 50
BARS = "Bars are 95% Wilson intervals with the task as the unit."


def spending_axis(title: str, values: list[float]) -> dict[str, Any]:
    """Logarithmic where the values span more than fourfold, and otherwise from zero."""
    wide = values and 0 < 4 * min(values) < max(values)
    return {"title": f"{title}, log scale", "scale": "log"} if wide else {"title": title, "low": 0}


def points(rows: list[Row]) -> Layer:
    """A legend with one maker would tell nothing."""
    alike = len({row["maker"] for row in rows}) == 1
    return Layer("point", by="maker", color="color", low="low", high="high", unlisted=alike)


def _rate_rows(found: Findings, group: str) -> list[Row]:
    rows: list[Row] = []
    for standing in found.standings:
        row = result_row(found, standing)
        if group:
            tasks = [task for task in standing.means if found.groups[task] == group]
            if not tasks:
                continue
            outcomes = [trial.outcome for task in tasks for trial in standing.by_task[task]]
            row = name_cells(found, standing) | rate_cells(standing.accuracy_on(tasks))
            row["passed"] = f"{outcomes.count('pass'):,}/{len(outcomes):,}"
            row["faults"] = counted(outcomes.count("error"), "error") if "error" in outcomes else None
            row["size"] = sum(own == group for own in found.groups.values())
        rows.append(
            {**row, "group": group, "text": percent(row["rate"] / 100), "partial": standing in found.partial}
        )
    return rows


def rate_chart(found: Findings) -> Chart:
    groups = [group for group in dict.fromkeys(found.groups.values()) if group]
    groups = groups if 1 < len(groups) <= MOST_GROUPS else []
    controls = [Control("select", "group", "Tasks", "", [Option("", "All tasks"), *options(groups)])]
    name, rows = (
        chart_id("rate", found.run),
        [row for group in ("", *groups) for row in _rate_rows(found, group)],
    )
    steps = [
        step("load", table=Table.of(name, rows)),
        step("keep", test="{?.group=group}|{!.group}{!group}"),
        step("sort", by=["partial", "-rate"]),
    ]
    view = View(
        title=t("{title}: pass rate[ on {group} ({rows.size:count task})]"),
        conditions=conditions(found),
        columns=[results.MODEL, results.PASSED, *results.RATE, results.SOURCE],
        x=results.RATE_AXIS,
        y=Axis(scale="category"),
        layers=[replace(points(rows), x="rate", y="model", label="text", hollow="partial")],
        hollow="Results on only some of the tasks",
        notes=[BARS],
    )
    return Chart(
        name, eval_page(found.run), view, controls if groups else [], steps, {"title": found.run.title}
    )


def _axis_facts(found: Findings, against: Column, rows: list[Row]) -> dict[str, Any]:
    bases = {standing.spend.basis for standing in found.verdict.compared if standing.spend}
    basis = f", {bases.pop()}" if len(bases) == 1 and "mixed" not in bases else ", billed or estimated"
    title = f"{against.label} (USD{basis})" if against.format == "usd" else f"{against.label} for a trial"
    values = [row[against.key] for row in rows if row[against.key] is not None]
    return {"key": against.key, "where": {against.key: {"known": True}}, **spending_axis(title, values)}


def _trade_off_chart(found: Findings, noun: str, axes: dict[str, Column], *more: Column) -> Chart | None:
    compared = found.verdict.compared
    rows = [result_row(found, standing) for standing in compared]
    # One point is no trade-off, and the page's table has its figures.
    axes = {name: axis for name, axis in axes.items() if sum(row[axis.key] is not None for row in rows) > 1}
    if not axes:
        return None
    choices = [Option(name, axis.label, facts=_axis_facts(found, axis, rows)) for name, axis in axes.items()]
    controls = (
        [Control("select", noun, noun.capitalize(), choices[0].value, choices)] if len(axes) > 1 else []
    )

    def axis(key: str) -> Any:
        return t(f"{{chosen.{noun}.{key}}}" if controls else f"{{axis.{key}}}")

    name, x = chart_id(noun, found.run), axis("key")
    steps = [
        step("load", table=Table.of(name, rows)),
        step("keep", where=axis("where"), rest="missing"),
        step("frontier", x=x, y="rate", better=["lower", "higher"]),
    ]
    thin = [one for one in compared if one.timing and 2 * (one.timing.trials or one.trials) < one.trials]
    view = View(
        title=f"{found.run.title}: pass rate against {noun}",
        conditions=conditions(found),
        columns=[results.MODEL, *results.RATE, *filled([*axes.values(), *more], rows), results.SOURCE],
        x=Axis(axis("title"), next(iter(axes.values())).format, axis("scale"), axis("low")),
        y=results.RATE_AXIS,
        layers=[
            # Steps would run along the error bars and hide them.
            Layer("line", x, "rate", rows="frontier", dashed="frontier", silent=True),
            replace(points(rows), x=x, y="rate", label="model"),
        ],
        notes=[
            f"{BARS} The dashed line joins the models that no other beats on both axes.",
            t("Left out, with no such figure: {missing.model}."),
            *([f"The judge's {noun} is not included."] if found.judgement else []),
            *(
                [f"Fewer than half of the trials were timed for {names(thin)}."]
                if thin and noun == "time"
                else []
            ),
        ],
        height=420,
    )
    return Chart(name, eval_page(found.run), view, controls, steps, {"axis": choices[0].facts})


def cost_chart(found: Findings) -> Chart | None:
    return _trade_off_chart(found, "cost", {"trial": results.COST_PER_TRIAL, "pass": results.COST_PER_PASS})


def time_chart(found: Findings) -> Chart | None:
    return _trade_off_chart(found, "time", {"median": results.MEDIAN, "p95": results.P95}, results.SPEED)
