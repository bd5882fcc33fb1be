"""Stated figures as bars, which no line joins, and quality against training time."""

from collections import Counter
from typing import Any

from paretoboard.analysis.study import Study
from paretoboard.analysis.training import figures_of, metrics_of, quality_over_time
from paretoboard.catalog import Catalog
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option
from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.training import words
from paretoboard.charts.training.curves import SPARSE
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.formats import listed
from paretoboard.records.curve import Curve
from paretoboard.records.training import Arm, Figure, Metric
from paretoboard.tables.colors import PALETTE
from paretoboard.tables.table import Column, Row, Table, cite

_KERNELS = {
    "aligned": ("Aligned kernels", PALETTE[0]),
    "standard": ("Standard kernels", PALETTE[1]),
    None: ("Kernels not stated", "#8a919c"),
}


def figure_row(catalog: Catalog, study: Study, arm: Arm, figure: Figure) -> dict[str, Any]:
    metric = study.metrics[figure.metric]
    return {
        "arm": arm.label,
        "set_up": words.set_up(arm),
        "metric": metric.name,
        "metric_id": metric.id,
        "when": figure.when,
        "machine": words.machine(catalog, figure.hardware, figure.gpus),
        "value": figure.value,
        "text": words.stated(figure, metric),
        "note": figure.note,
        "source": cite(figure),
    }


def _bars(catalog: Catalog, study: Study, metric: Metric) -> tuple[Option, list[Row]]:
    found = [(arm, figure) for arm in study.arms.values() for figure in figures_of(arm, metric)]
    found.sort(key=lambda pair: pair[1].step or 0)
    rows = [figure_row(catalog, study, arm, figure) for arm, figure in found]
    shared = [key for key in ("arm", "when", "machine") if len({row[key] for row in rows}) == 1]
    # Where the study has curves, an arm keeps the colour that it has there.
    by_kernels = any(arm.kernels for arm, _ in found) and not any(arm.curves for arm in study.arms.values())
    [(usual, arms_there)] = Counter(row["when"] for row in rows).most_common(1)
    seen: Counter[str] = Counter()
    for row, (arm, _) in zip(rows, found, strict=True):
        label = ", ".join(row[key] for key in ("arm", "when", "machine") if row[key] and key not in shared)
        row["aside"] = arms_there > 2 and row["when"] != usual
        seen[label] += 1
        # Bars of one name would be stacked.
        row["label"] = label if label and seen[label] == 1 else f"{label or arm.label} ({seen[label]})"
        row["group"], row["color"] = (
            _KERNELS[arm.kernels] if by_kernels else ("", words.arm_color(study, arm))
        )
    common = [words.setting(catalog, study), *(rows[0][key] for key in shared)]
    caution = "Compare arms only where their bars refer to the same step or window."
    caution += f" Fainter bars are not at {usual}." if arms_there > 2 else ""
    conditions = f"{study.name}. {', '.join(filter(None, common))}. Figures as the sources state them."
    notes = [] if "when" in shared or "arm" in shared else [caution]
    return words.metric_option(metric, conditions=conditions, notes=notes), list(rows)


def _by_metric(
    name: str, study: Study, control: str, view: View, found: list[tuple[Option, list[Row]]]
) -> Chart:
    """A chart of one metric's rows at a time."""
    choices = [option for option, _ in found]
    table = Table.of(name, (row for _, rows in found for row in rows))
    steps = [step("load", table=table, by="metric_id", keys=t(f"{{{control}}}"))]
    controls = [Control("select", control, "Metric", choices[0].value, choices)]
    return Chart(name, words.study_page(study), view, controls, steps)


def figures_chart(catalog: Catalog, study: Study) -> Chart | None:
    """The metrics that have at least two figures to set side by side."""
    counts = Counter(figure.metric for arm in study.arms.values() for figure in arm.figures)
    metrics = [metric for metric in study.metrics.values() if counts[metric.id] > 1]
    if not metrics:
        return None
    metrics.sort(key=lambda metric: metric.kind != "quality")
    view = View(
        title=t("{chosen.figure.label}"),
        conditions=t("{chosen.figure.conditions}"),
        columns=[
            Column("arm", "Arm", note="set_up"),
            Column("when", "Refers to", note="machine"),
            Column("text", "Value", right=True, note="note"),
            Column("value", t("{chosen.figure.title}"), "number", hidden=True),
            Column("source", "Source", "source"),
        ],
        x=Axis(t("{chosen.figure.title}"), t("{chosen.figure.format}")),
        y=Axis(scale="category"),
        layers=[Layer("bar", "value", "label", by="group", color="color", label="text", faint="aside")],
        notes=[t("{chosen.figure.notes}")],
    )
    found = [_bars(catalog, study, metric) for metric in metrics]
    return _by_metric(f"training-figures-{study.id}", study, "figure", view, found)


def _against_time(study: Study, metric: Metric) -> tuple[Option, list[Row]]:
    timed = {arm.id: quality_over_time(study, arm, metric) for arm in study.arms.values()}
    rows: list[Row] = [
        {
            "arm": study.arms[name].label,
            "color": words.arm_color(study, study.arms[name]),
            "metric_id": metric.id,
            "step": point.step,
            "hours": point.hours,
            "basis": point.basis,
            "value": point.value,
            "logged": isinstance(point.quality, Curve),
            "dot": isinstance(point.quality, Figure) or len(points) <= SPARSE,
            "source": cite(point.quality),
            "time_source": cite(point.time),
        }
        for name, points in timed.items()
        for point in points
    ]
    every = [point for points in timed.values() for point in points]
    absent = [arm.label for arm in study.arms.values() if not timed[arm.id]]
    notes = (
        any(point.basis not in ("stated", "logged") for point in every)
        and "Where no total is given, time is estimated as the step times the run's mean step time.",
        any(isinstance(point.quality, Curve) and point.quality.means for point in every)
        and "A long log is shown as the mean of each stretch of steps.",
        absent and f"This metric and the time are not both known for {listed(absent)}.",
        *(point.quality.note for point in every),
    )
    return words.metric_option(metric, notes=[note for note in notes if note]), rows


def time_chart(catalog: Catalog, study: Study) -> Chart | None:
    """Only a table, where the study has no more than one such value."""
    found = [each for metric in metrics_of(study, "quality") if (each := _against_time(study, metric))[1]]
    if not found:
        return None
    plot = any(len(rows) > 1 for _, rows in found)
    layers = [
        Layer("line", "hours", "value", where="logged", by="arm", color="color"),
        Layer("point", "hours", "value", where="dot", by="arm", color="color"),
    ]
    view = View(
        title=t("{chosen.quality.label} against training time"),
        conditions=f"{study.name}. {words.setting(catalog, study)}.",
        columns=[
            Column("arm", "Arm", swatch="color" if plot else ""),
            Column("step", "Step", "integer"),
            Column("hours", "Hours", "number", note="basis", cite="time_source"),
            Column("value", t("{chosen.quality.title}"), "number", 4),
            Column("source", "Source", "source"),
        ],
        x=Axis("Training time (hours)", low=0),
        y=Axis(t("{chosen.quality.title}"), t("{chosen.quality.format}")),
        layers=layers if plot else [],
        notes=[t("{chosen.quality.notes}")],
        height=400,
    )
    return _by_metric(f"training-time-{study.id}", study, "quality", view, found)
