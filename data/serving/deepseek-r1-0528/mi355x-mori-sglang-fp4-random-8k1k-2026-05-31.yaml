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
precision: fp4
workload: random-8k1k
date: 2026-05-31
run_id: "26714221123"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 155.63
    total_tok_s_per_gpu: 2240.4
    output_tok_s_per_gpu: 248.52
    ttft_ms: 2369.7
    concurrency: 64
    gpus: 24
    parallelism: "8 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 181.34
    total_tok_s_per_gpu: 924.21
    output_tok_s_per_gpu: 102.4
    ttft_ms: 423.3
    concurrency: 16
    gpus: 24
    parallelism: "8 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 243.48
    total_tok_s_per_gpu: 132.17
    output_tok_s_per_gpu: 14.61
    ttft_ms: 274.3
    concurrency: 1
    gpus: 16
    parallelism: "8 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
