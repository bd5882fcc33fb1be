source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: meta/llama-3.3-70b-instruct
hardware: h100
engine: vLLM
precision: fp8
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 18.09, total_tok_s_per_gpu: 2559.89, output_tok_s_per_gpu: 284, ttft_ms: 455.95, concurrency: 64, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 18.79, total_tok_s_per_gpu: 2377.86, output_tok_s_per_gpu: 263.8, ttft_ms: 58128.33, concurrency: 64, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 18.86, total_tok_s_per_gpu: 2342.4, output_tok_s_per_gpu: 261.95, ttft_ms: 4191.24, concurrency: 32, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 28.15, total_tok_s_per_gpu: 1985.48, output_tok_s_per_gpu: 220.27, ttft_ms: 311.69, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 28.44, total_tok_s_per_gpu: 1950.92, output_tok_s_per_gpu: 216.17, ttft_ms: 715.49, concurrency: 16, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 29.9, total_tok_s_per_gpu: 2071.26, output_tok_s_per_gpu: 231.62, ttft_ms: 452.55, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 39.52, total_tok_s_per_gpu: 1342.69, output_tok_s_per_gpu: 150.94, ttft_ms: 702.59, concurrency: 8, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 45.4, total_tok_s_per_gpu: 1565.23, output_tok_s_per_gpu: 175.04, ttft_ms: 288.51, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 46.98, total_tok_s_per_gpu: 1608.52, output_tok_s_per_gpu: 178.23, ttft_ms: 425.75, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 48.25, total_tok_s_per_gpu: 821.36, output_tok_s_per_gpu: 91.37, ttft_ms: 694.87, concurrency: 4, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 62.93, total_tok_s_per_gpu: 1070.31, output_tok_s_per_gpu: 120.32, ttft_ms: 407.72, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 63.41, total_tok_s_per_gpu: 1090.51, output_tok_s_per_gpu: 120.84, ttft_ms: 277.4, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 74.79, total_tok_s_per_gpu: 638.47, output_tok_s_per_gpu: 71.03, ttft_ms: 405.19, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 86.19, total_tok_s_per_gpu: 733.6, output_tok_s_per_gpu: 82.47, ttft_ms: 280.94, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 101.02, total_tok_s_per_gpu: 431.52, output_tok_s_per_gpu: 48, ttft_ms: 272.79, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
