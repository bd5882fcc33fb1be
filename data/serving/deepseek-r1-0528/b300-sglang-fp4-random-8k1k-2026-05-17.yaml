source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: b300
engine: SGLang
precision: fp4
workload: random-8k1k
date: 2026-05-17
run_id: "25980014268"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 70.3, total_tok_s_per_gpu: 2390.75, output_tok_s_per_gpu: 264.91, ttft_ms: 493.8, concurrency: 16, gpus: 4, parallelism: TP4 EP4, disaggregated: false}
  - {user_tok_s: 121.96, total_tok_s_per_gpu: 1041.88, output_tok_s_per_gpu: 115.9, ttft_ms: 222.3, concurrency: 4, gpus: 4, parallelism: TP4 EP4, disaggregated: false}
