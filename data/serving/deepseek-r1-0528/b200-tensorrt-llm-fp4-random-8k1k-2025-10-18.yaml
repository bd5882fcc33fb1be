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
precision: fp4
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 15.43, total_tok_s_per_gpu: 8376.94, output_tok_s_per_gpu: 931.04, ttft_ms: 2483.06, concurrency: 256, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 21.77, total_tok_s_per_gpu: 5773.82, output_tok_s_per_gpu: 641.72, ttft_ms: 2885.81, concurrency: 256, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 22.35, total_tok_s_per_gpu: 6011.28, output_tok_s_per_gpu: 665.84, ttft_ms: 2166.78, concurrency: 128, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 30.08, total_tok_s_per_gpu: 4013.62, output_tok_s_per_gpu: 445.28, ttft_ms: 1780.12, concurrency: 64, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 30.31, total_tok_s_per_gpu: 3985.19, output_tok_s_per_gpu: 441.42, ttft_ms: 2334.77, concurrency: 128, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 38.44, total_tok_s_per_gpu: 2511.9, output_tok_s_per_gpu: 278.67, ttft_ms: 1718.24, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 41.74, total_tok_s_per_gpu: 2891.69, output_tok_s_per_gpu: 323.37, ttft_ms: 276.68, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 51.72, total_tok_s_per_gpu: 1779.96, output_tok_s_per_gpu: 199.05, ttft_ms: 227.61, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 58.45, total_tok_s_per_gpu: 2014.32, output_tok_s_per_gpu: 223.2, ttft_ms: 260.68, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 70.56, total_tok_s_per_gpu: 1215.9, output_tok_s_per_gpu: 134.73, ttft_ms: 222.21, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 85.08, total_tok_s_per_gpu: 1450.56, output_tok_s_per_gpu: 163.07, ttft_ms: 255.67, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 97.89, total_tok_s_per_gpu: 836.29, output_tok_s_per_gpu: 94.01, ttft_ms: 212.99, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 105.32, total_tok_s_per_gpu: 904.3, output_tok_s_per_gpu: 100.6, ttft_ms: 248.98, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 120.97, total_tok_s_per_gpu: 517.12, output_tok_s_per_gpu: 57.53, ttft_ms: 209.24, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
