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
date: 2026-01-29
run_id: "21484110885"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 10.88, total_tok_s_per_gpu: 2879.62, output_tok_s_per_gpu: 320.05, ttft_ms: 4912.9, concurrency: 256, gpus: 8, parallelism: TP8, disaggregated: false}
  - {user_tok_s: 34.66, total_tok_s_per_gpu: 1917.86, output_tok_s_per_gpu: 214.47, ttft_ms: 5160.2, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false}
