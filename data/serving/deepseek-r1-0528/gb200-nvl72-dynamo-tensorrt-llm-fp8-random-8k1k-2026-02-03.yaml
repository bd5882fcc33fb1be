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
precision: fp8
workload: random-8k1k
date: 2026-02-03
run_id: "21646597716"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 62.79, total_tok_s_per_gpu: 2748.85, output_tok_s_per_gpu: 305.76, ttft_ms: 4473.9, concurrency: 333, gpus: 48, parallelism: "16 prefill + 32 decode GPUs", disaggregated: true}
  - {user_tok_s: 130.51, total_tok_s_per_gpu: 101.03, output_tok_s_per_gpu: 11.32, ttft_ms: 7111.4, concurrency: 6, gpus: 32, parallelism: "8 prefill + 24 decode GPUs", disaggregated: true}
