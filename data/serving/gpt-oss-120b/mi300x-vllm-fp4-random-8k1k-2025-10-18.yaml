source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: openai/gpt-oss-120b
hardware: mi300x
engine: vLLM
precision: fp4
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 20.42, total_tok_s_per_gpu: 11490.06, output_tok_s_per_gpu: 1274.72, ttft_ms: 434.2, concurrency: 64, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 32.15, total_tok_s_per_gpu: 9040, output_tok_s_per_gpu: 1002.91, ttft_ms: 295.35, concurrency: 64, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 34.38, total_tok_s_per_gpu: 9431.26, output_tok_s_per_gpu: 1054.68, ttft_ms: 383.21, concurrency: 32, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 49.23, total_tok_s_per_gpu: 6729.27, output_tok_s_per_gpu: 745.65, ttft_ms: 355.65, concurrency: 16, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 50.64, total_tok_s_per_gpu: 6971.54, output_tok_s_per_gpu: 779.61, ttft_ms: 266.11, concurrency: 32, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 53.18, total_tok_s_per_gpu: 7297.07, output_tok_s_per_gpu: 809.55, ttft_ms: 299.53, concurrency: 64, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 66.32, total_tok_s_per_gpu: 4546.64, output_tok_s_per_gpu: 504.41, ttft_ms: 205.92, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 75.16, total_tok_s_per_gpu: 5057.8, output_tok_s_per_gpu: 560.44, ttft_ms: 242.91, concurrency: 16, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 77.11, total_tok_s_per_gpu: 5197.74, output_tok_s_per_gpu: 581.25, ttft_ms: 177, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 79.85, total_tok_s_per_gpu: 5353.26, output_tok_s_per_gpu: 601.8, ttft_ms: 341.34, concurrency: 8, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 94.95, total_tok_s_per_gpu: 3156.64, output_tok_s_per_gpu: 353, ttft_ms: 139.34, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 103.86, total_tok_s_per_gpu: 3456.18, output_tok_s_per_gpu: 384.47, ttft_ms: 331.51, concurrency: 4, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 114.59, total_tok_s_per_gpu: 3805.92, output_tok_s_per_gpu: 421.72, ttft_ms: 182.99, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 115.47, total_tok_s_per_gpu: 3825.16, output_tok_s_per_gpu: 430.01, ttft_ms: 222.94, concurrency: 8, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 141.05, total_tok_s_per_gpu: 2271.46, output_tok_s_per_gpu: 251.69, ttft_ms: 150.2, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 145.83, total_tok_s_per_gpu: 2418.08, output_tok_s_per_gpu: 268.99, ttft_ms: 224.09, concurrency: 4, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 153.78, total_tok_s_per_gpu: 2513.35, output_tok_s_per_gpu: 282.54, ttft_ms: 154.85, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 167.3, total_tok_s_per_gpu: 1373.28, output_tok_s_per_gpu: 154.38, ttft_ms: 131.34, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 177.92, total_tok_s_per_gpu: 1460.85, output_tok_s_per_gpu: 162.51, ttft_ms: 158.77, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 201.1, total_tok_s_per_gpu: 814.15, output_tok_s_per_gpu: 90.57, ttft_ms: 124.64, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
