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
date: 2026-03-03
run_id: "22633983383"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 75.41, total_tok_s_per_gpu: 1403.65, output_tok_s_per_gpu: 156.01, ttft_ms: 62323.7, concurrency: 256, gpus: 20, parallelism: "4 prefill + 16 decode GPUs", disaggregated: true}
  - user_tok_s: 149.78
    total_tok_s_per_gpu: 769.15
    output_tok_s_per_gpu: 85.22
    ttft_ms: 508.3
    concurrency: 16
    gpus: 24
    parallelism: "8 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 218.01
    total_tok_s_per_gpu: 113.51
    output_tok_s_per_gpu: 12.68
    ttft_ms: 391.9
    concurrency: 1
    gpus: 16
    parallelism: "8 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
