source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: h200
engine: Dynamo TensorRT-LLM
precision: fp8
workload: random-8k1k
date: 2026-03-23
run_id: "23438524239"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 31.41
    total_tok_s_per_gpu: 2070.47
    output_tok_s_per_gpu: 230.1
    ttft_ms: 1000.2
    concurrency: 256
    gpus: 32
    parallelism: "24 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 41.9
    total_tok_s_per_gpu: 1824.27
    output_tok_s_per_gpu: 202.04
    ttft_ms: 1073.2
    concurrency: 128
    gpus: 24
    parallelism: "16 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
