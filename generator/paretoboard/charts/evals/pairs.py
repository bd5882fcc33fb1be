"""The gap between any two models of a run, and whether it is real."""

from collections.abc import Iterator

from paretoboard.analysis.evals.findings import Findings
from paretoboard.analysis.evals.standings import Standing
from paretoboard.analysis.evals.statistics import ALPHA
from paretoboard.analysis.evals.verdict import Comparison
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, options
from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.evals import results
from paretoboard.charts.evals.results import chart_id, eval_page, gap_cells, name_cells, run_setup
from paretoboard.charts.evals.wording import conditions, p_statement, span
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.formats import counted
from paretoboard.records.model import Model
from paretoboard.tables.table import Column, Row, Table, cite

_GAP = Column("gap", "Gap, points", right=True, note="gap_interval")
_READING = Column("reading", "Is the gap real?", note="p")
BASE_COLUMNS = [
    Column("run", "Run", link="run_page", note="run_setup"),
    Column("rate", "This model", "percent", note="interval"),
    Column("base_rate", "Its base", "percent", note="base_note"),
    _GAP,
    _READING,
    results.SOURCE,
]


def _key(one: Standing) -> str:
    """As the record has it, so that a link outlasts a change of the model's name."""
    return " ".join(filter(None, (one.result.model, one.result.variant)))


def _caveats(test: Comparison, first: Standing, second: Standing) -> list[str]:
    caveats = (not test.shared_tasks and "unpaired", first.harness != second.harness and "harnesses differ")
    return [caveat for caveat in caveats if caveat]


def _test_cells(test: Comparison, first: Standing, second: Standing) -> dict[str, str]:
    return gap_cells(test.gap) | {
        "reading": "Yes" if test.differs else "Not proven",
        "p": ", ".join([p_statement(test.p), *_caveats(test, first, second)]),
    }


def _sentence(found: Findings, first: Standing, second: Standing) -> str:
    test, pairs = found.verdict.tests[first, second], found.verdict.pairs
    gap = test.gap if test.gap.value >= 0 else test.reversed.gap
    cells, tasks = gap_cells(gap), test.shared_tasks
    lead = f"is {cells['gap']} points {'ahead of' if test.gap.value > 0 else 'behind'}"
    shared = f" on {counted(tasks, 'shared task')}" if tasks else ""
    said = (
        f"{first.name} {lead if gap.value else 'ties with'} {second.name}{shared} "
        f"(95% interval {cells['gap_interval']}). "
        f"{'The gap is real' if test.differs else 'No real gap is shown'}: {p_statement(test.p)}"
        f"{f', allowing for {pairs:,} pairs' if pairs > 1 else ''}."
    )
    if test.uncorrected_p < ALPHA <= test.p:
        said += f" One would be, had you picked this pair beforehand ({p_statement(test.uncorrected_p)})."
    return said + (" They ran in different harnesses." if first.harness != second.harness else "")


def _rows(found: Findings) -> Iterator[Row]:
    named = {one: name_cells(found, one) for one in found.verdict.compared}
    for (first, second), test in found.verdict.tests.items():
        ends = {"points": test.gap.value, "low": test.gap.low, "high": test.gap.high}
        yield {
            **named[second],
            **_test_cells(test, first, second),
            **{key: round(100 * share, 4) for key, share in ends.items()},
            "first": _key(first),
            "first_name": first.name,
            "second": _key(second),
            "unproven": not test.differs,
            "sentence": _sentence(found, first, second),
        }


def gap_chart(found: Findings) -> Chart | None:
    verdict, name = found.verdict, chart_id("gap", found.run)
    if not verdict.pairs:
        return None
    choices = options({_key(one): one.name for one in verdict.compared})
    rival = next((one for one in verdict.choices if one is not verdict.best), verdict.compared[1])
    controls = [
        Control("select", "first", "Model", _key(verdict.best), choices),
        Control("select", "second", "Against", _key(rival), choices),
    ]
    steps = [
        step("load", table=Table.of(name, _rows(found))),
        step("keep", where={"first": t("{first}")}),
        step("sort", by=["points"]),
        step("choose", control="second", among=t("{rows.second}")),
        step("keep", into="pair", where={"second": t("{second}")}),
    ]
    view = View(
        title=t("{title}: the lead of {chosen.first.label} over each other model"),
        conditions=conditions(found),
        answer=t("{pair.sentence}"),
        columns=[
            Column("model", "Against", link="page", note="setup", swatch="color"),
            Column("first_name", "Model", hidden=True),
            Column("points", "Lead, points", "number", note="gap_interval"),
            Column("low", "Low", "number", hidden=True),
            Column("high", "High", "number", hidden=True),
            _READING,
            results.SOURCE,
        ],
        series={"level": [{"points": 0}]},
        x=Axis("Lead in pass rate (points)"),
        y=Axis(scale="category"),
        layers=[
            Layer("rule", "points", rows="level", silent=True),
            Layer("point", "points", "model", low="low", high="high", label="gap", hollow="unproven"),
        ],
        hollow="No real gap shown",
        notes=[
            "A gap is real if p < 0.05 after Holm's correction for all pairs. Bars are 95% intervals with no "
            "such correction, so one may miss zero where no gap is shown."
        ],
    )
    return Chart(name, eval_page(found.run), view, controls, steps, {"title": found.run.title}, image=False)


def _against_base(found: Findings, one: Standing, base: Standing | None) -> Row:
    if base is None:
        return {"reading": "Not compared", "p": "the base has no result in this run"}
    test = found.verdict.tests.get((one, base))
    return {
        "base_rate": 100 * base.accuracy.value,
        "base_note": ", ".join(filter(None, (span(base.accuracy), base.result.variant))),
        **(
            _test_cells(test, one, base)
            if test
            else {"reading": "Not compared", "p": "results on too few of the tasks"}
        ),
    }


def base_rows(found: Findings, model: Model) -> list[Row]:
    """A fine-tune against its base. Only results of one run are alike enough."""
    bases: list[Standing | None] = [
        one for one in found.standings if one.model and one.model.id == model.base
    ]
    return [
        {
            "run": found.run.title,
            "run_page": eval_page(found.run),
            "run_setup": run_setup(found, one),
            "source": cite(one.result),
            **results.rate_cells(one.accuracy),
            **_against_base(found, one, base),
        }
        for one in found.standings
        if one.model is model
        for base in bases or [None]
    ]
