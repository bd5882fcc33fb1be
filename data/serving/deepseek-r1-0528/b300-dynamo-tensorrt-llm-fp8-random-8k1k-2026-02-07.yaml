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
date: 2026-02-07
run_id: "21788616563"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 10.97, total_tok_s_per_gpu: 7696.35, output_tok_s_per_gpu: 855.07, ttft_ms: 2168.5, concurrency: 3072, gpus: 36, parallelism: "28 prefill + 8 decode GPUs", disaggregated: true}
  - user_tok_s: 66.41
    total_tok_s_per_gpu: 4578.14
    output_tok_s_per_gpu: 507.2
    ttft_ms: 1833.5
    concurrency: 144
    gpus: 16
    parallelism: "8 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 232.97
    total_tok_s_per_gpu: 231.63
    output_tok_s_per_gpu: 26.04
    ttft_ms: 4043.6
    concurrency: 8
    gpus: 36
    parallelism: "4 prefill + 32 decode GPUs"
    disaggregated: true
    speculative: mtp
