source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: mi355x
engine: MoRI SGLang
precision: fp4
workload: random-8k1k
date: 2026-05-27
run_id: "26491418772"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 17.02, total_tok_s_per_gpu: 4454.6, output_tok_s_per_gpu: 494.95, ttft_ms: 2114.6, concurrency: 512, gpus: 16, parallelism: "8 prefill + 8 decode GPUs", disaggregated: true}
