"""`/serving/`, a page for each accelerator, and serving on each model's page."""

from collections.abc import Iterator
from dataclasses import replace

from paretoboard.analysis.serving import Scenario
from paretoboard.catalog import grouped
from paretoboard.charts.chart import Chart
from paretoboard.charts.controls import State
from paretoboard.charts.serving import FILTERS, only_models, serving_charts
from paretoboard.formats import show
from paretoboard.records.hardware import Hardware
from paretoboard.site.outline import Outline
from paretoboard.tables.colors import hardware_color
from paretoboard.tables.models import model_page
from paretoboard.tables.serving import hardware_page
from paretoboard.tables.table import Column, Row, cite

_INDEX = [
    Column("name", "Accelerator", link="page", note="vendor", swatch="color"),
    Column("memory_gb", "Memory, GB", "number"),
    Column("bandwidth_tb_s", "Bandwidth, TB/s", "number", 4),
    Column("tdp_w", "TDP, W", "number"),
    Column("all_in_kw", "All-in, kW", "number"),
    Column("owned_usd_per_hour", "Owned, an hour", "usd"),
    Column("rented_usd_per_hour", "Rented, an hour", "usd"),
    Column("points", "Operating points", "integer"),
    Column("source", "Source", "source"),
]
_RUNS = [
    Column("model", "Model", link="model_page"),
    Column("workload", "Workload", link="explorer", note="speed"),
    Column("engine", "Engine", note="precision"),
    Column("date", "Date", "date"),
    Column("speeds", "Tokens/s per user", right=True),
    Column("points", "Points", "integer"),
    Column("source", "Source", "source"),
]


def _case(scenario: Scenario) -> dict[str, str]:
    return {"model": scenario.model.id, "workload": scenario.workload.id, "statistic": scenario.speed}


def _address(scenario: Scenario) -> str:
    return "serving/?" + "&".join(f"{name}={value}" for name, value in _case(scenario).items())


def _narrowed(explorer: Chart, chart_id: str, page: str, own: list[Scenario], changes: State) -> Chart:
    """The explorer on another page, offering only the models that the page is about."""
    chart = explorer.with_defaults(chart_id, page, {**_case(own[0]), **changes})
    return replace(only_models(chart, sorted({scenario.model.id for scenario in own})), image=False)


def _run_rows(own: list[Scenario], hardware: str) -> Iterator[Row]:
    for scenario in own:
        for configuration in sorted(scenario.by_hardware[hardware], key=lambda each: each.date, reverse=True):
            speeds = sorted(point.user_tok_s for point in configuration.points)
            yield vars(configuration) | {
                "model": scenario.model.name,
                "model_page": model_page(scenario.model.id),
                "workload": scenario.workload.name,
                "explorer": _address(scenario),
                "speed": scenario.speed_label,
                "speeds": " to ".join(dict.fromkeys((show(speeds[0]), show(speeds[-1])))),
                "points": len(speeds),
                "source": [cite(run) for run in configuration.runs],
            }


def _opening(site: Outline, chart_id: str, figure: str, hardware: str, own: list[Scenario]) -> Row | None:
    """A link to a chart, on the first scenario in which it has this figure for the accelerator."""
    for scenario in own if chart_id in site.charts else []:
        view = site.views.of(site.charts[chart_id], **_case(scenario), hardware=[hardware])
        if any(row.get(figure) is not None for row in view.rows):
            address = f"{_address(scenario)}&hardware={hardware}&metric=cost#{chart_id}"
            return {"address": address, "model": scenario.model.name}
    return None


def _add_accelerator(site: Outline, hardware: Hardware, found: list[Scenario]) -> Row:
    """Adds its page, and gives its row in the list of accelerators."""
    own = [scenario for scenario in found if hardware.id in scenario.by_hardware]
    page, rows, chart = hardware_page(hardware.id), list(_run_rows(own, hardware.id)), None
    if own:
        changes = {"hardware": [hardware.id], "group": "engine"}
        chart = site.chart(_narrowed(site.charts["serving"], f"hardware-{hardware.id}", page, own, changes))
    reruns = grouped(rows, lambda row: (row["explorer"], row["engine"], row["precision"])).values()
    lead = f"Language models served on {hardware.name}: throughput, cost and power, with sources."
    site.page(
        page,
        "serving/accelerator.html",
        hardware.name,
        lead,
        hardware=hardware,
        explorer=chart,
        costs=_opening(site, "serving-readings", "usd_per_million", hardware.id, own),
        hosting=_opening(site, "serving-hosting", "break_even", hardware.id, own),
        columns=_RUNS,
        rows=[runs[0] for runs in reruns],
        earlier=[row for runs in reruns for row in runs[1:]],
    )
    return vars(hardware) | {
        "page": page,
        "color": hardware_color(site.catalog, hardware.id),
        "points": sum(row["points"] for row in rows),
        "source": cite(hardware),
    }


def add(site: Outline) -> None:
    found = site.tables.scenarios
    made = (
        serving_charts(site.tables, with_hosting=site.wants("serving-hosting", "hardware/")) if found else []
    )
    charts = [site.chart(chart) for chart in made]
    lead = (
        "A GPU serves more tokens when each user waits longer, so accelerators are compared at equal speed."
    )
    longest = max(found, key=lambda scenario: scenario.days[-1] - scenario.days[0], default=None)
    history = longest and len(longest.days) > 1 and {"scenario": longest, "address": _address(longest)}
    site.page(
        "serving/", "serving/index.html", "Serving", lead, charts=charts, filters=FILTERS, longest=history
    )

    rows = [_add_accelerator(site, hardware, found) for hardware in site.catalog.hardware.values()]
    lead = "Every figure is for one GPU."
    site.page("hardware/", "serving/hardware.html", "Accelerators", lead, columns=_INDEX, rows=rows)

    for model, own in grouped(found, lambda scenario: scenario.model.id).items():
        page = model_page(model)
        chart = site.chart(_narrowed(charts[0], f"serving-{model.replace('/', '--')}", page, own, {}))
        site.part(page, 30, "serving/model.html", explorer=chart, address=_address(own[0]))
