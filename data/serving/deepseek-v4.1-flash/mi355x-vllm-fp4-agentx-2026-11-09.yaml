source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=42335637576&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: mi355x
engine: vLLM
engine_version: "vllm/vllm-openai-rocm:nightly-4fab5a07475822c6eaa971dceb2e2220d0446808"
precision: fp4
workload: agentx
date: 2026-11-09
run_id: "42335637576"
speed_statistic: p90
ttft_statistic: p90
points:
  - {user_tok_s: 62.7, total_tok_s_per_gpu: 186108.78, output_tok_s_per_gpu: 1349.5, ttft_ms: 581.13, concurrency: 64, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 186.92, total_tok_s_per_gpu: 112238.07, output_tok_s_per_gpu: 645.74, ttft_ms: 9072.54, concurrency: 32, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 302.11, total_tok_s_per_gpu: 58279.39, output_tok_s_per_gpu: 370.95, ttft_ms: 2401.61, concurrency: 16, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 452.49, total_tok_s_per_gpu: 13135.71, output_tok_s_per_gpu: 84.95, ttft_ms: 782.92, concurrency: 1, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 452.49, total_tok_s_per_gpu: 32274.25, output_tok_s_per_gpu: 227.96, ttft_ms: 1899.62, concurrency: 8, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 574.71, total_tok_s_per_gpu: 14768.21, output_tok_s_per_gpu: 104.89, ttft_ms: 874.3, concurrency: 2, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 578.03, total_tok_s_per_gpu: 18619.08, output_tok_s_per_gpu: 130.21, ttft_ms: 3609.74, concurrency: 4, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 666.67, total_tok_s_per_gpu: 7966.51, output_tok_s_per_gpu: 53.37, ttft_ms: 635.6, concurrency: 2, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 675.68, total_tok_s_per_gpu: 7917.05, output_tok_s_per_gpu: 47.42, ttft_ms: 324.65, concurrency: 1, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 704.23, total_tok_s_per_gpu: 4016.12, output_tok_s_per_gpu: 24.01, ttft_ms: 245.62, concurrency: 1, gpus: 8, parallelism: TP8, disaggregated: false, speculative: dspark}
