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
precision: fp4
workload: random-8k1k
date: 2026-01-14
run_id: "21012094241"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 17.85, total_tok_s_per_gpu: 9554.19, output_tok_s_per_gpu: 1061.79, ttft_ms: 2348.2, concurrency: 256, gpus: 4, parallelism: TP4 EP4 DP-attention, disaggregated: false, speculative: mtp}
  - {user_tok_s: 50.95, total_tok_s_per_gpu: 3242.74, output_tok_s_per_gpu: 362.58, ttft_ms: 1431.3, concurrency: 32, gpus: 4, parallelism: TP4 EP4 DP-attention, disaggregated: false, speculative: mtp}
  - {user_tok_s: 142.87, total_tok_s_per_gpu: 1280.65, output_tok_s_per_gpu: 142.44, ttft_ms: 270.6, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false, speculative: mtp}
