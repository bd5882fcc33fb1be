"""One system over another, across the speeds that they share."""

from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.serving import selection as shared
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.table import Column

_CHOOSE_SYSTEM = [
    # An accelerator may be set against one of its configurations, but nothing against itself.
    step("keep", "points", "rivals", test="{!.systems=baseline}|{?#base.configuration>1}"),
    shared.listed("rivals", "system"),
    step("sort", "not_base", "fastest", by=["-hardware_peak"]),
    step("choose", control="system", among=[t("{fastest.hardware}"), t("{listed.configuration}")]),
    step("keep", "points", "subject", "{?rivals}", test="{?.systems=system}"),
]
_NAMED = {
    "system": t("{chosen.system.label}"),
    "baseline": t("{chosen.baseline.label}"),
    "measure": t(shared.MEASURE),
    **{key: t(f"{{scene.{key}}}") for key in ("model_id", "workload", "statistic")},
    "caveat": t("{points.caveat:text}"),
    "color": t("{subject.color}"),
}
STEPS = [
    *shared.MEASURABLE,
    *shared.BASELINE,
    *_CHOOSE_SYSTEM,
    step("keep", "points", when="{?subject}", test="{?.systems=system}|{?.systems=baseline}"),
    step("ratios", "subject", "samples", "{?subject}", baseline=t("{base}"), metric=t("{metric}")),
    step("derive", "samples", cells=_NAMED),
    step("keep", "samples", "rows", test="{?.source}"),
    step("sort", "samples", "least", by=["value"]),
    step("limit", "least"),
    step("sort", "samples", "most", by=["-value"]),
    step("limit", "most"),
    step("keep", "points", "own", where={"own": True}, rest="others"),
]
VIEW = View(
    title=t("{?subject}{chosen.system.label} over {chosen.baseline.label}|One system over another"),
    conditions=t("{scene.model}. " + shared.CONDITIONS + shared.COST_RATE),
    answer=t(
        "{?least.value=most.value}The ratio is {least.value:ratio} wherever both were measured."
        "|The ratio runs from {least.value:ratio} at {least.user_tok_s} to {most.value:ratio} at "
        "{most.user_tok_s} tokens/s per user."
        "[{?most.low<most.high} The neighbouring points allow {most.low:ratio} to {most.high:ratio} there.]"
    ),
    columns=[
        Column("user_tok_s", "Tokens/s per user", "number"),
        Column("value", "Ratio", "ratio"),
        Column("low", "Lower bound", "ratio"),
        Column("high", "Upper bound", "ratio"),
        Column("source", "Measured at this speed", "source"),
        *(Column(key, key.capitalize(), hidden=True) for key in ("system", "baseline", "measure")),
        *shared.NAMES,
    ],
    series={"parity": [{"value": 1, "label": "Equal"}]},
    x=Axis(shared.SPEED_AXIS, "number"),
    y=Axis(t(shared.AXIS + ", as a ratio"), "ratio", "log"),
    layers=[
        Layer("band", "user_tok_s", rows="samples", name="Bounds", color="color", low="low", high="high"),
        Layer("rule", y="value", rows="parity", label="label"),
        Layer(
            "line",
            "user_tok_s",
            "value",
            "samples",
            name="Interpolated ratio",
            color="color",
            dashed="caveat",
        ),
        Layer("point", "user_tok_s", "value", name="One side was measured here", color="color"),
    ],
    notes=[
        "The band is what each reading's two measured neighbours allow.",
        t("The line is dashed, since some of its points are flagged: {samples.caveat}."),
        t(
            "{?#points.configuration>2}An accelerator counts with its best configuration at each "
            "speed, so the line can jump."
        ),
        shared.UNLISTED,
        *shared.NOTES,
        *shared.METRIC_NOTES,
    ],
    cites=[*shared.METRIC_CITES, t("{points.source}")],
    empty=t(shared.FILTERED_OUT + "|A ratio needs two systems that were measured over the same speeds."),
)
