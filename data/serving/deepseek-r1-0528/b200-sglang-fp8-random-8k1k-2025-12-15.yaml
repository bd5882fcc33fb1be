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
date: 2025-12-15
run_id: "20216709902"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 54.16, total_tok_s_per_gpu: 865.19, output_tok_s_per_gpu: 95.81, ttft_ms: 722.5, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false}
