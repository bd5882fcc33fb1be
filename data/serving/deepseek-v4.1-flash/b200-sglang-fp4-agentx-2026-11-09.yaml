source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=42416000043&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: b200
engine: SGLang
engine_version: "lmsysorg/sglang:nightly-dev-cu13-20261107-e45e1d0c"
precision: fp4
workload: agentx
date: 2026-11-09
run_id: "42416000043"
speed_statistic: p90
ttft_statistic: p90
points:
  - user_tok_s: 110.38
    total_tok_s_per_gpu: 364592.48
    output_tok_s_per_gpu: 2552.73
    ttft_ms: 1540.01
    concurrency: 256
    gpus: 4
    parallelism: DEP4 KV-offload
    disaggregated: false
    speculative: dspark
  - {user_tok_s: 151.29, total_tok_s_per_gpu: 288894, output_tok_s_per_gpu: 2006.58, ttft_ms: 1578.58, concurrency: 192, gpus: 4, parallelism: DEP4 KV-offload, disaggregated: false, speculative: dspark}
  - user_tok_s: 177.62
    total_tok_s_per_gpu: 192549.06
    output_tok_s_per_gpu: 1471.11
    ttft_ms: 1395.23
    concurrency: 128
    gpus: 4
    parallelism: DEP4 KV-offload
    disaggregated: false
    speculative: dspark
  - {user_tok_s: 206.19, total_tok_s_per_gpu: 158954.8, output_tok_s_per_gpu: 1174.15, ttft_ms: 1484.36, concurrency: 96, gpus: 4, parallelism: DEP4 KV-offload, disaggregated: false, speculative: dspark}
  - {user_tok_s: 239.81, total_tok_s_per_gpu: 120400.3, output_tok_s_per_gpu: 840.7, ttft_ms: 1744.97, concurrency: 64, gpus: 4, parallelism: DEP4 KV-offload, disaggregated: false, speculative: dspark}
  - {user_tok_s: 277.78, total_tok_s_per_gpu: 87627.37, output_tok_s_per_gpu: 571.1, ttft_ms: 1868.71, concurrency: 48, gpus: 4, parallelism: DEP4 KV-offload, disaggregated: false, speculative: dspark}
  - {user_tok_s: 380.23, total_tok_s_per_gpu: 45470.29, output_tok_s_per_gpu: 269.75, ttft_ms: 1367.61, concurrency: 24, gpus: 4, parallelism: TP4 EP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 458.72, total_tok_s_per_gpu: 28832.65, output_tok_s_per_gpu: 184.97, ttft_ms: 1595.51, concurrency: 16, gpus: 4, parallelism: TP4 EP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 512.82, total_tok_s_per_gpu: 16685.37, output_tok_s_per_gpu: 115.92, ttft_ms: 1113.81, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 574.71, total_tok_s_per_gpu: 10260.82, output_tok_s_per_gpu: 68.95, ttft_ms: 945.99, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 699.3, total_tok_s_per_gpu: 7838.78, output_tok_s_per_gpu: 46.88, ttft_ms: 734.22, concurrency: 1, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
