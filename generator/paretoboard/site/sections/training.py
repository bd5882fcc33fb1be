"""`/training/`, a page for each study, the studies on each model's page, and the API's training."""

from collections.abc import Iterator

from paretoboard.analysis.study import Study, studies, support
from paretoboard.catalog import grouped
from paretoboard.charts.directory import model_page
from paretoboard.charts.training import tables
from paretoboard.charts.training.curves import curves_chart
from paretoboard.charts.training.figures import figures_chart, time_chart
from paretoboard.charts.training.words import machine, setting, study_page
from paretoboard.charts.view import Row
from paretoboard.records.curve import Curve
from paretoboard.records.fields import slugify
from paretoboard.site.exports import SOURCE_COLUMNS, source_cells
from paretoboard.site.outline import Outline

_CONDITIONS = ("kernels", "correction", "policy_lag", "synchronous", "seed")
_API = (
    *("study", "study_name", "model", "hardware", "gpus", "arm", "arm_name", *_CONDITIONS),
    *("metric", "metric_name", "kind", "unit", "basis", "step", "window", "value", "approximate"),
)


def _api_rows(study: Study) -> Iterator[Row]:
    facts = {"study": study.id, "study_name": study.name, "model": study.model}
    for arm in study.arms.values():
        set_up = {"arm": arm.id, "arm_name": arm.label} | {key: getattr(arm, key) for key in _CONDITIONS}
        for row in arm.rows:
            metric = study.metrics[row.metric]
            cells = {
                **facts,
                **{key: getattr(row, key, None) or getattr(study, key) for key in ("hardware", "gpus")},
                **set_up,
                "metric": metric.id,
                "metric_name": metric.name,
                "kind": metric.kind,
                "unit": metric.unit,
                **source_cells(row.source, row),
            }
            if isinstance(row, Curve):
                cells |= {"basis": "thinned" if row.means else "logged", "approximate": False}
                yield from (cells | {"step": step, "value": value} for step, value in row.points)
            else:
                stated = {key: getattr(row, key) for key in ("step", "window", "value", "approximate")}
                yield cells | stated | {"basis": "stated"}


def _add_study(site: Outline, study: Study) -> None:
    catalog = site.catalog
    curves, figures, timed = (make(catalog, study) for make in (curves_chart, figures_chart, time_chart))
    site.page(
        study_page(study),
        "training/study.html",
        study.name,
        f"Training set-ups compared on {setting(catalog, study)}, with the source of every figure.",
        study=study,
        model_path=model_page(study.model),
        machine=machine(catalog, study.hardware, study.gpus),
        charts=[site.chart(chart) for chart in (curves, figures, timed) if chart],
        tables=[
            tables.arms_table(study),
            tables.stability_table(study),
            tables.speed_table(catalog, study),
            tables.rejected_table(study),
            tables.stated_table(catalog, study),
        ],
    )


def add(site: Outline) -> None:
    catalog = site.catalog
    every = list(studies(catalog).values())
    for study in every:
        _add_study(site, study)
    for model, own in grouped(every, lambda study: study.model).items():
        site.part(model_page(model), 50, "training/model.html", table=tables.studies_table(catalog, own))
    # The study with the most arms to overlay leads the page.
    lead = max(every, key=lambda study: sum(bool(arm.curves) for arm in study.arms.values()), default=None)
    shown = grouped(
        (row for rows in support(catalog).values() for row in rows), lambda row: slugify(row.technique)
    )
    site.page(
        "training/",
        "training/index.html",
        "Training runs",
        "Which reinforcement-learning set-up stayed stable, at what policy lag, and at what speed.",
        lead=lead and site.charts.get(f"training-curves-{lead.id}"),
        table=tables.studies_table(catalog, every),
        support=[
            site.chart(tables.support_chart(catalog, f"training-support-{name}", rows))
            for name, rows in shown.items()
        ],
    )
    site.table(
        "training",
        "Every stated figure and every stored point of a curve. `basis` is stated, logged or thinned.",
        [*_API, *SOURCE_COLUMNS],
        lambda: (row for study in every for row in _api_rows(study)),
    )
