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
precision: fp4
workload: random-8k1k
date: 2026-02-12
run_id: "21928999802"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 75.44, total_tok_s_per_gpu: 5028.82, output_tok_s_per_gpu: 559.21, ttft_ms: 32029.2, concurrency: 2048, gpus: 72, parallelism: "24 prefill + 48 decode GPUs", disaggregated: true}
  - {user_tok_s: 77.19, total_tok_s_per_gpu: 2653.35, output_tok_s_per_gpu: 294.8, ttft_ms: 3389.5, concurrency: 512, gpus: 72, parallelism: "24 prefill + 48 decode GPUs", disaggregated: true}
  - {user_tok_s: 109.03, total_tok_s_per_gpu: 1374.73, output_tok_s_per_gpu: 153.71, ttft_ms: 617.9, concurrency: 32, gpus: 20, parallelism: "4 prefill + 16 decode GPUs", disaggregated: true}
