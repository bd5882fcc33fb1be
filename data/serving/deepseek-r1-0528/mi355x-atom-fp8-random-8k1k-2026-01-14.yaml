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
date: 2026-01-14
run_id: "21012127808"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 17.42, total_tok_s_per_gpu: 2490.61, output_tok_s_per_gpu: 276.52, ttft_ms: 291, concurrency: 128, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 39.45, total_tok_s_per_gpu: 1401.24, output_tok_s_per_gpu: 155.28, ttft_ms: 277, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
