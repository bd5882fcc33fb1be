"""Results of the benchmark clients of vLLM and SGLang, which share most of their keys."""

import re
from dataclasses import replace

from paretoboard.importers.serving.conditions import Flags
from paretoboard.importers.serving.measurement import Entry, FailedRunError, Measurement, known_engine


def _failures(entry: Entry) -> float:
    """Older files have no count of failures, and SGLang's show them only in their details."""
    errors = entry.values.get("errors")
    return max(
        entry.number("failed") or 0,
        (entry.number("num_prompts") or 0) - (entry.number("completed") or 0),
        sum(map(bool, errors)) if isinstance(errors, list) else 0,
    )


def _date(entry: Entry) -> str | None:
    """vLLM writes 20260129-101252."""
    text = entry.text("date")
    return text and re.sub(r"^(\d{4})(\d\d)(\d\d)(-\d+)?$", r"\1-\2-\3", text)


def measure(entry: Entry, flags: Flags, tool: str) -> Measurement:
    completed, output = entry.number("completed"), entry.number("output_throughput")
    if failed := _failures(entry):
        raise FailedRunError(f"{failed:,.0f} of {failed + (completed or 0):,.0f} requests failed")
    if not completed or not output:
        raise FailedRunError("no request gave any output")

    statistic = flags.statistic or "median"
    # Under speculative decoding ITL is the gap between chunks, so it stands in only where there is no TPOT.
    latency = "tpot" if any(key.endswith("_tpot_ms") for key in entry.values) else "itl"
    if not (token_ms := entry.number(f"{statistic}_{latency}_ms")):
        raise FailedRunError(f"it has no {statistic}_{latency}_ms, so no speed per user")

    tokens_in, tokens_out = entry.number("total_input_tokens"), entry.number("total_output_tokens")
    total = entry.number("total_token_throughput") or entry.number("total_throughput")
    if not total and tokens_in and tokens_out:
        total = output * (1 + tokens_in / tokens_out)

    # server_info can hold API keys, so only the model and the version are looked at.
    info = entry.values.get("server_info")
    server = replace(entry, values=info if isinstance(info, dict) else {})
    gpus = flags.gpus or 1
    return Measurement(
        entry,
        point={
            "user_tok_s": 1000 / token_ms,
            "total_tok_s_per_gpu": total and total / gpus,
            "output_tok_s_per_gpu": output / gpus,
            "ttft_ms": entry.number(f"{statistic}_ttft_ms"),
            "concurrency": entry.number("max_concurrency"),
            "request_rate": entry.number("request_rate"),
            "gpus": flags.gpus,
            "parallelism": flags.parallelism,
            "speculative": flags.speculative,
        },
        run={
            "model": entry.text("model_id", "model") or server.text("model_path", "served_model_name"),
            "engine": known_engine(entry.text("backend")) or known_engine(tool),
            "engine_version": server.text("version"),
            "date": _date(entry),
            "speed_statistic": statistic,
            "speed_latency": latency,
        },
        lengths=(tokens_in / completed, tokens_out / completed) if tokens_in and tokens_out else None,
    )
