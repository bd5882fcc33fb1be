from typing import Literal, Self

from pydantic import Field, model_validator

from paretoboard.records.base import fault
from paretoboard.records.fields import (
    Count,
    Day,
    HardwareId,
    ModelId,
    Note,
    Number,
    Percent,
    Positive,
    Text,
    WorkloadId,
)
from paretoboard.records.source import Row, Sheet
from paretoboard.records.workload import Latency

Statistic = Literal["median", "mean", "p90", "p95", "p99"]


class Point(Row):
    """One operating point. Throughput is divided by all the GPUs, prefill and decode together."""

    user_tok_s: Positive
    """Output tokens a second that one user sees."""
    total_tok_s_per_gpu: Positive | None = None
    """Input and output tokens a second for each GPU."""
    output_tok_s_per_gpu: Positive | None = None
    """Output tokens a second for each GPU."""
    ttft_ms: Number | None = None
    """Time to the first token, in milliseconds."""
    concurrency: Count | None = None
    """The limit on requests in flight."""
    request_rate: Positive | None = None
    """Requests sent each second, where that was limited."""
    gpus: Count | None = None
    """GPUs in the deployment."""
    parallelism: Text | None = None
    """How the model is split, such as TP8."""
    disaggregated: bool | None = None
    """Whether prefill and decode run on separate GPUs."""
    speculative: Text | None = None
    """The method of speculative decoding, or `none`."""
    prefix_hit_percent: Percent | None = None
    """The share of input tokens that were read from the prefix cache."""
    failed_percent: Percent | None = None
    """The share of requests that failed, and so count in no figure. If absent it is unknown."""

    @model_validator(mode="after")
    def _has_a_throughput(self) -> Self:
        total, output = self.total_tok_s_per_gpu, self.output_tok_s_per_gpu
        if total is None and output is None:
            raise fault(
                "the point has no throughput", "add it, or output_tok_s_per_gpu", key="total_tok_s_per_gpu"
            )
        if total and output and output > total:
            raise fault("output exceeds the total", "divide both by all the GPUs", key="output_tok_s_per_gpu")
        return self


class ServingRun(Sheet):
    """Operating points of one model on one accelerator, engine, precision and workload."""

    folder = "serving"
    noun = "serving run"

    model: ModelId
    """The model served."""
    hardware: HardwareId
    """The accelerator."""
    engine: Text
    """The serving software, such as vLLM."""
    engine_version: Text | None = None
    """Its version or container image."""
    precision: Text | None = None
    """The number format of the weights, such as fp8."""
    workload: WorkloadId
    """The traffic sent."""
    date: Day
    """The day of the run."""
    run_id: Text | None = None
    """The measurer's id for the run, such as that of a GitHub Actions run, whose page does not last."""
    speed_statistic: Statistic
    """The statistic of token latency whose inverse is `user_tok_s`."""
    speed_latency: Latency | None = None
    """Which latency that is, `tpot` or `itl`, where it is not the workload's."""
    ttft_statistic: Statistic | None = None
    """The statistic that `ttft_ms` is."""
    note: Note | None = None
    """Anything else that affects a comparison."""
    points: list[Point] = Field(min_length=1)
    """The operating points, dominated ones included."""
