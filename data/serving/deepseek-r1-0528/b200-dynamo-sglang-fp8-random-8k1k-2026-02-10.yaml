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
precision: fp8
workload: random-8k1k
date: 2026-02-10
run_id: "21854539594"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 48.91
    total_tok_s_per_gpu: 2229.92
    output_tok_s_per_gpu: 247.75
    ttft_ms: 56134.6
    concurrency: 512
    gpus: 24
    parallelism: "16 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 66.9
    total_tok_s_per_gpu: 1473.35
    output_tok_s_per_gpu: 163.44
    ttft_ms: 7991.4
    concurrency: 64
    gpus: 16
    parallelism: "8 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 189.28
    total_tok_s_per_gpu: 97.39
    output_tok_s_per_gpu: 10.83
    ttft_ms: 663.2
    concurrency: 4
    gpus: 56
    parallelism: "8 prefill + 48 decode GPUs"
    disaggregated: true
    speculative: mtp
