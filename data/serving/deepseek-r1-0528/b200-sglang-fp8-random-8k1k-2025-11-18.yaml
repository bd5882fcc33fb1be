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
date: 2025-11-18
run_id: "19449195765"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 83.46, total_tok_s_per_gpu: 353.06, output_tok_s_per_gpu: 39.19, ttft_ms: 608.8, concurrency: 4, gpus: 8, parallelism: TP8 EP8, disaggregated: false}
