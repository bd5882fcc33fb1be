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
precision: fp4
workload: random-8k1k
date: 2026-05-20
run_id: "26135021096"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 205.72, total_tok_s_per_gpu: 872.64, output_tok_s_per_gpu: 97.06, ttft_ms: 248.9, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
