source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: gb300-nvl72
engine: Dynamo TensorRT-LLM
precision: fp8
workload: random-8k1k
date: 2026-02-07
run_id: "21785935852"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 18.92, total_tok_s_per_gpu: 8980.31, output_tok_s_per_gpu: 998.58, ttft_ms: 2639.5, concurrency: 2151, gpus: 36, parallelism: "28 prefill + 8 decode GPUs", disaggregated: true}
  - {user_tok_s: 37.72, total_tok_s_per_gpu: 7287.57, output_tok_s_per_gpu: 810.05, ttft_ms: 4985.6, concurrency: 1229, gpus: 44, parallelism: "28 prefill + 16 decode GPUs", disaggregated: true}
  - {user_tok_s: 57.41, total_tok_s_per_gpu: 3997.27, output_tok_s_per_gpu: 444.11, ttft_ms: 1229.8, concurrency: 512, gpus: 56, parallelism: "24 prefill + 32 decode GPUs", disaggregated: true}
  - user_tok_s: 171.5
    total_tok_s_per_gpu: 666.31
    output_tok_s_per_gpu: 74.04
    ttft_ms: 2624.2
    concurrency: 24
    gpus: 36
    parallelism: "4 prefill + 32 decode GPUs"
    disaggregated: true
    speculative: mtp
