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
date: 2026-05-07
run_id: "25471873049"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 9.55, total_tok_s_per_gpu: 10124.99, output_tok_s_per_gpu: 1124.75, ttft_ms: 35135.5, concurrency: 4096, gpus: 24, parallelism: "16 prefill + 8 decode GPUs", disaggregated: true}
  - user_tok_s: 123.4
    total_tok_s_per_gpu: 1993.58
    output_tok_s_per_gpu: 220.79
    ttft_ms: 18363.6
    concurrency: 128
    gpus: 20
    parallelism: "4 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 232.74
    total_tok_s_per_gpu: 120.95
    output_tok_s_per_gpu: 13.51
    ttft_ms: 382.9
    concurrency: 1
    gpus: 16
    parallelism: "8 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
