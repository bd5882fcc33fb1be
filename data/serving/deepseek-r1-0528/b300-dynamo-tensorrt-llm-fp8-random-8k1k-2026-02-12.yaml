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
precision: fp8
workload: random-8k1k
date: 2026-02-12
run_id: "21934281915"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 11.02, total_tok_s_per_gpu: 7727.31, output_tok_s_per_gpu: 858.51, ttft_ms: 2163.6, concurrency: 3072, gpus: 36, parallelism: "28 prefill + 8 decode GPUs", disaggregated: true}
  - user_tok_s: 37.48
    total_tok_s_per_gpu: 6454.79
    output_tok_s_per_gpu: 717.15
    ttft_ms: 1388.4
    concurrency: 512
    gpus: 24
    parallelism: "16 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 66.35
    total_tok_s_per_gpu: 4635.53
    output_tok_s_per_gpu: 513.56
    ttft_ms: 1798.1
    concurrency: 144
    gpus: 16
    parallelism: "8 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 76.51
    total_tok_s_per_gpu: 3303.58
    output_tok_s_per_gpu: 365.61
    ttft_ms: 2577.1
    concurrency: 72
    gpus: 12
    parallelism: "4 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 187.6
    total_tok_s_per_gpu: 700.19
    output_tok_s_per_gpu: 77.7
    ttft_ms: 1364.6
    concurrency: 20
    gpus: 36
    parallelism: "4 prefill + 32 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 264.72
    total_tok_s_per_gpu: 244.68
    output_tok_s_per_gpu: 27.44
    ttft_ms: 1024.9
    concurrency: 5
    gpus: 36
    parallelism: "4 prefill + 32 decode GPUs"
    disaggregated: true
    speculative: mtp
