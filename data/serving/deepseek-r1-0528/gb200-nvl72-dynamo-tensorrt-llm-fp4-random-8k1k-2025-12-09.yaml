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
date: 2025-12-09
run_id: "20047559079"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 30.49, total_tok_s_per_gpu: 10338.82, output_tok_s_per_gpu: 1149.66, ttft_ms: 1829.6, concurrency: 2150, gpus: 48, parallelism: "32 prefill + 16 decode GPUs", disaggregated: true}
  - user_tok_s: 143.16
    total_tok_s_per_gpu: 1454.33
    output_tok_s_per_gpu: 162.29
    ttft_ms: 4104
    concurrency: 54
    gpus: 28
    parallelism: "4 prefill + 24 decode GPUs"
    disaggregated: true
    speculative: mtp
  - {user_tok_s: 150.81, total_tok_s_per_gpu: 134.57, output_tok_s_per_gpu: 15.23, ttft_ms: 211.5, concurrency: 3, gpus: 28, parallelism: "4 prefill + 24 decode GPUs", disaggregated: true}
