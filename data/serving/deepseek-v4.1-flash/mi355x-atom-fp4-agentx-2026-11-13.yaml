source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=43180092301&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: mi355x
engine: ATOM
engine_version: "rocm/atom-dev:nightly_202611101510"
precision: fp4
workload: agentx
date: 2026-11-13
run_id: "43180092301"
speed_statistic: p90
ttft_statistic: p90
points:
  - {user_tok_s: 37.75, total_tok_s_per_gpu: 389349.98, output_tok_s_per_gpu: 2884.9, ttft_ms: 19212, concurrency: 256, gpus: 2, parallelism: DEP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 52.08, total_tok_s_per_gpu: 264137.72, output_tok_s_per_gpu: 2184.38, ttft_ms: 4603.91, concurrency: 128, gpus: 2, parallelism: DEP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 90.83, total_tok_s_per_gpu: 195737.61, output_tok_s_per_gpu: 1412.95, ttft_ms: 2768, concurrency: 64, gpus: 2, parallelism: TP2 DP-attention, disaggregated: false, speculative: dspark}
  - {user_tok_s: 155.28, total_tok_s_per_gpu: 114015.84, output_tok_s_per_gpu: 661.97, ttft_ms: 2405.09, concurrency: 32, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 209.21, total_tok_s_per_gpu: 62395.26, output_tok_s_per_gpu: 367.2, ttft_ms: 642.5, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 246.31, total_tok_s_per_gpu: 57814.63, output_tok_s_per_gpu: 367.88, ttft_ms: 1771.82, concurrency: 16, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 471.7, total_tok_s_per_gpu: 15486.09, output_tok_s_per_gpu: 108.08, ttft_ms: 768.77, concurrency: 2, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 505.05, total_tok_s_per_gpu: 17174.96, output_tok_s_per_gpu: 117.93, ttft_ms: 917.54, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 561.8, total_tok_s_per_gpu: 15104.93, output_tok_s_per_gpu: 91.11, ttft_ms: 492.52, concurrency: 1, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 609.76, total_tok_s_per_gpu: 10341.32, output_tok_s_per_gpu: 69.95, ttft_ms: 475.8, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 628.93, total_tok_s_per_gpu: 8149.67, output_tok_s_per_gpu: 56.78, ttft_ms: 416.68, concurrency: 2, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 694.44, total_tok_s_per_gpu: 7994.14, output_tok_s_per_gpu: 47.85, ttft_ms: 370.17, concurrency: 1, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
