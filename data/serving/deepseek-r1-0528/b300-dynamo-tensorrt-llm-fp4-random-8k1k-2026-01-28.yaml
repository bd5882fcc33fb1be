source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: b300
engine: Dynamo TensorRT-LLM
precision: fp4
workload: random-8k1k
date: 2026-01-28
run_id: "21446488308"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 25.99
    total_tok_s_per_gpu: 15868.07
    output_tok_s_per_gpu: 1764.65
    ttft_ms: 2773.4
    concurrency: 2198
    gpus: 28
    parallelism: "20 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
  - {user_tok_s: 33.33, total_tok_s_per_gpu: 13931.7, output_tok_s_per_gpu: 1548.3, ttft_ms: 1919.1, concurrency: 1093, gpus: 20, parallelism: "12 prefill + 8 decode GPUs", disaggregated: true}
  - {user_tok_s: 59.11, total_tok_s_per_gpu: 3348.24, output_tok_s_per_gpu: 371.58, ttft_ms: 1821.1, concurrency: 105, gpus: 14, parallelism: "2 prefill + 12 decode GPUs", disaggregated: true}
  - user_tok_s: 236.94
    total_tok_s_per_gpu: 995.97
    output_tok_s_per_gpu: 111.36
    ttft_ms: 3899.2
    concurrency: 32
    gpus: 34
    parallelism: "2 prefill + 32 decode GPUs"
    disaggregated: true
    speculative: mtp
