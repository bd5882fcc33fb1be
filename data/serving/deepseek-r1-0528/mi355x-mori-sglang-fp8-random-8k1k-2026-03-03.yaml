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
date: 2026-03-03
run_id: "22633983383"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 95.46
    total_tok_s_per_gpu: 977.47
    output_tok_s_per_gpu: 106.47
    ttft_ms: 1134.1
    concurrency: 16
    gpus: 12
    parallelism: "4 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 146.68
    total_tok_s_per_gpu: 370.2
    output_tok_s_per_gpu: 41.61
    ttft_ms: 490.4
    concurrency: 8
    gpus: 24
    parallelism: "8 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
