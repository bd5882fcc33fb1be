"""Rows of SemiAnalysis InferenceX: its API's, and its workflows' result files since 2025."""

import re
from collections.abc import Iterable
from dataclasses import replace
from math import isclose
from typing import Any
from urllib.parse import urlencode

from paretoboard.catalog import grouped
from paretoboard.importers.batch import Batch
from paretoboard.importers.guards import refuse_jump
from paretoboard.importers.serving.conditions import Flags
from paretoboard.importers.serving.measurement import (
    Entry,
    FailedRunError,
    Measurement,
    engine_name,
    failed_percent,
)
from paretoboard.records.serving import ServingRun

API = "https://inferencex.semianalysis.com/api/v1/benchmarks"
_OWN_REPOSITORY = r"https://github\.com/(?:SemiAnalysisAI|InferenceMAX)/"
MODELS = {
    "dsr1": ("DeepSeek-R1-0528", "DeepSeek-R1-0528"),
    "dsv4": ("DeepSeek-V4-Pro", "DeepSeek-V4-Pro"),
    "dsv41flash": ("DeepSeek-V4.1-Flash", "DeepSeek-V4.1-Flash"),
    "glm5": ("GLM-5", "GLM-5"),
    "glm5.1": ("GLM-5.1", "GLM-5"),
    "glm5.2": ("GLM-5.2", "GLM-5.2"),
    "glm5.3": ("GLM-5.3", "GLM-5.2"),
    "glm5.3flash": ("GLM-5.3-Flash", "GLM-5.3-Flash"),
    "gptoss120b": ("gpt-oss-120b", "gpt-oss-120b"),
    "kimik2.5": ("Kimi-K2.5", "Kimi-K2.5"),
    "kimik2.6": ("Kimi-K2.6", "Kimi-K2.5"),
    "kimik2.7-code": ("Kimi-K2.7-Code", "Kimi-K2.5"),
    "kimik3": ("Kimi-K3", "Kimi-K3"),
    "kimik3.1": ("Kimi-K3.1-Pro", "Kimi-K3.1-Pro"),
    "llama70b": ("Llama-3.3-70B-Instruct", "Llama-3.3-70B-Instruct-FP8"),
    "minimaxm2.5": ("MiniMax-M2.5", "MiniMax-M2.5"),
    "minimaxm2.7": ("MiniMax-M2.7", "MiniMax-M2.5"),
    "minimaxm3": ("MiniMax-M3", "MiniMax-M3"),
    "minimaxm31flash": ("MiniMax-M3.1-Flash", "MiniMax-M3.1-Flash"),
    "musespark": ("Muse-Spark-Open-816B-A42B", "Muse-Spark-Open"),
    "qwen3.5": ("Qwen3.5-397B-A17B", "Qwen-3.5-397B-A17B"),
    "qwen3.827b": ("Qwen3.8-27B", "Qwen3.8-27B"),
    "qwen3.8next": ("Qwen3.8-Flash-Next", "Qwen3.8-Flash-Next"),
}
"""For each key in InferenceX's rows, the model and the name under which the API lists it.

They are from packages/constants/src/models.ts in SemiAnalysisAI/InferenceX-app.
"""


def _flattened(entry: Entry, statistic: str) -> Entry:
    """The API nests figures under `metrics`, and AgentX files under `request_metrics`."""
    flat = entry.values | entry.within("metrics").values
    latencies = entry.within("request_metrics", "latency")
    for name in latencies.values:
        figures = latencies.within(name).values
        flat[f"{statistic}_{name}"] = figures.get(statistic, figures.get(statistic.replace("median", "p50")))
    rates = entry.within("request_metrics", "throughput", "per_gpu").values
    for kind, key in (("total", ""), ("input", "input_"), ("output", "output_")):
        flat.setdefault(f"{key}tput_per_gpu", rates.get(f"{kind}_tput_tps"))
    return replace(entry, values=flat)


def _lengths(row: Entry) -> tuple[float, float] | None:
    if (tokens_in := row.number("isl")) and (tokens_out := row.number("osl")):
        return tokens_in, tokens_out
    named = re.search(r"(?<![a-z\d])([1-9]\d{0,3})k([1-9]\d{0,3})k(?![a-z\d])", row.path.name.lower())
    return (int(named[1]) * 1024, int(named[2]) * 1024) if named else None


def _length(tokens: float) -> str:
    return f"{tokens:.0f}" if tokens % 1024 else f"{tokens / 1024:.0f}k"


def _workload_id(lengths: tuple[float, float]) -> str:
    names = [_length(tokens) for tokens in lengths]
    return "random-" + ("" if all(name.endswith("k") for name in names) else "-").join(names)


def workload_fields(lengths: tuple[float, float] | None) -> dict[str, Any]:
    """These workloads are known by their lengths alone, so one that has no record can be given one."""
    if not lengths:
        return {"name": "AgentX", "counts_cached_input": True, "speed_latency": "itl"}
    name = f"Random {_length(lengths[0])} in, {_length(lengths[1])} out"
    return {"name": name, "input_tokens": lengths[0], "output_tokens": lengths[1]}


def _gpus(row: Entry) -> float | None:
    if stated := row.number("num_gpus"):
        return stated
    prefill, decode = row.number("num_prefill_gpu") or 0, row.number("num_decode_gpu") or 0
    if row.flag("disagg") and row.flag("is_multinode"):
        return prefill + decode or None
    # Any other row repeats its one count under both roles.
    if not (count := max(prefill, decode)):
        tp = row.number("tp")
        return tp and tp * (row.number("pp") or 1) * (row.number("pcp_size") or 1)
    tp, ep = row.number("decode_tp"), row.number("decode_ep")
    # On one node experts are split over the same GPUs as tensors, yet some rows multiply the two.
    return tp if tp and ep and count == tp * ep and not row.flag("is_multinode") else count


def _decode_share(row: Entry) -> float | None:
    """The share of the GPUs by which the row divided its output: all of them, or the decode ones."""
    total, fed, output = (row.number(f"{kind}tput_per_gpu") for kind in ("", "input_", "output_"))
    prefill, decode = row.number("num_prefill_gpu"), row.number("num_decode_gpu")
    split = row.flag("disagg") and row.flag("is_multinode")
    stated = decode / (prefill + decode) if split and prefill and decode else 1
    if not (total and fed and output):
        return stated
    if isclose(fed + output, total, rel_tol=1e-3):
        return 1
    if isclose(fed * (1 - stated) + output * stated, total, rel_tol=1e-3):
        return stated
    # The row does not say how its GPUs were split, but the total is a mean of the two roles' rates.
    if min(fed, output) < total < max(fed, output):
        return (fed - total) / (fed - output)
    return None


def _layout(row: Entry, role: str) -> str | None:
    if not (tp := row.number(f"{role}tp")):
        return None
    sizes = {"PP": "pp", "PCP": "pcp_size", "EP": "ep"}
    parts = [f"{name}{size:g}" for name, key in sizes.items() if (size := row.number(role + key) or 1) > 1]
    return " ".join([f"TP{tp:g}", *parts, *["DP-attention"] * row.flag(f"{role}dp_attention")])


def _parallelism(row: Entry, disaggregated: bool) -> str | None:
    if not disaggregated:
        return _layout(row, "decode_") or _layout(row, "")
    roles = [
        (role, row.number(f"{role}_num_workers"), _layout(row, f"{role}_")) for role in ("prefill", "decode")
    ]
    # Older disaggregated rows have no workers, and their `tp` is only the count of GPUs.
    return (
        " + ".join(f"{role} {workers:g}x{layout}" for role, workers, layout in roles if workers and layout)
        or None
    )


def _accelerator(runner: str | None) -> str | None:
    """A result file names its runner, such as `b200-trt` or `cluster:b200-dgxc`."""
    return re.split("[-_]", (runner or "").rpartition(":")[2])[0] or None


def _source(url: str | None) -> dict[str, str | None]:
    if not re.match(f"{_OWN_REPOSITORY}|{re.escape(API)}", url or "", re.IGNORECASE):
        return {"url": url}
    return {
        "url": url,
        "reporter": "independent",
        "measured_by": "SemiAnalysis InferenceX",
        "licence": "Apache-2.0",
    }


def _cited(row: Entry, listed: str | None, flagged: str | None) -> tuple[dict[str, str | None], str | None]:
    """The source and the run's id. GitHub deletes a run's page after 90 days, and the API keeps its rows."""
    own = row.text("run_url")
    source = _source(own or flagged)
    run = re.match(rf"{_OWN_REPOSITORY}[^/]+/actions/runs/(\d+)", source["url"] or "", re.IGNORECASE)
    if run and own and listed:
        source["url"] = f"{API}?{urlencode({'model': listed, 'runId': run[1], 'exactRun': 'true'})}"
    elif source["url"] == API and listed and (day := row.text("date")):
        source["url"] = f"{API}?{urlencode({'model': listed, 'date': day, 'exact': 'true'})}"
    return source, run[1] if run else None


def _failures(row: Entry, most: float) -> float | None:
    """Only this count leaves out the warm-up, which `num_requests_total` includes."""
    counts = row.within("request_accounting")
    if "records_error_dropped" not in counts.values:
        return None
    failed, completed = counts.number("records_error_dropped"), row.number("num_requests_successful")
    return failed_percent(failed or 0, completed or 0, most)


def measure(entry: Entry, flags: Flags, tool: str) -> Measurement:
    agentic = (entry.text("benchmark_type", "scenario_type") or "").startswith("agentic")
    statistic = flags.statistic or ("p90" if agentic else "median")
    row = _flattened(entry, statistic)
    if row.text("engine_mode") == "offline":
        raise FailedRunError("an offline run counts decode steps and serves no users")
    if _accelerator(row.text("prefill_hw")) != _accelerator(row.text("decode_hw")):
        raise FailedRunError("prefill and decode ran on different accelerators")
    latency = "itl" if agentic else "tpot"
    # Where a row times the whole response, InferenceX publishes that as its inter-token latency.
    whole = row.number(f"{statistic}_full_response_itl") if agentic else None
    token_s = whole or row.number(f"{statistic}_{latency}")
    speed = 1 / token_s if token_s else row.number(f"{statistic}_intvty")
    if not (total := row.number("tput_per_gpu")):
        raise FailedRunError("it has no tput_per_gpu")
    if not speed:
        raise FailedRunError(f"it has no {statistic}_intvty, so no speed per user")

    framework = row.text("framework") or ""
    disaggregated = row.flag("disagg") if "disagg" in row.values else framework.startswith("dynamo")
    output, share = row.number("output_tput_per_gpu"), _decode_share(row)
    ttft, lengths = row.number(f"{statistic}_ttft"), None if agentic else _lengths(row)
    name = row.text("model")
    model, listed = MODELS.get(row.text("infmax_model_prefix") or name or "", (name, None))
    source, run_id = _cited(row, listed, flags.source_url)
    return Measurement(
        entry,
        point={
            "user_tok_s": speed,
            "total_tok_s_per_gpu": total,
            "output_tok_s_per_gpu": output and share and output * share,
            "ttft_ms": ttft and ttft * 1000,
            "concurrency": row.number("conc"),
            "gpus": _gpus(row),
            "parallelism": _parallelism(row, disaggregated),
            "disaggregated": disaggregated,
            "speculative": row.text("spec_method", "spec_decoding")
            or {"on": "mtp", "off": "none"}.get(row.text("mtp") or ""),
            "failed_percent": _failures(row, flags.max_failed),
        },
        run={
            "model": model,
            "hardware": row.text("hardware") or _accelerator(row.text("hw")),
            "engine": engine_name(framework) or None,
            "engine_version": row.text("image"),
            "precision": row.text("precision"),
            "workload": "agentx" if agentic else lengths and _workload_id(lengths),
            "date": row.text("date"),
            "run_id": run_id,
            "speed_statistic": statistic,
            "speed_latency": latency,
        },
        source=source,
        lengths=lengths,
    )


def join_curves(measurements: list[Measurement]) -> None:
    """A run may add points to an earlier run's curve. All the points then take its date and cite it."""

    def curve(one: Measurement) -> tuple[str, ...]:
        return str(one.entry.values["curve_workflow_run_id"]), one.run["model"]

    on_curves = [one for one in measurements if one.entry.values.get("curve_workflow_run_id")]
    for points in grouped(on_curves, curve).values():
        # The curve's id is internal to InferenceX, so the run to cite is that of the newest point.
        newest = max(points, key=lambda one: (one.run["date"] or "", int(one.run["run_id"] or 0)))
        day, run_id = newest.entry.text("curve_date") or newest.run["date"], newest.run["run_id"]
        for one in points:
            one.run |= {"date": day, "run_id": run_id}
            one.source = newest.source


def _figures(runs: Iterable[ServingRun], key: str) -> dict[tuple[object, ...], float | None]:
    """The newest figure of each operating point."""
    return {
        (run.model, run.hardware, run.engine, run.precision, run.workload, point.concurrency, point.gpus): (
            getattr(point, key)
        )
        for run in sorted(runs, key=lambda run: run.date)
        for point in run.points
    }


def refuse_other_units(batch: Batch) -> None:
    read = [run for run in batch.documents.values() if isinstance(run, ServingRun)]
    for model, runs in grouped(read, lambda run: run.model).items():
        recorded = [run for run in batch.catalog.serving if run.model == model]
        for key in ("user_tok_s", "total_tok_s_per_gpu", "ttft_ms"):
            what = f"InferenceX's figures for {key} of {model}"
            refuse_jump(batch, what, _figures(recorded, key), _figures(runs, key))
