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
precision: fp4
workload: random-8k1k
date: 2025-12-21
run_id: "20413316138"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 46.95, total_tok_s_per_gpu: 6784.32, output_tok_s_per_gpu: 753.65, ttft_ms: 108773.7, concurrency: 8192, gpus: 72, parallelism: "40 prefill + 32 decode GPUs", disaggregated: true}
  - {user_tok_s: 49.18, total_tok_s_per_gpu: 4816.89, output_tok_s_per_gpu: 535.21, ttft_ms: 1288.3, concurrency: 1024, gpus: 72, parallelism: "40 prefill + 32 decode GPUs", disaggregated: true}
