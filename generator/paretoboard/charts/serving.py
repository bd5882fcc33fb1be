"""The charts of `/serving/`, and the controls that they share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from paretoboard.analysis.efforts import usual_effort
from paretoboard.analysis.serving import Scenario
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, options
from paretoboard.charts.filters import EFFORT, USUAL_EFFORTS, options_in
from paretoboard.charts.script import Script, Split
from paretoboard.charts.traffic import traffic_controls
from paretoboard.formats import iso
from paretoboard.tables.offers import todays_offers
from paretoboard.tables.serving import serving_points
from paretoboard.tables.table import Row, Table
from paretoboard.tables.tables import Tables
from paretoboard.tables.tokens import effort_tokens

FILTERS = [
    "model",
    "workload",
    "hardware",
    "engine",
    "precision",
    "since",
    "through",
    "max_ttft_ms",
    "statistic",
]
_RATE = ["rate", "hourly", "hourly_for"]
_GROUPS = {"hardware": "Accelerator", "engine": "Engine and precision", "configuration": "Configuration"}
_METRICS = {"throughput": "Throughput", "cost": "Cost", "power": "Per megawatt"}


@dataclass(frozen=True)
class ServingData:
    points: Split
    first_day: str
    last_day: str


@dataclass(frozen=True)
class HostingData(ServingData):
    offers: Split
    tokens: Split
    usual_efforts: dict[str, str | None]
    """By model."""
    today: str
    now: str


def _opening_pair(points: Sequence[Row]) -> tuple[str, str]:
    """The most measured accelerator, and the other with the highest throughput, or else a configuration."""
    baseline = max(points, key=lambda point: point["hardware_points"])["hardware"]
    fastest = [point["hardware"] for point in sorted(points, key=lambda point: -point["hardware_peak"])]
    return baseline, next((name for name in fastest if name != baseline), points[0]["configuration"])


def _controls(scenarios: list[Scenario], points: Sequence[Row]) -> dict[str, Control]:
    first, machines = scenarios[0], options_in(points, "hardware", "accelerator")
    systems = machines + options_in(points, "configuration", "configuration_name")
    days = sorted(point["date"] for point in points)
    baseline, system = _opening_pair(points[: len(first.points)])
    yours = {"rate": ["custom"]}

    def only_for(lacking: list[Scenario]) -> dict[str, list[str]]:
        # By model, since a workload in the address may not be the one that is shown.
        return {"model": [scenario.model.id for scenario in lacking]}

    def select(name: str, label: str, labels: dict[str, str], *, more: bool = False) -> Control:
        return Control("select", name, label, next(iter(labels)), options(labels), more=more)

    found = [
        select("model", "Model", {each.model.id: each.model.name for each in scenarios}),
        select("workload", "Workload", {each.workload.id: each.workload.name for each in scenarios}),
        select(
            "statistic", "Speed per user is", {each.speed: each.speed_label for each in scenarios}, more=True
        ),
        Control("multi", "hardware", "Accelerator", [], machines),
        Control("multi", "engine", "Engine", [], options_in(points, "engine", "engine_name"), more=True),
        Control(
            "multi",
            "precision",
            "Precision",
            [],
            options_in(points, "precision", "precision_name"),
            more=True,
        ),
        Control("date", "since", "Runs since", days[0], more=True),
        Control("date", "through", "Runs through", days[-1], more=True),
        Control("number", "max_ttft_ms", "First token within, ms", None, high=1e7, unit="no cap", more=True),
        select("metric", "Measure", _METRICS),
        replace(
            select("tokens", "Tokens counted", {"total": "Total", "output": "Output only"}),
            default="total" if any(point.total_tok_s_per_gpu for point in first.points) else "output",
        ),
        select("rate", "GPUs are", {"rented": "Rented", "owned": "Owned", "custom": "At my own rate"}),
        Control("number", "hourly", "USD a GPU-hour", 3, low=0.01, high=10_000, when=yours),
        Control("multi", "hourly_for", "My rate is for", [], machines, when=yours),
        select("group", "Show each", _GROUPS, more=True),
        Control("toggle", "dominated", "Show dominated points", False, more=True),
        select("scale", "Scale", {"log": "Logarithmic", "linear": "Linear"}, more=True),
        Control("number", "speed", "Tokens/s per user", None, low=0.1, high=1e6, unit="automatic"),
        Control("select", "baseline", "Baseline", baseline, systems),
        Control("select", "system", "System", system, systems),
        Control("number", "load", "Peak answer tokens/s", 50_000, low=1, high=1e10),
        Control("slider", "utilisation", "Utilisation", 50, low=1, high=100, step=1, unit="%"),
        Control(
            "number",
            "mix",
            "Input per output token",
            None,
            high=1e5,
            unit="needed",
            when=only_for([each for each in scenarios if each.input_per_output is None]),
        ),
        Control(
            "number",
            "cache_hit",
            "API cache hits, %",
            None,
            high=100,
            unit="needed",
            when=only_for([each for each in scenarios if each.workload.counts_cached_input]),
        ),
    ]
    return {control.name: control for control in found}


def served_offers(tables: Tables) -> Table:
    served = {scenario.model.id for scenario in tables.scenarios}
    return todays_offers("served-offers", tables, lambda it: it.offer.model in served)


def _request_controls(tables: Tables) -> list[Control]:
    """How much the model reasons, and which API it is set against."""
    rules = options(
        {"default": "Maker or known host", "cheapest": "Cheapest anywhere", "custom": "At my own price"}
    )
    sellers = options_in(tables[served_offers].rows, "seller", "provider")
    unfixed = [
        it.model.id for it in tables.scenarios if not (it.workload.input_tokens and it.workload.output_tokens)
    ]
    rates = {"input": "needed", "output": "needed", "cached": "as input"}
    return [
        Control(
            "number",
            "answer_tokens",
            "Answer tokens a request",
            None,
            low=1,
            high=1e8,
            step=1,
            unit="not known",
            when={"model": unfixed},
        ),
        replace(EFFORT, default="usual", options=USUAL_EFFORTS),
        *(it for it in traffic_controls(tables.today, upfront=("work",)) if it.name in ("work", "reasoning")),
        Control("select", "api", "API", "default", [*rules, *sellers]),
        *(
            Control(
                "number",
                f"api_{rate}",
                f"API {rate}, USD per 1M",
                None,
                high=1e6,
                unit=hint,
                when={"api": ["custom"]},
            )
            for rate, hint in rates.items()
        ),
    ]


def serving_charts(tables: Tables, *, with_hosting: bool = True) -> list[Chart]:
    """The explorer, the readings at equal speed, the ratio, self-hosting and software's gains."""
    points = tables[serving_points]
    controls = _controls(tables.scenarios, points.rows)
    data = ServingData(Split(points, "model_id"), controls["since"].default, controls["through"].default)

    def plot(name: str, module: str, own: list[str]) -> Chart:
        """With no table of costs, the rate matters only while cost is the measure."""
        shown = [controls[key] for key in (*FILTERS, *own)]
        shown = [
            replace(it, when={**it.when, "metric": ["cost"]}) if it.name in _RATE else it for it in shown
        ]
        return Chart(name, "serving/", Script(module, data, money="rate" in own), shown)

    def with_costs(name: str, module: str, given: ServingData, own: list[str]) -> Chart:
        shown = [controls[key] for key in (*FILTERS, *own)]
        return Chart(name, "serving/", Script(module, given, money=True), shown, table_open=True)

    def hosting() -> Chart:
        served = sorted({scenario.model.id for scenario in tables.scenarios})
        tokens = tables[effort_tokens]
        given = HostingData(
            **vars(data),
            offers=Split(tables[served_offers], "id"),
            tokens=Split(tokens, "id", served),
            usual_efforts={it: usual_effort(row["effort"] for row in tokens.by("id")[it]) for it in served},
            today=iso(tables.today),
            now=iso(tables.now),
        )
        chart = with_costs("serving-hosting", "hosting/self_host", given, [*traffic, *_RATE])
        return replace(chart, controls=[*chart.controls, *_request_controls(tables)])

    measure = ["metric", "tokens", *_RATE]
    traffic = ["speed", "load", "utilisation", "mix", "cache_hit"]
    return [
        plot("serving", "serving/explorer", [*measure, "group", "dominated", "scale"]),
        with_costs(
            "serving-readings", "serving/equal_speed", data, ["speed", "baseline", *measure, "group", "scale"]
        ),
        plot("serving-ratio", "serving/ratio", ["system", "baseline", *measure]),
        *([hosting()] if with_hosting else []),
        plot("serving-progress", "serving/progress", ["speed", "tokens"]),
    ]


def only_models(chart: Chart, models: list[str]) -> Chart:
    """One of these charts with fewer models to choose from, and so fewer points in a frozen file."""
    script, (model, *others) = chart.view, chart.controls
    assert isinstance(script, Script)
    data = replace(script.data, points=replace(script.data.points, keys=models))
    model = replace(model, options=[option for option in model.options if option.value in models])
    return replace(chart, view=replace(script, data=data), controls=[model, *others])
