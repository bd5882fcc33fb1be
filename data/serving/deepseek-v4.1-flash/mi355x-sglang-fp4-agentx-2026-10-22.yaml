source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=39596624542&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: mi355x
engine: SGLang
engine_version: "lmsysorg/sglang-rocm:v0.5.22-rocm10-mi35x-20261021"
precision: fp4
workload: agentx
date: 2026-10-22
run_id: "39596624542"
speed_statistic: p90
ttft_statistic: p90
points:
  - {user_tok_s: 75.19, total_tok_s_per_gpu: 184058.15, output_tok_s_per_gpu: 1343.34, ttft_ms: 2315.36, concurrency: 64, gpus: 2, parallelism: TP2 DP-attention, disaggregated: false, speculative: dspark}
  - {user_tok_s: 136.05, total_tok_s_per_gpu: 111359.21, output_tok_s_per_gpu: 651.16, ttft_ms: 1736.72, concurrency: 32, gpus: 2, parallelism: TP2 DP-attention, disaggregated: false, speculative: dspark}
  - {user_tok_s: 142.86, total_tok_s_per_gpu: 112926.4, output_tok_s_per_gpu: 657.64, ttft_ms: 2304.92, concurrency: 32, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 254.45, total_tok_s_per_gpu: 57309.83, output_tok_s_per_gpu: 364.12, ttft_ms: 2140.98, concurrency: 16, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 357.14, total_tok_s_per_gpu: 31024.16, output_tok_s_per_gpu: 221.65, ttft_ms: 1828.74, concurrency: 8, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 374.53, total_tok_s_per_gpu: 29127.91, output_tok_s_per_gpu: 187.31, ttft_ms: 1550.92, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 440.53, total_tok_s_per_gpu: 18456.78, output_tok_s_per_gpu: 127.46, ttft_ms: 1612.11, concurrency: 4, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 467.29, total_tok_s_per_gpu: 13368.08, output_tok_s_per_gpu: 101.94, ttft_ms: 1549.97, concurrency: 2, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 467.29, total_tok_s_per_gpu: 16150.69, output_tok_s_per_gpu: 113.82, ttft_ms: 1495.38, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 537.63, total_tok_s_per_gpu: 13471.19, output_tok_s_per_gpu: 85.7, ttft_ms: 1666.36, concurrency: 1, gpus: 2, parallelism: TP2, disaggregated: false, speculative: dspark}
  - {user_tok_s: 537.63, total_tok_s_per_gpu: 9875.74, output_tok_s_per_gpu: 66.5, ttft_ms: 1518.67, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 555.56, total_tok_s_per_gpu: 7341.69, output_tok_s_per_gpu: 50.89, ttft_ms: 1538.56, concurrency: 2, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 641.03, total_tok_s_per_gpu: 7233.57, output_tok_s_per_gpu: 44.32, ttft_ms: 1717.18, concurrency: 1, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
