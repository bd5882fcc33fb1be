source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: b200
engine: SGLang
precision: fp8
workload: random-8k1k
date: 2025-12-14
run_id: "20200089673"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 53.95, total_tok_s_per_gpu: 856.78, output_tok_s_per_gpu: 94.88, ttft_ms: 737.3, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 101.59, total_tok_s_per_gpu: 430.58, output_tok_s_per_gpu: 47.79, ttft_ms: 437.3, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
