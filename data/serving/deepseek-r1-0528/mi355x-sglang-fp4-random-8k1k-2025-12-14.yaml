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
date: 2025-12-14
run_id: "20200089673"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 20.92, total_tok_s_per_gpu: 1459.5, output_tok_s_per_gpu: 162.33, ttft_ms: 403.3, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 45.7, total_tok_s_per_gpu: 795.63, output_tok_s_per_gpu: 88.1, ttft_ms: 404.6, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 68.76, total_tok_s_per_gpu: 294.34, output_tok_s_per_gpu: 32.67, ttft_ms: 470.1, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
