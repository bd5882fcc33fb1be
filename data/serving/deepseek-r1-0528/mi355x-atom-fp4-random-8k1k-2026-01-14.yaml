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
date: 2026-01-14
run_id: "21012127808"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 11.53, total_tok_s_per_gpu: 3281.23, output_tok_s_per_gpu: 364.3, ttft_ms: 486.1, concurrency: 128, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 43.27, total_tok_s_per_gpu: 1523.57, output_tok_s_per_gpu: 168.71, ttft_ms: 462.2, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 81.03, total_tok_s_per_gpu: 697.25, output_tok_s_per_gpu: 77.39, ttft_ms: 450, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false}
