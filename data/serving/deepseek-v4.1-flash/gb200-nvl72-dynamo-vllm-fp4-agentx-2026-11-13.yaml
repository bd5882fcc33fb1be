source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=43142466340&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: gb200-nvl72
engine: Dynamo vLLM
engine_version: "vllm/vllm-openai:cu134-nightly-aarch64-01fba62-1111d"
precision: fp4
workload: agentx
date: 2026-11-13
run_id: "43142466340"
speed_statistic: p90
ttft_statistic: p90
points:
  - user_tok_s: 125.63
    total_tok_s_per_gpu: 817332.48
    output_tok_s_per_gpu: 5934.9
    ttft_ms: 6889.76
    concurrency: 5600
    gpus: 36
    parallelism: prefill 5xDEP4 + decode 1xDEP16 KV-offload
    disaggregated: true
    speculative: dspark
  - user_tok_s: 191.94
    total_tok_s_per_gpu: 761086.37
    output_tok_s_per_gpu: 5424.09
    ttft_ms: 5309.78
    concurrency: 4096
    gpus: 32
    parallelism: prefill 4xDEP4 + decode 1xDEP16 KV-offload
    disaggregated: true
    speculative: dspark
  - user_tok_s: 229.89
    total_tok_s_per_gpu: 662528.13
    output_tok_s_per_gpu: 4692.33
    ttft_ms: 5253.66
    concurrency: 3018
    gpus: 28
    parallelism: prefill 3xDEP4 + decode 1xDEP16 KV-offload
    disaggregated: true
    speculative: dspark
  - user_tok_s: 327.87
    total_tok_s_per_gpu: 444466.67
    output_tok_s_per_gpu: 3118.87
    ttft_ms: 4858.97
    concurrency: 3018
    gpus: 44
    parallelism: prefill 3xDEP4 + decode 1xDEP32 KV-offload
    disaggregated: true
    speculative: dspark
  - {user_tok_s: 450.45, total_tok_s_per_gpu: 29354.39, output_tok_s_per_gpu: 189.75, ttft_ms: 2159.29, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 543.48, total_tok_s_per_gpu: 19465.44, output_tok_s_per_gpu: 139.52, ttft_ms: 2059.84, concurrency: 10, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 636.94, total_tok_s_per_gpu: 10190.49, output_tok_s_per_gpu: 68.51, ttft_ms: 3163.3, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
