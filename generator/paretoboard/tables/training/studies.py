"""Studies, their arms and what follows from their figures, as tables."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from paretoboard.analysis.stability import stability
from paretoboard.analysis.study import ARM_FACTS, Study
from paretoboard.analysis.training import figures_of, rejections, span, speeds
from paretoboard.catalog import Catalog
from paretoboard.formats import clauses, counted, listed, show
from paretoboard.records.curve import Curve
from paretoboard.records.training import Arm, Metric
from paretoboard.tables.table import Column, Row, cite, one_per_file
from paretoboard.tables.training import words
from paretoboard.tables.training.api import SET_UP
from paretoboard.tables.training.figures import figure_counts, figure_row

_ARM = Column("arm", "Arm")
_SOURCE = Column("source", "Source", "source")


@dataclass(frozen=True)
class PageTable:
    title: str
    conditions: str
    columns: Sequence[Column]
    rows: Sequence[Row]


def arms_table(study: Study) -> PageTable:
    rows = [
        {
            "arm": arm.label,
            "note": arm.note,
            **{column.key: getattr(arm, column.key) for column in SET_UP},
            "seed": None if arm.seed is None else str(arm.seed),
            "source": [cite(part) for part in study.parts(arm) if part.model_fields_set & set(ARM_FACTS)]
            or cite(arm),
        }
        for arm in study.arms.values()
    ]
    facts = [replace(column, right=column.key == "seed") for column in SET_UP]
    stated = [column for column in facts if any(row[column.key] is not None for row in rows)]
    unstated = [column.label.lower() for column in facts if column not in stated]
    conditions = "A dash means that the source does not say." if stated else ""
    conditions += f" Not stated for any arm: {listed(unstated)}." if unstated else ""
    return PageTable("Arms", conditions.strip(), [Column("arm", "Arm", note="note"), *stated, _SOURCE], rows)


def _stability_row(arm: Arm, curve: Curve, metric: Metric) -> Row:
    found = stability(curve, metric)
    summary, share = found.summary, found.fall_share
    medians = " to ".join(show(median) for median in (summary.first_median, summary.last_median))
    collapse = (
        words.between(summary.collapse) if summary.collapse else "none" if words.held(curve, metric) else None
    )
    return {
        "arm": arm.label,
        "metric": metric.name,
        "span": f"{span(curve)}, {counted(summary.readings, 'reading')}",
        "peak": words.amount(summary.peak, metric),
        "peak_step": f"step {summary.peak_step:,}",
        "final": words.amount(summary.final, metric),
        "diverged": None if summary.diverged_at is None else f"NaN from step {summary.diverged_at:,}",
        "fall": f"{show(found.fall)} points" if metric.unit == "%" else words.amount(found.fall, metric, 3),
        "fall_share": None if share is None else f"{show(100 * share, 'percent')} of the peak",
        "ratio": found.ratio,
        "ratio_note": f"Refused: {found.refusal}"
        if found.refusal
        else f"{medians}, windows of {counted(summary.window, 'step')}",
        "collapse": collapse,
        "source": cite(curve),
    }


def stability_table(study: Study) -> PageTable:
    curves = [(arm, curve) for arm in study.arms.values() for curve in arm.curves]
    columns = [
        Column("arm", "Arm", cite="source"),
        Column("metric", "Metric", note="span"),
        Column("peak", "Peak", right=True, note="peak_step"),
        Column("final", "Final", right=True, note="diverged"),
        Column("fall", "Fall from peak", right=True, note="fall_share"),
        Column("ratio", "Last window over first", "ratio", note="ratio_note"),
        Column("collapse", "Collapse"),
    ]
    rows = [
        _stability_row(arm, curve, metric)
        for metric in study.metrics.values()
        for arm, curve in curves
        if curve.metric == metric.id
    ]
    about = "From every logged reading, unsmoothed. Windows are compared by their medians."
    return PageTable("Stability", about, columns, rows)


def speed_table(catalog: Catalog, study: Study) -> PageTable:
    rows = [
        {
            "arm": speed.arm.label,
            "ratio": speed.ratio,
            "metric": speed.metric.name,
            "when": clauses(speed.when, words.machine(catalog, speed.hardware, speed.gpus)),
            "value": words.amount(speed.value, speed.metric, 5),
            "baseline": words.amount(speed.baseline_value, speed.metric, 5),
            "source": cite(speed.rows[0]),
            "baseline_source": cite(speed.rows[1]),
        }
        for speed in speeds(study)
    ]
    baseline = study.arms[study.baseline].label if study.baseline else ""
    columns = [
        _ARM,
        Column("ratio", "Speed", "ratio"),
        Column("metric", "From", note="when"),
        Column("value", "This arm", right=True, cite="source"),
        Column("baseline", baseline, right=True, cite="baseline_source"),
    ]
    return PageTable(
        "Speed", f"Against {baseline}, computed from the two figures. Above 1× is faster.", columns, rows
    )


def rejected_table(study: Study) -> PageTable:
    rows = [
        {
            "arm": arm.label,
            "metric": each.metric.name,
            "when": each.when,
            "share": f"{show(each.percent, 'number', 4)}%",
            "source": cite(each.row),
        }
        for arm in study.arms.values()
        for each in rejections(study, arm)
    ]
    columns = [_ARM, Column("metric", "Metric", note="when"), Column("share", "Share", right=True), _SOURCE]
    return PageTable(
        "Rejected by a gate", "Rollouts that were generated and then not learned from.", columns, rows
    )


def stated_table(catalog: Catalog, study: Study) -> PageTable:
    counts = figure_counts(study)
    rows = [
        figure_row(catalog, study, arm, figure)
        # Lone figures lead, since no chart shows them.
        for metric in sorted(study.metrics.values(), key=lambda metric: counts[metric.id])
        for arm in study.arms.values()
        for figure in figures_of(arm, metric)
    ]
    columns = [
        Column("metric", "Metric"),
        Column("text", "Value", right=True, note="note", cite="source"),
        _ARM,
        Column("when", "Refers to", note="machine"),
    ]
    return PageTable("Every stated figure", "As the sources give them. They make no curve.", columns, rows)


def _study_row(catalog: Catalog, study: Study) -> Row:
    speed = max(speeds(study), key=lambda speed: speed.ratio, default=None)
    return {
        "study": study.name,
        "page": words.study_page(study),
        "setting": words.setting(catalog, study),
        "arms": len(study.arms),
        "speed": speed and speed.ratio,
        "speed_note": speed and f"{speed.arm.label}, against {speed.baseline.label}",
        "speed_basis": speed and speed.metric.name,
        "speed_source": one_per_file(map(cite, speed.rows)) if speed else [],
    }


def studies_table(catalog: Catalog, studies: list[Study]) -> PageTable:
    columns = [
        Column("study", "Study", link="page", note="setting"),
        Column("arms", "Arms", "integer"),
        Column("speed", "Speed", "ratio", cite="speed_source"),
        Column("speed_basis", "Speed from", note="speed_note"),
    ]
    about = (
        "Each is an experiment of its own, so its figures compare only with each other. A dash is unknown."
    )
    return PageTable("Studies", about, columns, [_study_row(catalog, study) for study in studies])
