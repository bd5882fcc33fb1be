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
date: 2026-05-20
run_id: "26134316811"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 51.46, total_tok_s_per_gpu: 2840.92, output_tok_s_per_gpu: 315.14, ttft_ms: 5904.2, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 63.67, total_tok_s_per_gpu: 2248.99, output_tok_s_per_gpu: 251.47, ttft_ms: 229.9, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 177.21, total_tok_s_per_gpu: 743.62, output_tok_s_per_gpu: 82.71, ttft_ms: 211.9, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
