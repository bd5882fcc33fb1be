source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: deepseek/deepseek-r1-0528
hardware: h200
engine: TensorRT-LLM
precision: fp8
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 20.19, total_tok_s_per_gpu: 1329.91, output_tok_s_per_gpu: 147.54, ttft_ms: 3405.55, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 27.31, total_tok_s_per_gpu: 943.32, output_tok_s_per_gpu: 105.49, ttft_ms: 445.65, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 39.56, total_tok_s_per_gpu: 679.02, output_tok_s_per_gpu: 75.24, ttft_ms: 405.46, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 53.4, total_tok_s_per_gpu: 454.64, output_tok_s_per_gpu: 51.11, ttft_ms: 388.09, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 66.45, total_tok_s_per_gpu: 284.62, output_tok_s_per_gpu: 31.66, ttft_ms: 387.35, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
