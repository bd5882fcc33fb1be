source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: openai/gpt-oss-120b
hardware: mi355x
engine: vLLM
precision: fp4
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 49.96, total_tok_s_per_gpu: 28007.23, output_tok_s_per_gpu: 3107.16, ttft_ms: 180.21, concurrency: 64, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 75.89, total_tok_s_per_gpu: 20969.41, output_tok_s_per_gpu: 2344.96, ttft_ms: 164.11, concurrency: 32, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 79.64, total_tok_s_per_gpu: 11052.89, output_tok_s_per_gpu: 1226.22, ttft_ms: 192.38, concurrency: 64, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 114.43, total_tok_s_per_gpu: 7861.21, output_tok_s_per_gpu: 872.13, ttft_ms: 122.32, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 114.61, total_tok_s_per_gpu: 15639.45, output_tok_s_per_gpu: 1732.95, ttft_ms: 152.23, concurrency: 16, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 118.41, total_tok_s_per_gpu: 7979.7, output_tok_s_per_gpu: 892.35, ttft_ms: 123.71, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 158.95, total_tok_s_per_gpu: 5278.11, output_tok_s_per_gpu: 590.24, ttft_ms: 83.13, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 163.89, total_tok_s_per_gpu: 11079.71, output_tok_s_per_gpu: 1245.55, ttft_ms: 142.02, concurrency: 8, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 166.24, total_tok_s_per_gpu: 5580.04, output_tok_s_per_gpu: 618.3, ttft_ms: 117.16, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 207.86, total_tok_s_per_gpu: 3466.55, output_tok_s_per_gpu: 384.12, ttft_ms: 77.29, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 212.8, total_tok_s_per_gpu: 3573.01, output_tok_s_per_gpu: 401.67, ttft_ms: 117.02, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 213.17, total_tok_s_per_gpu: 7225.35, output_tok_s_per_gpu: 803.76, ttft_ms: 147.04, concurrency: 4, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 241.95, total_tok_s_per_gpu: 2038.86, output_tok_s_per_gpu: 226.81, ttft_ms: 116.98, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 248.28, total_tok_s_per_gpu: 2089.53, output_tok_s_per_gpu: 234.9, ttft_ms: 78.14, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 272.54, total_tok_s_per_gpu: 1155.11, output_tok_s_per_gpu: 128.5, ttft_ms: 76.65, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
