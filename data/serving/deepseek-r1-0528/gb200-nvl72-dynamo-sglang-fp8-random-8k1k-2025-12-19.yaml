source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: gb200-nvl72
engine: Dynamo SGLang
precision: fp8
workload: random-8k1k
date: 2025-12-19
run_id: "20356790608"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 38.92, total_tok_s_per_gpu: 6282.18, output_tok_s_per_gpu: 697.98, ttft_ms: 77774.7, concurrency: 6144, gpus: 72, parallelism: "40 prefill + 32 decode GPUs", disaggregated: true}
  - {user_tok_s: 96.08, total_tok_s_per_gpu: 374.9, output_tok_s_per_gpu: 42.07, ttft_ms: 875, concurrency: 4, gpus: 8, parallelism: "4 prefill + 4 decode GPUs", disaggregated: true}
