source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: mi325x
engine: SGLang
precision: fp8
workload: random-8k1k
date: 2025-12-12
run_id: "20152001436"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 14.43, total_tok_s_per_gpu: 1014.24, output_tok_s_per_gpu: 112.52, ttft_ms: 556.9, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 30.87, total_tok_s_per_gpu: 526.38, output_tok_s_per_gpu: 58.33, ttft_ms: 492, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 42.43, total_tok_s_per_gpu: 181.68, output_tok_s_per_gpu: 20.21, ttft_ms: 485, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
