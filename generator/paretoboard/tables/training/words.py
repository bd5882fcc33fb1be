"""How studies, arms and their figures are named, alike on every chart and page."""

from collections.abc import Iterator
from dataclasses import dataclass

from paretoboard.analysis.stability import stability
from paretoboard.analysis.study import Study
from paretoboard.analysis.training import figures_of, metrics_of
from paretoboard.catalog import Catalog
from paretoboard.formats import Format, clauses, counted, show
from paretoboard.records.curve import Collapse, Curve
from paretoboard.records.training import Arm, Figure, Metric
from paretoboard.tables.colors import PALETTE
from paretoboard.tables.table import cite

SPARSE = 40
"""A curve of up to this many readings shows each as a dot, and is not smoothed."""
_FORMATS: dict[str | None, Format] = {"%": "percent", "×": "ratio"}


def study_page(study: Study) -> str:
    return f"training/{study.id}/"


def arm_color(study: Study, arm: Arm) -> str:
    return PALETTE[list(study.arms).index(arm.id) % len(PALETTE)]


def metric_format(metric: Metric) -> Format:
    return _FORMATS.get(metric.unit, "number")


def metric_title(metric: Metric) -> str:
    if metric.unit is None:
        return metric.name
    return (
        f"{metric.name}, in {metric.unit}" if metric.name.endswith(")") else f"{metric.name} ({metric.unit})"
    )


@dataclass(frozen=True)
class MetricText:
    """What a chart says while it shows one metric."""

    title: str
    format: Format
    conditions: str
    notes: list[str]


def amount(value: float, metric: Metric, digits: int = 4) -> str:
    """A value with its unit."""
    number = show(value, "number", digits)
    if metric.unit in (None, "fraction"):
        return number
    return f"{number}{metric.unit}" if metric.unit in _FORMATS else f"{number} {metric.unit}"


def stated(figure: Figure, metric: Metric) -> str:
    """A stated figure keeps every digit that it was stated with."""
    step = "step " if metric.kind == "collapse_step" else ""
    return f"{'about ' if figure.approximate else ''}{step}{amount(figure.value, metric, 10)}"


def machine(catalog: Catalog, hardware: str | None, gpus: int | None) -> str:
    name = catalog.hardware[hardware].name if hardware else ""
    count = counted(gpus, "GPU") if gpus else ""
    return f"{count} ({name})" if count and name else count or name


def setting(catalog: Catalog, study: Study) -> str:
    """What all of a study's figures have in common."""
    return clauses(catalog.models[study.model].name, machine(catalog, study.hardware, study.gpus))


def set_up(arm: Arm) -> str:
    """An arm's stated conditions."""
    return clauses(
        arm.kernels and f"{arm.kernels} kernels",
        {True: "synchronous", False: "asynchronous", None: None}[arm.synchronous],
        arm.correction and f"correction: {arm.correction}",
        None if arm.policy_lag is None else f"policy lag {arm.policy_lag:g}",
        None if arm.seed is None else f"seed {arm.seed}",
    )


def between(collapse: Collapse) -> str:
    return f"between steps {collapse.after:,} and {collapse.by:,}"


def held(curve: Curve, metric: Metric) -> bool:
    """Whether a collapse is ruled out. A peak must be above zero to fall from, and a late fall may be one."""
    summary = stability(curve, metric).summary
    if not summary.collapse_below or summary.peak <= 0 or summary.collapse or summary.diverged_at is not None:
        return False
    return len(curve.points) > SPARSE or summary.final >= summary.collapse_below * summary.peak


def failures(arm: Arm, curve: Curve, metric: Metric) -> list[str]:
    """A sentence for a collapse, and one for a divergence."""
    summary = stability(curve, metric).summary
    found = [f"{arm.label} collapsed {between(summary.collapse)}."] if summary.collapse else []
    if summary.diverged_at is not None:
        found.append(f"{arm.label} diverged: it logged no finite value from step {summary.diverged_at:,}.")
    return found


def stated_failures(study: Study, arm: Arm) -> Iterator[tuple[str, str]]:
    """A sentence and its record's place, for each collapse or fall that the source itself reports."""
    for metric in metrics_of(study, "collapse_step"):
        for figure in figures_of(arm, metric):
            yield f"{arm.label} collapsed at {stated(figure, metric)}, as stated.", cite(figure)
    for metric in metrics_of(study, "quality"):
        pair = {figure.when.partition(" ")[0]: figure for figure in figures_of(arm, metric)}
        before, after = pair.get("before"), pair.get("after")
        if before and after and after.value < before.value:
            fall = f"from {stated(before, metric)} to {stated(after, metric)}"
            yield f"{arm.label} fell {fall} on {metric.name}, as stated.", cite(after)
