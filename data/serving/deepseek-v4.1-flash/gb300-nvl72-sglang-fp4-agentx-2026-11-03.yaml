source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=41261902147&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: gb300-nvl72
engine: SGLang
engine_version: "lmsysorg/sglang:nightly-dev-cu13-20261030-302b78cc"
precision: fp4
workload: agentx
date: 2026-11-03
run_id: "41261902147"
speed_statistic: p90
ttft_statistic: p90
points:
  - {user_tok_s: 75.76, total_tok_s_per_gpu: 340890, output_tok_s_per_gpu: 2671.28, ttft_ms: 2310.85, concurrency: 160, gpus: 2, parallelism: DEP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 111.36, total_tok_s_per_gpu: 321183.34, output_tok_s_per_gpu: 2566.2, ttft_ms: 1765.27, concurrency: 128, gpus: 2, parallelism: DEP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 150.83, total_tok_s_per_gpu: 224816.04, output_tok_s_per_gpu: 1570.57, ttft_ms: 1347.12, concurrency: 64, gpus: 2, parallelism: DEP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 210.97, total_tok_s_per_gpu: 118104.77, output_tok_s_per_gpu: 684.16, ttft_ms: 2150.28, concurrency: 32, gpus: 2, parallelism: TP2 EP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 294.99, total_tok_s_per_gpu: 57956.86, output_tok_s_per_gpu: 368.98, ttft_ms: 1461.95, concurrency: 16, gpus: 2, parallelism: TP2 EP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 454.55, total_tok_s_per_gpu: 29241.9, output_tok_s_per_gpu: 188.14, ttft_ms: 1801.25, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 561.8, total_tok_s_per_gpu: 9424.87, output_tok_s_per_gpu: 65.98, ttft_ms: 866.57, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 952.38, total_tok_s_per_gpu: 8105.21, output_tok_s_per_gpu: 49.73, ttft_ms: 887.44, concurrency: 1, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
