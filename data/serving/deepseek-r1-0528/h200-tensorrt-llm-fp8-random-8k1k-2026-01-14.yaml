source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: h200
engine: TensorRT-LLM
precision: fp8
workload: random-8k1k
date: 2026-01-14
run_id: "21012094241"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 9.42, total_tok_s_per_gpu: 2453.9, output_tok_s_per_gpu: 272.71, ttft_ms: 8482.4, concurrency: 256, gpus: 8, parallelism: TP8 EP8 DP-attention, disaggregated: false, speculative: mtp}
  - {user_tok_s: 33.41, total_tok_s_per_gpu: 1195.34, output_tok_s_per_gpu: 133.66, ttft_ms: 464.5, concurrency: 32, gpus: 8, parallelism: TP8 EP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 107.07, total_tok_s_per_gpu: 475.85, output_tok_s_per_gpu: 52.93, ttft_ms: 409.9, concurrency: 4, gpus: 8, parallelism: TP8 EP8, disaggregated: false, speculative: mtp}
