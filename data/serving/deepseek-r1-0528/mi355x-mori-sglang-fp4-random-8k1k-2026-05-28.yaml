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
date: 2026-05-28
run_id: "26607091549"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 56.11, total_tok_s_per_gpu: 2455.66, output_tok_s_per_gpu: 272.93, ttft_ms: 17936.1, concurrency: 256, gpus: 24, parallelism: "8 prefill + 16 decode GPUs", disaggregated: true}
