"""The four charts, and the controls that they share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from paretoboard.analysis.cost import Usage
from paretoboard.analysis.offers import model_prices
from paretoboard.analysis.serving import Scenario
from paretoboard.catalog import Catalog, grouped
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import Control, Option, State, options
from paretoboard.charts.serving import equal_speed, explorer, ratio, self_host
from paretoboard.charts.serving.data import (
    Plain,
    api_listings,
    baselines,
    data_name,
    model_data,
    precision_id,
    subjects,
)
from paretoboard.charts.traffic import quote_cells
from paretoboard.charts.view import View
from paretoboard.records.fields import slugify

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
_METRICS = {
    "throughput": "Throughput",
    "cost": "Cost",
    "power": "Per megawatt",
}


def _controls(scenarios: list[Scenario]) -> dict[str, Control]:
    first, all_of_them = scenarios[0], [each for scenario in scenarios for each in scenario.configurations]
    models = {scenario.model.id: scenario.model.name for scenario in scenarios}
    machines = dict(sorted((each.hardware.id, each.hardware.name) for each in all_of_them))
    systems = options(machines | {each.id: each.name for each in all_of_them})
    engines = dict(sorted((slugify(each.engine), each.engine) for each in all_of_them))
    precisions = dict(sorted((precision_id(each), each.precision or "Not stated") for each in all_of_them))
    days = sorted(each.date.isoformat() for each in all_of_them)
    baseline = baselines(first)[0]
    yours = {"rate": ["custom"]}

    def only_for(lacking: list[Scenario]) -> dict[str, list[str]]:
        # By model, since a workload in the address may not be the one that is shown.
        return {"model": [scenario.model.id for scenario in lacking]}

    def select(name: str, label: str, labels: dict[str, str], *, more: bool = False) -> Control:
        return Control("select", name, label, next(iter(labels)), options(labels), more=more)

    found = [
        Control(
            "select",
            "model",
            "Model",
            first.model.id,
            [Option(model, name, needs=data_name(model)) for model, name in models.items()],
        ),
        select("workload", "Workload", {each.workload.id: each.workload.name for each in scenarios}),
        select(
            "statistic", "Speed per user is", {each.speed: each.speed_label for each in scenarios}, more=True
        ),
        Control("multi", "hardware", "Accelerator", [], options(machines)),
        Control("multi", "engine", "Engine", [], options(engines), more=True),
        Control("multi", "precision", "Precision", [], options(precisions), more=True),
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
        Control("multi", "hourly_for", "My rate is for", [], options(machines), when=yours),
        select(
            "group", "Show each", {"hardware": "Accelerator", "configuration": "Configuration"}, more=True
        ),
        Control("toggle", "dominated", "Show dominated points", False, more=True),
        select("scale", "Scale", {"log": "Logarithmic", "linear": "Linear"}, more=True),
        Control("number", "speed", "Tokens/s per user", None, low=0.1, high=1e6, unit="automatic"),
        Control("select", "baseline", "Baseline", baseline, systems),
        Control(
            "select", "system", "System", next(name for name in subjects(first) if name != baseline), systems
        ),
        Control("number", "load", "Peak output tokens/s", 50_000, low=1, high=1e10),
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


def serving_charts(catalog: Catalog, scenarios: list[Scenario], now: datetime) -> list[Chart]:
    """The explorer, the readings at equal speed, the ratio and self-hosting, for at least one scenario."""
    by_model = grouped(scenarios, lambda scenario: scenario.model.id)
    shared = {data_name(model): model_data(catalog, own, now) for model, own in by_model.items()}
    controls = _controls(scenarios)

    def quote(model: str, usage: Usage) -> Plain | None:
        found = model_prices(api_listings(catalog, model, now), usage, now, "cheapest").get(model)
        return quote_cells(catalog, found, {"requests": 1}) if found else None

    def hosting(model: Plain, state: State) -> View:
        return self_host.view(model, state, partial(quote, state["model"]))

    def chart(
        name: str, view: Callable[[Plain, State], View], own: Sequence[str], *, table: bool = False
    ) -> Chart:
        shown = [controls[key] for key in (*FILTERS, *own)]
        if not table:
            # With no table of costs, the rate matters only while cost is the measure.
            shown = [
                replace(each, when={**each.when, "metric": ["cost"]}) if each.name in _RATE else each
                for each in shown
            ]
        return Chart(
            name,
            "serving/",
            lambda state: view(shared[data_name(state["model"])], state),
            shown,
            script=name,
            shared=shared,
            table_open=table,
        )

    measure = ["metric", "tokens", *_RATE]
    return [
        chart("serving", explorer.view, [*measure, "group", "dominated", "scale"]),
        chart(
            "serving-readings",
            equal_speed.view,
            ["speed", "baseline", *measure, "group", "scale"],
            table=True,
        ),
        chart("serving-ratio", ratio.view, ["system", "baseline", *measure]),
        chart(
            "serving-hosting",
            hosting,
            ["speed", "load", "utilisation", "mix", "cache_hit", *_RATE],
            table=True,
        ),
    ]
