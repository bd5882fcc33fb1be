source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: mi300x
engine: SGLang
precision: fp8
workload: random-8k1k
date: 2026-05-18
run_id: "26008678094"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 22.27, total_tok_s_per_gpu: 736.45, output_tok_s_per_gpu: 82.36, ttft_ms: 513.4, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 34.61, total_tok_s_per_gpu: 558.37, output_tok_s_per_gpu: 61.87, ttft_ms: 475.9, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 44.44, total_tok_s_per_gpu: 354.57, output_tok_s_per_gpu: 39.86, ttft_ms: 738.6, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 51.46, total_tok_s_per_gpu: 210.09, output_tok_s_per_gpu: 23.37, ttft_ms: 898.5, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
