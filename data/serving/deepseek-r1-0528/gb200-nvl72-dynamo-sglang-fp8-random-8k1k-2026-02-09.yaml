source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: gb200-nvl72
engine: Dynamo SGLang
precision: fp8
workload: random-8k1k
date: 2026-02-09
run_id: "21831958748"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 34.16, total_tok_s_per_gpu: 7165.51, output_tok_s_per_gpu: 796.82, ttft_ms: 3784.1, concurrency: 2048, gpus: 72, parallelism: "48 prefill + 24 decode GPUs", disaggregated: true}
  - {user_tok_s: 48.16, total_tok_s_per_gpu: 6854.28, output_tok_s_per_gpu: 761.38, ttft_ms: 76946.3, concurrency: 6144, gpus: 72, parallelism: "40 prefill + 32 decode GPUs", disaggregated: true}
