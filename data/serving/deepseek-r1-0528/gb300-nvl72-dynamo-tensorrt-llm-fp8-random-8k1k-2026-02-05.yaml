source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: gb300-nvl72
engine: Dynamo TensorRT-LLM
precision: fp8
workload: random-8k1k
date: 2026-02-05
run_id: "21726915223"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 18.9, total_tok_s_per_gpu: 8993.67, output_tok_s_per_gpu: 1000.07, ttft_ms: 2638.8, concurrency: 2151, gpus: 36, parallelism: "28 prefill + 8 decode GPUs", disaggregated: true}
  - {user_tok_s: 57.38, total_tok_s_per_gpu: 3998.1, output_tok_s_per_gpu: 444.2, ttft_ms: 1194.2, concurrency: 512, gpus: 56, parallelism: "24 prefill + 32 decode GPUs", disaggregated: true}
  - {user_tok_s: 130.86, total_tok_s_per_gpu: 118.31, output_tok_s_per_gpu: 13.16, ttft_ms: 450.6, concurrency: 4, gpus: 36, parallelism: "4 prefill + 32 decode GPUs", disaggregated: true}
