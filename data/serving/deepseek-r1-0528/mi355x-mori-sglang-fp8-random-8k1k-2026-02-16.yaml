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
date: 2026-02-16
run_id: "22047502000"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 40.54
    total_tok_s_per_gpu: 2045.71
    output_tok_s_per_gpu: 227.18
    ttft_ms: 301580.6
    concurrency: 2048
    gpus: 24
    parallelism: "8 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
