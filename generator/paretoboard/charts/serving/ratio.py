"""One system over another, across the speeds that they share."""

from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.serving import selection as shared
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.table import Column

_SUBJECT = "{?.hardware=system}|{?.configuration=system}"
_AT = {"at": t("{.value:ratio} at {.user_tok_s}")}
STEPS = [
    *shared.MEASURABLE,
    *shared.BASELINE,
    step("sort", "not_base", "fastest", by=["-hardware_peak"]),
    step("keep", "points", "unlike", "{?#base.configuration>1}"),
    step("keep", "not_base", "unlike", "{!#base.configuration>1}"),
    step("choose", control="system", among=[t("{fastest.hardware}"), t("{unlike.configuration}")]),
    step("keep", "points", "subject", "{?unlike}", test=_SUBJECT),
    step(
        "keep",
        "points",
        test=f"{{?subject}}{{?.hardware=baseline}}|{{?subject}}{{?.configuration=baseline}}|{_SUBJECT}",
    ),
    step("limit", "points", "flagged", by="caveat"),
    step("ratios", "subject", "samples", "{?subject}", baseline=t("{base}"), metric=t("{metric}")),
    step("limit", "subject", "first"),
    step("derive", "samples", cells={"color": t("{first.color}"), "caveat": t("{flagged.caveat:text}")}),
    step("keep", "samples", "rows", test="{?.source}"),
    *(
        each
        for end, better in (("least", "lower"), ("most", "higher"))
        for each in (
            step("best", "samples", end, key="value", better=better),
            step("limit", end),
            step("derive", end, cells=_AT),
        )
    ),
    step("keep", "points", "own", where={"own": True}, rest="others"),
]
VIEW = View(
    title=t("{?subject}{chosen.system.label} over {chosen.baseline.label}|One system over another"),
    conditions=t("{scene.model}. " + shared.CONDITIONS + shared.COST_RATE),
    answer=t("The ratio runs from {least.at} to {most.at} tokens/s per user."),
    columns=[
        Column("user_tok_s", "Tokens/s per user", "number"),
        Column("value", "Ratio", "ratio"),
        Column("low", "Lower bound", "ratio"),
        Column("high", "Upper bound", "ratio"),
        Column("source", "Measured at this speed", "source"),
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
        *shared.NOTES,
        *shared.METRIC_NOTES,
    ],
    cites=[*shared.METRIC_CITES, t("{points.source}")],
    empty="A ratio needs two systems that were measured over the same speeds.",
)
