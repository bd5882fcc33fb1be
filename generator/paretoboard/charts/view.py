"""What a chart shows for one setting of its controls: a table, and marks drawn from that table.

All text is plain. It is escaped where it is written out.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Literal

from paretoboard.formats import Format
from paretoboard.tables.table import Column, Row


@dataclass(frozen=True)
class Axis:
    title: str = ""
    """With the unit."""
    format: Format = "number"
    scale: Literal["linear", "log", "symlog", "date", "category"] = "linear"
    """`symlog` is a log scale that passes through zero. Only y may be `category`, from the top down."""
    low: float | None = None
    """Where the axis starts, if the data should not decide. Bars always start at zero."""
    high: float | None = None
    better: Literal["higher", "lower"] = "higher"
    """Where not all labels have room, the points at this end of y are named."""


@dataclass(frozen=True)
class Layer:
    """One kind of mark. Each string but `mark`, `rows` and `name` is a key of the rows."""

    mark: Literal["point", "line", "step", "bar", "band", "rule"]
    """Lines join rows in order and break at a missing y. Bars lie flat and stack. A rule has x or y."""
    x: str = ""
    y: str = ""
    rows: str = ""
    """The name of other rows to draw in place of the view's: one of its `series`."""
    where: str = ""
    """Draws only the rows in which this is true."""
    by: str = ""
    """Splits the rows into series, which its values name in the legend."""
    name: str = ""
    """The name in the legend of a layer that is not split."""
    color: str = ""
    """By default series take the palette's colours in turn, and a layer that is not split is grey."""
    label: str = ""
    """Text to set beside a point, at the end of a line or bar, or on a rule. Labels never overlap."""
    low: str = ""
    """With `high`, the ends of an error bar or a band: along x if y is `category`, else along y."""
    high: str = ""
    hollow: str = ""
    """Points are open, and bars hatched, where this is true. The view's `hollow` says what that means."""
    faint: str = ""
    """Marks recede where this is true, and are labelled only if there is room."""
    dashed: str = ""
    """A line is dashed if this is true of its first row."""
    dodge: bool = False
    """On a category axis, gives each series its own line within a category."""
    hover: Sequence[str] = ()
    """The columns to show on hover. By default, all in the table that the row has. The first is the title."""
    silent: bool = False
    """No hover."""
    unlisted: bool = False
    """No entry in the legend."""


@dataclass(frozen=True)
class View:
    title: str
    conditions: str
    """What all the figures have in common, in a line."""
    columns: Sequence[Column]
    rows: Sequence[Row] = ()
    x: Axis = field(default_factory=Axis)
    y: Axis = field(default_factory=Axis)
    layers: Sequence[Layer] = ()
    """With none, the chart is its table."""
    series: Mapping[str, Sequence[Row]] = field(default_factory=dict)
    """Rows to draw that are not in the table, such as a curve between its points."""
    answer: str = ""
    """The finding, in a sentence above the plot."""
    notes: Sequence[str] = ()
    """What was left out or assumed, the most important first: two lines show, and the rest fold away."""
    hollow: str = ""
    """The legend's name for open marks."""
    cites: Sequence[str] = ()
    """Places of records that the figures rest on, beyond those in the rows."""
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The options of a control that apply now. A select that is set to another moves to the first."""
    empty: str = "Nothing matches these settings."
    """Shown in place of the plot when there are no rows. Say how to get some."""
    height: int = 460
    bar_axis: Axis | None = None
    """A scale along the top, for bars that stand over marks in percent. Its `high` is a bar of 100%."""


def shown_columns(columns: Sequence[Column], rows: Sequence[Row]) -> list[Column]:
    """A table's columns, without those that would hold only dashes. `chart/table.js` has its twin."""

    def filled(column: Column) -> bool:
        return any(row.get(key) not in (None, "") for row in rows for key in (column.key, column.note))

    return [column for column in columns if not column.hidden and (filled(column) or not rows)]


def plot_height(view: View) -> int:
    """In pixels. It is known before the plot is drawn, so that the page does not shift."""
    if view.y.scale != "category":
        return view.height
    names = {
        str(row[layer.y])
        for layer in view.layers
        for row in (view.series[layer.rows] if layer.rows else view.rows)
        if row.get(layer.y) is not None and (not layer.where or row.get(layer.where))
    }
    row = 22 if max(map(len, names), default=0) <= 26 else 32
    return 130 + len(names) * (52 if any(layer.dodge for layer in view.layers) else row)


def frame_height(view: View) -> int:
    """Room for a view's embed, in which a long table scrolls. The Share dialog measures instead."""
    words = 23 * ceil(len(view.title) / 24) + 20 * ceil(len(view.answer or "") / 42)
    # The rest is the frame, its folded conditions, notes and sources, and its buttons.
    return words + (plot_height(view) if view.layers else min(480, 80 + 60 * len(view.rows))) + 250
