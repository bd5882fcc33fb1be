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
precision: fp4
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 21.04, total_tok_s_per_gpu: 1469.6, output_tok_s_per_gpu: 163.46, ttft_ms: 397.57, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 31.37, total_tok_s_per_gpu: 1096.39, output_tok_s_per_gpu: 121.5, ttft_ms: 412.9, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 45.82, total_tok_s_per_gpu: 798.44, output_tok_s_per_gpu: 88.41, ttft_ms: 404.83, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 59.8, total_tok_s_per_gpu: 513.5, output_tok_s_per_gpu: 57.36, ttft_ms: 404.37, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 68.91, total_tok_s_per_gpu: 295.17, output_tok_s_per_gpu: 32.76, ttft_ms: 438.83, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
