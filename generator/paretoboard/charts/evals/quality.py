"""A run's pass rates beside the quality index."""

from dataclasses import replace

from paretoboard.analysis.evals.agreement import beside_quality
from paretoboard.analysis.evals.findings import Findings
from paretoboard.analysis.quality.values import QualityIndex
from paretoboard.charts.chart import Chart
from paretoboard.charts.evals.run import BARS, RATE_AXIS, chart_id
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.formats import Format, as_shown, counted, listed, show
from paretoboard.tables.evals import results
from paretoboard.tables.evals.results import eval_page, name_cells, rate_cells
from paretoboard.tables.evals.wording import conditions, names
from paretoboard.tables.table import Column, Row, cite, one_per_file


def _highest(rows: list[Row], key: str, style: Format) -> list[str]:
    """Figures that are shown alike tie."""
    top = max(as_shown(row[key], style) for row in rows)
    return [row["model"] for row in rows if as_shown(row[key], style) == top]


def leaders_sentence(rows: list[Row]) -> str:
    def have(models: list[str]) -> str:
        return f"{listed(models)} {'share' if models[1:] else 'has'}"

    by_index, by_rate = _highest(rows, "index", "decimal"), _highest(rows, "rate", "percent")
    said = f"Of these {counted(len(rows), 'result')}, {have(by_index)} the highest index"
    if by_index == by_rate and len(by_rate) == 1:
        return f"{said} and the highest pass rate."
    return f"{said}, and {have(by_rate)} the highest pass rate."


def quality_chart(found: Findings, index: QualityIndex) -> Chart | None:
    both = dict(beside_quality(found.verdict.compared, index))
    if len(both) < 2:
        return None
    rows: list[Row] = [
        name_cells(found, standing)
        | rate_cells(standing.accuracy)
        | {
            "index": round(quality.value, 1),
            "index_interval": f"{show(quality.ci_low, 'decimal')}–{show(quality.ci_high, 'decimal')}",
            "basis": counted(quality.benchmarks, "benchmark") + ", provisional" * quality.provisional,
            "provisional": quality.provisional,
        }
        for standing, quality in both.items()
    ]
    missing = [one for one in found.standings if one not in both]
    points = Layer("point", "index", "rate", by="maker", color="color", low="low", high="high")
    one_maker = len({row["maker"] for row in rows}) == 1
    scores = [cite(each.score) for quality in both.values() for each in quality.evidence]
    view = View(
        title=f"{found.run.title}: pass rate against the quality index",
        conditions=conditions(found),
        answer=leaders_sentence(rows),
        columns=[
            results.MODEL,
            *results.RATE,
            Column("index", "Quality index", "decimal", note="index_interval"),
            Column("basis", "The index rests on", link="page"),
            results.SOURCE,
        ],
        rows=rows,
        x=Axis("Quality index"),
        y=RATE_AXIS,
        layers=[replace(points, label="model", hollow="provisional", unlisted=one_maker)],
        hollow="Provisional index",
        notes=[
            f"{BARS} The index is fitted to public scores, whose effort and harness may differ from this "
            "run's; the table has its interval.",
            *([f"Left out, with no index or too few results: {names(missing)}."] if missing else []),
        ],
        cites=one_per_file(scores),
        height=420,
    )
    return Chart(chart_id("quality", found.run), eval_page(found.run), view, image=False)
