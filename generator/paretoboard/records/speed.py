from typing import TYPE_CHECKING, ClassVar, Literal, Self

from pydantic import Field, model_validator

from paretoboard.records.base import Record, fault
from paretoboard.records.fields import Count, Day, ModelId, Money, Note, Positive, Slug, Text, Whole
from paretoboard.records.source import Row, RunSource, Sheet

Method = Literal["observed", "probe"]
Throughput = Literal["after-first-token", "whole-request"]


class StatedPrice(Record):
    """What the endpoint charged when it was measured. It is not an offer, and prices nothing else."""

    input: Money
    """USD for a million input tokens."""
    output: Money
    """USD for a million output tokens."""
    cache_read: Money | None = None
    """USD for a million input tokens read from a cache."""


class Speed(Row):
    """How fast one host serves one model. Figures are medians, and an unknown one is left out, never 0."""

    model: ModelId | None = None
    """The model. If absent it is looked up from `id`, and the row stays unlinked unless that is certain."""
    id: Text | None = None
    """The gateway's id for the model, or the provider's where there is no gateway."""
    provider: Slug
    """The id of the organization that hosts the model."""
    variant: Text | None = None
    """What sets the endpoint apart from the host's others, such as fast or region-eu."""
    date: Day | None = None
    """The day of this row's measurement, where it is not the file's."""
    quantization: Text | None = None
    """The number format of the weights, as the host states it, such as fp8."""
    tokens_per_s: Positive | None = None
    """Output tokens a second, reasoning included, over the time that the file's `throughput` names."""
    tokens_per_s_low: Positive | None = None
    """The lower quartile: over windows where `windows` is given, else over requests."""
    tokens_per_s_high: Positive | None = None
    """The upper quartile."""
    first_token_ms: Positive | None = None
    """Milliseconds until the first token of any kind, reasoning or answer."""
    first_token_ms_low: Positive | None = None
    """The lower quartile."""
    first_token_ms_high: Positive | None = None
    """The upper quartile."""
    first_token_ms_p95: Positive | None = None
    """The time within which 95% of requests had their first token."""
    first_answer_token_ms: Positive | None = None
    """Milliseconds until the first token of the answer, after any reasoning."""
    requests: Count | None = None
    """The requests behind the figures, without those that failed."""
    failures: Whole | None = None
    """Requests that failed or were cut short. They count in no figure."""
    windows: Count | None = None
    """How many windows of traffic each figure is the median of. With 1, it is a snapshot."""
    input_tokens: Count | None = None
    """The size of the prompt, as the API counted it."""
    output_tokens: Count | None = None
    """The size of a reply, reasoning included."""
    reasoning_tokens: Whole | None = None
    """The part of a reply that was reasoning."""
    price: StatedPrice | None = None
    """The endpoint's price on the day of measurement, before any long-context tier."""
    context: Count | None = None
    """The endpoint's context window."""
    tool_calls: bool | None = None
    """Whether the endpoint can call tools."""
    trains_on_prompts: bool | None = None
    """Whether the host may train on prompts, as the source states its policy."""
    retains_prompts: bool | None = None
    """Whether the host may keep prompts, as the source states its policy."""
    note: Note | None = None
    """Anything else that affects a comparison."""

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.model is None and self.id is None:
            raise fault("the row does not say what was measured", "add model, or an id", key="model")
        if self.tokens_per_s is None and self.first_token_ms is None:
            raise fault("the row has no figure", "add tokens_per_s or first_token_ms", key="tokens_per_s")
        for key in ("tokens_per_s", "first_token_ms"):
            low, median, high = (getattr(self, key + end) for end in ("_low", "", "_high"))
            if (low or high) and not (low and median and high and low <= median <= high):
                fix = f"give {key}_low, {key} and {key}_high in rising order, or {key} alone"
                raise fault("the quartiles do not lie either side of the median", fix, key=key)
        first, answer = self.first_token_ms, self.first_answer_token_ms
        if first and answer and answer < first:
            fix = "time both from the start of the request"
            raise fault("the answer starts before the first token", fix, key="first_answer_token_ms")
        return self

    if TYPE_CHECKING:
        sheet: ClassVar["SpeedList"]


class SpeedList(Sheet):
    """Speeds of hosted APIs, from one source by one method."""

    folder = "speed"
    noun = "speed list"

    source: RunSource
    """Where the figures come from, as in `{url: "https://…", checked: 2026-12-01}`."""
    method: Method
    """`observed` in real traffic, or a `probe` with a fixed prompt. The two never share an axis."""
    date: Day
    """The last day of measurement."""
    since: Day | None = Field(None, alias="from")
    """The first day, where there were several."""
    gateway: Slug | None = None
    """The id of the organization through which requests went, such as openrouter."""
    throughput: Throughput | None = None
    """What time output tokens are divided by: that `after-first-token`, or the `whole-request`."""
    window_minutes: Count | None = None
    """The length of one window of observed traffic."""
    prompt: Text | None = None
    """A name for a probe's prompt and length of reply. Probes share an axis only if theirs are the same."""
    note: Note | None = None
    """Anything else that affects a comparison, such as where requests came from."""
    speeds: list[Speed] = Field(min_length=1)
    """One row for each endpoint."""

    @model_validator(mode="after")
    def _runs_forwards(self) -> Self:
        if self.since and self.since > self.date:
            raise fault("the first day is after the last", "swap from and date", key="from")
        return self
