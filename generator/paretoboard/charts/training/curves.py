"""A study's logged curves, one metric at a time, with its arms overlaid."""

from collections.abc import Iterator

from paretoboard.analysis.stability import stability
from paretoboard.analysis.study import Study
from paretoboard.analysis.training import curve_of
from paretoboard.catalog import Catalog
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option
from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.training import words
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.formats import listed
from paretoboard.records.curve import Curve
from paretoboard.records.training import Arm, Metric
from paretoboard.tables.table import Column, Row, Table, cite

SPARSE = 40
"""A curve of up to this many readings shows each as a dot, and is not smoothed."""
_THROUGH_ZERO = (
    "Some values are zero or negative, so the scale is logarithmic on both sides and linear near zero."
)
_VIEW = View(
    title=t("{chosen.metric.label} during training"),
    conditions=t("{setting}; one run for each arm."),
    answer=t("{chosen.metric.answer}"),
    columns=[
        Column("arm", "Arm", swatch="color"),
        Column("step", "Step", "integer"),
        Column("value", t("{chosen.metric.title}"), "number", 4),
        Column("source", "Source", "source"),
    ],
    x=Axis("Step", "integer"),
    y=Axis(
        t("{chosen.metric.title}"),
        t("{chosen.metric.format}"),
        t("{?log}[{?chosen.metric.positive}log|symlog]"),
    ),
    layers=[
        Layer("band", "step", rows="spans", by="arm", color="color", low="low", high="high", unlisted=True),
        Layer("rule", "step", rows="events", by="arm", color="color", label="text", unlisted=True),
        Layer("line", "step", "value", by="arm", color="color", faint="faint"),
        Layer("line", "step", "mean", rows="trend", by="arm", color="color", silent=True, unlisted=True),
        Layer("point", "step", "value", where="sparse", by="arm", color="color", unlisted=True),
    ],
    notes=[
        t("{?trend}Heavy lines are means over {width:count step}."),
        t("{?log}{!chosen.metric.positive}" + _THROUGH_ZERO),
        t("{chosen.metric.notes}"),
    ],
    cites=[t("{chosen.metric.cites}")],
)

Logged = list[tuple[Arm, Curve]]


def _rows(study: Study, metric: Metric, logged: Logged) -> Iterator[Row]:
    """Each names the `part` of the chart that it is for."""
    values = [value for _, curve in logged for _, value in curve.points]
    for arm, curve in logged:
        summary, sparse = stability(curve, metric).summary, len(curve.points) <= SPARSE
        cells = {
            "metric": metric.id,
            "arm": arm.label,
            "color": words.arm_color(study, arm),
            "sparse": sparse,
        }
        for part, points in (
            ("rows", curve.points),
            ("trend", [] if sparse else curve.means or curve.points),
        ):
            yield from (
                cells | {"part": part, "step": at, "value": value, "source": cite(curve)}
                for at, value in points
            )
        if collapse := summary.collapse:
            bounds = {"part": "spans", "low": min(values), "high": max(values)}
            yield from (cells | bounds | {"step": at} for at in (collapse.after, collapse.by))
            text = f"Collapse, steps {collapse.after:,}–{collapse.by:,}"
            yield cells | {"part": "events", "step": collapse.by, "text": text}
        if summary.diverged_at is not None:
            yield cells | {"part": "events", "step": summary.diverged_at, "text": "NaN from here"}


def _answer(metric: Metric, logged: Logged) -> str:
    failed = {arm.label: words.failures(arm, curve, metric) for arm, curve in logged}
    sentences = [sentence for own in failed.values() for sentence in own]
    steady = [label for label, own in failed.items() if not own]
    if metric.kind == "quality" and steady:
        sentences.append(f"No collapse in {listed(steady)}." if sentences else "No arm drawn here collapsed.")
    return " ".join(sentences)


def _notes(study: Study, metric: Metric, logged: Logged) -> list[str]:
    shares = sorted({stability(curve, metric).summary.collapse_below or 0 for _, curve in logged} - {0})
    below = " or ".join(f"{100 * share:g}%" for share in shares)
    thinned = [arm.label for arm, curve in logged if curve.means]
    absent = [arm.label for arm in study.arms.values() if curve_of(arm, metric) is None]
    notes = (
        below and f"A collapse is a fall below {below} of the running peak that lasts to the end of the run.",
        thinned and f"Thinned to the highest and lowest value of each stretch of steps: {listed(thinned)}.",
        absent and f"No curve of this metric is recorded for {listed(absent)}.",
        *(curve.note for _, curve in logged),
    )
    return list(dict.fromkeys(note for note in notes if note))


def _option(study: Study, metric: Metric, logged: Logged) -> Option:
    steps, values = zip(*(point for _, curve in logged for point in curve.points), strict=True)
    # An arm that failed may be the one whose curve was not published.
    undrawn = [arm for arm in study.arms.values() if metric.kind == "quality" and not arm.curves]
    reported = dict(failure for arm in undrawn for failure in words.stated_failures(study, arm))
    said = {"answer": " ".join((_answer(metric, logged), *reported)), "notes": _notes(study, metric, logged)}
    span = max(steps) - min(steps) + 1
    return words.metric_option(
        metric, **said, cites=list(reported.values()), positive=min(values) > 0, span=span
    )


def curves_chart(catalog: Catalog, study: Study) -> Chart | None:
    choices: list[Option] = []
    rows: list[Row] = []
    for metric in study.metrics.values():
        if logged := [(arm, curve) for arm in study.arms.values() if (curve := curve_of(arm, metric))]:
            choices.append(_option(study, metric, logged))
            rows += _rows(study, metric, logged)
    if not choices:
        return None
    dense = {"metric": sorted({row["metric"] for row in rows if not row["sparse"]})}
    controls = [
        Control("select", "metric", "Metric", choices[0].value, choices),
        Control("slider", "smoothing", "Smoothing", 5, high=30, step=1, unit="% of the run", when=dense),
        Control("toggle", "log", "Log scale", False),
    ]
    name = f"training-curves-{study.id}"
    steps = [
        step("load", into="all", table=Table.of(name, rows), by="metric", keys=t("{metric}")),
        *(step("keep", "all", part, where={"part": part}) for part in ("rows", "spans", "events")),
        step("keep", "all", "trend", "{?smoothing}", where={"part": "trend"}),
        step("smooth", "trend", percent=t("{smoothing}"), span=t("{chosen.metric.span}"), by="arm"),
        step("derive", cells={"faint": t("{?smoothing}{!.sparse}")}),
    ]
    facts = {"setting": f"{study.name}. {words.setting(catalog, study)}"}
    return Chart(name, words.study_page(study), _VIEW, controls, steps, facts)
