source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: deepseek/deepseek-r1-0528
hardware: b200
engine: TensorRT-LLM
precision: fp8
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 23.33, total_tok_s_per_gpu: 1636.63, output_tok_s_per_gpu: 181.57, ttft_ms: 424.42, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 34.02, total_tok_s_per_gpu: 1164.8, output_tok_s_per_gpu: 130.26, ttft_ms: 361.32, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 45.87, total_tok_s_per_gpu: 784.47, output_tok_s_per_gpu: 86.92, ttft_ms: 335.17, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 57.7, total_tok_s_per_gpu: 492.63, output_tok_s_per_gpu: 55.38, ttft_ms: 329.29, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 63.9, total_tok_s_per_gpu: 274.69, output_tok_s_per_gpu: 30.56, ttft_ms: 320.68, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
