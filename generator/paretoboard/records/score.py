from typing import Self

from pydantic import model_validator

from paretoboard.records.base import fault
from paretoboard.records.fields import BenchmarkId, Count, Day, ModelId, Money, Note, Number, Text
from paretoboard.records.source import Row, Sheet


class Score(Row):
    """One result of a model on a benchmark. Several for the same pair all stay."""

    model: ModelId
    """The model tested."""
    benchmark: BenchmarkId
    """The benchmark."""
    value: Number
    """The score in the benchmark's unit: 97.3 for 97.3%."""
    stderr: Number | None = None
    """Its standard error, in the same unit."""
    ci_low: Number | None = None
    """The lower end of its 95% interval."""
    ci_high: Number | None = None
    """The upper end of its 95% interval."""
    effort: Text | None = None
    """The reasoning effort: max, xhigh, high, medium, low, none, or the source's own word."""
    harness: Text | None = None
    """The agent or harness that ran the model."""
    tools: bool | None = None
    """Whether the model could use tools. Runs with tools are shown apart."""
    conditions: Text | None = None
    """Any other setting that affects a comparison."""
    date: Day | None = None
    """The day of the run or of its report."""
    items: Count | None = None
    """How many items were run."""
    cost_per_task: Money | None = None
    """The measured cost of one item, in USD."""
    run_cost: Money | None = None
    """The measured cost of the whole run, in USD."""
    seconds_per_task: Number | None = None
    """The measured time for one item."""
    note: Note | None = None
    """Anything else that a reader should know."""

    @model_validator(mode="after")
    def _interval_holds_the_value(self) -> Self:
        low, high = self.ci_low, self.ci_high
        if (low is None) != (high is None):
            raise fault("the interval has one end", "give both ci_low and ci_high", key="ci_low")
        if low is not None and high is not None and not low <= self.value <= high:
            raise fault(
                "the value lies outside its interval", "give the interval's ends, not ±", key="ci_low"
            )
        return self


class ScoreList(Sheet):
    """Benchmark scores from one source."""

    folder = "scores"
    noun = "score list"

    scores: list[Score]
    """The scores."""
