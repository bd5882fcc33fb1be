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
date: 2025-12-11
run_id: "20117801655"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 18.25, total_tok_s_per_gpu: 4468.07, output_tok_s_per_gpu: 494.91, ttft_ms: 1727.6, concurrency: 128, gpus: 4, parallelism: TP4 EP4, disaggregated: false}
  - {user_tok_s: 78.93, total_tok_s_per_gpu: 863.01, output_tok_s_per_gpu: 95.63, ttft_ms: 445.3, concurrency: 16, gpus: 8, parallelism: TP8 EP8, disaggregated: false}
