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
precision: fp4
workload: random-8k1k
date: 2026-02-08
run_id: "21793201578"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 71.32, total_tok_s_per_gpu: 4797.48, output_tok_s_per_gpu: 533.49, ttft_ms: 33667.9, concurrency: 2048, gpus: 72, parallelism: "24 prefill + 48 decode GPUs", disaggregated: true}
  - {user_tok_s: 71.5, total_tok_s_per_gpu: 4514.08, output_tok_s_per_gpu: 501.43, ttft_ms: 86733.9, concurrency: 4096, gpus: 72, parallelism: "24 prefill + 48 decode GPUs", disaggregated: true}
