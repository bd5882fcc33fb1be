"""What newer software gained on the same accelerator and precision, at one speed per user."""

from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.serving import selection as shared
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.table import Column

_STARTS = [
    # A run that was only measured faster would set the start too low, and so the gain too high.
    step("keep", into="starts", test="{!.measured_at}"),
    step("sort", "starts", by=["date"]),
    step("derive", "starts", cells={"start": t("{.date}")}),
    step("join", other=t("{starts}"), on="line", keys=["start"]),
    step("keep", test="{?.start}"),
    step("derive", cells={"day": t("{?.date<.start}{.start}|{.date}")}),
]
"""Each line starts on the first day that a curve spans the speed, at the best reading until then."""
_RECORDS = [
    step("frontier", x="day", y="tok_s", better=["lower", "higher"], by="line"),
    step("keep", where={"frontier": True}),
    step("sort", by=["line", "corner"]),
    step("limit", into="first", by="line"),
    step("against", baseline=t("{first}"), by="line"),
    step("keep", into="gains", test="{?.ratio>1}"),
    step("match", other=t("{gains}"), on="line"),
]
"""The readings that beat all earlier ones, on the lines that ever rose."""
STEPS = [
    *shared.COUNTABLE,
    step("derive", "points", cells={"line": t("{.accelerator}[{!.precision='unstated'} {.precision_name}]")}),
    step("read", "points", "rows", speed=t(shared.SPEED), by="configuration"),
    step("measure", metric="throughput"),
    *_STARTS,
    *_RECORDS,
    step("match", "points", "rising", other=t("{rows}"), on="line", rest="flat"),
    step("sort", "gains", by=["-ratio"]),
    step("limit", "gains", by="line"),
    step("derive", "gains", cells={"label": t("{.line}: {.ratio:ratio}")}),
    step("best", "gains", "most", key="ratio", format="ratio"),
    step("match", "first", "origin", other=t("{most}"), on="line"),
    step("limit", "origin"),
    step(
        "derive",
        cells={
            "ratio_bounds": t("{?.is_baseline}start|" + shared.bounds("ratio_", "ratio")),
            "tok_s_bounds": t(shared.READING_BOUNDS),
            "speed": t(shared.SPEED),
        },
    ),
]
VIEW = View(
    title=t(f"{{scene.model}}: gains from software at {shared.SHOWN_SPEED} tokens/s per user"),
    conditions=t("The best reading so far, on one accelerator at one precision. " + shared.CONDITIONS),
    answer=t(
        "{?#most>1}{most.line} tie for the largest gain in throughput per GPU, {most.ratio:ratio}."
        "|{most.line} gained most: {most.ratio:ratio} the throughput per GPU, from "
        "{origin.engine_name} on {origin.date} to {most.engine_name} on {most.date}."
        "[{?most.ratio_low<most.ratio_high} The neighbouring points allow {most.ratio_low:ratio} to "
        "{most.ratio_high:ratio}.]"
    ),
    columns=[
        shared.ACCELERATOR,
        Column("day", "Best since", "date"),
        Column("tok_s", t(shared.THROUGHPUT), "compact", note="tok_s_bounds"),
        Column("ratio", "Gain", "ratio", note="ratio_bounds"),
        Column("engine_version", "Engine version"),
        Column("setup", "Set-up", note="caveat"),
        *shared.NEIGHBOURS,
        Column("speed", "Speed", hidden=True),
        *shared.NAMES,
    ],
    x=Axis("Day of the run", "date", "date"),
    y=Axis(t(f"{shared.THROUGHPUT}[{{?tokens='total'}}{shared.COUNTED}]"), "compact", "log"),
    layers=[
        Layer("step", "day", "tok_s", by="line", color="color", silent=True, unlisted=True),
        Layer("point", "day", "tok_s", by="accelerator", color="color", hollow="caveat"),
        Layer(
            "point",
            "day",
            "tok_s",
            "gains",
            color="color",
            label="label",
            hollow="caveat",
            silent=True,
            unlisted=True,
        ),
    ],
    notes=[
        "A gain counts any engine, parallelism, number of GPUs and speculative decoding. It can also come "
        "from a set-up that nobody had measured before, and lines start on different days.",
        t("No gain is recorded at this speed for {flat.line}."),
        *shared.NOTES,
    ],
    hollow=shared.PROVISIONAL,
    cites=shared.CITES[:1],
    empty=t(
        f"{shared.FILTERED_OUT}|No later run of {{scene.model}} beat an earlier one on the same accelerator "
        f"and precision at {shared.SHOWN_SPEED} tokens/s per user."
    ),
    height=500,
)
