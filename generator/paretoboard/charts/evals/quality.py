"""A run's pass rates beside the quality index."""

from dataclasses import replace

from paretoboard.analysis.evals.agreement import beside_quality
from paretoboard.analysis.evals.findings import Findings
from paretoboard.analysis.quality.values import QualityIndex
from paretoboard.charts.chart import Chart
from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.evals import results
from paretoboard.charts.evals.accuracy import BARS, points
from paretoboard.charts.evals.results import chart_id, eval_page, name_cells, rate_cells
from paretoboard.charts.evals.wording import conditions, names
from paretoboard.charts.view import Axis, View
from paretoboard.formats import counted, show
from paretoboard.tables.table import Column, Row, Table, cite, path_of

_ANSWER = (
    "Of these {#rows:count result}, {indexed.model} [{?#indexed>1}share|has] the highest index"
    "[{?#passing=1}{?#indexed=1}{?passing.model=indexed.model} and the highest pass rate"
    "|, and {passing.model} [{?#passing>1}share|has] the highest pass rate]."
)


def quality_chart(found: Findings, index: QualityIndex) -> Chart | None:
    both = dict(beside_quality(found.verdict.compared, index))
    if len(both) < 2:
        return None
    rows: list[Row] = [
        name_cells(found, standing)
        | rate_cells(standing.accuracy)
        | {
            "index": round(quality.value, 1),
            "index_interval": f"{show(quality.ci_low)}–{show(quality.ci_high)}",
            "basis": counted(quality.benchmarks, "benchmark") + ", provisional" * quality.provisional,
            "provisional": quality.provisional,
        }
        for standing, quality in both.items()
    ]
    name, missing = chart_id("quality", found.run), [one for one in found.standings if one not in both]
    steps = [
        step("load", table=Table.of(name, rows)),
        step("best", into="indexed", key="index", format="number"),
        step("best", into="passing", key="rate", format="percent"),
    ]
    scores = [cite(each.score) for quality in both.values() for each in quality.evidence]
    view = View(
        title=f"{found.run.title}: pass rate against the quality index",
        conditions=conditions(found),
        answer=t(_ANSWER),
        columns=[
            results.MODEL,
            *results.RATE,
            Column("index", "Quality index", "number", note="index_interval"),
            Column("basis", "The index rests on", link="page"),
            results.SOURCE,
        ],
        x=Axis("Quality index"),
        y=results.RATE_AXIS,
        layers=[replace(points(rows), x="index", y="rate", label="model", hollow="provisional")],
        hollow="Provisional index",
        notes=[
            f"{BARS} The index is fitted to public scores, whose effort and harness may differ from this "
            "run's; the table has its interval.",
            *([f"Left out, with no index or too few results: {names(missing)}."] if missing else []),
        ],
        cites=list({path_of(place): place for place in scores}.values()),
        height=420,
    )
    return Chart(name, eval_page(found.run), view, steps=steps, image=False)
