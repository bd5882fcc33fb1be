"""Every system at one speed per user. `views/serving-readings.js` is its twin."""

from dataclasses import asdict

from paretoboard.analysis.hosting import usd_per_million
from paretoboard.analysis.readings import FAR_APART, Estimate, best_reading, ratio
from paretoboard.charts.controls import State
from paretoboard.charts.serving.data import Plain
from paretoboard.charts.serving.explorer import PROVISIONAL
from paretoboard.charts.serving.selection import (
    Selection,
    estimate_in_metric,
    hourly_rate,
    measure_of,
    metric_notes,
    scene_of,
    throughput_key,
)
from paretoboard.charts.view import Axis, Column, Layer, View
from paretoboard.formats import Format, listed, show


def _bounds(low: float, high: float, style: Format) -> str | None:
    return f"{show(low, style)} to {show(high, style)}" if low < high else None


def _row(system: Plain, speed: float, state: State) -> Plain | None:
    if not (found := best_reading(system["curves"], speed)):
        return None
    configuration, reading, hardware = system["configurations"][found[0]], found[1], system["hardware"]
    measured = {
        (point["user_tok_s"], point[throughput_key(state)]): point for point in configuration["points"][::-1]
    }
    slower, faster = measured[reading.slower, reading.high], measured[reading.faster, reading.low]
    rate = hourly_rate(hardware, state)
    return asdict(estimate_in_metric(reading, hardware, state)) | {
        "id": system["id"],
        "system": system["name"],
        "accelerator": hardware["name"],
        "software": configuration["software"],
        "page": hardware["page"],
        "color": hardware["color"],
        "tok_s_per_gpu": reading.value,
        "tok_s_bounds": _bounds(reading.low, reading.high, "compact"),
        "usd_per_million": rate and usd_per_million(rate, reading.value),
        "usd_bounds": rate
        and _bounds(usd_per_million(rate, reading.high), usd_per_million(rate, reading.low), "usd"),
        "slower": reading.slower,
        "slower_source": slower["source"],
        "faster": reading.faster,
        "faster_source": faster["source"],
        "gap": reading.high / reading.low,
        "warning": "far apart" if reading.far_apart else None,
        "caveat": slower.get("caveat") or faster.get("caveat"),
    }


def _sources(row: Plain) -> list[str]:
    return [row["slower_source"], row["faster_source"]]


def _against(row: Plain, baseline: Plain | None, style: Format) -> Plain:
    label = show(row["value"], style)
    if not baseline:
        return row | {"label": label}
    # A reading is exactly itself, however wide its bounds.
    if _sources(row) == _sources(baseline):
        return row | {"ratio": 1, "ratio_bounds": "baseline", "label": f"{label} (baseline)"}
    found = ratio(*(Estimate(each["value"], each["low"], each["high"]) for each in (row, baseline)))
    return row | {
        "ratio": found.value,
        "ratio_bounds": _bounds(found.low, found.high, "ratio"),
        "label": f"{label} ({show(found.value, 'ratio')})",
    }


def _answer(rows: list[Plain], baseline: Plain | None, noun: str) -> str:
    row = next((row for row in rows if row.get("ratio_bounds") != "baseline"), None)
    if not (row and baseline):
        return ""
    caveat = f" ({row['caveat']})" if row["caveat"] else ""
    bounds = f" The neighbouring points allow {row['ratio_bounds']}." if row["ratio_bounds"] else ""
    times = show(row["ratio"], "ratio")
    return f"{row['system']}{caveat} has {times} the {noun} of {baseline['system']}.{bounds}"


def _cheapest(row: Plain, tokens: str) -> str:
    caveat = f" ({row['caveat']})" if row["caveat"] else ""
    return f"{row['system']}{caveat} costs least, {show(row['value'], 'usd')} per million {tokens} tokens."


def view(model: Plain, state: State) -> View:
    scene, choices = scene_of(model, state)
    selection, measure, speed = (
        Selection(scene, state),
        measure_of(scene, state),
        state["speed"] or scene["speed"],
    )
    selection.keep_measurable()
    against, choices["baseline"] = selection.pick(state["baseline"], scene["baselines"])
    baseline = against and _row(against, speed, state)
    found = [(system, _row(system, speed, state)) for system in selection.systems(state["group"])]
    rows = [_against(row, baseline, measure["format"]) for _, row in found if row]
    rows.sort(key=lambda row: row["value"], reverse=state["metric"] != "cost")
    unread = [system["name"] for system, row in found if not row]
    doubtful = [row["system"] for row in rows if row["warning"]]
    notes = (
        doubtful
        and f"Read with care, since the two neighbours differ more than {FAR_APART}×: {listed(doubtful)}.",
        unread
        and f"Left out, since no curve spans this speed and nothing is extrapolated: {listed(unread)}.",
        against and not baseline and f"There are no ratios, since {against['name']} has no reading here.",
        "Each reading is interpolated, and its whiskers reach its two measured neighbours.",
    )
    style, tokens = measure["format"], state["tokens"]
    cheapest = [_cheapest(row, tokens) for row in rows[:1] if state["metric"] == "cost"]
    return View(
        title=f"{scene['model']} at {show(speed, 'number', 6)} tokens/s per user",
        conditions=selection.conditions(scene, priced=True),
        columns=[
            Column("accelerator", "Accelerator", link="page", note="software", swatch="color"),
            Column(
                "tok_s_per_gpu",
                scene["measures"][f"throughput {tokens}"]["label"],
                "compact",
                note="tok_s_bounds",
            ),
            Column("usd_per_million", scene["measures"][f"cost {tokens}"]["label"], "usd", note="usd_bounds"),
            Column("value", measure["label"], style, hidden=state["metric"] != "power"),
            Column("low", "Lower bound", style, hidden=True),
            Column("high", "Upper bound", style, hidden=True),
            Column("ratio", f"Ratio of {measure['noun']}", "ratio", note="ratio_bounds"),
            Column("slower", "Slower neighbour, tokens/s", "number", cite="slower_source"),
            Column("faster", "Faster neighbour, tokens/s", "number", cite="faster_source"),
            Column("gap", "Gap in their throughput", "ratio", note="warning"),
        ],
        rows=rows,
        x=Axis(measure["axis"], style, state["scale"]),
        y=Axis(scale="category"),
        layers=[
            Layer(
                "point",
                "value",
                "system",
                by="accelerator",
                unlisted=True,
                color="color",
                label="label",
                low="low",
                high="high",
                hollow="caveat",
            )
        ],
        answer=" ".join([*cheapest, _answer(rows, baseline, measure["noun"])]).strip(),
        notes=[
            *(note for note in notes if isinstance(note, str)),
            *selection.notes,
            *metric_notes(scene, state),
        ],
        hollow=PROVISIONAL,
        cites=[*selection.cites(scene, hardware=True), *(_sources(baseline) if baseline else [])],
        choices=choices,
        empty="Nothing that matches these settings was measured on both sides of this speed.",
    )
