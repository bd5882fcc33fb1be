source:
  title: "InferenceX, as quoted by the vLLM blog"
  url: "https://vllm.ai/blog/2026-10-23-deepseek-v41-flash-pd-wide-ep"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
model: deepseek/deepseek-v4.1-flash
hardware: gb300-nvl72
engine: vLLM
workload: agentx
date: 2026-10-02
speed_statistic: p90
ttft_statistic: p90
points:
  - {user_tok_s: 43.61, total_tok_s_per_gpu: 415091.09, output_tok_s_per_gpu: 3108.26, ttft_ms: 729, concurrency: 192, gpus: 2, parallelism: DEP2, disaggregated: false}
  - {user_tok_s: 58.89, total_tok_s_per_gpu: 304874.85, output_tok_s_per_gpu: 2440.16, ttft_ms: 623, concurrency: 128, gpus: 2, parallelism: DEP2, disaggregated: false}
  - {user_tok_s: 108.81, total_tok_s_per_gpu: 219542.57, output_tok_s_per_gpu: 1541.95, ttft_ms: 359, concurrency: 64, gpus: 2, parallelism: DEP2, disaggregated: false}
  - {user_tok_s: 171.53, total_tok_s_per_gpu: 120679.53, output_tok_s_per_gpu: 692.92, ttft_ms: 332, concurrency: 32, gpus: 2, parallelism: DEP2, disaggregated: false}
  - {user_tok_s: 240.38, total_tok_s_per_gpu: 57472.58, output_tok_s_per_gpu: 364.34, ttft_ms: 290, concurrency: 16, gpus: 2, parallelism: DEP2, disaggregated: false}
  - {user_tok_s: 284.9, total_tok_s_per_gpu: 30707.77, output_tok_s_per_gpu: 221.93, ttft_ms: 308, concurrency: 8, gpus: 2, parallelism: DEP2, disaggregated: false}
  - {user_tok_s: 319.49, total_tok_s_per_gpu: 29327.4, output_tok_s_per_gpu: 189.85, ttft_ms: 252, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 378.79, total_tok_s_per_gpu: 16766.26, output_tok_s_per_gpu: 116.11, ttft_ms: 225, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 500, total_tok_s_per_gpu: 9853.54, output_tok_s_per_gpu: 67.92, ttft_ms: 247, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 598.8, total_tok_s_per_gpu: 7786.02, output_tok_s_per_gpu: 46.72, ttft_ms: 269, concurrency: 1, gpus: 4, parallelism: TP4, disaggregated: false}
