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
date: 2026-01-31
run_id: "21538687343"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 28.82
    total_tok_s_per_gpu: 12834.72
    output_tok_s_per_gpu: 1425.61
    ttft_ms: 2246.7
    concurrency: 4301
    gpus: 60
    parallelism: "44 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
  - {user_tok_s: 102.24, total_tok_s_per_gpu: 1509.35, output_tok_s_per_gpu: 167.04, ttft_ms: 1685.7, concurrency: 76, gpus: 36, parallelism: "4 prefill + 32 decode GPUs", disaggregated: true}
  - user_tok_s: 289.92
    total_tok_s_per_gpu: 261.82
    output_tok_s_per_gpu: 29.12
    ttft_ms: 354.6
    concurrency: 4
    gpus: 36
    parallelism: "4 prefill + 32 decode GPUs"
    disaggregated: true
    speculative: mtp
