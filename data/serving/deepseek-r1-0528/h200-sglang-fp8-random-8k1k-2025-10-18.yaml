source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: deepseek/deepseek-r1-0528
hardware: h200
engine: SGLang
precision: fp8
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 18.14, total_tok_s_per_gpu: 1248.8, output_tok_s_per_gpu: 138.54, ttft_ms: 782.03, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 27.71, total_tok_s_per_gpu: 952.05, output_tok_s_per_gpu: 106.47, ttft_ms: 406.22, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 42.84, total_tok_s_per_gpu: 736.51, output_tok_s_per_gpu: 81.61, ttft_ms: 370.09, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 60.05, total_tok_s_per_gpu: 509.52, output_tok_s_per_gpu: 57.28, ttft_ms: 370.08, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 72.34, total_tok_s_per_gpu: 310.45, output_tok_s_per_gpu: 34.54, ttft_ms: 351.43, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
