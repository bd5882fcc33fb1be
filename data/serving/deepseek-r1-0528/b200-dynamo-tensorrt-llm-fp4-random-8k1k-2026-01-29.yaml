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
precision: fp4
workload: random-8k1k
date: 2026-01-29
run_id: "21484975323"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 31.7, total_tok_s_per_gpu: 12147.24, output_tok_s_per_gpu: 1350.94, ttft_ms: 2669.7, concurrency: 2222, gpus: 44, parallelism: "28 prefill + 16 decode GPUs", disaggregated: true}
  - user_tok_s: 75.68
    total_tok_s_per_gpu: 9510.73
    output_tok_s_per_gpu: 1055.96
    ttft_ms: 3380.4
    concurrency: 658
    gpus: 36
    parallelism: "20 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 151.38
    total_tok_s_per_gpu: 2121.2
    output_tok_s_per_gpu: 235.25
    ttft_ms: 3005.2
    concurrency: 66
    gpus: 28
    parallelism: "4 prefill + 24 decode GPUs"
    disaggregated: true
    speculative: mtp
  - user_tok_s: 288.73
    total_tok_s_per_gpu: 206.7
    output_tok_s_per_gpu: 23.15
    ttft_ms: 1427.1
    concurrency: 6
    gpus: 44
    parallelism: "4 prefill + 40 decode GPUs"
    disaggregated: true
    speculative: mtp
