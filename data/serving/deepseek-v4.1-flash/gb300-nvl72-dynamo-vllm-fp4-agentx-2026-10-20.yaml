source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=39207089292&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: gb300-nvl72
engine: Dynamo vLLM
engine_version: "vllm/vllm-openai:cu134-nightly-aarch64-dev-20261019"
precision: fp4
workload: agentx
date: 2026-10-20
run_id: "39207089292"
speed_statistic: p90
ttft_statistic: p90
points:
  - user_tok_s: 75.47
    total_tok_s_per_gpu: 1011513.52
    output_tok_s_per_gpu: 7528
    ttft_ms: 12290.83
    concurrency: 9888
    gpus: 40
    parallelism: prefill 12xDEP2 + decode 1xDEP16 KV-offload
    disaggregated: true
    speculative: dspark
  - user_tok_s: 196.46
    total_tok_s_per_gpu: 954146.03
    output_tok_s_per_gpu: 6865.9
    ttft_ms: 7973.65
    concurrency: 10888
    gpus: 64
    parallelism: prefill 16xDEP2 + decode 1xDEP32 KV-offload
    disaggregated: true
    speculative: dspark
  - user_tok_s: 331.13
    total_tok_s_per_gpu: 461634.95
    output_tok_s_per_gpu: 3203.01
    ttft_ms: 3432.59
    concurrency: 3018
    gpus: 44
    parallelism: prefill 6xDEP2 + decode 1xDEP32 KV-offload
    disaggregated: true
    speculative: dspark
