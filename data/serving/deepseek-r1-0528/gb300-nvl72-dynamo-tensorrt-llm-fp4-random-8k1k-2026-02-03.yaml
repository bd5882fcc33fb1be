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
precision: fp4
workload: random-8k1k
date: 2026-02-03
run_id: "21640109636"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 22.02, total_tok_s_per_gpu: 16493.11, output_tok_s_per_gpu: 1832.17, ttft_ms: 2258.2, concurrency: 3228, gpus: 34, parallelism: "22 prefill + 12 decode GPUs", disaggregated: true}
  - user_tok_s: 68.69
    total_tok_s_per_gpu: 14550.87
    output_tok_s_per_gpu: 1617.01
    ttft_ms: 1365.9
    concurrency: 1127
    gpus: 42
    parallelism: "26 prefill + 16 decode GPUs"
    disaggregated: true
    speculative: mtp
  - {user_tok_s: 102.63, total_tok_s_per_gpu: 1607.91, output_tok_s_per_gpu: 177.95, ttft_ms: 4539.4, concurrency: 72, gpus: 26, parallelism: "2 prefill + 24 decode GPUs", disaggregated: true}
  - {user_tok_s: 129.49, total_tok_s_per_gpu: 722.72, output_tok_s_per_gpu: 80.44, ttft_ms: 407.2, concurrency: 15, gpus: 22, parallelism: "2 prefill + 20 decode GPUs", disaggregated: true}
  - user_tok_s: 312.39
    total_tok_s_per_gpu: 315.25
    output_tok_s_per_gpu: 35.36
    ttft_ms: 807.9
    concurrency: 5
    gpus: 34
    parallelism: "2 prefill + 32 decode GPUs"
    disaggregated: true
    speculative: mtp
