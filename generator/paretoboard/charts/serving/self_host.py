"""Own GPUs against the cheapest API for the same traffic. `views/serving-hosting.js` is its twin."""

from collections.abc import Callable
from decimal import Decimal

from paretoboard.analysis.cost import Usage
from paretoboard.analysis.hosting import bills, smallest_fleet
from paretoboard.charts.controls import State
from paretoboard.charts.serving.data import Plain
from paretoboard.charts.serving.selection import Selection, hourly_rate, scene_of
from paretoboard.charts.view import Axis, Column, Layer, View
from paretoboard.formats import counted, show

Quoter = Callable[[Usage], Plain | None]
"""The cells of the cheapest offer for one request."""

_UTILISATIONS = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80, 90, 100)
_API_COLOR = "#7d8590"
_ASK_MIX = "These results do not say how much input there was. Enter the input tokens for each output token."
_ASK_CACHE = (
    "Enter the share of input that the API would read from its cache, to see where the two break even."
)
_METHOD = (
    "GPUs are counted in whole copies of a measured deployment, sized for the peak and paid for all month. "
    "Staff and spares are left out, and the API's own speed is not known."
)


def _api(quoter: Quoter, traffic: Plain, mix: float, cache_hit: float) -> Plain | None:
    size = Decimal(traffic["input"])
    usage = Usage(size, size / Decimal(mix), size * Decimal(cache_hit) / 100) if mix else Usage(0, size)
    if not (found := quoter(usage)):
        return None
    return found | {
        "price": found["bill"] * 1e6 / float(usage.input + usage.output),
        "label": f"API, {show(cache_hit)}% cached" if traffic["cache_hit"] is None else "API",
    }


def _capacity(point: Plain, mix: float) -> float:
    """Total tokens/s per GPU at this mix, with no more output and no more in all than was measured."""
    total, output = point.get("total_tok_s_per_gpu"), point.get("output_tok_s_per_gpu")
    return float(min(filter(None, (total, output and output * (1 + mix)))))


def _row(system: Plain, state: State, speed: float, mix: float, price: float | None) -> Plain:
    hardware, peak = system["hardware"], state["load"] * (1 + mix)
    points = [
        point | {"software": each["software"]}
        for each in system["configurations"]
        for point in each["points"]
    ]
    fleet = smallest_fleet(
        [(each["user_tok_s"], _capacity(each, mix), each["gpus"]) for each in points], speed, peak
    )
    assert fleet, "only points that are fast enough were kept"
    point = points[fleet.index]
    found = bills(fleet.gpus * (hourly_rate(hardware, state) or 0), peak, state["utilisation"] / 100, price)
    even = found.break_even and 100 * found.break_even
    return {
        "accelerator": hardware["name"],
        "software": point["software"],
        "page": hardware["page"],
        "color": hardware["color"],
        "gpus": fleet.gpus,
        "fleet": f"{show(fleet.deployments)}\u00a0×\u00a0{show(point['gpus'])}",
        "user_tok_s": point["user_tok_s"],
        "ttft_ms": point.get("ttft_ms"),
        "ttft_statistic": point.get("ttft_statistic"),
        "usd_per_month": found.hosted_usd_per_month,
        "api_usd_per_month": found.api_usd_per_month,
        "usd_per_million": found.hosted_usd_per_million,
        "utilisation": state["utilisation"],
        "break_even": even,
        "verdict": "never reached" if even and even > 100 else None,
        "caveat": point.get("caveat"),
        "source": point["source"],
    }


def _answer(best: Plain, api: Plain | None) -> str:
    fleet = counted(best["gpus"], f"{best['accelerator']} GPU")
    own = f"The cheapest fleet is {fleet}, at {show(best['usd_per_month'], 'usd')} a month"
    if not api:
        return f"{own}."
    even = best["break_even"]
    verdict = (
        f"pay off above {show(even, 'percent')} utilisation" if even and even <= 100 else "never pay off"
    )
    bought = f"the API ({api['provider']}) costs {show(best['api_usd_per_month'], 'usd')}"
    return f"{own}. At {best['utilisation']:g}% utilisation {bought}. The GPUs {verdict}."


def _api_note(api: Plain, today: str) -> str:
    seller = ", ".join(filter(None, (api["provider"], api["terms"])))
    price = show(api["price"], "usd")
    return f"{api['label']}: the cheapest on {today} is {price} per million tokens ({seller})."


def view(model: Plain, state: State, quoter: Quoter) -> View:
    scene, choices = scene_of(model, state)
    selection, traffic, speed = Selection(scene, state), scene["traffic"], state["speed"] or scene["speed"]
    selection.keep(lambda point, _: "gpus" in point, "the size of the deployment is not recorded")
    selection.keep(lambda _, hardware: hourly_rate(hardware, state), "no hourly rate is recorded")
    selection.keep(lambda point, _: point["user_tok_s"] >= speed, "no point is this fast")
    mix, cache_hit = (state[key] if traffic[key] is None else traffic[key] for key in ("mix", "cache_hit"))
    # While the cache share is unknown, its two extremes are shown.
    shares = [] if mix is None else [0, 100] if cache_hit is None else [cache_hit]
    apis = [api for share in shares if (api := _api(quoter, traffic, mix, share))]
    api = apis[0] if len(apis) == 1 else None
    systems = [] if mix is None else selection.systems("hardware")
    rows = [_row(system, state, speed, mix, api["price"] if api else None) for system in systems]
    rows.sort(key=lambda row: row["usd_per_month"])
    load = f"A peak of {show(state['load'])} output tokens/s"
    load += "" if mix is None else f" with {show(mix)} input tokens for each"
    load += f", at {show(speed, 'number', 6)} tokens/s per user or more."
    unpriced = ["No API has a price on record for this model today."] if shares and not apis else []
    return View(
        title=f"{scene['model']}: self-host or API",
        conditions=f"{load} {selection.conditions(scene, priced=True)}",
        columns=[
            Column("accelerator", "Accelerator", link="page", note="software", swatch="color"),
            Column("gpus", "GPUs (copies × size)", "integer", note="fleet"),
            Column("usd_per_month", "GPUs, a month", "usd"),
            Column("api_usd_per_month", "API, a month", "usd"),
            Column("usd_per_million", "GPUs, per million tokens", "usd"),
            Column("break_even", "Break-even utilisation", "percent", note="verdict"),
            Column("user_tok_s", "Tokens/s per user", "number"),
            Column("ttft_ms", "First token, ms", "number", note="ttft_statistic"),
            Column("utilisation", "Utilisation", "percent", hidden=True),
            Column("source", "Source", "source"),
        ],
        rows=rows,
        series={
            "costs": [
                {
                    "accelerator": row["accelerator"],
                    "color": row["color"],
                    "caveat": row["caveat"],
                    "utilisation": percent,
                    "usd_per_million": row["usd_per_million"] * state["utilisation"] / percent,
                }
                for row in rows
                for percent in sorted({*_UTILISATIONS, state["utilisation"]})
            ],
            "apis": [each | {"utilisation": end, "color": _API_COLOR} for each in apis for end in (100, 0)],
        },
        x=Axis("Utilisation: mean load as a share of the peak", "percent", low=0, high=100),
        y=Axis(scene["measures"]["cost total"]["axis"], "usd", "log"),
        layers=[
            Layer(
                "line",
                "utilisation",
                "price",
                rows="apis",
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
                rows="costs",
                by="accelerator",
                color="color",
                dashed="caveat",
                silent=True,
            ),
            Layer("point", "utilisation", "usd_per_million", by="accelerator", color="color", unlisted=True),
        ],
        answer=" ".join([_answer(rows[0], api), *[_ASK_CACHE] * (len(apis) > 1)]) if rows else "",
        notes=[
            *(_api_note(each, model["today"]) for each in apis),
            *unpriced,
            *traffic["notes"],
            _METHOD,
            *selection.notes,
        ],
        cites=[*selection.cites(scene, hardware=True), *(each["price_source"] for each in apis)],
        choices=choices,
        empty=_ASK_MIX if mix is None else "No measured deployment matches these settings.",
    )
