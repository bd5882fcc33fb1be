source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: gb200-nvl72
engine: Dynamo TensorRT-LLM
precision: fp8
workload: random-8k1k
date: 2026-02-05
run_id: "21701654125"
speed_statistic: median
ttft_statistic: median
points:
  - user_tok_s: 74.49
    total_tok_s_per_gpu: 5809.5
    output_tok_s_per_gpu: 645.09
    ttft_ms: 3724
    concurrency: 666
    gpus: 56
    parallelism: "40 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
  - {user_tok_s: 102.18, total_tok_s_per_gpu: 319.7, output_tok_s_per_gpu: 35.6, ttft_ms: 4140.9, concurrency: 18, gpus: 32, parallelism: "8 prefill + 24 decode GPUs", disaggregated: true}
  - {user_tok_s: 130.48, total_tok_s_per_gpu: 102.63, output_tok_s_per_gpu: 11.49, ttft_ms: 7297.9, concurrency: 6, gpus: 32, parallelism: "8 prefill + 24 decode GPUs", disaggregated: true}
