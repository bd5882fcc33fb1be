"""A row for each model of a run, which the run's table and charts share."""

from typing import Any, TypedDict

from paretoboard.analysis.evals.findings import Findings
from paretoboard.analysis.evals.standings import MIN_COVERAGE, Standing
from paretoboard.analysis.evals.statistics import Estimate
from paretoboard.formats import clauses, counted
from paretoboard.records.eval import EvalRun
from paretoboard.tables.colors import organization_color
from paretoboard.tables.evals.wording import BASES, harnesses, judged, p_statement, percent, signed, span
from paretoboard.tables.models import model_page
from paretoboard.tables.table import Column, Row, cite

_NO_MAKER = ("Maker not recorded", "#7d8796")

RUN = Column("run", "Run", link="run_page", note="run_setup")
MODEL = Column("model", "Model", link="page", note="setup", swatch="color")
PASSED = Column("passed", "Trials passed", right=True, note="faults")
RATE = [
    Column("rate", "Pass rate", "percent"),
    Column("interval", "95% interval", right=True),
    Column("low", "Low", "percent", hidden=True),
    Column("high", "High", "percent", hidden=True),
]
COST_PER_TRIAL = Column("cost_per_trial", "Cost per trial", "usd", note="cost_note")
COST_PER_PASS = Column("cost_per_pass", "Cost per passed task", "usd")
MEDIAN = Column("median_seconds", "Median seconds", "number", note="time_note")
P95 = Column("p95_seconds", "P95 seconds", "number")
SPEED = Column("output_tok_s", "Output tokens/s", "number")
TURNS = Column("turns", "Turns per trial", "number")
SOURCE = Column("source", "Source", "source")


class NameCells(TypedDict):
    model: str
    page: str | None
    setup: str | None
    maker: str
    color: str
    source: str


class RateCells(NameCells):
    rate: float
    low: float
    high: float
    interval: str


class GroupRate(RateCells):
    group: str
    """Empty for all the tasks."""
    tasks: int
    passed: str
    faults: str | None
    text: str
    partial: bool


class TradeOffRow(RateCells):
    cost_per_trial: float | None
    cost_per_pass: float | None
    cost_note: str | None
    median_seconds: float | None
    p95_seconds: float | None
    time_note: str | None
    output_tok_s: float | None


def eval_page(run: EvalRun) -> str:
    return f"evals/{run.slug}/"


def rate_cells(rate: Estimate) -> dict[str, Any]:
    ends = {"rate": rate.value, "low": rate.low, "high": rate.high}
    return {key: round(100 * share, 4) for key, share in ends.items()} | {"interval": span(rate)}


def name_cells(found: Findings, standing: Standing) -> dict[str, Any]:
    catalog = found.catalog
    prefix, slash, _ = (standing.result.id or standing.result.model).partition("/")
    maker = standing.model.maker if standing.model else slash and catalog.resolver.organization(prefix)
    label, color = (
        (catalog.organization_name(maker), organization_color(catalog, maker)) if maker else _NO_MAKER
    )
    setup = clauses(
        len(harnesses(found)) > 1 and standing.harness,
        found.judgement and standing in found.judgement.self_judged and "judged itself",
    )
    return {
        "model": standing.name,
        "page": standing.model and model_page(standing.model.id),
        "setup": setup or None,
        "maker": label,
        "color": color,
        "source": cite(standing.result),
    }


def run_cells(found: Findings, standing: Standing) -> Row:
    """A result's run and conditions, for a row that stands away from its run's page."""
    setup = clauses(standing.result.variant, standing.harness, found.run.conditions, judged(found))
    return {"run": found.run.title, "run_page": eval_page(found.run), "run_setup": setup}


def gap_cells(gap: Estimate) -> dict[str, str]:
    """In points."""
    value, low, high = (signed(100 * share, 1) for share in (gap.value, gap.low, gap.high))
    return {"gap": value, "gap_interval": f"{low} to {high}"}


def _standing_cells(found: Findings, standing: Standing) -> dict[str, Any]:
    verdict = found.verdict
    if standing in verdict.leaders:
        best = "Best" if len(verdict.leaders) == 1 else "Tied for best"
        return {"standing": best if verdict.pairs and standing.passes else None}
    if not (test := verdict.tests.get((standing, verdict.best))):
        return {"standing": "Not compared", "p": f"results on {counted(standing.tasks, 'task')}"}
    return gap_cells(test.gap) | {
        "standing": "Not shown worse" if standing in verdict.contenders else "Worse",
        "p": p_statement(test.p) + ("" if test.shared_tasks else ", unpaired"),
    }


def result_row(found: Findings, standing: Standing) -> Row:
    spend, timing = standing.spend, standing.timing
    faults = clauses(
        standing.errors and counted(standing.errors, "error"),
        standing.truncated and f"{standing.truncated:,} truncated",
        standing.uncounted and f"{standing.uncounted:,} more not counted",
    )
    known = standing.trials_with_cost
    coverage = 0 < known < standing.trials and f"known for {known:,} of {standing.trials:,}"
    partly_timed = timing and timing.trials and timing.trials < standing.trials
    return {
        **name_cells(found, standing),
        **rate_cells(standing.accuracy),
        **_standing_cells(found, standing),
        "passed": f"{standing.passes:,}/{standing.trials:,}",
        "faults": faults or None,
        "cost_per_trial": standing.cost_per_trial,
        "cost_per_pass": standing.cost_per_pass,
        "cost_note": clauses(spend and BASES[spend.basis], coverage) or None,
        "median_seconds": timing and timing.median,
        "p95_seconds": timing and timing.p95,
        "time_note": f"of {timing.trials:,} timed" if timing and partly_timed else None,
        "output_tok_s": standing.output_tok_s,
        "turns": standing.turns_per_trial,
    }


def group_rates(found: Findings, group: str) -> list[Row]:
    """The highest first, and those with results on only some of the tasks last."""
    tasks = {task for task, own in found.groups.items() if own == group}
    rows: list[Row] = []
    for standing in found.standings:
        row, partial = result_row(found, standing), standing in found.partial
        if group:
            if not (tried := [task for task in standing.means if task in tasks]):
                continue
            partial = len(tried) < MIN_COVERAGE * len(tasks)
            outcomes = [trial.outcome for task in tried for trial in standing.by_task[task]]
            row = name_cells(found, standing) | rate_cells(standing.accuracy_on(tried))
            row["passed"] = f"{outcomes.count('pass'):,}/{len(outcomes):,}"
            row["faults"] = counted(outcomes.count("error"), "error") if "error" in outcomes else None
        cells = {"text": percent(row["rate"] / 100), "partial": partial}
        rows.append({**row, **cells, "group": group, "tasks": len(tasks)})
    return sorted(rows, key=lambda row: (row["partial"], -row["rate"]))


def filled(columns: list[Column], rows: list[Row]) -> list[Column]:
    """The columns that any row has a value for, so that totals show only what they support."""
    return [column for column in columns if any(row.get(column.key) is not None for row in rows)]


def results_table(found: Findings) -> tuple[list[Column], list[Row]]:
    rows = [result_row(found, standing) for standing in found.standings]
    against = [
        Column("gap", "Gap to the best, points", right=True, note="gap_interval"),
        Column("standing", "Against the best", note="p"),
    ]
    columns = [MODEL, PASSED, *RATE, *against, COST_PER_TRIAL, COST_PER_PASS, MEDIAN, P95, SPEED]
    columns += [TURNS] if any((row["turns"] or 1) > 1 for row in rows) else []
    return filled(columns, rows), rows
