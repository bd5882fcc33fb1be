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
date: 2026-01-12
run_id: "20916838429"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 61.78, total_tok_s_per_gpu: 1087.34, output_tok_s_per_gpu: 120.41, ttft_ms: 294.8, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 86.44, total_tok_s_per_gpu: 375.91, output_tok_s_per_gpu: 41.72, ttft_ms: 297.7, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
