source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: meta/llama-3.3-70b-instruct
hardware: mi355x
engine: vLLM
precision: fp8
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 13.76, total_tok_s_per_gpu: 7747.07, output_tok_s_per_gpu: 859.47, ttft_ms: 711.93, concurrency: 64, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 18.98, total_tok_s_per_gpu: 5336.16, output_tok_s_per_gpu: 592, ttft_ms: 542.39, concurrency: 64, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 22.91, total_tok_s_per_gpu: 6304.77, output_tok_s_per_gpu: 705.05, ttft_ms: 653.61, concurrency: 32, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 30.18, total_tok_s_per_gpu: 4245.84, output_tok_s_per_gpu: 471.04, ttft_ms: 483.57, concurrency: 64, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 31.6, total_tok_s_per_gpu: 4332.04, output_tok_s_per_gpu: 484.44, ttft_ms: 497.64, concurrency: 32, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 33.79, total_tok_s_per_gpu: 4610.41, output_tok_s_per_gpu: 510.86, ttft_ms: 627.76, concurrency: 16, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 35.56, total_tok_s_per_gpu: 2393.39, output_tok_s_per_gpu: 269.06, ttft_ms: 1502.57, concurrency: 8, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 42.04, total_tok_s_per_gpu: 2944.74, output_tok_s_per_gpu: 326.69, ttft_ms: 234.23, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 45.54, total_tok_s_per_gpu: 3097.79, output_tok_s_per_gpu: 343.25, ttft_ms: 486.32, concurrency: 16, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 47.84, total_tok_s_per_gpu: 3286.92, output_tok_s_per_gpu: 367.57, ttft_ms: 308.07, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 50.22, total_tok_s_per_gpu: 1688.96, output_tok_s_per_gpu: 187.88, ttft_ms: 993.2, concurrency: 4, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 53.2, total_tok_s_per_gpu: 1776.8, output_tok_s_per_gpu: 199.74, ttft_ms: 870.34, concurrency: 8, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 61.73, total_tok_s_per_gpu: 2111.44, output_tok_s_per_gpu: 236.12, ttft_ms: 210.96, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 65.48, total_tok_s_per_gpu: 2233.35, output_tok_s_per_gpu: 247.47, ttft_ms: 299.53, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 67.27, total_tok_s_per_gpu: 1134.42, output_tok_s_per_gpu: 126.2, ttft_ms: 652.37, concurrency: 4, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 75.93, total_tok_s_per_gpu: 1299.87, output_tok_s_per_gpu: 144.03, ttft_ms: 205, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 77.2, total_tok_s_per_gpu: 1299.69, output_tok_s_per_gpu: 146.11, ttft_ms: 509.82, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 91.99, total_tok_s_per_gpu: 783.37, output_tok_s_per_gpu: 88.06, ttft_ms: 302.68, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 96.31, total_tok_s_per_gpu: 815.91, output_tok_s_per_gpu: 90.76, ttft_ms: 380.55, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 108.54, total_tok_s_per_gpu: 463.96, output_tok_s_per_gpu: 51.61, ttft_ms: 233.7, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
