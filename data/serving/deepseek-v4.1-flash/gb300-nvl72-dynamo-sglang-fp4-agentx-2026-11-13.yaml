source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=43029773811&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: gb300-nvl72
engine: Dynamo SGLang
engine_version: "lmsysorg/sglang:nightly-dev-cu13-20261111-314bce7c"
precision: fp4
workload: agentx
date: 2026-11-13
run_id: "43029773811"
speed_statistic: p90
ttft_statistic: p90
points:
  - user_tok_s: 105.6
    total_tok_s_per_gpu: 1071943.73
    output_tok_s_per_gpu: 7852.37
    ttft_ms: 12314.92
    concurrency: 7480
    gpus: 34
    parallelism: prefill 9xDEP2 + decode 1xDEP16 KV-offload
    disaggregated: true
    speculative: dspark
  - user_tok_s: 161.81
    total_tok_s_per_gpu: 992955.91
    output_tok_s_per_gpu: 7205.48
    ttft_ms: 11119.28
    concurrency: 5540
    gpus: 30
    parallelism: prefill 7xDEP2 + decode 1xDEP16 KV-offload
    disaggregated: true
    speculative: dspark
  - user_tok_s: 321.54
    total_tok_s_per_gpu: 474138.14
    output_tok_s_per_gpu: 3267.95
    ttft_ms: 2347.85
    concurrency: 3018
    gpus: 44
    parallelism: prefill 6xDEP2 + decode 1xDEP32 KV-offload
    disaggregated: true
    speculative: dspark
