source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: openai/gpt-oss-120b
hardware: h200
engine: vLLM
precision: fp4
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 22.35, total_tok_s_per_gpu: 12635.24, output_tok_s_per_gpu: 1401.77, ttft_ms: 436.43, concurrency: 64, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 37.43, total_tok_s_per_gpu: 10548.16, output_tok_s_per_gpu: 1170.23, ttft_ms: 273.82, concurrency: 64, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 37.99, total_tok_s_per_gpu: 10493.88, output_tok_s_per_gpu: 1173.51, ttft_ms: 385.52, concurrency: 32, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 57.64, total_tok_s_per_gpu: 8106.1, output_tok_s_per_gpu: 899.3, ttft_ms: 244.1, concurrency: 64, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 58.61, total_tok_s_per_gpu: 8099.37, output_tok_s_per_gpu: 897.46, ttft_ms: 371.89, concurrency: 16, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 60.27, total_tok_s_per_gpu: 8309.59, output_tok_s_per_gpu: 929.24, ttft_ms: 247.63, concurrency: 32, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 80.1, total_tok_s_per_gpu: 5600.53, output_tok_s_per_gpu: 621.33, ttft_ms: 174.82, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 90.9, total_tok_s_per_gpu: 6174.31, output_tok_s_per_gpu: 694.1, ttft_ms: 351.09, concurrency: 8, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 91.06, total_tok_s_per_gpu: 6242.17, output_tok_s_per_gpu: 691.67, ttft_ms: 234.05, concurrency: 16, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 92.4, total_tok_s_per_gpu: 6337.45, output_tok_s_per_gpu: 708.7, ttft_ms: 164.59, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 121.73, total_tok_s_per_gpu: 4147.22, output_tok_s_per_gpu: 463.78, ttft_ms: 127.65, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 128.45, total_tok_s_per_gpu: 4363.78, output_tok_s_per_gpu: 485.44, ttft_ms: 340.63, concurrency: 4, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 131.34, total_tok_s_per_gpu: 4501.07, output_tok_s_per_gpu: 498.75, ttft_ms: 151.34, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 131.69, total_tok_s_per_gpu: 4460.62, output_tok_s_per_gpu: 501.45, ttft_ms: 229.04, concurrency: 8, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 163.68, total_tok_s_per_gpu: 2777.17, output_tok_s_per_gpu: 307.73, ttft_ms: 124.29, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 171.39, total_tok_s_per_gpu: 2911.43, output_tok_s_per_gpu: 323.87, ttft_ms: 217.78, concurrency: 4, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 177.22, total_tok_s_per_gpu: 3005.56, output_tok_s_per_gpu: 337.88, ttft_ms: 151.8, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 200.75, total_tok_s_per_gpu: 1708.48, output_tok_s_per_gpu: 192.06, ttft_ms: 121.99, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 213.55, total_tok_s_per_gpu: 1805.99, output_tok_s_per_gpu: 200.9, ttft_ms: 152.76, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 243.28, total_tok_s_per_gpu: 1038.45, output_tok_s_per_gpu: 115.52, ttft_ms: 110.51, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
