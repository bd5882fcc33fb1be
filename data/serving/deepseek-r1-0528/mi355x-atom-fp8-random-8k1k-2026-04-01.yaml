source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: mi355x
engine: ATOM
precision: fp8
workload: random-8k1k
date: 2026-04-01
run_id: "23860024070"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 11.49, total_tok_s_per_gpu: 3433.24, output_tok_s_per_gpu: 380.54, ttft_ms: 745.4, concurrency: 256, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 54.52, total_tok_s_per_gpu: 1972.46, output_tok_s_per_gpu: 219.94, ttft_ms: 330.8, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 142.04, total_tok_s_per_gpu: 636.58, output_tok_s_per_gpu: 70.63, ttft_ms: 289.9, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
