source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: b200
engine: Dynamo TensorRT-LLM
precision: fp8
workload: random-8k1k
date: 2026-02-12
run_id: "21957354903"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 27.16
    total_tok_s_per_gpu: 5846.33
    output_tok_s_per_gpu: 649.71
    ttft_ms: 2344.5
    concurrency: 1088
    gpus: 40
    parallelism: "32 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
  - {user_tok_s: 29.5, total_tok_s_per_gpu: 3667.58, output_tok_s_per_gpu: 407.59, ttft_ms: 2065.9, concurrency: 256, gpus: 16, parallelism: "8 prefill + 8 decode GPUs", disaggregated: true}
