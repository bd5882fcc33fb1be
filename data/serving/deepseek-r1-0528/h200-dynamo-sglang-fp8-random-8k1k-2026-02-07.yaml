source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: h200
engine: Dynamo SGLang
precision: fp8
workload: random-8k1k
date: 2026-02-07
run_id: "21788229979"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 55.81
    total_tok_s_per_gpu: 850.49
    output_tok_s_per_gpu: 94.34
    ttft_ms: 2334.8
    concurrency: 64
    gpus: 32
    parallelism: "8 prefill + 24 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 124.45
    total_tok_s_per_gpu: 140.66
    output_tok_s_per_gpu: 15.81
    ttft_ms: 554.5
    concurrency: 8
    gpus: 56
    parallelism: "8 prefill + 48 decode GPUs"
    disaggregated: true
    speculative: mtp
