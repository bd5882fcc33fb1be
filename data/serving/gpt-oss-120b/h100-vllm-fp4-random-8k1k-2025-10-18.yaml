source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: openai/gpt-oss-120b
hardware: h100
engine: vLLM
precision: fp4
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 33.56, total_tok_s_per_gpu: 9487.95, output_tok_s_per_gpu: 1052.61, ttft_ms: 253.16, concurrency: 64, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 50.57, total_tok_s_per_gpu: 7127.87, output_tok_s_per_gpu: 790.78, ttft_ms: 174.49, concurrency: 64, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 53.61, total_tok_s_per_gpu: 7424.58, output_tok_s_per_gpu: 830.27, ttft_ms: 235.33, concurrency: 32, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 67.84, total_tok_s_per_gpu: 4763.33, output_tok_s_per_gpu: 528.45, ttft_ms: 135.7, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 79.68, total_tok_s_per_gpu: 5498.32, output_tok_s_per_gpu: 614.87, ttft_ms: 158.94, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 79.88, total_tok_s_per_gpu: 5536.11, output_tok_s_per_gpu: 613.44, ttft_ms: 231.87, concurrency: 16, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 102.09, total_tok_s_per_gpu: 3516.84, output_tok_s_per_gpu: 393.28, ttft_ms: 123.21, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 113.33, total_tok_s_per_gpu: 3890.66, output_tok_s_per_gpu: 431.11, ttft_ms: 154.79, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 114.57, total_tok_s_per_gpu: 3912.27, output_tok_s_per_gpu: 439.81, ttft_ms: 224.28, concurrency: 8, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 138.45, total_tok_s_per_gpu: 2380.51, output_tok_s_per_gpu: 263.78, ttft_ms: 117.53, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 145.66, total_tok_s_per_gpu: 2495.68, output_tok_s_per_gpu: 277.62, ttft_ms: 219.27, concurrency: 4, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 149.1, total_tok_s_per_gpu: 2553.37, output_tok_s_per_gpu: 287.04, ttft_ms: 150.98, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 175.36, total_tok_s_per_gpu: 1498.56, output_tok_s_per_gpu: 168.46, ttft_ms: 116.2, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 181.14, total_tok_s_per_gpu: 1552.76, output_tok_s_per_gpu: 172.73, ttft_ms: 147.24, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 202.31, total_tok_s_per_gpu: 868.67, output_tok_s_per_gpu: 96.63, ttft_ms: 112.44, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
