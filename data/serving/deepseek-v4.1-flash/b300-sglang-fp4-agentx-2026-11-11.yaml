source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=42564578697&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: b300
engine: SGLang
engine_version: "lmsysorg/sglang:nightly-dev-cu13-20261107-e45e1d0c"
precision: fp4
workload: agentx
date: 2026-11-11
run_id: "42564578697"
speed_statistic: p90
ttft_statistic: p90
points:
  - {user_tok_s: 65.88, total_tok_s_per_gpu: 503970.84, output_tok_s_per_gpu: 3690.44, ttft_ms: 2067.06, concurrency: 256, gpus: 2, parallelism: DEP2 KV-offload, disaggregated: false, speculative: dspark}
  - {user_tok_s: 143.88, total_tok_s_per_gpu: 220250.96, output_tok_s_per_gpu: 1547.78, ttft_ms: 1676.01, concurrency: 64, gpus: 2, parallelism: DEP2 KV-offload, disaggregated: false, speculative: dspark}
  - user_tok_s: 186.57
    total_tok_s_per_gpu: 163101.89
    output_tok_s_per_gpu: 1061.36
    ttft_ms: 1726.92
    concurrency: 48
    gpus: 2
    parallelism: TP2
    disaggregated: false
    speculative: dspark
    prefix_hit_percent: 95.95
  - user_tok_s: 233.64
    total_tok_s_per_gpu: 118766.75
    output_tok_s_per_gpu: 682.04
    ttft_ms: 1656.12
    concurrency: 32
    gpus: 2
    parallelism: TP2
    disaggregated: false
    speculative: dspark
    prefix_hit_percent: 96.33
  - user_tok_s: 303.03
    total_tok_s_per_gpu: 57673.28
    output_tok_s_per_gpu: 367.59
    ttft_ms: 1140.55
    concurrency: 16
    gpus: 2
    parallelism: TP2
    disaggregated: false
    speculative: dspark
    prefix_hit_percent: 95.83
  - {user_tok_s: 400, total_tok_s_per_gpu: 38336.21, output_tok_s_per_gpu: 237.45, ttft_ms: 1205.49, concurrency: 20, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 452.49, total_tok_s_per_gpu: 29533.57, output_tok_s_per_gpu: 191.64, ttft_ms: 1164.19, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 515.46, total_tok_s_per_gpu: 16709.37, output_tok_s_per_gpu: 116.04, ttft_ms: 1091.65, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 578.03, total_tok_s_per_gpu: 10302.03, output_tok_s_per_gpu: 69.54, ttft_ms: 750.96, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 699.3, total_tok_s_per_gpu: 7835.01, output_tok_s_per_gpu: 46.82, ttft_ms: 782.4, concurrency: 1, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
