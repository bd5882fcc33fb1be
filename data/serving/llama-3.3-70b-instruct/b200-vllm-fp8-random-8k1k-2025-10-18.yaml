source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: meta/llama-3.3-70b-instruct
hardware: b200
engine: vLLM
precision: fp8
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 14.18, total_tok_s_per_gpu: 7436.06, output_tok_s_per_gpu: 824.97, ttft_ms: 5382.65, concurrency: 64, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 23.11, total_tok_s_per_gpu: 6462.75, output_tok_s_per_gpu: 716.99, ttft_ms: 487.15, concurrency: 64, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 23.48, total_tok_s_per_gpu: 6460.29, output_tok_s_per_gpu: 722.44, ttft_ms: 718.86, concurrency: 32, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 33.87, total_tok_s_per_gpu: 4638.88, output_tok_s_per_gpu: 514.64, ttft_ms: 536.18, concurrency: 64, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 35.68, total_tok_s_per_gpu: 4844.2, output_tok_s_per_gpu: 536.77, ttft_ms: 674.31, concurrency: 16, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 38.77, total_tok_s_per_gpu: 5279.41, output_tok_s_per_gpu: 590.38, ttft_ms: 443.45, concurrency: 32, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 44.86, total_tok_s_per_gpu: 3007.32, output_tok_s_per_gpu: 333.64, ttft_ms: 387.58, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 46.3, total_tok_s_per_gpu: 3127.14, output_tok_s_per_gpu: 351.54, ttft_ms: 660.08, concurrency: 8, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 53.28, total_tok_s_per_gpu: 1800.39, output_tok_s_per_gpu: 200.28, ttft_ms: 711.56, concurrency: 4, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 55.02, total_tok_s_per_gpu: 3690.87, output_tok_s_per_gpu: 412.74, ttft_ms: 343.11, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 56.88, total_tok_s_per_gpu: 3834.14, output_tok_s_per_gpu: 424.85, ttft_ms: 426.13, concurrency: 16, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 73.57, total_tok_s_per_gpu: 2482.42, output_tok_s_per_gpu: 279.07, ttft_ms: 410.79, concurrency: 8, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 73.85, total_tok_s_per_gpu: 2454.44, output_tok_s_per_gpu: 274.47, ttft_ms: 218.81, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 80.42, total_tok_s_per_gpu: 2678.84, output_tok_s_per_gpu: 296.83, ttft_ms: 308.03, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 84.23, total_tok_s_per_gpu: 1424.32, output_tok_s_per_gpu: 158.44, ttft_ms: 412.85, concurrency: 4, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 102, total_tok_s_per_gpu: 1720.04, output_tok_s_per_gpu: 193.36, ttft_ms: 297.91, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 103.3, total_tok_s_per_gpu: 1703.64, output_tok_s_per_gpu: 188.77, ttft_ms: 211.01, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 109.08, total_tok_s_per_gpu: 925.28, output_tok_s_per_gpu: 102.93, ttft_ms: 281.6, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 128.75, total_tok_s_per_gpu: 1084.56, output_tok_s_per_gpu: 121.92, ttft_ms: 211.25, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 130.33, total_tok_s_per_gpu: 550.73, output_tok_s_per_gpu: 61.26, ttft_ms: 231.76, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
