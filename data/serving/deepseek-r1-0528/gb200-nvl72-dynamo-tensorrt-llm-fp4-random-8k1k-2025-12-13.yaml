source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: gb200-nvl72
engine: Dynamo TensorRT-LLM
precision: fp4
workload: random-8k1k
date: 2025-12-13
run_id: "20183751806"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 152.08, total_tok_s_per_gpu: 137.18, output_tok_s_per_gpu: 15.52, ttft_ms: 206.6, concurrency: 3, gpus: 28, parallelism: "4 prefill + 24 decode GPUs", disaggregated: true}
