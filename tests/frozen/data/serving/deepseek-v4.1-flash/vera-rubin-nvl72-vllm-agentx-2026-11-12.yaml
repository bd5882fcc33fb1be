source:
  url: "https://vllm.ai/blog/2026-11-12-deepseek-v41-flash-vera-rubin"
  checked: 2026-12-25
  reporter: vendor
  measured_by: Inferact and the vLLM Team
  flags: [preview, digitized, transcribed]
model: deepseek/deepseek-v4.1-flash
hardware: vera-rubin-nvl72
engine: vLLM
workload: agentx
date: 2026-11-12
speed_statistic: p90
points:
  - {user_tok_s: 201, total_tok_s_per_gpu: 2520000}
  - {user_tok_s: 387, total_tok_s_per_gpu: 1700000}
  - {user_tok_s: 530, total_tok_s_per_gpu: 1087000}
  - {user_tok_s: 833, total_tok_s_per_gpu: 165000}
  - {user_tok_s: 1019, total_tok_s_per_gpu: 111000}
  - {user_tok_s: 1500, total_tok_s_per_gpu: 8500}
  - {user_tok_s: 1810, total_tok_s_per_gpu: 3700, concurrency: 1, parallelism: TP8}
