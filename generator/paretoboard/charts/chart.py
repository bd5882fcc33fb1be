"""A chart: controls, and a view for each setting of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from typing import Any, Self

from paretoboard.charts.controls import Control, State
from paretoboard.charts.view import View
from paretoboard.errors import did_you_mean


@dataclass(frozen=True)
class Chart:
    id: str
    """Names its embed, so it never changes."""
    page: str
    """The path of the page that shows it, such as `serving/`."""
    view: Callable[[State], View]
    controls: Sequence[Control] = ()
    script: str = ""
    """The module in `js/views/` that is the twin of `view`. With none, every view is worked out ahead."""
    data: Mapping[str, Any] = field(default_factory=dict)
    """What the script works on."""
    shared: Mapping[str, Any] = field(default_factory=dict)
    """More of that, large or used by several charts. Each entry is a file of its name, loaded on demand."""
    table_open: bool = False
    """Shows the table under the plot at once."""
    image: bool = True
    """Whether the build renders its picture. False for charts that there is one of for each model."""
    prefix: str = ""
    """Goes before its parameters in the page's URL. Without one, controls of one name move together."""

    def state(self, **changes: Any) -> dict[str, Any]:
        """The defaults, then what chosen presets set, then the changes."""
        controls = {control.name: control for control in self.controls}
        state = {name: control.default for name, control in controls.items()}
        for name, value in changes.items():
            if name not in controls:
                fix = did_you_mean(name, controls) or f"its controls are: {', '.join(controls) or 'none'}"
                raise ValueError(f"the chart {self.id!r} has no control {name!r}; {fix}")
            for option in controls[name].options:
                if option.value == value:
                    state |= option.sets
        return state | {name: controls[name].checked(value) for name, value in changes.items()}

    @cached_property
    def default_view(self) -> View:
        return self.view(self.state())

    @cached_property
    def on_demand(self) -> set[str]:
        """The shared data sets that load only for some settings."""
        options = (option for control in self.controls for option in control.options)
        return {control.needs for control in self.controls} | {option.needs for option in options}

    def every_view(self) -> dict[str, View]:
        """For a chart with no script: each view, by the place of each control's value in its options."""
        if not self.controls:
            return {"": self.default_view}
        if any(control.kind not in ("select", "toggle") for control in self.controls):
            raise ValueError(
                f"the chart {self.id!r} needs a script for controls other than select and toggle"
            )
        values = [
            [False, True]
            if control.kind == "toggle"
            else [option.value for option in control.options] or [""]
            for control in self.controls
        ]
        names = [control.name for control in self.controls]
        views = {}
        for picks in product(*map(enumerate, values)):
            state = {name: value for name, (_, value) in zip(names, picks, strict=True)}
            key = ",".join(str(place) for place, _ in picks)
            views[key] = self.default_view if state == self.state() else self.view(state)
        return views

    def with_defaults(self, chart_id: str, page: str, changes: State) -> Self:
        """The same chart under another id, set to one case."""
        state = self.state(**changes)
        # What a changed control needs is now needed from the start.
        needed = {control.needs for control in self.controls if state[control.name] != control.default}
        controls = [
            replace(
                control, default=state[control.name], needs="" if control.needs in needed else control.needs
            )
            for control in self.controls
        ]
        return replace(self, id=chart_id, page=page, controls=controls, prefix=f"{chart_id}.", image=True)
