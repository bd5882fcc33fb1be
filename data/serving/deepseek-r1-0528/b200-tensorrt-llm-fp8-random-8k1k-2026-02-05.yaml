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
date: 2026-02-05
run_id: "21726272067"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 13.09, total_tok_s_per_gpu: 3467.16, output_tok_s_per_gpu: 385.32, ttft_ms: 7703.1, concurrency: 256, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 59.88, total_tok_s_per_gpu: 2113.48, output_tok_s_per_gpu: 236.32, ttft_ms: 300.8, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 170.63, total_tok_s_per_gpu: 755.54, output_tok_s_per_gpu: 84.04, ttft_ms: 269.2, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
