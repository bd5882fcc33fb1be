"""The frontier of throughput, cost or power against speed. `views/serving.js` is its twin."""

from collections.abc import Iterator

from paretoboard.analysis.frontier import frontier
from paretoboard.charts.controls import State
from paretoboard.charts.serving.data import Plain
from paretoboard.charts.serving.selection import (
    NO_MATCH,
    Selection,
    in_metric,
    measure_of,
    metric_notes,
    scene_of,
    throughput_key,
)
from paretoboard.charts.view import Axis, Column, Layer, View

SPEED_AXIS = "Output tokens/s per user"
PROVISIONAL = "Preview or digitized"
LAYERS = [
    Layer(
        "line",
        "user_tok_s",
        "value",
        where="frontier",
        by="curve",
        color="color",
        dashed="caveat",
        silent=True,
        unlisted=True,
    ),
    Layer(
        "point",
        "user_tok_s",
        "value",
        by="legend",
        color="color",
        label="label",
        hollow="caveat",
        faint="dominated",
    ),
]


def _rows(system: Plain, state: State, *, alone: bool) -> Iterator[Plain]:
    """The configurations of an accelerator that is `alone` take a colour each, to be told apart."""
    hardware, key = system["hardware"], throughput_key(state)
    points = [
        point | {"software": each["software"]}
        for each in system["configurations"]
        for point in each["points"]
    ]
    points.sort(key=lambda point: point["user_tok_s"])
    best = frontier([(point["user_tok_s"], point[key]) for point in points])
    for index, point in enumerate(points):
        if index in best or state["dominated"]:
            yield point | {
                "accelerator": hardware["name"],
                "page": hardware["page"],
                "value": in_metric(point[key], hardware, state),
                "frontier": index in best,
                "dominated": index not in best,
                "curve": point["software"] if alone else system["name"],
                "legend": point["software"] if alone else hardware["name"],
                "color": None if alone else hardware["color"],
                "label": hardware["name"] if index == best[0] and state["group"] == "hardware" else None,
            }


def view(model: Plain, state: State) -> View:
    scene, choices = scene_of(model, state)
    selection, measure = Selection(scene, state), measure_of(scene, state)
    selection.keep_measurable()
    pooled, derived = state["group"] == "hardware", state["metric"] != "throughput"
    machines, systems = selection.systems("hardware"), selection.systems(state["group"])
    alone = len(machines) == 1 and len(systems) > 1
    where = f" on {machines[0]['name']}" if len(machines) == 1 else ""
    joined = "Each line joins an accelerator's best points, which may come from different configurations."
    return View(
        title=f"{scene['model']}{where}: {measure['noun']} against speed per user",
        conditions=selection.conditions(scene, priced=state["metric"] == "cost"),
        columns=[
            Column("accelerator", "Accelerator", link="page", note="software", swatch="color"),
            Column("user_tok_s", "Tokens/s per user", "number"),
            Column("value", measure["label"], measure["format"], hidden=not derived),
            Column("total_tok_s_per_gpu", "Total tokens/s per GPU", "number"),
            Column("output_tok_s_per_gpu", "Output tokens/s per GPU", "number"),
            Column("ttft_ms", "First token, ms", "number", note="ttft_statistic"),
            Column("concurrency", "Concurrency", "integer"),
            Column("gpus", "GPUs", "integer"),
            Column("setup", "Set-up", note="caveat"),
            Column("engine_version", "Engine version"),
            Column("frontier", "On the frontier", hidden=not state["dominated"]),
            Column("source", "Source", "source"),
        ],
        rows=[row for system in systems for row in _rows(system, state, alone=alone)],
        x=Axis(SPEED_AXIS, "compact", state["scale"]),
        y=Axis(measure["axis"], measure["format"], state["scale"]),
        layers=LAYERS,
        notes=[*selection.notes, *metric_notes(scene, state), *([joined] if pooled else [])],
        hollow=PROVISIONAL,
        cites=selection.cites(scene, hardware=derived),
        choices=choices,
        empty=NO_MATCH,
        height=540,
    )
