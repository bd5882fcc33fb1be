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
date: 2026-01-13
run_id: "20972034325"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 27.47, total_tok_s_per_gpu: 1881.26, output_tok_s_per_gpu: 210.38, ttft_ms: 887.1, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 63.02, total_tok_s_per_gpu: 740.65, output_tok_s_per_gpu: 83.26, ttft_ms: 561.1, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false}
  - {user_tok_s: 102.45, total_tok_s_per_gpu: 416.77, output_tok_s_per_gpu: 46.36, ttft_ms: 415, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false}
