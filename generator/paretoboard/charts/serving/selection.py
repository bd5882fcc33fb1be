"""What the controls select from a model's results, and the words for it, as all the charts share them."""

from paretoboard.charts.engine.evaluate import Step, step
from paretoboard.charts.engine.templates import t
from paretoboard.tables.table import Column, Table

ACCELERATOR = Column("accelerator", "Accelerator", link="page", note="software", swatch="color")
SPEED_AXIS = "Output tokens/s per user"
PROVISIONAL = "Preview or digitized"
SPEED = "[{speed}|{scene.common_speed}]"
SHOWN_SPEED = "[{speed:number 6}|{scene.common_speed:number 6}]"
FORMAT = t("{chosen.metric.format}")
THROUGHPUT = "[{?tokens='total'}Total|Output] tokens/s per GPU"
COST = "USD per million {tokens} tokens"
MEASURE = (
    f"[{{?metric='cost'}}{COST}|{{?metric='power'}}[{{?tokens='total'}}Total|Output] tokens/s per "
    f"megawatt|{THROUGHPUT}]"
)
COUNTED = " ([{?scene.counts_cached_input}cached input, fresh input|input] and output)"
AXIS = f"{MEASURE}[{{?tokens='total'}}{COUNTED}]"
_TICKED = (
    "[ Accelerators: {chosen.hardware.label}.][ Engines: {chosen.engine.label}.]"
    "[ Precision: {chosen.precision.label}.]"
)
_CAPPED = "[ First token within {max_ttft_ms} ms.]"
CONDITIONS = (
    "Workload: {scene.workload_name}. Speed per user is {scene.statistic_name}."
    "[ Runs of {points.date:span}.]" + _TICKED + _CAPPED
)
FILTERED_OUT = (
    "{!points}No result for {scene.model} passes these settings."
    + _TICKED
    + "[{?since>first_day} Runs since {since}.][{?through<last_day} Runs through {through}.]"
    + _CAPPED
)
"""The first alternative of each chart's `empty`."""
NAMES = [
    Column("model_id", "Model", hidden=True),
    Column("workload", "Workload", hidden=True),
    Column("statistic", "Measure of speed", hidden=True),
    Column("caveat", "Flags", hidden=True),
]
"""So that a CSV says what it holds."""
NEIGHBOURS = [
    Column("slower", "Slower neighbour, tokens/s", "number", cite="slower_source"),
    Column("faster", "Faster neighbour, tokens/s", "number", cite="faster_source"),
]
_MOST_LISTED = 30
RATE = (
    " Costs are at [{?own}your rate of {hourly:usd} a GPU-hour[{?others}, and rented rates for the "
    "other accelerators]"
    "|the hourly rate of [{?rate='owned'}owned|rented] GPUs]."
)
COST_RATE = f"[{{?metric='cost'}}{RATE}]"
NOTES = [t("{scene.workload_note}"), t("{selected.run_note}"), t("{missing.why}")]
METRIC_NOTES = [
    t(
        "{?tokens='total'}{?scene.counts_cached_input}"
        "Totals count cached input. Where stated, output is {scene.output_share} of the total."
    ),
    t("{?metric='cost'}Costs assume that the GPUs are never idle."),
    t("{?metric='power'}Power is each GPU's all-in figure, with host, network and cooling."),
]
CITES = [t("{scene.workload_source}"), t("{points.hardware_source}")]
METRIC_CITES = [CITES[0], t("{!metric='throughput'}{points.hardware_source}")]


def need(
    where: dict[str, object], reason: str, when: str = "", whole: str = "configuration_name"
) -> list[Step]:
    """Keeps the points that have something, and notes each `whole` that is left with none."""
    why = t(f"Missing, since {reason}: {{lost.{whole}}}.")
    return [
        step("keep", "points", when=when, where=where, rest="lost", whole=whole),
        step("select", "scene", "missing", when, append=True, cells={"why": why}),
    ]


def need_known(key: str, what: str, when: str = "") -> list[Step]:
    return need({key: {"known": True}}, f"no {what} is recorded", when)


def select_points(table: Table) -> list[Step]:
    """The `points` of one workload and measure of speed that pass the filters. `scene` is the first."""
    steps = [step("load", into="points", table=table, by="model_id", keys=t("{model}"))]
    for key in ("workload", "statistic"):
        steps += [
            step("choose", control=key, among=t(f"{{points.{key}}}")),
            step("keep", "points", where={key: t(f"{{{key}}}")}),
        ]
    ticked = ("hardware", "engine", "precision")
    capped = "{?#max_ttft_ms}"
    return [
        *steps,
        step("limit", "points", "scene"),
        step("keep", "points", "unfiltered"),
        *(step("choose", control=key, among=t(f"{{points.{key}}}")) for key in ticked),
        step("keep", "points", where={key: t(f"{{{key}}}") for key in ticked}),
        step("keep", "points", "selected", where={"date": {"min": t("{since}"), "max": t("{through}")}}),
        step("keep", "selected", "points"),
        *need_known("ttft_ms", "time to first token", capped),
        *need({"ttft_ms": {"max": t("{max_ttft_ms}")}}, "every first token comes later than the cap", capped),
    ]


_OWN = "{?rate='custom'}{!hourly_for}|{?rate='custom'}{?hourly_for=.hardware}"
_HOURLY = "{?.own}{hourly}|{?rate='owned'}{.owned}|{!rate='owned'}{.rented}"
RATED = [
    step("choose", control="hourly_for", among=t("{unfiltered.hardware}")),
    step("derive", "points", cells={"own": t(_OWN)}),
    step("derive", "points", cells={"rate": t(_HOURLY)}),
]
"""Gives each point its hourly `rate`, and says whether that is the reader's `own`."""


def _figure(tokens: str) -> str:
    return f"{{?tokens='{tokens}'}}{{.{tokens}_tok_s_per_gpu}}"


COUNTABLE = [
    step("derive", "points", cells={"tok_s": t(f"{_figure('total')}|{_figure('output')}")}),
    *need_known("tok_s", "{tokens} throughput"),
]
"""Keeps the points that have the chosen kind of tokens."""
MEASURABLE = [
    *COUNTABLE,
    *RATED,
    *need_known("rate", "hourly rate", "{?metric='cost'}"),
    *need_known("kw", "all-in power", "{?metric='power'}"),
]
"""Keeps the points that have the chosen metric."""
_GROUP = "{?group='hardware'}{.accelerator}|{?group='engine'}{.accelerator} ({.stack})|{.configuration_name}"
SYSTEMS = step(
    "derive",
    "points",
    cells={
        "id": t("{?group='hardware'}{.hardware}|{?group='engine'}{.hardware} {.stack}|{.configuration}"),
        "system": t(_GROUP),
    },
)
"""Each accelerator, each of its engines and precisions over all days, or each configuration alone."""


def listed(of: str, control: str) -> Step:
    """Names `listed` the points whose configurations a list offers: all of a few, or the one asked for."""
    return step("keep", of, "listed", test=f"{{!many}}|{{?.configuration={control}}}")


BASELINE = [
    step("sort", "points", "most_measured", by=["-hardware_points"]),
    step("keep", "points", "many", f"{{?#points.configuration>{_MOST_LISTED}}}"),
    listed("points", "baseline"),
    step("choose", control="baseline", among=[t("{most_measured.hardware}"), t("{listed.configuration}")]),
    step("keep", "points", "base", test="{?.systems=baseline}", rest="not_base"),
]
"""The points of the accelerator or configuration that the others are set against."""
UNLISTED = t(
    "To compare with one of the {#many.configuration} configurations, first narrow them to "
    f"{_MOST_LISTED} by accelerator, engine or date."
)


def bounds(prefix: str, style: str) -> str:
    return f"{{?.{prefix}low<.{prefix}high}}{{.{prefix}low:{style}}} to {{.{prefix}high:{style}}}"


READING_BOUNDS = "measured at {.measured_at} tokens/s per user|" + bounds("tok_s_", "compact")
WHOSE_RATE = step("keep", into="own", where={"own": True}, rest="others")
"""For `RATE`, which must speak of the rows that are shown."""
