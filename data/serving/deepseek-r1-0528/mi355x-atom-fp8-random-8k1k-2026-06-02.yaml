source:
  url: "https://github.com/vngcloud/InferenceX-app/tree/7fe6d62ad57a3df061be692e86578c7111d880c7/packages/app/cypress/fixtures/api"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  note: "The address is that of a mirror of the data. Only points that were on their accelerator's frontier for their precision on their day are kept."
model: deepseek/deepseek-r1-0528
hardware: mi355x
engine: ATOM
precision: fp8
workload: random-8k1k
date: 2026-06-02
run_id: "26829715287"
speed_statistic: median
ttft_statistic: median
points:
  - {user_tok_s: 33.87, total_tok_s_per_gpu: 2503.9, output_tok_s_per_gpu: 278.08, ttft_ms: 389.1, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 55.71, total_tok_s_per_gpu: 1994.1, output_tok_s_per_gpu: 223.24, ttft_ms: 332.3, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 113.43, total_tok_s_per_gpu: 991.89, output_tok_s_per_gpu: 111.63, ttft_ms: 287.2, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 161.56, total_tok_s_per_gpu: 709.69, output_tok_s_per_gpu: 79.02, ttft_ms: 283.5, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
