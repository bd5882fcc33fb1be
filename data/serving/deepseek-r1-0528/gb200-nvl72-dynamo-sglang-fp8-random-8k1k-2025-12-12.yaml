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
date: 2025-12-12
run_id: "20152001436"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 31.3, total_tok_s_per_gpu: 2218.77, output_tok_s_per_gpu: 240.66, ttft_ms: 154812.5, concurrency: 4096, gpus: 72, parallelism: "48 prefill + 24 decode GPUs", disaggregated: true}
