source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: deepseek/deepseek-r1-0528
hardware: mi355x
engine: SGLang
precision: fp8
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 18.46, total_tok_s_per_gpu: 1312.42, output_tok_s_per_gpu: 145.97, ttft_ms: 384.26, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 26.55, total_tok_s_per_gpu: 944.09, output_tok_s_per_gpu: 104.62, ttft_ms: 367.95, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 35.57, total_tok_s_per_gpu: 630.72, output_tok_s_per_gpu: 69.84, ttft_ms: 359.66, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 43.64, total_tok_s_per_gpu: 382.43, output_tok_s_per_gpu: 42.72, ttft_ms: 364.46, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 49.91, total_tok_s_per_gpu: 219.05, output_tok_s_per_gpu: 24.31, ttft_ms: 357.67, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
