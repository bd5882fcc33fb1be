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
date: 2026-05-22
run_id: "26306422380"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 97.4, total_tok_s_per_gpu: 1651.01, output_tok_s_per_gpu: 185.6, ttft_ms: 253.5, concurrency: 8, gpus: 4, parallelism: TP4 EP4, disaggregated: false}
