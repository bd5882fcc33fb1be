"""A study's logged curves, one metric at a time, with its arms overlaid."""

import math
from typing import Any

from paretoboard.analysis.smoothing import smoothed
from paretoboard.analysis.stability import stability
from paretoboard.analysis.study import Study
from paretoboard.analysis.training import curve_of
from paretoboard.catalog import Catalog
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, State, options
from paretoboard.charts.training import words
from paretoboard.charts.view import Axis, Column, Layer, View, cite
from paretoboard.formats import counted, listed
from paretoboard.records.curve import Curve
from paretoboard.records.training import Arm, Metric

SPARSE = 40
"""A curve of up to this many readings shows each as a dot, and is not smoothed."""
_THROUGH_ZERO = (
    "Some values are zero or negative, so the scale is logarithmic on both sides and linear near zero."
)
_LAYERS = [
    Layer("band", "step", rows="spans", by="arm", color="color", low="low", high="high", unlisted=True),
    Layer("rule", "step", rows="events", by="arm", color="color", label="text", unlisted=True),
    Layer("line", "step", "value", by="arm", color="color", faint="faint"),
    Layer("line", "step", "mean", rows="trend", by="arm", color="color", silent=True, unlisted=True),
    Layer("point", "step", "value", where="sparse", by="arm", color="color", unlisted=True),
]

Logged = list[tuple[Arm, Curve]]


def _marks(study: Study, metric: Metric, logged: Logged, values: list[float]) -> dict[str, list[Any]]:
    marks: dict[str, list[Any]] = {"spans": [], "events": []}
    for arm, curve in logged:
        summary = stability(curve, metric).summary
        cells = {"arm": arm.label, "color": words.arm_color(study, arm)}
        if collapse := summary.collapse:
            bounds = {"low": min(values), "high": max(values)}
            marks["spans"] += [cells | bounds | {"step": step} for step in (collapse.after, collapse.by)]
            text = f"Collapse, steps {collapse.after:,}–{collapse.by:,}"
            marks["events"].append(cells | {"step": collapse.by, "text": text})
        if summary.diverged_at is not None:
            marks["events"].append(cells | {"step": summary.diverged_at, "text": "NaN from here"})
    return marks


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


def _metric_data(catalog: Catalog, study: Study, metric: Metric, logged: Logged) -> dict[str, Any]:
    """All of a view that smoothing and the scale leave as it is."""
    steps, values = zip(*(point for _, curve in logged for point in curve.points), strict=True)
    positive = min(values) > 0
    # An arm that failed may be the one whose curve was not published.
    undrawn = [arm for arm in study.arms.values() if metric.kind == "quality" and not arm.curves]
    reported = dict(failure for arm in undrawn for failure in words.stated_failures(study, arm))
    return {
        "curves": [
            {
                "points": curve.points,
                "means": curve.means,
                "cells": {
                    "arm": arm.label,
                    "color": words.arm_color(study, arm),
                    "sparse": len(curve.points) <= SPARSE,
                    "source": cite(curve),
                },
            }
            for arm, curve in logged
        ],
        "marks": _marks(study, metric, logged, list(values)),
        "words": {
            "title": f"{metric.name} during training",
            "conditions": f"{study.name}. {words.setting(catalog, study)}; one run for each arm.",
            "answer": " ".join((_answer(metric, logged), *reported)),
            "cites": list(reported.values()),
        },
        "axis": {"title": words.metric_title(metric), "format": words.metric_format(metric)},
        "columns": [
            Column("arm", "Arm", swatch="color"),
            Column("step", "Step", "integer"),
            Column("value", words.metric_title(metric), "number", 4),
            Column("source", "Source", "source"),
        ],
        "log": {"scale": "log" if positive else "symlog", "notes": [] if positive else [_THROUGH_ZERO]},
        "steps": max(steps) - min(steps) + 1,
        "notes": _notes(study, metric, logged),
    }


def _view(data: dict[str, Any], state: State) -> View:
    width = math.ceil(data["steps"] * state["smoothing"] / 100)
    rows, trend = [], []
    for curve in data["curves"]:
        cells = curve["cells"]
        smooth = width > 0 and not cells["sparse"]
        rows += [cells | {"step": step, "value": value, "faint": smooth} for step, value in curve["points"]]
        if smooth:
            points = curve["means"] or curve["points"]
            means = zip(points, smoothed(points, width), strict=True)
            trend += [cells | {"step": step, "mean": mean} for (step, _), mean in means]
    smoothing = [f"Heavy lines are means over {counted(width, 'step')}."] if trend else []
    return View(
        **data["words"],
        columns=data["columns"],
        rows=rows,
        series={"trend": trend, **data["marks"]},
        x=Axis("Step", "integer"),
        y=Axis(**data["axis"], scale=data["log"]["scale"] if state["log"] else "linear"),
        layers=_LAYERS,
        notes=[*smoothing, *(data["log"]["notes"] if state["log"] else []), *data["notes"]],
    )


def curves_chart(catalog: Catalog, study: Study) -> Chart | None:
    metrics = {}
    for metric in study.metrics.values():
        if logged := [(arm, curve) for arm in study.arms.values() if (curve := curve_of(arm, metric))]:
            metrics[metric.id] = _metric_data(catalog, study, metric, logged)
    if not metrics:
        return None
    names = {name: study.metrics[name].name for name in metrics}
    dense = [name for name, data in metrics.items() if not all(c["cells"]["sparse"] for c in data["curves"])]
    controls = [
        Control("select", "metric", "Metric", next(iter(names)), options(names)),
        Control(
            "slider",
            "smoothing",
            "Smoothing",
            5,
            high=30,
            step=1,
            unit="% of the run",
            when={"metric": dense},
        ),
        Control("toggle", "log", "Log scale", False),
    ]
    return Chart(
        f"training-curves-{study.id}",
        words.study_page(study),
        lambda state: _view(metrics[state["metric"]], state),
        controls,
        script="curves",
        data={"metrics": metrics},
    )
