source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: mi355x
engine: MoRI SGLang
precision: fp8
workload: random-8k1k
date: 2026-01-08
run_id: "20832485469"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 26.61
    total_tok_s_per_gpu: 1608.21
    output_tok_s_per_gpu: 178.85
    ttft_ms: 378614.2
    concurrency: 2048
    gpus: 24
    parallelism: "8 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 35.24
    total_tok_s_per_gpu: 1235.84
    output_tok_s_per_gpu: 137.36
    ttft_ms: 36399.5
    concurrency: 256
    gpus: 24
    parallelism: "8 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 90.75
    total_tok_s_per_gpu: 657.4
    output_tok_s_per_gpu: 73.52
    ttft_ms: 5136.9
    concurrency: 32
    gpus: 24
    parallelism: "8 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
