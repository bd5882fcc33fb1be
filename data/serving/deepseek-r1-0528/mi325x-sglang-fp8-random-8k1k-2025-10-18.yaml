source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: deepseek/deepseek-r1-0528
hardware: mi325x
engine: SGLang
precision: fp8
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 14.42, total_tok_s_per_gpu: 1010.95, output_tok_s_per_gpu: 112.16, ttft_ms: 707.99, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 22.43, total_tok_s_per_gpu: 767.38, output_tok_s_per_gpu: 85.81, ttft_ms: 528.16, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 30.87, total_tok_s_per_gpu: 526.83, output_tok_s_per_gpu: 58.38, ttft_ms: 496.07, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 37.79, total_tok_s_per_gpu: 321.51, output_tok_s_per_gpu: 36.14, ttft_ms: 499.42, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 42.55, total_tok_s_per_gpu: 181.97, output_tok_s_per_gpu: 20.24, ttft_ms: 490.57, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
