source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: h200
engine: Dynamo TensorRT-LLM
precision: fp8
workload: random-8k1k
date: 2026-01-29
run_id: "21485160487"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 22.57, total_tok_s_per_gpu: 1934.34, output_tok_s_per_gpu: 214.83, ttft_ms: 6945, concurrency: 768, gpus: 64, parallelism: "40 prefill + 24 decode GPUs", disaggregated: true}
  - user_tok_s: 41.88
    total_tok_s_per_gpu: 1822.69
    output_tok_s_per_gpu: 201.87
    ttft_ms: 1122.9
    concurrency: 128
    gpus: 24
    parallelism: "16 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
