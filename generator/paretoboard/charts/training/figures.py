"""Stated figures as bars, which no line joins, and quality against training time."""

from collections import Counter
from typing import Any

from paretoboard.analysis.study import Study
from paretoboard.analysis.training import Timed, figures_of, metrics_of, quality_over_time
from paretoboard.catalog import Catalog
from paretoboard.charts.chart import Chart
from paretoboard.charts.colors import PALETTE
from paretoboard.charts.controls import Control, options
from paretoboard.charts.training import words
from paretoboard.charts.training.curves import SPARSE
from paretoboard.charts.view import Axis, Column, Layer, View, cite
from paretoboard.formats import listed
from paretoboard.records.curve import Curve
from paretoboard.records.training import Arm, Figure, Metric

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
        "when": figure.when,
        "machine": words.machine(catalog, figure.hardware, figure.gpus),
        "value": figure.value,
        "text": words.stated(figure, metric),
        "note": figure.note,
        "source": cite(figure),
    }


def _bars(catalog: Catalog, study: Study, metric: Metric) -> View:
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
    return View(
        title=metric.name,
        conditions=f"{study.name}. {', '.join(filter(None, common))}. Figures as the sources state them.",
        columns=[
            Column("arm", "Arm", note="set_up"),
            Column("when", "Refers to", note="machine"),
            Column("text", "Value", right=True, note="note"),
            Column("value", words.metric_title(metric), "number", hidden=True),
            Column("source", "Source", "source"),
        ],
        rows=rows,
        x=words.metric_axis(metric),
        y=Axis(scale="category"),
        layers=[
            Layer(
                "bar",
                "value",
                "label",
                by="group",
                color="color",
                label="text",
                faint="aside",
                unlisted=not by_kernels,
            )
        ],
        notes=[] if "when" in shared or "arm" in shared else [caution],
    )


def _picker(name: str, metrics: list[Metric]) -> list[Control]:
    return [
        Control("select", name, "Metric", metrics[0].id, options({each.id: each.name for each in metrics}))
    ]


def figures_chart(catalog: Catalog, study: Study) -> Chart | None:
    """The metrics that have at least two figures to set side by side."""
    counts = Counter(figure.metric for arm in study.arms.values() for figure in arm.figures)
    metrics = [metric for metric in study.metrics.values() if counts[metric.id] > 1]
    if not metrics:
        return None
    metrics.sort(key=lambda metric: metric.kind != "quality")
    return Chart(
        f"training-figures-{study.id}",
        words.study_page(study),
        lambda state: _bars(catalog, study, study.metrics[state["figure"]]),
        _picker("figure", metrics),
    )


def _against_time(
    catalog: Catalog, study: Study, metric: Metric, timed: dict[str, list[Timed]], plot: bool
) -> View:
    rows = [
        {
            "arm": study.arms[name].label,
            "color": words.arm_color(study, study.arms[name]),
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
    layers = [
        Layer("line", "hours", "value", where="logged", by="arm", color="color"),
        Layer("point", "hours", "value", where="dot", by="arm", color="color"),
    ]
    return View(
        title=f"{metric.name} against training time",
        conditions=f"{study.name}. {words.setting(catalog, study)}.",
        columns=[
            Column("arm", "Arm", swatch="color" if plot else ""),
            Column("step", "Step", "integer"),
            Column("hours", "Hours", "number", note="basis", cite="time_source"),
            Column("value", words.metric_title(metric), "number", 4),
            Column("source", "Source", "source"),
        ],
        rows=rows,
        x=Axis("Training time (hours)", low=0),
        y=words.metric_axis(metric),
        layers=layers if plot else [],
        notes=list(dict.fromkeys(note for note in notes if note)),
        height=400,
    )


def time_chart(catalog: Catalog, study: Study) -> Chart | None:
    """Only a table, where the study has no more than one such value."""
    timed = {
        metric.id: {arm.id: quality_over_time(study, arm, metric) for arm in study.arms.values()}
        for metric in metrics_of(study, "quality")
    }
    counts = {name: sum(map(len, arms.values())) for name, arms in timed.items()}
    metrics = [study.metrics[name] for name, count in counts.items() if count]
    if not metrics:
        return None
    plot = max(counts.values()) > 1
    return Chart(
        f"training-time-{study.id}",
        words.study_page(study),
        lambda state: _against_time(
            catalog, study, study.metrics[state["quality"]], timed[state["quality"]], plot
        ),
        _picker("quality", metrics),
    )
