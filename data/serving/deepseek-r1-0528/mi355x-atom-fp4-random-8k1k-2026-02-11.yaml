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
date: 2026-02-11
run_id: "21887879373"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 12.17, total_tok_s_per_gpu: 3424.35, output_tok_s_per_gpu: 380.73, ttft_ms: 575, concurrency: 256, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 59.97, total_tok_s_per_gpu: 2030.11, output_tok_s_per_gpu: 227.1, ttft_ms: 255.9, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 142.86, total_tok_s_per_gpu: 609.09, output_tok_s_per_gpu: 67.78, ttft_ms: 261.4, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
