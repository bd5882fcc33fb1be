"""Own GPUs against the cheapest API for the same traffic."""

from paretoboard.charts.engine.evaluate import Step, step
from paretoboard.charts.engine.templates import t
from paretoboard.charts.serving import selection as shared
from paretoboard.charts.traffic import price
from paretoboard.charts.view import Axis, Layer, View
from paretoboard.tables.table import Column, Table

_UTILISATIONS = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80, 90, 100)
_REQUEST = {
    "mix": t("{.mix}|{mix}"),
    "cache_hit": t("{!.counts_cached_input}{0}|{cache_hit}"),
    "input": t("{.request_input}"),
}
_API_PRICE = t("{?#apis=1}{apis.price}")
_NAMED = {"named": t("{.gpus} {.accelerator} GPU[{?.gpus>1}s]")}
_ANY_TRAFFIC = [
    step("flat_out", "points", "busy", "{?#request.mix}", mix=t("{request.mix}"), price=_API_PRICE),
    step("derive", "busy", cells=_NAMED),
    step("best", "busy", "leanest", key="usd_per_million", better="lower", format="usd"),
    step("keep", "busy", "paying", test="{?.break_even<1}"),
    step("best", "paying", key="usd_per_month", better="lower", format="usd"),
    step("limit", "paying", "threshold"),
]
"""Of single deployments that can beat the API at all, the one that does so with the least traffic."""
_FLEET = (
    "The cheapest [{?#cheapest>1}fleets are|fleet is] {cheapest.named}, at {first.usd_per_month:usd} a month."
)
_API = " At {utilisation}% utilisation the API ({apis.provider}) costs {first.api_usd_per_month:usd}."
_PAYS = (
    "{!first.verdict} The GPUs pay off above {first.break_even:percent} utilisation, "
    "or {first.break_even_tokens:compact} total tokens a month."
)
_WOULD_PAY = (
    " The GPUs never pay off at this peak. The least traffic that pays is "
    "{threshold.break_even_tokens:compact} total tokens a month, on {paying.named}, if it is steady."
)
_CANNOT_PAY = (
    " No traffic makes the GPUs pay off: never idle, {leanest.accelerator} would cost "
    "{leanest.usd_per_million:usd} per million tokens, against the API's {apis.price:usd}."
)
_ASK_FOR_CACHE = (
    "{?#apis>1} Enter the share of input that the API would read from its cache, to see where the two "
    "break even."
)


def _api(cache_hit: str, when: str) -> list[Step]:
    """The cheapest offer for a request of the workload's mix."""
    traffic = {
        "input": t("{?request.mix}{request.input}|{0}"),
        "output": t("{request.output}|{request.input}"),
        "cache_hit": t(f"{{{cache_hit}}}|{{0}}"),
        "requests": 1,
    }
    label = t(f"{{?scene.counts_cached_input}}API, {{{cache_hit}}}% cached|API")
    return [
        step("keep", "offers", "api"),
        *price("api", traffic=traffic, at=t("{now}"), choice="cheapest"),
        step("derive", "api", "apis", "{?#request.mix}" + when, append=True, cells={"label": label}),
    ]


def steps(offers: Table) -> list[Step]:
    unknown = "{!#request.cache_hit}"
    note = (
        "{.label}: the cheapest on {today} is {.per_million:usd} per million tokens "
        "({.provider}[, {.terms}])."
    )
    level = {"price": t("{.per_million}"), "color": "#7d8590"}
    return [
        *shared.RATED,
        *shared.need({"gpus": {"known": True}}, "the size of the deployment is not recorded"),
        *shared.need_known("rate", "hourly rate"),
        *shared.need({"user_tok_s": {"min": t(shared.SPEED)}}, "no point is this fast", whole="accelerator"),
        step("select", "scene", "request", cells=_REQUEST),
        step("divide", "request", key="output", cells={"top": t("{.input}"), "bottom": t("{.mix}")}),
        step("load", into="offers", table=offers, by="id", keys=t("{model}")),
        *_api("request.cache_hit", "{?#request.cache_hit}"),
        # While the cache share is unknown, its two extremes are shown.
        *_api("0", unknown),
        *_api("100", unknown),
        step("derive", "apis", cells=level | {"note": t(note)}),
        *(step("derive", "apis", "levels", append=True, cells={"utilisation": end}) for end in (100, 0)),
        step(
            "fleets",
            "points",
            "costs",
            "{?#request.mix}",
            load=t("{load}"),
            mix=t("{request.mix}"),
            utilisations=[*_UTILISATIONS, t("{utilisation}")],
            price=_API_PRICE,
        ),
        step("sort", "costs", by=["usd_per_month"]),
        step("keep", "costs", "rows", where={"utilisation": t("{utilisation}")}),
        step(
            "derive",
            cells={
                "fleet": t("{.copies}\u00a0×\u00a0{.size}"),
                "verdict": t("{?.break_even>100}never reached"),
            },
        ),
        step("best", into="cheapest", key="usd_per_month", better="lower", format="usd"),
        step("derive", "cheapest", cells=_NAMED),
        step("limit", "cheapest", "first"),
        *_ANY_TRAFFIC,
        shared.WHOSE_RATE,
    ]


VIEW = View(
    title=t("{scene.model}: self-host or API"),
    conditions=t(
        "A peak of {load} output tokens/s[ with {request.mix} input tokens for each], "
        f"at {shared.SHOWN_SPEED} tokens/s per user or more. {shared.CONDITIONS}{shared.RATE}"
    ),
    answer=t(f"{_FLEET}[{_API}[{_PAYS}|{_WOULD_PAY}|{_CANNOT_PAY}]|{_ASK_FOR_CACHE}]"),
    columns=[
        shared.ACCELERATOR,
        Column("gpus", "GPUs (copies × size)", "integer", note="fleet"),
        Column("usd_per_month", "GPUs, a month", "usd"),
        Column("api_usd_per_month", "API, a month", "usd"),
        Column("usd_per_million", "GPUs, per million tokens", "usd"),
        Column("break_even", "Break-even utilisation", "percent", note="verdict"),
        Column("break_even_tokens", "Break-even, total tokens a month", "compact"),
        Column("user_tok_s", "Tokens/s per user", "number"),
        Column("ttft_ms", "First token, ms", "number", note="ttft_statistic"),
        Column("utilisation", "Utilisation", "percent", hidden=True),
        Column("source", "Source", "source"),
        *shared.NAMES,
    ],
    x=Axis("Utilisation: mean load as a share of the peak", "percent", low=0, high=100),
    y=Axis(t("USD per million total tokens" + shared.COUNTED), "usd", "log"),
    layers=[
        Layer(
            "line",
            "utilisation",
            "price",
            "levels",
            by="label",
            color="color",
            label="label",
            dashed="label",
            silent=True,
            unlisted=True,
        ),
        Layer(
            "line",
            "utilisation",
            "usd_per_million",
            "costs",
            by="accelerator",
            color="color",
            dashed="caveat",
            silent=True,
        ),
        Layer("point", "utilisation", "usd_per_million", by="accelerator", color="color", unlisted=True),
    ],
    notes=[
        t("{apis.note}"),
        t("{?#request.mix}{!apis}No API has a price on record for this model today."),
        t(
            "{!scene.fixed_lengths}Request lengths are not fixed, so API prices leave out any "
            "long-context rates."
        ),
        t("{!scene.fixed_lengths}{?#scene.mix}The token mix is the median of the measured points."),
        t("The engine's own cache served {scene.prefix_hits}."),
        "GPUs are counted in whole copies of a measured deployment, sized for the peak and paid "
        "for all month. "
        "Staff and spares are left out, and so is the API's own speed.",
        *shared.NOTES,
    ],
    cites=[*shared.CITES, t("{apis.price_source}"), t("{?first.verdict}[{paying.source}|{leanest.source}]")],
    empty=t(
        f"{{?#request.mix}}[{shared.FILTERED_OUT} A deployment must have a recorded size and rate, and reach "
        f"{shared.SHOWN_SPEED} tokens/s per user.]"
        "|These results do not say how much input there was. Enter the input tokens for each output token."
    ),
)
