"""One run of a suite of tasks: for each model, its trials or only their totals."""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from paretoboard.records.base import Record, fault
from paretoboard.records.fields import (
    Count,
    Day,
    Moment,
    Money,
    Note,
    Number,
    Slug,
    Text,
    Url,
    Whole,
    is_slug,
    latin_slug,
)
from paretoboard.records.source import Row, RunSource, Sheet

Outcome = Literal["pass", "fail", "truncated", "error"]
CostBasis = Literal["billed", "estimated", "unknown"]
MAX_OUTPUT = 100_000
"""The most characters of a model's answer that a trial may keep."""


class _Costed(Record):
    cost: Money | None = None
    """The cost in USD, retries included. Leave it out if it is unknown: 0 means free."""
    cost_basis: CostBasis = "unknown"
    """`billed` as the provider reported it, or `estimated` from token counts and prices."""

    @model_validator(mode="after")
    def _cost_has_a_basis(self) -> Self:
        if self.cost is not None and self.cost_basis == "unknown":
            raise fault("the cost has no basis", "add cost_basis: billed or estimated", key="cost")
        if self.cost is None and self.cost_basis != "unknown":
            raise fault("there is no cost", "add cost, or remove cost_basis", key="cost_basis")
        return self


class _Attempt(Record):
    """Kept apart so that a written trial starts with what was tried and how it ended."""

    task: Text
    """The task's id. Models are compared on the tasks whose ids they share."""
    group: Text | None = None
    """The kind of task, such as extraction."""
    repeat: Count = 1
    """Which try at the task this is, from 1."""
    outcome: Outcome
    """`truncated` hit a limit before it answered, and `error` has no gradable answer. Neither is a pass."""


class Trial(_Costed, _Attempt):
    """One try of one model at one task."""

    seconds: Number | None = None
    """From sending the request to its last byte, summed over turns, without waits between retries."""
    turns: Count = 1
    """How many replies the model gave. Tokens, cost and time cover them all."""
    judged: bool = False
    """Whether the run's `judge` decided the outcome."""
    input_tokens: Whole | None = None
    """Tokens sent, cached ones included."""
    cached_tokens: Whole | None = None
    """Input tokens that were read from a cache."""
    output_tokens: Whole | None = None
    """Tokens generated, reasoning included."""
    reasoning_tokens: Whole | None = None
    """Output tokens that were spent on reasoning."""
    provider: Text | None = None
    """Who served this request, where a gateway chooses."""
    answered_by: Text | None = None
    """The model that answered, where it is not the one asked for."""
    reason: Text | None = None
    """Why it did not pass, in a few words. It is published."""
    output: Annotated[str, StringConstraints(max_length=MAX_OUTPUT)] | None = None
    """The model's answer. It is published, so commands keep it only when asked."""


class _Counts(Record):
    tasks: Count
    """How many different tasks were tried."""
    trials: Count
    """Tasks times repeats."""
    passes: Whole
    """Trials that passed."""
    errors: Whole | None = None
    """Trials with no gradable answer. They count in `trials`."""


class Totals(_Costed, _Counts):
    """A model's result where its trials are not known. `cost` is that of all the trials."""

    median_seconds: Number | None = None
    """The median time of a trial."""
    p95_seconds: Number | None = None
    """The time within which 95% of the trials ended."""

    @model_validator(mode="after")
    def _counts_add_up(self) -> Self:
        if self.tasks > self.trials:
            raise fault("there are more tasks than trials", "count each try as a trial", key="tasks")
        if self.passes + (self.errors or 0) > self.trials:
            raise fault("passes and errors exceed the trials", "count errors among the trials", key="passes")
        if self.p95_seconds is not None and self.p95_seconds < (self.median_seconds or 0):
            raise fault("P95 is below the median", "swap the two figures", key="p95_seconds")
        return self


class _Judged(Record):
    model: Text
    """The judge's id."""
    provider: Slug | None = None
    """The organization whose API was called."""
    labelled: Whole = 0
    """How many answers with a label in the suite it gave a verdict on."""
    too_lenient: Whole = 0
    """Of those, how many it passed against their label."""
    too_strict: Whole = 0
    """Of those, how many it failed against their label."""
    labels_without_verdict: Whole = 0
    """How many more answers have a label, and got no verdict."""


class Judge(_Costed, _Judged):
    """The model that graded rubrics. `cost` is that of all its verdicts, and is in no trial's cost."""

    @model_validator(mode="after")
    def _counts_add_up(self) -> Self:
        if self.agreed < 0:
            raise fault("it disagrees with more labels than exist", "count them all", key="labelled")
        return self

    @property
    def agreed(self) -> int:
        return self.labelled - self.too_lenient - self.too_strict


class Uncounted(Record):
    """Trials that have no outcome, through no fault of the model. They are in no figure."""

    model: Text
    """The model, as in `results`. It is missing there if none of its trials count."""
    variant: Text | None = None
    """The result's variant, if it has one."""
    trials: Count
    """How many."""
    reason: Text
    """Why, in a few words, such as a judge's failure or a refusal of every request."""


class Result(Row):
    """How one model did. Give either `trials` or `totals`."""

    model: Text
    """A model's id, or any id that a provider uses. One that matches no record is shown as written."""
    id: Text | None = None
    """The provider's own id, where `model` is only a label. It alone then decides which model is meant."""
    provider: Slug | None = None
    """The organization whose API was called, which decides what a provider's id means."""
    variant: Text | None = None
    """What tells this result from another of the same model, such as an effort or a prompt."""
    harness: Text | None = None
    """The agent or harness, where it is not the same for every model."""
    date: Day | None = None
    """The day of this model's run, where it is not the same for every model."""
    started: Moment | None = None
    """When its run began, by which an import tells the later of two logs of one day."""
    url: Url | None = None
    """The page of this model's result, where the source has one for each."""
    note: Note | None = None
    """Anything else that a reader should know of this model's result."""
    totals: Totals | None = None
    """The counts, where single trials are not known."""
    trials: list[Trial] = []
    """Every trial, errors included."""

    @model_validator(mode="after")
    def _trials_or_totals(self) -> Self:
        if self.trials and self.totals:
            raise fault("both trials and totals are given", "remove totals: they are computed", key="totals")
        if not self.trials and not self.totals:
            raise fault(
                "the model has no results",
                "add trials, or totals: {tasks: 60, trials: 180, passes: 157}",
                key="trials",
            )
        return self


class EvalRun(Sheet):
    """Models tried on one version of one suite. Runs are never pooled, so changed suites never mix."""

    folder = "evals"
    noun = "eval"

    source: RunSource
    """Where the results come from, as in `{title: Our run, own_run: true, checked: 2026-12-01}`."""
    suite: Slug
    """The suite's id. It needs no record under data/suites/."""
    name: Text | None = None
    """The title of the run's page. By default, the suite's id."""
    fingerprint: Text | None = None
    """A digest of the tasks, prompts and graders. Runs with different ones tried different suites."""
    date: Day | None = None
    """The day of the run, or the last if it took several."""
    harness: Text | None = None
    """The program that ran and graded the tasks."""
    conditions: Text | None = None
    """Settings that affect a comparison, such as temperature and the limit on tokens."""
    concurrency: Count | None = None
    """The limit on requests in flight, which affects times."""
    stopped_early: bool = False
    """Whether the run ended before every planned trial was made."""
    judge: Judge | None = None
    """The model that graded answers against rubrics, as in `{model: acme/acme-1}`."""
    uncounted: list[Uncounted] = []
    """Trials that were tried and do not count."""
    outputs_left_out: Whole = 0
    """How many outputs were asked for and left out, to keep the file within 8 MB."""
    note: Note | None = None
    """Anything else that a reader should know."""
    results: list[Result] = Field(min_length=1)
    """One for each model."""

    @property
    def title(self) -> str:
        return self.name or self.suite

    def uncounted_of(self, result: Result) -> list[Uncounted]:
        """An entry with no variant is that of the model's plain result or, if it has none, of them all."""
        has_plain = any(one.model == result.model and not one.variant for one in self.results)
        variants = result.variant, result.variant if has_plain else None
        return [one for one in self.uncounted if one.model == result.model and one.variant in variants]

    @property
    def slug(self) -> str:
        """The `<id>` of `/evals/<id>/`: the file's path, made safe for a URL."""
        parts = (part if is_slug(part) else latin_slug(part) for part in self.id.split("/"))
        # The site keeps a file named index.md or index.html in every folder.
        return "/".join(part.replace(".", "-") if part.endswith((".md", ".html")) else part for part in parts)
