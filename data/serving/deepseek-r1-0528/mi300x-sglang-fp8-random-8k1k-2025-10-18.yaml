source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: deepseek/deepseek-r1-0528
hardware: mi300x
engine: SGLang
precision: fp8
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 12.95, total_tok_s_per_gpu: 909.99, output_tok_s_per_gpu: 100.96, ttft_ms: 604.36, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 18.54, total_tok_s_per_gpu: 641.01, output_tok_s_per_gpu: 71.68, ttft_ms: 569.5, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 29.62, total_tok_s_per_gpu: 505.38, output_tok_s_per_gpu: 56, ttft_ms: 566.18, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 35.15, total_tok_s_per_gpu: 298.4, output_tok_s_per_gpu: 33.55, ttft_ms: 554.67, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 41.33, total_tok_s_per_gpu: 175.81, output_tok_s_per_gpu: 19.56, ttft_ms: 542.27, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
