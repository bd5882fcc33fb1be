"""The frontier of throughput, cost or power against speed."""

from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.serving import selection as shared
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.table import Column

# The systems of an accelerator that is alone take a colour each, to be told apart.
_ALONE = "{?#points.hardware=1}{?#points.id>1}"
_OWN_NAME = "[{?group='engine'}{.stack}|{.software}]"
STEPS = [
    *shared.MEASURABLE,
    shared.SYSTEMS,
    step("sort", "points", "rows", by=["id", "user_tok_s"]),
    step("measure", metric=t("{metric}")),
    step("frontier", x="user_tok_s", y="tok_s", better=["higher", "higher"], by="id"),
    step("keep", when="{!dominated}", where={"frontier": True}),
    step("keep", into="apart", when=_ALONE),
    step(
        "derive",
        cells={
            "dominated": t("{.behind}"),
            "curve": t("{?apart}" + _OWN_NAME + "|{.system}"),
            "legend": t("{?apart}" + _OWN_NAME + "|{.accelerator}"),
            "color": t("{!apart}{.color}"),
            "label": t("{?.corner=1}{?group='hardware'}{.accelerator}"),
        },
    ),
    shared.WHOSE_RATE,
]
VIEW = View(
    title=t(
        "{scene.model}[ on {?#points.hardware=1}{points.accelerator}]: {chosen.metric.noun} against "
        "speed per user"
    ),
    conditions=t(shared.CONDITIONS + shared.COST_RATE),
    columns=[
        shared.ACCELERATOR,
        Column("user_tok_s", "Tokens/s per user", "number"),
        Column("value", t(shared.MEASURE), shared.FORMAT, hidden=t("{?metric='throughput'}")),
        Column("total_tok_s_per_gpu", "Total tokens/s per GPU", "number"),
        Column("output_tok_s_per_gpu", "Output tokens/s per GPU", "number"),
        Column("ttft_ms", "First token, ms", "number", note="ttft_statistic"),
        Column("concurrency", "Concurrency", "integer"),
        Column("gpus", "GPUs", "integer"),
        Column("setup", "Set-up", note="caveat"),
        Column("engine_version", "Engine version"),
        Column("failed_percent", "Failed requests", "percent"),
        Column("run_id", "Run"),
        Column("frontier", "On the frontier", hidden=t("{!dominated}")),
        Column("source", "Source", "source"),
        *shared.NAMES,
    ],
    x=Axis(shared.SPEED_AXIS, "compact", t("{scale}")),
    y=Axis(t(shared.AXIS), shared.FORMAT, t("{scale}")),
    layers=[
        Layer(
            "line",
            "user_tok_s",
            "value",
            where="frontier",
            by="curve",
            color="color",
            dashed="caveat",
            silent=True,
            unlisted=True,
        ),
        Layer(
            "point",
            "user_tok_s",
            "value",
            by="legend",
            color="color",
            label="label",
            hollow="caveat",
            faint="dominated",
        ),
    ],
    notes=[
        *shared.NOTES,
        *shared.METRIC_NOTES,
        t(
            "{?group='hardware'}Each line joins an accelerator's best points, which may come from "
            "different configurations."
        ),
        t("{?group='engine'}Each line joins an engine's best points, which may come from different days."),
        t("{?#rows.failed_percent}Where no share of failed requests is given, it is not known."),
    ],
    hollow=shared.PROVISIONAL,
    cites=shared.METRIC_CITES,
    empty=t(shared.FILTERED_OUT),
    height=540,
)
