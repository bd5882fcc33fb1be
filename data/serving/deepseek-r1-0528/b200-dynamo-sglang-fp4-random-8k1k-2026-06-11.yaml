source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: b200
engine: Dynamo SGLang
precision: fp4
workload: random-8k1k
date: 2026-06-11
run_id: "27229634079"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 161.49
    total_tok_s_per_gpu: 1586.83
    output_tok_s_per_gpu: 175.74
    ttft_ms: 18004
    concurrency: 128
    gpus: 28
    parallelism: "4 prefill + 24 decode GPUs"
    disaggregated: true
    speculative: mtp
  - {user_tok_s: 278.15, total_tok_s_per_gpu: 372, output_tok_s_per_gpu: 41.81, ttft_ms: 872.2, concurrency: 8, gpus: 44, parallelism: "4 prefill + 40 decode GPUs", disaggregated: true, speculative: mtp}
  - user_tok_s: 290.16
    total_tok_s_per_gpu: 196.02
    output_tok_s_per_gpu: 21.8
    ttft_ms: 750.9
    concurrency: 4
    gpus: 44
    parallelism: "4 prefill + 40 decode GPUs"
    disaggregated: true
    speculative: mtp
