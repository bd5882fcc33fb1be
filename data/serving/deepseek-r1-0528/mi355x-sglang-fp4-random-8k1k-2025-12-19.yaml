source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: mi355x
engine: SGLang
precision: fp4
workload: random-8k1k
date: 2025-12-19
run_id: "20384527243"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 30.58, total_tok_s_per_gpu: 2155.54, output_tok_s_per_gpu: 239.75, ttft_ms: 306, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 61.77, total_tok_s_per_gpu: 1086.07, output_tok_s_per_gpu: 120.26, ttft_ms: 296.4, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 86.39, total_tok_s_per_gpu: 375.54, output_tok_s_per_gpu: 41.68, ttft_ms: 302.9, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
