"""A few serving runs whose readings can be worked out by hand."""

from tests.builders import hardware, model, offer, prices, serving, source, workload


def point(speed, total, **more):
    return {
        "user_tok_s": speed,
        "total_tok_s_per_gpu": total,
        "output_tok_s_per_gpu": total / 4,
        "gpus": 8,
        "ttft_ms": 100,
    } | more


RECORDS = {
    "hardware/chip-1": hardware(owned_usd_per_hour=1.8, rented_usd_per_hour=3.6, all_in_kw=2),
    "hardware/chip-2": hardware("Chip 2", rented_usd_per_hour=7.2),
    "hardware/chip-3": hardware("Chip 3"),
    "models/acme/acme-2": model("Acme 2"),
    "workloads/chat": workload(input_tokens=3000, output_tokens=1000, note="Made-up prompts."),
    "workloads/agent": workload("Agent", counts_cached_input=True),
    "serving/wide": serving(point(20, 2000, ttft_ms=9000), point(30, 900), point(100, 1000)),
    "serving/fast": serving(
        point(80, 1400), point(200, 300), engine="SGLang", precision="fp8", date="2026-11-20"
    ),
    "serving/second": serving(point(40, 6000), point(80, 4000), hardware="chip-2", note="Overclocked."),
    "serving/preview": serving((60, 9000), hardware="chip-3", source=source(flags=["preview"])),
    "serving/tail": serving((7, 77), speed_statistic="p99"),
    "serving/agent": serving({"user_tok_s": 50, "total_tok_s_per_gpu": 1000, "gpus": 4}, workload="agent"),
    "serving/unpriced": serving(point(50, 1000), model="acme/acme-2"),
    "prices/maker": prices(offer(input=1, output=5, cache_read=0.1)),
    "prices/gateway": prices(offer(input=1.5, output=2.5), provider="gate"),
}


WIDE, FAST = "chip-1-vllm-2026-11-01", "chip-1-sglang-fp8-2026-11-20"


def cells(view, *keys, of=None):
    rows = [row for row in view.rows if of in (None, row.get("accelerator"))]
    return [tuple(row.get(key) for key in keys) if keys[1:] else row.get(keys[0]) for row in rows]


def said(view, *words):
    return any(all(word in note for word in words) for note in view.notes)
