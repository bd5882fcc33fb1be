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
date: 2026-02-11
run_id: "21895676503"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 27.11
    total_tok_s_per_gpu: 5858.32
    output_tok_s_per_gpu: 651.04
    ttft_ms: 2346.6
    concurrency: 1088
    gpus: 40
    parallelism: "32 prefill + 8 decode GPUs"
    disaggregated: true
    speculative: mtp
  - {user_tok_s: 36.96, total_tok_s_per_gpu: 2370.5, output_tok_s_per_gpu: 262.54, ttft_ms: 1269.5, concurrency: 128, gpus: 16, parallelism: "8 prefill + 8 decode GPUs", disaggregated: true}
