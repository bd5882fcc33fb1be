"""A metric logged over the steps of a training run."""

from itertools import pairwise
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from paretoboard.records.base import Record, fault
from paretoboard.records.fields import Count, Note, Slug, Whole, not_boolean
from paretoboard.records.source import Row

LARGEST_READING = 1e300
"""A run that diverges logs numbers far above any other figure. Sums of these still fit a float."""

Reading = Annotated[float, Field(ge=-LARGEST_READING, le=LARGEST_READING), BeforeValidator(not_boolean)]


def _pair(point: Any) -> Any:
    if not isinstance(point, list | tuple) or len(point) != 2:
        raise fault("a point is not a step and a value", "write it like [100, 43.4]")
    return point


def _rising(points: list[tuple[int, float]]) -> list[tuple[int, float]]:
    for (earlier, _), (later, _) in pairwise(points):
        if later <= earlier:
            raise fault(f"step {later} comes after step {earlier}", "list each step once, in rising order")
    return points


Points = Annotated[list[Annotated[tuple[Whole, Reading], BeforeValidator(_pair)]], AfterValidator(_rising)]


class Collapse(Record):
    """The two readings between which a metric fell for good."""

    after: Whole
    """The last step at which it was still above the threshold."""
    by: Whole
    """The first step from which it stayed below."""


class Summary(Record):
    """What the full log gives. The importer writes it, since a thinned curve no longer would."""

    readings: Count
    """How many finite values the log has."""
    mean: Reading
    """Their mean."""
    peak: Reading
    """The highest value."""
    peak_step: Whole
    """The first step with that value."""
    final: Reading
    """The last finite value."""
    window: Count
    """The length in steps of the first and of the last window."""
    first_median: Reading
    """The median of the first window."""
    last_median: Reading
    """The median of the last window."""
    last_mean: Reading
    """The mean of the last window."""
    window_low: Reading
    """The lowest value in the two windows."""
    collapse_below: Annotated[float, Field(gt=0, lt=1)] | None = None
    """The share of the running peak below which a collapse was looked for. Only quality has one."""
    collapse: Collapse | None = None
    """Where it collapsed, if it did."""
    not_finite: Whole = 0
    """How many values were NaN or infinite."""
    diverged_at: Whole | None = None
    """The step from which every value was NaN or infinite."""


class Curve(Row):
    """One metric of one arm, step by step. Figures that were only stated are not a curve."""

    metric: Slug
    """The id of one of the study's metrics."""
    note: Note | None = None
    """Anything that a reader should know of this curve."""
    summary: Summary | None = None
    """By default it is computed from the points."""
    points: Points = Field(min_length=1)
    """Pairs of step and value. A thinned curve keeps the lowest and the highest of each stretch."""
    means: Points = []
    """Only on a thinned curve: the mean of each stretch, at its middle step. Smoothing starts from these."""

    @model_validator(mode="after")
    def _thinned_has_a_summary(self) -> Self:
        if self.means and self.summary is None:
            raise fault("a thinned curve has no summary", "import the full log again", key="means")
        return self
