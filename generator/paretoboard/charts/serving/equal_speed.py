"""Every system at one speed per user."""

from paretoboard.analysis.readings import FAR_APART
from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.serving import selection as shared
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.table import Column


def _bounds(prefix: str, style: str) -> str:
    return f"{{?.{prefix}low<.{prefix}high}}{{.{prefix}low:{style}}} to {{.{prefix}high:{style}}}"


STEPS = [
    *shared.MEASURABLE,
    shared.SYSTEMS,
    *shared.BASELINE,
    step("read", "base", speed=t(shared.SPEED)),
    step("measure", "base", metric=t("{metric}")),
    step("read", "points", "rows", speed=t(shared.SPEED), by="id"),
    step("match", "points", "read", other=t("{rows}"), on="id", rest="unread"),
    step("measure", metric=t("{metric}")),
    step("measure", metric="cost", prefix="usd_"),
    step("against", when="{?base}", baseline=t("{base}")),
    step("sort", by=[t("[{!metric='cost'}-]value")]),
    step(
        "derive",
        cells={
            "tok_s_per_gpu": t("{.tok_s}"),
            "tok_s_bounds": t(_bounds("tok_s_", "compact")),
            "usd_per_million": t("{.usd_value}"),
            "usd_bounds": t(_bounds("usd_", "usd")),
            "ratio_bounds": t("{?.is_baseline}baseline|" + _bounds("ratio_", "ratio")),
            "warning": t("{?.far_apart}far apart"),
            "label": t("{.value:chosen.metric.format}[{?.is_baseline} (baseline)| ({.ratio:ratio})]"),
            "named": t("{.system}[ ({.caveat})]"),
        },
    ),
    step("keep", into="doubtful", where={"far_apart": True}),
    step("best", into="cheapest", key="value", better="lower", format="usd"),
    step("keep", into="rival", test="{!.is_baseline}"),
    step("limit", "rival"),
    shared.WHOSE_RATE,
]
VIEW = View(
    title=t(f"{{scene.model}} at {shared.SHOWN_SPEED} tokens/s per user"),
    conditions=t(shared.CONDITIONS + shared.RATE),
    answer=t(
        "[{?metric='cost'}{cheapest.named} [{?#cheapest>1}tie for the lowest cost|costs least], "
        "{cheapest.value:usd} per million {tokens} tokens. ]"
        "[{rival.named} has {rival.ratio:ratio} the {chosen.metric.noun} of {chosen.baseline.label}."
        "[ The neighbouring points allow {rival.ratio_bounds}.]]"
    ),
    columns=[
        shared.ACCELERATOR,
        Column("tok_s_per_gpu", t(shared.THROUGHPUT), "compact", note="tok_s_bounds"),
        Column("usd_per_million", t(shared.COST), "usd", note="usd_bounds"),
        Column("value", t(shared.MEASURE), shared.FORMAT, hidden=t("{!metric='power'}")),
        Column("low", "Lower bound", shared.FORMAT, hidden=True),
        Column("high", "Upper bound", shared.FORMAT, hidden=True),
        Column("ratio", t("Ratio of {chosen.metric.noun}"), "ratio", note="ratio_bounds"),
        Column("slower", "Slower neighbour, tokens/s", "number", cite="slower_source"),
        Column("faster", "Faster neighbour, tokens/s", "number", cite="faster_source"),
        Column("gap", "Gap in their throughput", "ratio", note="warning"),
    ],
    x=Axis(t(shared.AXIS), shared.FORMAT, t("{scale}")),
    y=Axis(scale="category"),
    layers=[
        Layer(
            "point",
            "value",
            "system",
            by="accelerator",
            unlisted=True,
            color="color",
            label="label",
            low="low",
            high="high",
            hollow="caveat",
        )
    ],
    notes=[
        t(
            f"Read with care, since the two neighbours differ more than {FAR_APART}×: "
            f"{{doubtful.system:text}}."
        ),
        t("Left out, since no curve spans this speed and nothing is extrapolated: {unread.system}."),
        t("{?points}{!base}There are no ratios, since {chosen.baseline.label} has no reading here."),
        "Each reading is interpolated, and its whiskers reach its two measured neighbours.",
        *shared.NOTES,
        *shared.METRIC_NOTES,
    ],
    hollow=shared.PROVISIONAL,
    cites=[*shared.CITES, t("{base.slower_source}"), t("{base.faster_source}")],
    empty="Nothing that matches these settings was measured on both sides of this speed.",
)
