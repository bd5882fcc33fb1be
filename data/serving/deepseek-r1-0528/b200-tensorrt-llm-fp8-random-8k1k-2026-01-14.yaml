source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: b200
engine: TensorRT-LLM
precision: fp8
workload: random-8k1k
date: 2026-01-14
run_id: "21012094241"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 43.6, total_tok_s_per_gpu: 1522.44, output_tok_s_per_gpu: 170.23, ttft_ms: 386.7, concurrency: 32, gpus: 8, parallelism: TP8 EP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 63.86, total_tok_s_per_gpu: 1120, output_tok_s_per_gpu: 124.09, ttft_ms: 365.6, concurrency: 16, gpus: 8, parallelism: TP8 EP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 88.8, total_tok_s_per_gpu: 773.78, output_tok_s_per_gpu: 86.98, ttft_ms: 365.2, concurrency: 8, gpus: 8, parallelism: TP8 EP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 122.36, total_tok_s_per_gpu: 524.66, output_tok_s_per_gpu: 58.36, ttft_ms: 344.6, concurrency: 4, gpus: 8, parallelism: TP8 EP8, disaggregated: false, speculative: mtp}
