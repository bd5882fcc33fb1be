source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: mi355x
engine: MoRI SGLang
precision: fp4
workload: random-8k1k
date: 2026-02-04
run_id: "21660418558"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 46.41, total_tok_s_per_gpu: 1733.55, output_tok_s_per_gpu: 192.02, ttft_ms: 4077.6, concurrency: 128, gpus: 24, parallelism: "8 prefill + 16 decode GPUs", disaggregated: true}
  - {user_tok_s: 57.58, total_tok_s_per_gpu: 1195.8, output_tok_s_per_gpu: 132.66, ttft_ms: 1061.9, concurrency: 64, gpus: 24, parallelism: "8 prefill + 16 decode GPUs", disaggregated: true}
  - user_tok_s: 106.02
    total_tok_s_per_gpu: 1038.29
    output_tok_s_per_gpu: 116.1
    ttft_ms: 919.3
    concurrency: 32
    gpus: 24
    parallelism: "8 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
