"""What the controls select from a model's results. `serving.js` is its twin."""

from collections.abc import Callable, Iterable
from typing import Any

from paretoboard.analysis.hosting import tok_s_per_megawatt, usd_per_million
from paretoboard.analysis.readings import Estimate, curve
from paretoboard.catalog import grouped
from paretoboard.charts.controls import State
from paretoboard.charts.serving.data import Plain
from paretoboard.formats import listed, show

NO_MATCH = "No results for this model and workload match these settings."


def _distinct(items: Iterable[Plain], key: str) -> list[Any]:
    return list(dict.fromkeys(item[key] for item in items))


def chosen(value: str, choices: list[str]) -> str:
    """What a select shows: its value if that applies, else the first that does."""
    return value if value in choices else next(iter(choices), "")


def scene_of(model: Plain, state: State) -> tuple[Plain, dict[str, list[str]]]:
    """The one workload and measure of speed to show, and the options of the controls that apply to it."""
    scenes = model["scenes"]
    choices = {}
    for key in ("workload", "statistic"):
        choices[key] = _distinct(scenes, key)
        scenes = [scene for scene in scenes if scene[key] == chosen(state[key], choices[key])]
    configurations = scenes[0]["configurations"]
    choices["hardware"] = choices["hourly_for"] = _distinct(
        (each["hardware"] for each in configurations), "id"
    )
    return scenes[0], choices | {key: _distinct(configurations, key) for key in ("engine", "precision")}


class Selection:
    """The configurations that are left, and notes that name those that could not be shown."""

    def __init__(self, scene: Plain, state: State) -> None:
        self.state = state
        self.configurations = [each for each in scene["configurations"] if self._passes(each)]
        self.notes: list[str] = [note for each in (scene, *self.configurations) for note in each["notes"]]
        if (cap := state["max_ttft_ms"]) is not None:
            self.keep(lambda point, _: "ttft_ms" in point, "no time to first token is recorded")
            self.keep(lambda point, _: point["ttft_ms"] <= cap, "every first token comes later than the cap")

    def _passes(self, configuration: Plain) -> bool:
        state, own = self.state, configuration | {"hardware": configuration["hardware"]["id"]}
        ticked = all(not state[key] or own[key] in state[key] for key in ("hardware", "engine", "precision"))
        return ticked and bool(state["since"] <= own["date"] <= state["through"])

    def keep(self, test: Callable[[Plain, Plain], Any], reason: str) -> None:
        """Keeps the points that pass a test of the point and its accelerator."""
        narrowed = [
            each | {"points": [point for point in each["points"] if test(point, each["hardware"])]}
            for each in self.configurations
        ]
        self.configurations = [each for each in narrowed if each["points"]]
        if lost := [each["name"] for each in narrowed if not each["points"]]:
            self.notes.append(f"Missing, since {reason}: {listed(lost)}.")

    def keep_measurable(self) -> None:
        """Keeps what has the chosen metric, and gives each configuration its curve."""
        state, key = self.state, throughput_key(self.state)
        self.keep(lambda point, _: key in point, f"no {state['tokens']} throughput is recorded")
        if state["metric"] == "cost":
            self.keep(lambda _, hardware: hourly_rate(hardware, state), "no hourly rate is recorded")
        if state["metric"] == "power":
            self.keep(lambda _, hardware: hardware["kw"], "no all-in power is recorded")
        for each in self.configurations:
            each["curve"] = curve([(point["user_tok_s"], point[key]) for point in each["points"]])

    def systems(self, group: str) -> list[Plain]:
        """Each accelerator with all its configurations, or each configuration alone."""
        named = grouped(self.configurations, lambda each: _head(each, group)["id"])
        return [
            {
                "id": name,
                "name": _head(own[0], group)["name"],
                "hardware": own[0]["hardware"],
                "configurations": own,
                "curves": [each.get("curve") for each in own],
            }
            for name, own in named.items()
        ]

    def pick(
        self, value: str, order: list[str], unlike: Plain | None = None
    ) -> tuple[Plain | None, list[str]]:
        """The accelerator or configuration that a select names, and those that it could name."""
        found = {
            system["id"]: system for group in ("hardware", "configuration") for system in self.systems(group)
        }
        taken = unlike and unlike["configurations"]
        choices = [name for name in order if name in found and found[name]["configurations"] != taken]
        return found.get(chosen(value, choices)), choices

    def conditions(self, scene: Plain, *, priced: bool) -> str:
        days = sorted(_distinct(self.configurations, "date"))
        cap = self.state["max_ttft_ms"]
        said = (
            scene["conditions"],
            days and f"Runs of {' to '.join(dict.fromkeys((days[0], days[-1])))}.",
            cap is not None and f"First token within {show(cap)} ms.",
            priced and _rate_basis(self.state),
        )
        return " ".join(part for part in said if isinstance(part, str))

    def cites(self, scene: Plain, *, hardware: bool) -> list[str]:
        machines = _distinct((each["hardware"] for each in self.configurations), "source")
        return [scene["source"], *(machines if hardware else [])]


def _head(configuration: Plain, group: str) -> Plain:
    head: Plain = configuration["hardware"] if group == "hardware" else configuration
    return head


def _rate_basis(state: State) -> str:
    if state["rate"] != "custom":
        return f"Costs are at the hourly rate of {state['rate']} GPUs."
    others = ", and rented rates for the other accelerators" if state["hourly_for"] else ""
    return f"Costs are at your rate of {show(state['hourly'], 'usd')} a GPU-hour{others}."


def throughput_key(state: State) -> str:
    return f"{state['tokens']}_tok_s_per_gpu"


def measure_of(scene: Plain, state: State) -> Plain:
    words: Plain = scene["measures"][f"{state['metric']} {state['tokens']}"]
    return words


def hourly_rate(hardware: Plain, state: State) -> float | None:
    yours = state["rate"] == "custom" and (not state["hourly_for"] or hardware["id"] in state["hourly_for"])
    rate: float | None = (
        state["hourly"] if yours else hardware["owned" if state["rate"] == "owned" else "rented"]
    )
    return rate


def in_metric(tok_s: float, hardware: Plain, state: State) -> float:
    """A throughput per GPU as the chosen metric, for an accelerator that `keep_measurable` kept."""
    if state["metric"] == "cost":
        return usd_per_million(hourly_rate(hardware, state) or 0, tok_s)
    return tok_s_per_megawatt(hardware["kw"], tok_s) if state["metric"] == "power" else tok_s


def estimate_in_metric(tok_s: Estimate, hardware: Plain, state: State) -> Estimate:
    low, high = sorted(in_metric(bound, hardware, state) for bound in (tok_s.low, tok_s.high))
    return Estimate(in_metric(tok_s.value, hardware, state), low, high)


def metric_notes(scene: Plain, state: State) -> list[str]:
    said = (
        state["tokens"] == "total" and scene["total_note"],
        state["metric"] == "cost" and "Costs assume that the GPUs are never idle.",
        state["metric"] == "power" and "Power is each GPU's all-in figure, with host, network and cooling.",
    )
    return [note for note in said if note]
