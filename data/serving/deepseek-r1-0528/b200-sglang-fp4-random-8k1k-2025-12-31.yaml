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
date: 2025-12-31
run_id: "20621824084"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 18.63, total_tok_s_per_gpu: 5145.39, output_tok_s_per_gpu: 569.93, ttft_ms: 1691.7, concurrency: 128, gpus: 4, parallelism: TP4 EP4, disaggregated: false}
  - {user_tok_s: 79.53, total_tok_s_per_gpu: 857.16, output_tok_s_per_gpu: 94.98, ttft_ms: 431.2, concurrency: 16, gpus: 8, parallelism: TP8 EP8, disaggregated: false}
