source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: b200
engine: Dynamo SGLang
precision: fp8
workload: random-8k1k
date: 2026-02-13
run_id: "21999295663"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 50.24
    total_tok_s_per_gpu: 2236.51
    output_tok_s_per_gpu: 248.48
    ttft_ms: 58235.9
    concurrency: 512
    gpus: 24
    parallelism: "16 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 67.23
    total_tok_s_per_gpu: 1469.89
    output_tok_s_per_gpu: 163.05
    ttft_ms: 8063.8
    concurrency: 64
    gpus: 16
    parallelism: "8 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
