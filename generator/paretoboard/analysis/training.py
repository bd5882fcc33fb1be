"""The arms of one study set against each other: speed, rejections, and quality against time."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from paretoboard.analysis.stability import stability
from paretoboard.analysis.study import Study
from paretoboard.records.curve import Curve
from paretoboard.records.training import SECONDS, Arm, Figure, Metric

_SPEED_KINDS = ("throughput", "step_time", "elapsed", "duration")


def figures_of(arm: Arm, metric: Metric) -> list[Figure]:
    return [figure for figure in arm.figures if figure.metric == metric.id]


def curve_of(arm: Arm, metric: Metric) -> Curve | None:
    return next((curve for curve in arm.curves if curve.metric == metric.id), None)


def metrics_of(study: Study, *kinds: str) -> list[Metric]:
    return [metric for metric in study.metrics.values() if metric.kind in kinds]


def span(curve: Curve) -> str:
    return f"steps {curve.points[0][0]:,}–{curve.points[-1][0]:,}"


def _position(figure: Figure) -> float | None:
    """Its place in the run, where that is known."""
    if figure.step is not None:
        return figure.step
    return {"first": 0, "start": 0, "last": math.inf, "final": math.inf}.get(figure.when.partition(" ")[0])


def first_and_last(arm: Arm, metric: Metric) -> tuple[Figure, Figure] | None:
    """The earliest and the latest of an arm's stated figures."""
    placed = {at: figure for figure in figures_of(arm, metric) if (at := _position(figure)) is not None}
    return (placed[min(placed)], placed[max(placed)]) if len(placed) > 1 else None


def _value_at(curve: Curve, step: int) -> float:
    return float(np.interp(step, *np.array(curve.points).T))


def _mean_within(curve: Curve, metric: Metric, start: int, end: int) -> float:
    """0 if it has no point there. Steps get slower as answers grow, so only the same steps compare."""
    if (curve.points[0][0], curve.points[-1][0]) == (start, end):
        return stability(curve, metric).summary.mean
    values = [value for step, value in curve.means or curve.points if start <= step <= end]
    return fmean(values) if values else 0


@dataclass(frozen=True)
class Speed:
    """An arm's speed against the baseline arm's, from one metric under the same conditions."""

    arm: Arm
    baseline: Arm
    metric: Metric
    value: float
    baseline_value: float
    when: str
    rows: tuple[Figure | Curve, Figure | Curve]
    hardware: str | None = None
    gpus: int | None = None

    @property
    def ratio(self) -> float:
        """Above 1 is faster than the baseline."""
        rate = self.metric.kind == "throughput"
        return self.value / self.baseline_value if rate else self.baseline_value / self.value


def _conditions(figure: Figure) -> tuple[object, ...]:
    return figure.when, figure.hardware, figure.gpus


def _speeds(arm: Arm, baseline: Arm, metric: Metric) -> Iterator[Speed]:
    for figure in figures_of(arm, metric):
        for other in figures_of(baseline, metric):
            if _conditions(figure) == _conditions(other):
                values, rows = (figure.value, other.value), (figure, other)
                yield Speed(arm, baseline, metric, *values, figure.when, rows, figure.hardware, figure.gpus)
    curve, base = curve_of(arm, metric), curve_of(baseline, metric)
    if curve is None or base is None:
        return
    start, end = max(curve.points[0][0], base.points[0][0]), min(curve.points[-1][0], base.points[-1][0])
    if metric.kind == "elapsed":
        taken, base_taken = (_value_at(each, end) - _value_at(each, start) for each in (curve, base))
        yield Speed(arm, baseline, metric, taken, base_taken, f"steps {start:,}–{end:,}", (curve, base))
    else:
        mean, base_mean = (_mean_within(each, metric, start, end) for each in (curve, base))
        yield Speed(arm, baseline, metric, mean, base_mean, f"mean of steps {start:,}–{end:,}", (curve, base))


def speeds(study: Study) -> list[Speed]:
    """Every like-for-like reading of an arm's speed against the study's baseline."""
    baseline = study.arms.get(study.baseline or "")
    return [
        speed
        for arm in study.arms.values()
        if baseline and arm is not baseline
        for metric in metrics_of(study, *_SPEED_KINDS)
        for speed in _speeds(arm, baseline, metric)
        if speed.value > 0 and speed.baseline_value > 0 and math.isfinite(speed.ratio)
    ]


@dataclass(frozen=True)
class Rejection:
    """The share that a gate rejected."""

    metric: Metric
    percent: float
    when: str
    row: Figure | Curve


def rejections(study: Study, arm: Arm) -> Iterator[Rejection]:
    for metric in metrics_of(study, "rejected"):
        scale = 100 if metric.unit == "fraction" else 1
        for figure in figures_of(arm, metric):
            yield Rejection(metric, figure.value * scale, figure.when, figure)
        if curve := curve_of(arm, metric):
            summary = stability(curve, metric).summary
            yield Rejection(metric, summary.mean * scale, f"mean of {span(curve)}", curve)
            last = f"mean of the last {summary.window:,} steps"
            yield Rejection(metric, summary.last_mean * scale, last, curve)


@dataclass(frozen=True)
class TimedValue:
    """A value of a quality metric, with the training time that it took."""

    step: int
    hours: float
    value: float
    basis: str
    """How the time is known."""
    quality: Figure | Curve
    time: Figure | Curve


def _hours_by_step(study: Study, arm: Arm, steps: list[int]) -> dict[int, tuple[float, str, Figure | Curve]]:
    """Hours to each step for which they are known. A total for one step says nothing of any other."""
    known: dict[int, tuple[float, str, Figure | Curve]] = {}
    # A measured time replaces an estimate, so estimates come first.
    for metric in metrics_of(study, "step_time"):
        hour, basis = 3600 / SECONDS[metric.unit or "s"], "steps × mean step time"
        for figure in figures_of(arm, metric):
            if figure.window == "whole run":
                known |= {step: (step * figure.value / hour, basis, figure) for step in steps}
        if curve := curve_of(arm, metric):
            mean = stability(curve, metric).summary.mean
            known |= {step: (step * mean / hour, basis, curve) for step in steps}
    for metric in metrics_of(study, "elapsed"):
        hour = 3600 / SECONDS[metric.unit or "s"]
        if curve := curve_of(arm, metric):
            covered = (step for step in steps if curve.points[0][0] <= step <= curve.points[-1][0])
            known |= {step: (_value_at(curve, step) / hour, "logged", curve) for step in covered}
        stated = (figure for figure in figures_of(arm, metric) if figure.step in steps)
        known |= {figure.step or 0: (figure.value / hour, "stated", figure) for figure in stated}
    return known


def quality_over_time(study: Study, arm: Arm, metric: Metric) -> list[TimedValue]:
    """The arm's values of a metric at the steps whose training time is known too."""
    readings: list[tuple[int, float, Figure | Curve]] = [
        (figure.step, figure.value, figure) for figure in figures_of(arm, metric) if figure.step is not None
    ]
    if curve := curve_of(arm, metric):
        readings += [(step, value, curve) for step, value in curve.means or curve.points]
    hours = _hours_by_step(study, arm, [step for step, _, _ in readings])
    return [
        TimedValue(step, hours[step][0], value, hours[step][1], row, hours[step][2])
        for step, value, row in readings
        if step in hours
    ]
