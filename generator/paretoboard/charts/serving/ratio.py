"""One system over another, across the speeds that they share. `views/serving-ratio.js` is its twin."""

from dataclasses import asdict

from paretoboard.analysis.readings import Estimate, ratio, ratio_curve
from paretoboard.charts.controls import State
from paretoboard.charts.serving.data import Plain
from paretoboard.charts.serving.explorer import SPEED_AXIS
from paretoboard.charts.serving.selection import (
    Selection,
    estimate_in_metric,
    measure_of,
    metric_notes,
    scene_of,
)
from paretoboard.charts.view import Axis, Column, Layer, View
from paretoboard.formats import show

_ONE = Estimate(1, 1, 1)


def _samples(subject: Plain, baseline: Plain, state: State) -> list[Plain]:
    # Every metric is proportional to throughput or to its inverse, so a ratio converts as a throughput does.
    unit = estimate_in_metric(_ONE, baseline["hardware"], state)
    points = [
        point for side in (subject, baseline) for each in side["configurations"] for point in each["points"]
    ]
    caveat = next((point["caveat"] for point in points if "caveat" in point), None)
    knots = {speed for side in (subject, baseline) for knots in side["curves"] for speed, _ in knots}
    rows = []
    for speed, found in ratio_curve(subject["curves"], baseline["curves"]):
        row = {"user_tok_s": speed, "color": subject["hardware"]["color"], "caveat": caveat}
        if found:
            row |= asdict(ratio(estimate_in_metric(found, subject["hardware"], state), unit))
        if found and speed in knots:
            row["source"] = [point["source"] for point in points if point["user_tok_s"] == speed]
        rows.append(row)
    return rows


def _answer(samples: list[Plain]) -> str:
    if not (known := [row for row in samples if "value" in row]):
        return ""
    least, most = (
        f"{show(row['value'], 'ratio')} at {show(row['user_tok_s'])}"
        for row in (end(known, key=lambda row: row["value"]) for end in (min, max))
    )
    return f"The ratio runs from {least} to {most} tokens/s per user."


def view(model: Plain, state: State) -> View:
    scene, choices = scene_of(model, state)
    selection, measure = Selection(scene, state), measure_of(scene, state)
    selection.keep_measurable()
    baseline, choices["baseline"] = selection.pick(state["baseline"], scene["baselines"])
    subject, choices["system"] = selection.pick(state["system"], scene["subjects"], unlike=baseline)
    sides = [subject, baseline] if subject and baseline else []
    samples = _samples(sides[0], sides[1], state) if sides else []
    selection.configurations = [each for side in sides for each in side["configurations"]]
    caveat = samples and samples[0]["caveat"]
    several = any(len(side["curves"]) > 1 for side in sides)
    notes = (
        "The band is what each reading's two measured neighbours allow.",
        caveat and f"The line is dashed, since some of its points are flagged: {caveat}.",
        several and "An accelerator counts with its best configuration at each speed, so the line can jump.",
    )
    return View(
        title=" over ".join(side["name"] for side in sides) or "One system over another",
        conditions=f"{scene['model']}. {selection.conditions(scene, priced=state['metric'] == 'cost')}",
        columns=[
            Column("user_tok_s", "Tokens/s per user", "number"),
            Column("value", "Ratio", "ratio"),
            Column("low", "Lower bound", "ratio"),
            Column("high", "Upper bound", "ratio"),
            Column("source", "Measured at this speed", "source"),
        ],
        rows=[row for row in samples if "source" in row],
        series={"samples": samples, "parity": [{"value": 1, "label": "Equal"}]},
        x=Axis(SPEED_AXIS, "number"),
        y=Axis(f"{measure['axis']}, as a ratio", "ratio", "log"),
        layers=[
            Layer("band", "user_tok_s", rows="samples", name="Bounds", color="color", low="low", high="high"),
            Layer("rule", y="value", rows="parity", label="label"),
            Layer(
                "line",
                "user_tok_s",
                "value",
                rows="samples",
                name="Interpolated ratio",
                color="color",
                dashed="caveat",
            ),
            Layer("point", "user_tok_s", "value", name="One side was measured here", color="color"),
        ],
        answer=_answer(samples),
        notes=[
            *(note for note in notes if isinstance(note, str)),
            *selection.notes,
            *metric_notes(scene, state),
        ],
        cites=[
            *selection.cites(scene, hardware=state["metric"] != "throughput"),
            *(each["points"][0]["source"] for each in selection.configurations),
        ],
        choices=choices,
        empty="A ratio needs two systems that were measured over the same speeds.",
    )
