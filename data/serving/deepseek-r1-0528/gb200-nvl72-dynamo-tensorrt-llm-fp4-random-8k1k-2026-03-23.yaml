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
date: 2026-03-23
run_id: "23438524239"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 27.09
    total_tok_s_per_gpu: 14951.95
    output_tok_s_per_gpu: 1660.78
    ttft_ms: 2298.3
    concurrency: 4301
    gpus: 60
    parallelism: "44 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
  - {user_tok_s: 102.15, total_tok_s_per_gpu: 1544.47, output_tok_s_per_gpu: 170.93, ttft_ms: 1686.5, concurrency: 76, gpus: 36, parallelism: "4 prefill + 32 decode GPUs", disaggregated: true}
  - user_tok_s: 299.97
    total_tok_s_per_gpu: 261.08
    output_tok_s_per_gpu: 29.04
    ttft_ms: 348.7
    concurrency: 4
    gpus: 36
    parallelism: "4 prefill + 32 decode GPUs"
    disaggregated: true
    speculative: mtp
