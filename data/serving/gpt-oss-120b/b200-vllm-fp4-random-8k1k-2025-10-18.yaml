source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: openai/gpt-oss-120b
hardware: b200
engine: vLLM
precision: fp4
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 54.39, total_tok_s_per_gpu: 30599.73, output_tok_s_per_gpu: 3394.77, ttft_ms: 168.45, concurrency: 64, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 83.72, total_tok_s_per_gpu: 23390.83, output_tok_s_per_gpu: 2595.01, ttft_ms: 150.43, concurrency: 64, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 85.06, total_tok_s_per_gpu: 23460.61, output_tok_s_per_gpu: 2623.55, ttft_ms: 150.82, concurrency: 32, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 117.47, total_tok_s_per_gpu: 16377.49, output_tok_s_per_gpu: 1816.94, ttft_ms: 111.74, concurrency: 64, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 123.29, total_tok_s_per_gpu: 17044.69, output_tok_s_per_gpu: 1888.66, ttft_ms: 144.34, concurrency: 16, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 123.66, total_tok_s_per_gpu: 8586.9, output_tok_s_per_gpu: 952.64, ttft_ms: 108.95, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 124.67, total_tok_s_per_gpu: 17068.05, output_tok_s_per_gpu: 1908.68, ttft_ms: 107.5, concurrency: 32, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 160.74, total_tok_s_per_gpu: 10930.84, output_tok_s_per_gpu: 1222.37, ttft_ms: 112.56, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 168.16, total_tok_s_per_gpu: 11544.24, output_tok_s_per_gpu: 1279.18, ttft_ms: 103.78, concurrency: 16, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 172.42, total_tok_s_per_gpu: 11765.32, output_tok_s_per_gpu: 1322.62, ttft_ms: 136.77, concurrency: 8, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 180.75, total_tok_s_per_gpu: 6153.18, output_tok_s_per_gpu: 688.1, ttft_ms: 84.79, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 211.85, total_tok_s_per_gpu: 7248.3, output_tok_s_per_gpu: 803.16, ttft_ms: 77.5, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 220.33, total_tok_s_per_gpu: 7519.57, output_tok_s_per_gpu: 845.33, ttft_ms: 99.67, concurrency: 8, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 225.31, total_tok_s_per_gpu: 3845.75, output_tok_s_per_gpu: 426.13, ttft_ms: 74.3, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 226, total_tok_s_per_gpu: 7679.62, output_tok_s_per_gpu: 854.3, ttft_ms: 134.8, concurrency: 4, gpus: 1, parallelism: TP1, disaggregated: false}
  - {user_tok_s: 249.03, total_tok_s_per_gpu: 4227.41, output_tok_s_per_gpu: 470.27, ttft_ms: 117.69, concurrency: 4, gpus: 2, parallelism: TP2, disaggregated: false}
  - {user_tok_s: 261.27, total_tok_s_per_gpu: 4453.9, output_tok_s_per_gpu: 500.69, ttft_ms: 81.98, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 274.28, total_tok_s_per_gpu: 2336.66, output_tok_s_per_gpu: 262.68, ttft_ms: 74.29, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 280.35, total_tok_s_per_gpu: 2386.73, output_tok_s_per_gpu: 265.51, ttft_ms: 93.81, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 305.51, total_tok_s_per_gpu: 1304.76, output_tok_s_per_gpu: 145.14, ttft_ms: 75.42, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
