source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: mi325x
engine: SGLang
precision: fp8
workload: random-8k1k
date: 2026-05-18
run_id: "26048239142"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 14.85, total_tok_s_per_gpu: 1027.76, output_tok_s_per_gpu: 114.02, ttft_ms: 477.9, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 25.02, total_tok_s_per_gpu: 842.61, output_tok_s_per_gpu: 94.23, ttft_ms: 470.5, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 37.67, total_tok_s_per_gpu: 621.2, output_tok_s_per_gpu: 68.83, ttft_ms: 443.9, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
