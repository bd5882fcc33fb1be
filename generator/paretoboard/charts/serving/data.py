"""Serving results as the plain values that the views of both languages work on."""

from datetime import datetime
from math import log
from statistics import median
from typing import Any

from paretoboard.analysis.listings import Listing, listings_by_model
from paretoboard.analysis.offers import in_force
from paretoboard.analysis.packing import contenders, pack
from paretoboard.analysis.readings import best_reading
from paretoboard.analysis.serving import Configuration, Scenario, statistic_name
from paretoboard.catalog import Catalog
from paretoboard.charts.colors import hardware_color
from paretoboard.charts.view import cite
from paretoboard.formats import counted, show
from paretoboard.records.fields import slugify
from paretoboard.records.hardware import Hardware
from paretoboard.records.serving import Point, ServingRun
from paretoboard.records.workload import Workload

Plain = dict[str, Any]

_ROUND_SPEEDS = (5, 10, 20, 30, 40, 50, 75, 100, 150, 200, 250, 300, 400, 500, 750, 1000)
_PROVISIONAL = ("preview", "digitized", "estimate", "synthetic")
_NOMINAL_INPUT = 1000
"""Where a workload fixes no lengths, a request too short for any tier or context limit."""


def data_name(model: str) -> str:
    return f"serving/{model}"


def hardware_page(hardware: str) -> str:
    return f"hardware/{hardware}/"


def _hardware(catalog: Catalog, hardware: Hardware) -> Plain:
    return {
        "id": hardware.id,
        "name": hardware.name,
        "color": hardware_color(catalog, hardware.id),
        "page": hardware_page(hardware.id),
        "owned": float(hardware.owned_usd_per_hour or 0) or None,
        "rented": float(hardware.rented_usd_per_hour or 0) or None,
        "kw": hardware.all_in_kw,
        "source": cite(hardware),
    }


def _point(run: ServingRun, point: Point) -> Plain:
    setup = (
        point.parallelism,
        point.disaggregated and "disaggregated",
        point.speculative not in (None, "none") and f"speculative decoding ({point.speculative})",
        point.request_rate and f"{show(point.request_rate)} requests/s",
        point.prefix_hit_percent is not None and f"{show(point.prefix_hit_percent, 'percent')} prefix hits",
    )
    timed = point.ttft_ms is not None
    cells = {
        "user_tok_s": point.user_tok_s,
        "total_tok_s_per_gpu": point.total_tok_s_per_gpu,
        "output_tok_s_per_gpu": point.output_tok_s_per_gpu,
        "ttft_ms": point.ttft_ms,
        "ttft_statistic": statistic_name(run.ttft_statistic) if timed and run.ttft_statistic else None,
        "concurrency": point.concurrency,
        "gpus": point.gpus,
        "setup": ", ".join(part for part in setup if isinstance(part, str)) or None,
        "engine_version": run.engine_version,
        "caveat": ", ".join(flag for flag in run.source.flags if flag in _PROVISIONAL) or None,
        "source": cite(point),
    }
    return {key: value for key, value in cells.items() if value is not None}


def _notes(*records: ServingRun | Workload) -> list[str]:
    return list(dict.fromkeys(record.note for record in records if record.note))


def _configuration(catalog: Catalog, configuration: Configuration) -> Plain:
    return {
        "id": configuration.id,
        "name": configuration.name,
        "software": configuration.software,
        "hardware": _hardware(catalog, configuration.hardware),
        "engine": slugify(configuration.engine),
        "precision": precision_id(configuration),
        "date": configuration.date.isoformat(),
        "notes": [f"{configuration.name}: {text}" for text in _notes(*configuration.runs)],
        "points": [_point(run, point) for run in configuration.runs for point in run.points],
    }


def precision_id(configuration: Configuration) -> str:
    return slugify(configuration.precision or "unstated")


def common_speed(scenario: Scenario) -> float:
    """The round speed at which most accelerators can be read; of equals, the nearest to the middle."""
    sides = [[each.curve() or each.curve("output") for each in own] for own in scenario.by_hardware.values()]
    middle = median(point.user_tok_s for point in scenario.points)

    def merit(speed: float) -> tuple[int, float]:
        return sum(bool(best_reading(curves, speed)) for curves in sides), -abs(log(speed / middle))

    best = max(_ROUND_SPEEDS, key=merit)
    return best if merit(best)[0] else next(knots for curves in sides for knots in curves if knots)[0][0]


def baselines(scenario: Scenario) -> list[str]:
    """Accelerators, the most measured first, and then configurations."""
    measured = {name: sum(len(each.points) for each in own) for name, own in scenario.by_hardware.items()}
    return [
        *sorted(measured, key=lambda name: -measured[name]),
        *(each.id for each in scenario.configurations),
    ]


def subjects(scenario: Scenario) -> list[str]:
    """Accelerators, the one with the highest throughput first, and then configurations."""
    peaks = {
        name: max((knots[0][1] for each in own if (knots := each.curve())), default=0)
        for name, own in scenario.by_hardware.items()
    }
    return [*sorted(peaks, key=lambda name: -peaks[name]), *(each.id for each in scenario.configurations)]


def _measures(counts_cached_input: bool) -> Plain:
    """The words for each `metric` and `tokens`."""
    total = "cached input, fresh input and output" if counts_cached_input else "input and output"
    metrics = {
        "throughput": ("throughput per GPU", "{} tokens/s per GPU", "compact"),
        "cost": ("cost per token", "USD per million {} tokens", "usd"),
        "power": ("throughput per megawatt", "{} tokens/s per megawatt", "compact"),
    }
    found: Plain = {}
    for metric, (noun, unit, style) in metrics.items():
        for tokens, counts in (("total", f" ({total})"), ("output", "")):
            label = unit.format(tokens)
            label = label[0].upper() + label[1:]
            found[f"{metric} {tokens}"] = {
                "noun": noun,
                "label": label,
                "axis": label + counts,
                "format": style,
            }
    return found


def _span(values: list[float]) -> str:
    return " to ".join(dict.fromkeys(show(end(values), "percent") for end in (min, max)))


def _traffic(scenario: Scenario) -> Plain:
    """What an API would be asked for."""
    workload, mix = scenario.workload, scenario.input_per_output
    fixed = workload.input_tokens and workload.output_tokens
    hits = [point.prefix_hit_percent for point in scenario.points if point.prefix_hit_percent is not None]
    said = [] if fixed else ["Request lengths are not fixed, so API prices leave out any long-context rates."]
    if mix is not None and not fixed:
        said.append("The token mix is the median of the measured points.")
    if hits:
        said.append(f"The engine's own cache served {_span(hits)} of input at {counted(len(hits), 'point')}.")
    return {
        "mix": mix,
        "input": workload.input_tokens if fixed else _NOMINAL_INPUT,
        "cache_hit": None if workload.counts_cached_input else 0,
        "notes": said,
    }


def _scene(catalog: Catalog, scenario: Scenario) -> Plain:
    workload, shares = scenario.workload, [100 * share for share in scenario.output_shares]
    return {
        "model": scenario.model.name,
        "workload": workload.id,
        "statistic": scenario.speed,
        "conditions": f"Workload: {workload.name}. Speed per user is {scenario.speed_label}.",
        "total_note": f"Totals count cached input. Where stated, output is {_span(shares)} of the total."
        if workload.counts_cached_input and shares
        else None,
        "measures": _measures(workload.counts_cached_input),
        "speed": common_speed(scenario),
        "baselines": baselines(scenario),
        "subjects": subjects(scenario),
        "traffic": _traffic(scenario),
        "notes": _notes(workload),
        "source": cite(workload),
        "configurations": [_configuration(catalog, each) for each in scenario.configurations],
    }


def api_listings(catalog: Catalog, model: str, now: datetime) -> list[Listing]:
    """The offers that can be a model's cheapest today."""
    return contenders(in_force(listings_by_model(catalog).get(model, []), now))


def model_data(catalog: Catalog, scenarios: list[Scenario], now: datetime) -> Plain:
    """The shared data set of one model."""
    return {
        "scenes": [_scene(catalog, scenario) for scenario in scenarios],
        "offers": pack(catalog, api_listings(catalog, scenarios[0].model.id, now)),
        "today": now.date().isoformat(),
        "now": round(now.timestamp() * 1000),
    }
