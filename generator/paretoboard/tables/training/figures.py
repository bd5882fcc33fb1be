"""Stated figures as bars, which no line joins, and quality against training time."""

from collections import Counter
from typing import Any, TypedDict

from paretoboard.analysis.study import Study
from paretoboard.analysis.training import figures_of, quality_over_time
from paretoboard.catalog import Catalog
from paretoboard.formats import clauses, listed
from paretoboard.records.curve import Curve
from paretoboard.records.training import Arm, Figure, Metric
from paretoboard.tables.colors import PALETTE
from paretoboard.tables.table import Row, cite
from paretoboard.tables.training import words
from paretoboard.tables.training.words import SPARSE, MetricText

_KERNELS = {
    "aligned": ("Aligned kernels", PALETTE[0]),
    "standard": ("Standard kernels", PALETTE[1]),
    None: ("Kernels not stated", "#8a919c"),
}


class FigureBar(TypedDict):
    metric_id: str
    arm: str
    set_up: str
    when: str
    machine: str
    value: float
    text: str
    note: str | None
    source: str
    label: str
    group: str
    color: str
    other_step: bool
    """Whether it refers to another step or window than most bars do."""


class TimedQuality(TypedDict):
    metric_id: str
    arm: str
    color: str
    step: int | None
    hours: float
    basis: str
    value: float
    logged: bool
    dot: bool
    source: str
    time_source: str


def figure_counts(study: Study) -> Counter[str]:
    """By the id of their metric."""
    return Counter(figure.metric for arm in study.arms.values() for figure in arm.figures)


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


def figure_bars(catalog: Catalog, study: Study, metric: Metric) -> tuple[MetricText, list[Row]]:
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
        row["other_step"] = arms_there > 2 and row["when"] != usual
        seen[label] += 1
        # Bars of one name would be stacked.
        row["label"] = label if label and seen[label] == 1 else f"{label or arm.label} ({seen[label]})"
        row["group"], row["color"] = (
            _KERNELS[arm.kernels] if by_kernels else ("", words.arm_color(study, arm))
        )
    common = clauses(words.setting(catalog, study), *(rows[0][key] for key in shared))
    caution = "Compare arms only where their bars refer to the same step or window."
    caution += f" Fainter bars are not at {usual}." if arms_there > 2 else ""
    conditions = f"{study.name}. {common}. Figures as the sources state them."
    notes = [] if "when" in shared or "arm" in shared else [caution]
    return MetricText(words.metric_title(metric), words.metric_format(metric), conditions, notes), list(rows)


def timed_quality(catalog: Catalog, study: Study, metric: Metric) -> tuple[MetricText, list[Row]]:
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
    conditions, said = f"{study.name}. {words.setting(catalog, study)}.", [note for note in notes if note]
    return MetricText(words.metric_title(metric), words.metric_format(metric), conditions, said), rows
