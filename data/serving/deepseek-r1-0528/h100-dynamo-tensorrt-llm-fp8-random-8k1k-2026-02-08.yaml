source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: h100
engine: Dynamo TensorRT-LLM
precision: fp8
workload: random-8k1k
date: 2026-02-08
run_id: "21790074782"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 20.91, total_tok_s_per_gpu: 846.28, output_tok_s_per_gpu: 94.06, ttft_ms: 16047.8, concurrency: 308, gpus: 48, parallelism: "32 prefill + 16 decode GPUs", disaggregated: true}
  - {user_tok_s: 26.95, total_tok_s_per_gpu: 312.67, output_tok_s_per_gpu: 34.65, ttft_ms: 27071.3, concurrency: 154, gpus: 48, parallelism: "16 prefill + 32 decode GPUs", disaggregated: true}
  - user_tok_s: 77.96
    total_tok_s_per_gpu: 217.13
    output_tok_s_per_gpu: 24.2
    ttft_ms: 3052.5
    concurrency: 30
    gpus: 64
    parallelism: "16 prefill + 48 decode GPUs"
    disaggregated: true
    speculative: mtp
