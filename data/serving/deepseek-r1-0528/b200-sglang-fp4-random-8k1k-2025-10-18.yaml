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
precision: fp4
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 14.91, total_tok_s_per_gpu: 4082.53, output_tok_s_per_gpu: 453.26, ttft_ms: 1630.3, concurrency: 128, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 20.63, total_tok_s_per_gpu: 2807.55, output_tok_s_per_gpu: 311.71, ttft_ms: 1188.54, concurrency: 128, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 25.07, total_tok_s_per_gpu: 3371.17, output_tok_s_per_gpu: 374.96, ttft_ms: 1095.89, concurrency: 64, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 32.11, total_tok_s_per_gpu: 2126.62, output_tok_s_per_gpu: 236.54, ttft_ms: 883.95, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 35.04, total_tok_s_per_gpu: 2314.99, output_tok_s_per_gpu: 256.53, ttft_ms: 960.26, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 46.44, total_tok_s_per_gpu: 1511.23, output_tok_s_per_gpu: 167.47, ttft_ms: 694.36, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 51.95, total_tok_s_per_gpu: 1673.81, output_tok_s_per_gpu: 185.35, ttft_ms: 664.77, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 62.28, total_tok_s_per_gpu: 989.79, output_tok_s_per_gpu: 109.6, ttft_ms: 552.94, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 68.36, total_tok_s_per_gpu: 1073.05, output_tok_s_per_gpu: 119.87, ttft_ms: 420.58, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 80, total_tok_s_per_gpu: 612.94, output_tok_s_per_gpu: 68.47, ttft_ms: 357.49, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 86.09, total_tok_s_per_gpu: 661.23, output_tok_s_per_gpu: 73.39, ttft_ms: 421.48, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 95.15, total_tok_s_per_gpu: 360.65, output_tok_s_per_gpu: 40.03, ttft_ms: 356.04, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
