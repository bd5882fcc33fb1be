"""What a reader can change on a chart. A control's name is its parameter in the URL."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from paretoboard.errors import did_you_mean
from paretoboard.formats import listed

State = Mapping[str, Any]
"""Each control's value, by name."""

RESERVED = frozenset(("theme", "controls", "sort", "q", "h"))
"""Parameters that embeds, tables and the site's search already use."""


class ControlError(ValueError):
    """A value that a control cannot hold."""

    def __init__(self, control: str, complaint: str) -> None:
        super().__init__(control, complaint)
        self.control, self.complaint = control, complaint

    def __str__(self) -> str:
        return f"{self.control} {self.complaint}"


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    sets: State = field(default_factory=dict)
    """Values that choosing this gives other controls, as a preset does."""


def options(labels: Mapping[str, str] | Iterable[str]) -> list[Option]:
    """Options from labels by value, or from values that are their own labels."""
    pairs = labels.items() if isinstance(labels, Mapping) else ((value, value) for value in labels)
    return [Option(value, label) for value, label in pairs]


@dataclass(frozen=True)
class Control:
    kind: Literal["select", "multi", "picker", "toggle", "number", "slider", "date", "search"]
    """`multi` (tick boxes; none means all) and `picker` (type-ahead) hold lists. A date is ISO text."""
    name: str
    label: str
    default: Any
    """A number may default to None, and may then be left empty."""
    options: Sequence[Option] = ()
    low: float = 0
    high: float = 1e12
    """The greatest number, or the most that a picker holds."""
    step: float | None = None
    """With a step of 1, only whole numbers are taken."""
    unit: str = ""
    """Shown after a slider's value, or as the hint in an empty field."""
    more: bool = False
    """Puts the control under "More options"."""
    when: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    """Shows the control only while each of these others has one of the values."""
    implies: State = field(default_factory=dict)
    """What a link that changes this control means for others, unless it names them too."""
    live: bool = False
    """Lets a shared link follow this default as it moves. Otherwise Share names it, unless it is a date."""

    def __post_init__(self) -> None:
        if self.name in RESERVED:
            raise ValueError(f"{self.name!r} is a reserved parameter")

    def applies(self, state: State) -> bool:
        return all(state[name] in values for name, values in self.when.items())

    def labels(self, values: Sequence[str]) -> list[str]:
        return [option.label for value in values for option in self.options if option.value == value]

    def checked(self, value: Any) -> Any:
        """The value, if the control can hold it."""
        if self.kind in ("select", "multi", "picker"):
            known = [option.value for option in self.options]
            for item in [value] if self.kind == "select" else value:
                if item not in known:
                    fix = did_you_mean(str(item), known) or f"choose from {listed(known, 8)}"
                    raise ControlError(self.name, f"has no option {item!r}; {fix}")
        elif self.kind in ("number", "slider") and value is not None:
            if not self.low <= value <= self.high:
                raise ControlError(
                    self.name, f"cannot be {value}; keep it from {self.low:g} to {self.high:g}"
                )
        elif self.kind == "date":
            return date.fromisoformat(str(value)).isoformat()
        return value
