source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=39382568249&exactRun=true"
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
run_id: "39382568249"
speed_statistic: p90
ttft_statistic: p90
points:
  - user_tok_s: 145.56
    total_tok_s_per_gpu: 993520.54
    output_tok_s_per_gpu: 7365.97
    ttft_ms: 17801.32
    concurrency: 7480
    gpus: 34
    parallelism: prefill 9xDEP2 + decode 1xDEP16 KV-offload
    disaggregated: true
    speculative: dspark
  - {user_tok_s: 389.11, total_tok_s_per_gpu: 29510.8, output_tok_s_per_gpu: 191.62, ttft_ms: 952.43, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 653.59, total_tok_s_per_gpu: 7855.32, output_tok_s_per_gpu: 47.17, ttft_ms: 318.78, concurrency: 1, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
