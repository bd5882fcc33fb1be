"""Hosted APIs: speed against price for one model's hosts, and the quality index against speed."""

from collections import Counter

from paretoboard.analysis.speed import by_basis, latest
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option, options
from paretoboard.charts.engine.evaluate import step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.filters import (
    SUCH_MODELS,
    UNKNOWN_WEIGHTS,
    count_unknown_weights,
    keep_models,
    model_controls,
    options_in,
)
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.models import ID, MODEL
from paretoboard.tables.quality import INDEX, index_scores
from paretoboard.tables.speed import measured_hosts
from paretoboard.tables.table import Column
from paretoboard.tables.tables import Tables

HOST = Column("host", "Host", link="host_page", note="quantization")
MEASURED = [
    Column("tokens_per_s", "Tokens/s", "number", note="speed_spread"),
    Column("first_token_ms", "First token, ms", "number", note="first_token_spread"),
    Column("requests", "Requests", "compact", note="sample"),
]
STATED = [
    Column("input", "Input, per 1M", "usd", 4),
    Column("output", "Output, per 1M", "usd", 4),
    Column("policy", "Stated data policy"),
]
_NAMES = [ID, Column("basis", "Basis", hidden=True), Column("date", "Date", "date", hidden=True)]
_AXIS = "Output tokens/s, median (log scale)"
_FLOORS = "[ at {min_speed:number 6} tokens/s or more][ with a first token within {max_first_token} ms]"
_FAST_ENOUGH = {
    "tokens_per_s": {"min": t("{min_speed}"), "format": "number"},
    "first_token_ms": {"max": t("{max_first_token}"), "format": "number"},
}
_MEASURED_ON = "Measured {measured.days:span}. {chosen.basis.label}."
_NOTES = [t("{measured.basis_note}"), t("{?rows.speed_spread}Ranges in the table are quartiles.")]
_SNAPSHOT = "One window of traffic, an hour or less"

_HOST_STEPS = [
    step("keep", "all", "measured", where={"id": t("{model}")}),
    step("choose", control="basis", among=t("{measured.basis}")),
    step("keep", "measured", where={"basis": t("{basis}")}),
    step("blend", "measured", mix=t("{mix}")),
    step("derive", "measured", cells={"named": t("{.host}[ ({.snapshot})]"), "mix": t("{mix}")}),
    step("keep", "measured", "rows", where=_FAST_ENOUGH, rest="slow"),
    step("keep", "slow", where={"cost": {"above": 0}}),
    step("derive", "slow", cells={"behind": True}),
    step("best", into="fastest", key="tokens_per_s", format="number"),
    step("best", "measured", "fastest_of_all", key="tokens_per_s", format="number"),
    step("keep", where={"cost": {"above": 0}}, rest="unpriced"),
    step("frontier", x="cost", y="tokens_per_s", better=["lower", "higher"]),
    step("best", into="cheapest", key="cost", better="lower", format="usd"),
    step("derive", "cheapest", cells={"named": t("{.named}[ ({.tokens_per_s} tokens/s)]")}),
    step("sort", by=["cost", "-tokens_per_s"]),
    step("keep", "unpriced", "rows", append=True),
    step("select", "measured", "floor", "{?min_speed}", cells={"at": t("{min_speed}")}),
    step("limit", "floor"),
]
_CHEAPEST = (
    "The cheapest [{?#cheapest>1}hosts|host] of {measured.model}" + _FLOORS + " [{?#cheapest>1}were|was] "
    "{cheapest.named}, at {cheapest.cost:usd} per million tokens on {cheapest.date}, with {mix} input "
    "[{?mix=1}token|tokens] for each of output."
)
_FASTEST = " The fastest [{?#fastest>1}were|was] {fastest.named}, at {fastest.tokens_per_s:number} tokens/s."
_HOSTS = View(
    title=t("{measured.model}: speed against price, by host"),
    conditions=t(
        _MEASURED_ON + "[{?#measured.cost} Prices are each endpoint's when it was measured, with no cache.]"
    ),
    answer=t(f"[{_CHEAPEST}][{_FASTEST}]"),
    columns=[
        HOST,
        Column("cost", "Blended, per 1M", "usd"),
        *MEASURED,
        *STATED,
        Column("frontier", "On the frontier", hidden=True),
        Column("source", "Source", "source"),
        Column("mix", "Input per output token", "number", hidden=True),
        *_NAMES,
    ],
    x=Axis("USD per million tokens, blended (log scale)", "usd", "log"),
    y=Axis(_AXIS, "number", "log"),
    layers=[
        Layer("rule", y="at", rows="floor"),
        Layer("step", "cost", "tokens_per_s", "frontier", name="Pareto frontier", silent=True),
        *(
            Layer(
                "point",
                "cost",
                "tokens_per_s",
                rows,
                where="cost",
                by="weights",
                color="weights_color",
                label="host",
                hollow="snapshot",
                faint="behind",
            )
            for rows in ("slow", "")
        ),
    ],
    notes=[
        t("{?frontier}The frontier joins the hosts that no cheaper one outruns."),
        t("{?rows}Drawn faint and left out of the table, as not fast enough: {#slow:count endpoint}."),
        t("Not drawn or ranked by price, since they are free or state none: {unpriced.host}."),
        *_NOTES,
    ],
    hollow=_SNAPSHOT,
    empty=t(
        f"No host of {{measured.model}} was measured{_FLOORS}."
        "[ The highest speed was {fastest_of_all.tokens_per_s:number} tokens/s, at {fastest_of_all.host}.]"
    ),
    cites=[t("{fastest_of_all.source}")],
)

_QUALITY_STEPS = [
    step("keep", "scores", where={"chosen": True}),
    keep_models("scores"),
    step("keep", "all", "measured", where={"basis": t("{basis}"), "tokens_per_s": {"known": True}}),
    step("match", "scores", "timed", other=t("{measured}"), on="id", rest="untimed"),
    step("sort", "untimed", by=["-score"]),
    step("keep", "measured", "rows"),
    step("sort", when="{?host='busiest'}", by=["-requests"]),
    step("limit", when="{?host='busiest'}", by="id"),
    step("keep", where=_FAST_ENOUGH),
    step("limit", by="id"),
    count_unknown_weights(),
    keep_models(),
    step("match", other=t("{scores}"), on="id", rest="unscored"),
    step("join", other=t("{scores}"), on="id", keys=["score", "interval", "reported", "score_source"]),
    step("frontier", x="tokens_per_s", y="score", better=["higher", "higher"]),
    step("derive", cells={"flag": t("[{.reported}][, {.snapshot}]")}),
    step("sort", by=["-score", "-tokens_per_s"]),
    step("best", into="top", key="score"),
    step(
        "derive",
        "top",
        cells={"named": t("{.model} ({.tokens_per_s} tokens/s at {.host}[; {.flag}])")},
    ),
    step("limit", "top", "first"),
    step("keep", "untimed", "stronger", "{?top}", where={"score": {"above": t("{first.score}")}}),
]
_QUALITY = View(
    title="Quality index against speed",
    conditions=t(
        "Each model at its {chosen.host.noun}. "
        + _MEASURED_ON
        + "[ Makers: {chosen.maker.label}.][{?open} Open weights only.]"
    ),
    answer=t(
        f"Of the models measured{_FLOORS}, {{top.named}} [{{?#top>1}}share|has] the highest index, "
        "{first.score:number 4}[{?#top=1} (95% interval {first.interval})]."
        "[ No speed is known for {#stronger:count model} with a higher index.]"
    ),
    columns=[
        MODEL,
        Column("score", "Quality index", "number", 4, note="interval"),
        HOST,
        *MEASURED,
        Column("flag", "Caveats"),
        Column("frontier", "On the frontier"),
        Column("source", "Source of speed", "source"),
        Column("score_source", "Source of scores", "source", hidden=True),
        *_NAMES,
    ],
    x=Axis(_AXIS, "number", "log"),
    y=Axis("Quality index"),
    layers=[
        Layer("line", "tokens_per_s", "score", "frontier", name="Pareto frontier", silent=True),
        Layer(
            "point",
            "tokens_per_s",
            "score",
            by="maker",
            color="color",
            label="model",
            hollow="flag",
            faint="behind",
        ),
    ],
    notes=[
        t("{?rows}The frontier joins the models that no faster one beats."),
        t("Left out, with an index but no measured speed, the highest first: {untimed.model}."),
        t("Left out: {#unscored:count model} with a speed but no index."),
        UNKNOWN_WEIGHTS,
        "The index is of a model's shown scores, often at high effort, on any host. A model that reasons "
        "for longer can answer later at the same speed.",
        *_NOTES,
    ],
    hollow="Provisional index, or one window of traffic",
    empty=t(
        f"{{?timed}}No model with a quality index was measured{_FLOORS}."
        f"|No {SUCH_MODELS} has both a quality index and a measured speed."
    ),
    height=520,
)
_PICKS = [
    Option("fastest", "Fastest", facts={"noun": "fastest host"}),
    Option("busiest", "Most used", facts={"noun": "host with most requests"}),
]


def speed_charts(tables: Tables) -> list[Chart]:
    """For at least one linked endpoint. They open on the basis and the model with most endpoints."""
    table = tables[measured_hosts]
    groups = by_basis(one for one in latest(tables.endpoints) if one.model)
    bases = options({basis.key: basis.label(tables.catalog) for basis in groups})
    busiest = Counter(row["id"] for row in table.by("basis")[bases[0].value]).most_common(1)[0][0]
    shared = [
        Control("number", "min_speed", "Minimum tokens/s", None, high=1e6, unit="Any"),
        Control("number", "max_first_token", "First token within, ms", None, high=1e7, unit="Any"),
        Control("select", "basis", "Speed measured by", bases[0].value, bases, more=len(bases) == 1),
    ]
    model = Control("select", "model", "Model", busiest, options_in(table.rows, "id", "model"))
    mix = Control("number", "mix", "Input per output token", 3, high=1e5)
    host = Control("select", "host", "Host", "fastest", _PICKS)
    load = step("load", into="all", table=table)
    index = step("load", into="scores", table=tables[index_scores], by="board", keys=INDEX)
    return [
        Chart("speed-hosts", "speed/", _HOSTS, [model, *shared, mix], [load, *_HOST_STEPS]),
        Chart(
            "speed-quality",
            "speed/",
            _QUALITY,
            [host, *model_controls(tables), *shared],
            [load, index, *_QUALITY_STEPS],
        ),
    ]
