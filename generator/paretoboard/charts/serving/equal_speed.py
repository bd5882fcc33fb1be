"""Every system at one speed per user."""

from paretoboard.analysis.readings import FAR_APART
from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.serving import selection as shared
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.table import Column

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
            "tok_s_bounds": t(shared.READING_BOUNDS),
            "usd_per_million": t("{.usd_value}"),
            "usd_bounds": t(shared.bounds("usd_", "usd")),
            "ratio_bounds": t("{?.is_baseline}baseline|" + shared.bounds("ratio_", "ratio")),
            "warning": t("{?.far_apart}far apart"),
            "label": t("{.value:chosen.metric.format}[{?.is_baseline} (baseline)| ({.ratio:ratio})]"),
            "named": t("{.system}[ ({.caveat})][ (measured at {.measured_at} tokens/s per user)]"),
            "speed": t(shared.SPEED),
            "measure": t(shared.MEASURE),
            "baseline": t("{?base}{chosen.baseline.label}"),
        },
    ),
    step("keep", into="quicker", test="{?.measured_at}"),
    step("derive", "quicker", cells={"named": t("{.system} at {.measured_at}")}),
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
        "[[{?metric='cost'}{?cheapest.id=rival.id}{rival.system}|{rival.named}] has "
        "{rival.ratio:ratio} the {chosen.metric.noun} of {chosen.baseline.label}"
        "[ (measured at {base.measured_at} tokens/s per user)]."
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
        *shared.NEIGHBOURS,
        Column("gap", "Gap in their throughput", "ratio", note="warning"),
        *(Column(key, key.capitalize(), hidden=True) for key in ("speed", "measure", "baseline")),
        Column("ratio_low", "Ratio, lower bound", "ratio", hidden=True),
        Column("ratio_high", "Ratio, upper bound", "ratio", hidden=True),
        *shared.NAMES,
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
        t("A run that is faster than asked qualifies, with its measured figure: {quicker.named} tokens/s."),
        t("Left out, since no run is this fast and nothing is extrapolated: {unread.system}."),
        t("{?points}{!base}There are no ratios, since {chosen.baseline.label} has no reading here."),
        "A reading between two measured points is interpolated, and its whiskers reach them.",
        shared.UNLISTED,
        *shared.NOTES,
        *shared.METRIC_NOTES,
    ],
    hollow=shared.PROVISIONAL,
    cites=[*shared.CITES, t("{base.slower_source}"), t("{base.faster_source}")],
    empty=t(f"{shared.FILTERED_OUT}|No run was measured at {shared.SHOWN_SPEED} tokens/s per user or more."),
)
