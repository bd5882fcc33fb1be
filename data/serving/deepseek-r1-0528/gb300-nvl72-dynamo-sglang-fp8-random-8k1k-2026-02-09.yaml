source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: gb300-nvl72
engine: Dynamo SGLang
precision: fp8
workload: random-8k1k
date: 2026-02-09
run_id: "21831958748"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 32.79, total_tok_s_per_gpu: 8579.1, output_tok_s_per_gpu: 952.98, ttft_ms: 23726.8, concurrency: 4096, gpus: 72, parallelism: "48 prefill + 24 decode GPUs", disaggregated: true}
  - {user_tok_s: 54.01, total_tok_s_per_gpu: 5418.34, output_tok_s_per_gpu: 602.09, ttft_ms: 3125.6, concurrency: 1024, gpus: 72, parallelism: "40 prefill + 32 decode GPUs", disaggregated: true}
  - {user_tok_s: 59.85, total_tok_s_per_gpu: 3093.32, output_tok_s_per_gpu: 343.68, ttft_ms: 2454.2, concurrency: 512, gpus: 72, parallelism: "40 prefill + 32 decode GPUs", disaggregated: true}
  - {user_tok_s: 65.56, total_tok_s_per_gpu: 914.31, output_tok_s_per_gpu: 101.26, ttft_ms: 1299.1, concurrency: 128, gpus: 72, parallelism: "40 prefill + 32 decode GPUs", disaggregated: true}
