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
precision: fp8
workload: random-8k1k
date: 2026-05-21
run_id: "26197707118"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 32.61, total_tok_s_per_gpu: 2146.96, output_tok_s_per_gpu: 238.16, ttft_ms: 418.9, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 70.61, total_tok_s_per_gpu: 1156.33, output_tok_s_per_gpu: 128.11, ttft_ms: 277.4, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 102.35, total_tok_s_per_gpu: 796.3, output_tok_s_per_gpu: 89.51, ttft_ms: 256.4, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 149.97, total_tok_s_per_gpu: 534.55, output_tok_s_per_gpu: 59.46, ttft_ms: 271.1, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
