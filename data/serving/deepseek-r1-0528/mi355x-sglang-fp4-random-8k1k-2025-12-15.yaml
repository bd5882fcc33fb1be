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
date: 2025-12-15
run_id: "20216709902"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 20.95, total_tok_s_per_gpu: 1465.16, output_tok_s_per_gpu: 162.96, ttft_ms: 399.6, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 46.12, total_tok_s_per_gpu: 802.84, output_tok_s_per_gpu: 88.9, ttft_ms: 398.6, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 68.89, total_tok_s_per_gpu: 295.2, output_tok_s_per_gpu: 32.76, ttft_ms: 467.2, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
