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
date: 2025-12-11
run_id: "20117801655"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 19.16, total_tok_s_per_gpu: 11446.61, output_tok_s_per_gpu: 1272.84, ttft_ms: 2603.8, concurrency: 2150, gpus: 28, parallelism: "20 prefill + 8 decode GPUs", disaggregated: true}
  - {user_tok_s: 80.61, total_tok_s_per_gpu: 1578.68, output_tok_s_per_gpu: 174.78, ttft_ms: 6631.2, concurrency: 102, gpus: 28, parallelism: "4 prefill + 24 decode GPUs", disaggregated: true}
