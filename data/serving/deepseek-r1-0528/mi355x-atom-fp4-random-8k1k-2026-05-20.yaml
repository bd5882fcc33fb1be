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
precision: fp4
workload: random-8k1k
date: 2026-05-20
run_id: "26130617239"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 14.21, total_tok_s_per_gpu: 4015.37, output_tok_s_per_gpu: 444.76, ttft_ms: 566.3, concurrency: 128, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 123.81, total_tok_s_per_gpu: 1026.58, output_tok_s_per_gpu: 115.33, ttft_ms: 229.7, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
