source:
  url: "https://github.com/denosys/InferenceMAX/tree/f42938101097e8c1f7148450a8a6b62fa954992e/docs/data"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: The address is that of a mirror of the data.
model: deepseek/deepseek-r1-0528
hardware: gb200-nvl72
engine: Dynamo TensorRT-LLM
precision: fp4
workload: random-8k1k
date: 2025-10-18
run_id: "18577146883"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 22.21, total_tok_s_per_gpu: 11577.31, output_tok_s_per_gpu: 1287.37, ttft_ms: 2350.75, concurrency: 2150, gpus: 32, disaggregated: true, speculative: mtp}
  - {user_tok_s: 54.44, total_tok_s_per_gpu: 9385.11, output_tok_s_per_gpu: 1042.64, ttft_ms: 992.86, concurrency: 1075, gpus: 48, disaggregated: true, speculative: mtp}
  - {user_tok_s: 95.69, total_tok_s_per_gpu: 5939.01, output_tok_s_per_gpu: 659.66, ttft_ms: 737.13, concurrency: 538, gpus: 64, disaggregated: true, speculative: mtp}
  - {user_tok_s: 109.32, total_tok_s_per_gpu: 4298.07, output_tok_s_per_gpu: 477.38, ttft_ms: 708.88, concurrency: 269, gpus: 52, disaggregated: true, speculative: mtp}
  - {user_tok_s: 122.11, total_tok_s_per_gpu: 2351.24, output_tok_s_per_gpu: 260.78, ttft_ms: 534.43, concurrency: 128, gpus: 52, disaggregated: true, speculative: mtp}
  - {user_tok_s: 139.76, total_tok_s_per_gpu: 1956.37, output_tok_s_per_gpu: 218.32, ttft_ms: 1032.11, concurrency: 54, gpus: 28, disaggregated: true, speculative: mtp}
  - {user_tok_s: 172.42, total_tok_s_per_gpu: 1137.03, output_tok_s_per_gpu: 126.32, ttft_ms: 595.95, concurrency: 24, gpus: 28, disaggregated: true, speculative: mtp}
  - {user_tok_s: 213.22, total_tok_s_per_gpu: 696.84, output_tok_s_per_gpu: 77.45, ttft_ms: 484.47, concurrency: 12, gpus: 28, disaggregated: true, speculative: mtp}
  - {user_tok_s: 243.8, total_tok_s_per_gpu: 396.47, output_tok_s_per_gpu: 44.41, ttft_ms: 387.86, concurrency: 6, gpus: 28, disaggregated: true, speculative: mtp}
  - {user_tok_s: 271.97, total_tok_s_per_gpu: 229.86, output_tok_s_per_gpu: 26.01, ttft_ms: 354.5, concurrency: 3, gpus: 28, disaggregated: true, speculative: mtp}
  - {user_tok_s: 17.94, total_tok_s_per_gpu: 10874.76, output_tok_s_per_gpu: 1209.25, ttft_ms: 2778.4, concurrency: 2150, gpus: 28, disaggregated: true, speculative: none}
  - {user_tok_s: 30.52, total_tok_s_per_gpu: 10310.98, output_tok_s_per_gpu: 1146.56, ttft_ms: 1895.48, concurrency: 2150, gpus: 48, disaggregated: true, speculative: none}
  - {user_tok_s: 41.89, total_tok_s_per_gpu: 8571.39, output_tok_s_per_gpu: 952.24, ttft_ms: 1179.73, concurrency: 1075, gpus: 40, disaggregated: true, speculative: none}
  - {user_tok_s: 58.43, total_tok_s_per_gpu: 4943.61, output_tok_s_per_gpu: 549.1, ttft_ms: 923.46, concurrency: 538, gpus: 48, disaggregated: true, speculative: none}
  - {user_tok_s: 65.17, total_tok_s_per_gpu: 2756.54, output_tok_s_per_gpu: 305.72, ttft_ms: 640.89, concurrency: 256, gpus: 48, disaggregated: true, speculative: none}
  - {user_tok_s: 76.67, total_tok_s_per_gpu: 2130.54, output_tok_s_per_gpu: 235.88, ttft_ms: 1008.59, concurrency: 102, gpus: 28, disaggregated: true, speculative: none}
  - {user_tok_s: 93.49, total_tok_s_per_gpu: 1259.59, output_tok_s_per_gpu: 140.95, ttft_ms: 629.89, concurrency: 48, gpus: 28, disaggregated: true, speculative: none}
  - {user_tok_s: 109.47, total_tok_s_per_gpu: 758.14, output_tok_s_per_gpu: 84.23, ttft_ms: 588.35, concurrency: 24, gpus: 28, disaggregated: true, speculative: none}
  - {user_tok_s: 125.04, total_tok_s_per_gpu: 433.09, output_tok_s_per_gpu: 48.14, ttft_ms: 472.21, concurrency: 12, gpus: 28, disaggregated: true, speculative: none}
  - {user_tok_s: 138.36, total_tok_s_per_gpu: 232.48, output_tok_s_per_gpu: 26.04, ttft_ms: 348.22, concurrency: 6, gpus: 28, disaggregated: true, speculative: none}
  - {user_tok_s: 152.44, total_tok_s_per_gpu: 134.15, output_tok_s_per_gpu: 15.18, ttft_ms: 325.47, concurrency: 3, gpus: 28, disaggregated: true, speculative: none}
