"""A study's logged curves, one metric at a time, and what went wrong in them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypedDict

from paretoboard.analysis.stability import stability
from paretoboard.analysis.study import Study
from paretoboard.analysis.training import curve_of
from paretoboard.catalog import Catalog
from paretoboard.formats import listed
from paretoboard.records.curve import Curve
from paretoboard.records.training import Arm, Metric
from paretoboard.tables.table import cite
from paretoboard.tables.training import words
from paretoboard.tables.training.words import SPARSE, MetricText

Logged = list[tuple[Arm, Curve]]


class CurvePoint(TypedDict):
    metric: str
    arm: str
    color: str
    step: int
    value: float
    sparse: bool
    source: str


@dataclass(frozen=True)
class Failure:
    """A collapse, which came some time `after` an earlier step, or a divergence."""

    arm: str
    color: str
    step: int
    text: str
    after: int | None


@dataclass(frozen=True)
class CurveText(MetricText):
    answer: str
    cites: list[str]
    failures: list[Failure]
    low: float
    high: float
    steps: int
    """How many the curves span."""


def logged_curves(study: Study, metric: Metric) -> Logged:
    return [(arm, curve) for arm in study.arms.values() if (curve := curve_of(arm, metric))]


def curve_points(study: Study, *, means: bool = False) -> Iterator[CurvePoint]:
    """With `means`, the mean of each stretch of the curves that were thinned to their extremes."""
    for metric in study.metrics.values():
        for arm, curve in logged_curves(study, metric):
            color, source = words.arm_color(study, arm), cite(curve)
            for step, value in curve.means if means else curve.points:
                yield {
                    "metric": metric.id,
                    "arm": arm.label,
                    "color": color,
                    "step": step,
                    "value": value,
                    "sparse": len(curve.points) <= SPARSE,
                    "source": source,
                }


def _failures(study: Study, metric: Metric, logged: Logged) -> Iterator[Failure]:
    for arm, curve in logged:
        summary, color = stability(curve, metric).summary, words.arm_color(study, arm)
        if collapse := summary.collapse:
            text = f"Collapse, steps {collapse.after:,}–{collapse.by:,}"
            yield Failure(arm.label, color, collapse.by, text, collapse.after)
        if summary.diverged_at is not None:
            yield Failure(arm.label, color, summary.diverged_at, "NaN from here", None)


def _answer(metric: Metric, logged: Logged) -> str:
    sentences = [sentence for arm, curve in logged for sentence in words.failures(arm, curve, metric)]
    if steady := [arm.label for arm, curve in logged if words.held(curve, metric)]:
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


def curve_text(catalog: Catalog, study: Study, metric: Metric) -> CurveText:
    logged = logged_curves(study, metric)
    steps, values = zip(*(point for _, curve in logged for point in curve.points), strict=True)
    # An arm that failed may be the one whose curve was not published.
    undrawn = [arm for arm in study.arms.values() if metric.kind == "quality" and not arm.curves]
    reported = dict(failure for arm in undrawn for failure in words.stated_failures(study, arm))
    return CurveText(
        title=words.metric_title(metric),
        format=words.metric_format(metric),
        conditions=f"{study.name}. {words.setting(catalog, study)}; one run for each arm.",
        notes=_notes(study, metric, logged),
        answer=" ".join((_answer(metric, logged), *reported)),
        cites=list(reported.values()),
        failures=list(_failures(study, metric, logged)),
        low=min(values),
        high=max(values),
        steps=max(steps) - min(steps) + 1,
    )
