"""A run's pass rates: alone, against cost and against time."""

from dataclasses import replace

from paretoboard.analysis.evals.findings import Findings
from paretoboard.analysis.frontier import frontier
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option, State, options
from paretoboard.charts.evals import results
from paretoboard.charts.evals.results import chart_id, eval_page, filled, name_cells, rate_cells, result_row
from paretoboard.charts.evals.wording import conditions, names, percent
from paretoboard.charts.view import Axis, Column, Layer, Row, View
from paretoboard.formats import Format, counted

MOST_GROUPS = 50
_BARS = "Bars are 95% Wilson intervals with the task as the unit."


def spending_axis(title: str, style: Format, values: list[float]) -> Axis:
    """Logarithmic where the values span more than fourfold, and otherwise from zero."""
    wide = values and 0 < 4 * min(values) < max(values)
    return Axis(f"{title}, log scale", style, "log") if wide else Axis(title, style, low=0)


def _points(rows: list[Row]) -> Layer:
    """A legend with one maker would tell nothing."""
    alike = len({row["maker"] for row in rows}) == 1
    return Layer("point", by="maker", color="color", low="low", high="high", unlisted=alike)


def _rates(found: Findings, group: str) -> View:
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
        rows.append({**row, "text": percent(row["rate"] / 100), "partial": standing in found.partial})
    size = sum(own == group for own in found.groups.values())
    return View(
        title=f"{found.run.title}: pass rate" + (f" on {group} ({counted(size, 'task')})" if group else ""),
        conditions=conditions(found),
        columns=[results.MODEL, results.PASSED, *results.RATE, results.SOURCE],
        rows=sorted(rows, key=lambda row: (row["partial"], -row["rate"])),
        x=results.RATE_AXIS,
        y=Axis(scale="category"),
        layers=[replace(_points(rows), x="rate", y="model", label="text", hollow="partial")],
        hollow="Tried only some of the tasks",
        notes=[_BARS],
    )


def rate_chart(found: Findings) -> Chart:
    groups = [group for group in dict.fromkeys(found.groups.values()) if group]
    choices = [Option("", "All tasks"), *options(groups)]
    controls = [Control("select", "group", "Tasks", "", choices)] if 1 < len(groups) <= MOST_GROUPS else []

    def view(state: State) -> View:
        return _rates(found, state.get("group", ""))

    return Chart(chart_id("rate", found.run), eval_page(found.run), view, controls)


def _trade_off(found: Findings, noun: str, against: Column, shown: list[Column]) -> View:
    every = {standing: result_row(found, standing) for standing in found.verdict.compared}
    rows = [row for row in every.values() if row[against.key] is not None]
    front = frontier([(row[against.key], row["rate"]) for row in rows], "lower")
    notes = [f"{_BARS} The dashed line joins the models that no other beats on both axes."]
    if missing := [standing for standing, row in every.items() if row[against.key] is None]:
        notes.append(f"Left out, with no such figure: {names(missing)}.")
    thin = [one for one in every if one.timing and 2 * (one.timing.trials or one.trials) < one.trials]
    if thin and noun == "time":
        notes.append(f"Fewer than half of the trials were timed for {names(thin)}.")
    bases = {standing.spend.basis for standing in every if standing.spend}
    basis = f", {bases.pop()}" if len(bases) == 1 and "mixed" not in bases else ", billed or estimated"
    title = f"{against.label} (USD{basis})" if against.format == "usd" else f"{against.label} for a trial"
    return View(
        title=f"{found.run.title}: pass rate against {noun}",
        conditions=conditions(found),
        columns=[results.MODEL, *results.RATE, *filled(shown, rows), results.SOURCE],
        rows=rows,
        series={"frontier": [{**rows[index], "dashed": True} for index in front]},
        x=spending_axis(title, against.format, [row[against.key] for row in rows]),
        y=results.RATE_AXIS,
        layers=[
            # Steps would run along the error bars and hide them.
            Layer("line", against.key, "rate", rows="frontier", dashed="dashed", silent=True),
            replace(_points(rows), x=against.key, y="rate", label="model"),
        ],
        notes=notes,
        height=420,
    )


def _trade_off_chart(found: Findings, noun: str, axes: dict[str, Column], *more: Column) -> Chart | None:
    rows = [result_row(found, standing) for standing in found.verdict.compared]
    # One point is no trade-off, and the page's table has its figures.
    axes = {name: axis for name, axis in axes.items() if sum(row[axis.key] is not None for row in rows) > 1}
    if not axes:
        return None
    first, choices = next(iter(axes)), options({name: axis.label for name, axis in axes.items()})
    controls = [Control("select", noun, noun.capitalize(), first, choices)] if len(axes) > 1 else []

    def view(state: State) -> View:
        return _trade_off(found, noun, axes[state.get(noun, first)], [*axes.values(), *more])

    return Chart(chart_id(noun, found.run), eval_page(found.run), view, controls)


def cost_chart(found: Findings) -> Chart | None:
    return _trade_off_chart(found, "cost", {"trial": results.COST_PER_TRIAL, "pass": results.COST_PER_PASS})


def time_chart(found: Findings) -> Chart | None:
    return _trade_off_chart(found, "time", {"median": results.MEDIAN, "p95": results.P95}, results.SPEED)
