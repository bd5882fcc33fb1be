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
date: 2026-02-14
run_id: "22021097740"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 173.1
    total_tok_s_per_gpu: 232.12
    output_tok_s_per_gpu: 25.82
    ttft_ms: 351.1
    concurrency: 4
    gpus: 24
    parallelism: "8 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
