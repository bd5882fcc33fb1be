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
precision: fp8
workload: random-8k1k
date: 2026-02-12
run_id: "21937445764"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 36.13
    total_tok_s_per_gpu: 2044.55
    output_tok_s_per_gpu: 227.06
    ttft_ms: 301039.4
    concurrency: 2048
    gpus: 24
    parallelism: "8 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
  - {user_tok_s: 172.2, total_tok_s_per_gpu: 230.16, output_tok_s_per_gpu: 25.6, ttft_ms: 331.4, concurrency: 4, gpus: 24, parallelism: "8 prefill + 16 decode GPUs", disaggregated: true, speculative: mtp}
