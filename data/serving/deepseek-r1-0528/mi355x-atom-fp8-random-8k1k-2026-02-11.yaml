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
precision: fp8
workload: random-8k1k
date: 2026-02-11
run_id: "21887879373"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 11.26, total_tok_s_per_gpu: 3165.11, output_tok_s_per_gpu: 351.91, ttft_ms: 760.3, concurrency: 256, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 51.76, total_tok_s_per_gpu: 1762.03, output_tok_s_per_gpu: 197.11, ttft_ms: 317, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 124.59, total_tok_s_per_gpu: 527.56, output_tok_s_per_gpu: 58.72, ttft_ms: 281.9, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
