"""Rows of SemiAnalysis InferenceX: its API's, and its workflows' result files since 2025."""

import re
from dataclasses import replace
from math import isclose

from paretoboard.importers.serving.conditions import Flags
from paretoboard.importers.serving.measurement import Entry, FailedRunError, Measurement, engine_name

_MODELS = {
    "dsr1": "DeepSeek-R1-0528",
    "dsv41flash": "DeepSeek-V4.1-Flash",
    "gptoss120b": "gpt-oss-120b",
    "kimik3": "Kimi-K3",
    "llama70b": "Llama-3.3-70B-Instruct",
}


def _lengths(row: Entry) -> tuple[float, float] | None:
    if (tokens_in := row.number("isl")) and (tokens_out := row.number("osl")):
        return tokens_in, tokens_out
    named = re.search(r"(?<![a-z\d])([1-9]\d{0,3})k([1-9]\d{0,3})k(?![a-z\d])", row.path.name.lower())
    return (int(named[1]) * 1024, int(named[2]) * 1024) if named else None


def _gpus(row: Entry) -> float | None:
    prefill, decode = row.number("num_prefill_gpu") or 0, row.number("num_decode_gpu") or 0
    if row.flag("disagg") and row.flag("is_multinode"):
        return prefill + decode or None
    # Any other row repeats its one count under both roles.
    count = max(prefill, decode) or row.number("tp")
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
    tp, ep = row.number(f"{role}tp"), row.number(f"{role}ep") or 1
    parts = (
        [f"TP{tp:g}", f"EP{ep:g}" * (ep > 1), "DP-attention" * row.flag(f"{role}dp_attention")] if tp else []
    )
    return " ".join(filter(None, parts)) or None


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


def _source(url: str | None) -> dict[str, str | None]:
    if not re.match(r"https://github\.com/(SemiAnalysisAI|InferenceMAX)/", url or "", re.IGNORECASE):
        return {"url": url}
    return {
        "url": url,
        "reporter": "independent",
        "measured_by": "SemiAnalysis InferenceX",
        "licence": "Apache-2.0",
    }


def measure(entry: Entry, flags: Flags, tool: str) -> Measurement:
    metrics = entry.values.get("metrics")
    row = replace(entry, values=entry.values | metrics) if isinstance(metrics, dict) else entry
    if row.text("engine_mode") == "offline":
        raise FailedRunError("an offline run counts decode steps and serves no users")
    agentic = row.text("benchmark_type") == "agentic_traces"
    statistic = flags.statistic or ("p90" if agentic else "median")
    latency = "itl" if agentic else "tpot"
    token_s = row.number(f"{statistic}_{latency}")
    speed = 1 / token_s if token_s else row.number(f"{statistic}_intvty")
    if not (total := row.number("tput_per_gpu")):
        raise FailedRunError("it has no tput_per_gpu")
    if not speed:
        raise FailedRunError(f"it has no {statistic}_intvty, so no speed per user")

    framework = row.text("framework") or ""
    disaggregated = row.flag("disagg") if "disagg" in row.values else framework.startswith("dynamo")
    output, share, ttft = (
        row.number("output_tput_per_gpu"),
        _decode_share(row),
        row.number(f"{statistic}_ttft"),
    )
    model = row.text("model")
    return Measurement(
        entry,
        point={
            "user_tok_s": speed,
            "total_tok_s_per_gpu": total,
            "output_tok_s_per_gpu": output and share and output * share,
            "ttft_ms": ttft and ttft * 1000,
            "concurrency": row.number("conc"),
            "gpus": _gpus(row) or flags.gpus,
            "parallelism": flags.parallelism or _parallelism(row, disaggregated),
            "disaggregated": disaggregated,
            "speculative": flags.speculative
            or row.text("spec_method", "spec_decoding")
            or {"on": "mtp", "off": "none"}.get(row.text("mtp") or ""),
        },
        run={
            "model": _MODELS.get(model or "", model),
            # In result files `hw` is the runner, such as b200-trt.
            "hardware": row.text("hardware") or (row.text("hw") or "").partition("-")[0] or None,
            "engine": engine_name(framework) or None,
            "engine_version": row.text("image"),
            "precision": row.text("precision"),
            "workload": "agentx" if agentic else None,
            "date": row.text("date"),
            "speed_statistic": statistic,
            "speed_latency": latency,
        },
        source=_source(row.text("run_url") or flags.source_url),
        lengths=None if agentic else _lengths(row),
    )
