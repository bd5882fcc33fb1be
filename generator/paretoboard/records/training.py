"""Training runs. Files that name one study are read together, so that each figure keeps its own source."""

from typing import Any, Literal, Self

from pydantic import model_validator

from paretoboard.records.base import Record, fault
from paretoboard.records.curve import Curve, Reading
from paretoboard.records.fields import Count, HardwareId, ModelId, Note, Number, Slug, Text, Whole
from paretoboard.records.source import Row, RunSource, Sheet

Kernels = Literal["aligned", "standard"]
MetricKind = Literal[
    "quality", "rejected", "throughput", "step_time", "elapsed", "duration", "collapse_step", "other"
]
SECONDS = {"s": 1, "min": 60, "h": 3600}
_UNITS = {"step_time": SECONDS, "elapsed": SECONDS, "duration": SECONDS, "rejected": ("%", "fraction")}


class Metric(Record):
    """Something that a study measures. Its arms are compared one metric at a time."""

    id: Slug
    """The name by which figures and curves refer to it."""
    name: Text
    """The name to show, with whatever sets it apart, such as the context length."""
    unit: Text | None = None
    """Its unit, such as %, fraction or tokens/s. Times are in s, min or h."""
    kind: MetricKind = "other"
    """What is computed from it: `quality` (higher is better) can collapse; `rejected` is a gate's share;
    `throughput`, `step_time`, `elapsed` (training time so far) and `duration` (of any fixed job) give speed;
    `collapse_step` is a collapse as the authors state it."""

    @model_validator(mode="after")
    def _unit_suits_the_kind(self) -> Self:
        if (units := _UNITS.get(self.kind)) and self.unit not in units:
            message = f"a metric of kind {self.kind} needs a unit to compute with"
            raise fault(message, f"use {' or '.join(units)}", key="unit")
        return self


class Figure(Row):
    """One value as the source states it."""

    metric: Slug
    """The id of one of the study's metrics."""
    value: Reading
    """The value, in the metric's unit."""
    step: Whole | None = None
    """The step that it refers to, or at which its window ends."""
    window: Text | None = None
    """The span that it refers to, in words: `last 1,000 updates`, `whole run`, `step not stated`."""
    approximate: bool = False
    """Whether the source gives it as approximate."""
    hardware: HardwareId | None = None
    """The accelerator, where it is known for this figure and not for the whole study."""
    gpus: Count | None = None
    """How many GPUs, likewise."""
    note: Note | None = None
    """Anything else that a reader should know."""

    @model_validator(mode="after")
    def _says_when(self) -> Self:
        if self.step is None and self.window is None:
            fix = "give step, or a window such as 'last 100 steps' or 'step not stated'"
            raise fault("the figure does not say what it refers to", fix, key="step")
        return self

    @property
    def when(self) -> str:
        step = "" if self.step is None else f"step {self.step:,}"
        return " to ".join(filter(None, (self.window, step)))


class Arm(Record):
    """One set-up within a study. A condition that is left out is shown as not stated."""

    id: Slug
    """Its id within the study."""
    name: Text | None = None
    """The name to show. By default, the id."""
    kernels: Kernels | None = None
    """`aligned` if rollout and learner compute the same probabilities from the same weights."""
    correction: Text | None = None
    """How the gap between rollout and learner is corrected, such as token importance sampling or a gate."""
    policy_lag: Number | None = None
    """By how many updates the rollout's weights are set to trail the learner's."""
    synchronous: bool | None = None
    """Whether each update waits for its rollouts."""
    seed: Whole | None = None
    """The random seed."""
    outcome: Text | None = None
    """Whether training held and for how long, as this file's source states it. Each file may give its own."""
    note: Note | None = None
    """Anything else that affects a comparison."""
    figures: list[Figure] = []
    """Stated values."""
    curves: list[Curve] = []
    """Logged values."""

    @property
    def label(self) -> str:
        return self.name or self.id

    @property
    def rows(self) -> list[Figure | Curve]:
        return [*self.figures, *self.curves]


class Support(Row):
    """A model and an accelerator on which a technique has been shown."""

    technique: Text
    """The technique. Rows with the same words make one table."""
    model: ModelId
    """The model."""
    hardware: HardwareId
    """The accelerator."""
    note: Note | None = None
    """What was run."""


class TrainingSheet(Sheet):
    """What one source says of one study, or of where a technique has been shown."""

    folder = "training"
    noun = "training record"

    source: RunSource
    """Where the figures in this file come from, as in `{url: "https://…", checked: 2026-12-01}`."""
    study: Slug | None = None
    """The study's id, and so its page. Only arms of one experiment share it."""
    name: Text | None = None
    """The study's title. Like the keys below, it need be in only one of the study's files."""
    model: ModelId | None = None
    """The model trained. Every study has one."""
    hardware: HardwareId | None = None
    """The accelerator, if it is stated for the whole study."""
    gpus: Count | None = None
    """How many GPUs, if that is stated for the whole study."""
    baseline: Slug | None = None
    """The id of the arm against which speed is given."""
    note: Note | None = None
    """What the experiment is, and its limits."""
    metrics: list[Metric] = []
    """What is measured."""
    arms: list[Arm] = []
    """The set-ups compared."""
    support: list[Support] = []
    """Where a technique has been shown."""

    @model_validator(mode="after")
    def _says_what_it_is_about(self) -> Self:
        if self.study is None and (self.model_fields_set - {"source", "support"} or not self.support):
            raise fault("the file names no study", "add study, with an id of your choice", key="study")
        return self

    def model_post_init(self, context: Any) -> None:
        super().model_post_init(context)
        for arm in self.arms:
            for row in arm.rows:
                row.attach("sheet", self)
