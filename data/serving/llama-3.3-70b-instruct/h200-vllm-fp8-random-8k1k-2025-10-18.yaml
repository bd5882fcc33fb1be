source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: meta/llama-3.3-70b-instruct
hardware: h200
engine: vLLM
precision: fp8
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 9.4, total_tok_s_per_gpu: 3864.99, output_tok_s_per_gpu: 428.79, ttft_ms: 29594.59, concurrency: 64, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 12.8, total_tok_s_per_gpu: 3529.74, output_tok_s_per_gpu: 394.72, ttft_ms: 1232.35, concurrency: 32, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 13.41, total_tok_s_per_gpu: 3774.47, output_tok_s_per_gpu: 418.74, ttft_ms: 785, concurrency: 64, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 20.8, total_tok_s_per_gpu: 2855.57, output_tok_s_per_gpu: 316.42, ttft_ms: 1160.85, concurrency: 16, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 21.09, total_tok_s_per_gpu: 2967.05, output_tok_s_per_gpu: 329.17, ttft_ms: 489.92, concurrency: 64, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 21.29, total_tok_s_per_gpu: 2934.36, output_tok_s_per_gpu: 328.14, ttft_ms: 708.25, concurrency: 32, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 29.76, total_tok_s_per_gpu: 2004.94, output_tok_s_per_gpu: 225.39, ttft_ms: 1169.09, concurrency: 8, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 33.32, total_tok_s_per_gpu: 2343.98, output_tok_s_per_gpu: 260.04, ttft_ms: 304.19, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 34.39, total_tok_s_per_gpu: 2374.92, output_tok_s_per_gpu: 265.58, ttft_ms: 447.93, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 35.83, total_tok_s_per_gpu: 2436.25, output_tok_s_per_gpu: 269.95, ttft_ms: 686.64, concurrency: 16, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 38.11, total_tok_s_per_gpu: 1280.87, output_tok_s_per_gpu: 142.49, ttft_ms: 1136.31, concurrency: 4, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 50.4, total_tok_s_per_gpu: 1691.78, output_tok_s_per_gpu: 190.18, ttft_ms: 666.25, concurrency: 8, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 52.61, total_tok_s_per_gpu: 1805.23, output_tok_s_per_gpu: 201.87, ttft_ms: 284.47, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 56.23, total_tok_s_per_gpu: 1911.91, output_tok_s_per_gpu: 211.85, ttft_ms: 430.48, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 61.06, total_tok_s_per_gpu: 1028.81, output_tok_s_per_gpu: 114.45, ttft_ms: 642.68, concurrency: 4, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 74.01, total_tok_s_per_gpu: 1261.66, output_tok_s_per_gpu: 139.8, ttft_ms: 279.6, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 75.12, total_tok_s_per_gpu: 1264.34, output_tok_s_per_gpu: 142.13, ttft_ms: 425.9, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 88.07, total_tok_s_per_gpu: 744.3, output_tok_s_per_gpu: 82.8, ttft_ms: 411.91, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 98.15, total_tok_s_per_gpu: 833.18, output_tok_s_per_gpu: 93.66, ttft_ms: 274.32, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 114.52, total_tok_s_per_gpu: 486.28, output_tok_s_per_gpu: 54.09, ttft_ms: 270.73, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
