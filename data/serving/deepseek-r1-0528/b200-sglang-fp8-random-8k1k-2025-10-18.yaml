source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: deepseek/deepseek-r1-0528
hardware: b200
engine: SGLang
precision: fp8
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 21.96, total_tok_s_per_gpu: 1464.97, output_tok_s_per_gpu: 162.94, ttft_ms: 1349.43, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 34.24, total_tok_s_per_gpu: 1127.45, output_tok_s_per_gpu: 124.94, ttft_ms: 1010.84, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 47.22, total_tok_s_per_gpu: 764.52, output_tok_s_per_gpu: 84.66, ttft_ms: 749.53, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 65.18, total_tok_s_per_gpu: 511.34, output_tok_s_per_gpu: 57.12, ttft_ms: 437.81, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 83.22, total_tok_s_per_gpu: 356.69, output_tok_s_per_gpu: 39.59, ttft_ms: 438.69, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
