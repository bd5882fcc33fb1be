source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=42241164555&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: gb300-nvl72
engine: vLLM
engine_version: "vllm/vllm-openai:cu134-nightly-a2bcb5657a881a002e79d0adab3c6b5e39436121"
precision: fp4
workload: agentx
date: 2026-11-10
run_id: "42241164555"
speed_statistic: p90
ttft_statistic: p90
points:
  - {user_tok_s: 26.06, total_tok_s_per_gpu: 863067.88, output_tok_s_per_gpu: 6464.11, ttft_ms: 7259.84, concurrency: 1024, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 41.02, total_tok_s_per_gpu: 791167, output_tok_s_per_gpu: 5914.37, ttft_ms: 6006.97, concurrency: 768, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 53.85, total_tok_s_per_gpu: 736302.91, output_tok_s_per_gpu: 5378.86, ttft_ms: 5307.58, concurrency: 640, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 71.07, total_tok_s_per_gpu: 622558.02, output_tok_s_per_gpu: 4658.57, ttft_ms: 4605.4, concurrency: 512, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 102.46, total_tok_s_per_gpu: 515304.64, output_tok_s_per_gpu: 3772.79, ttft_ms: 3768.45, concurrency: 384, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 127.71, total_tok_s_per_gpu: 457537.15, output_tok_s_per_gpu: 3313.63, ttft_ms: 3310.62, concurrency: 320, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 159.49, total_tok_s_per_gpu: 396184.02, output_tok_s_per_gpu: 2739.81, ttft_ms: 2797.56, concurrency: 256, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 185.87, total_tok_s_per_gpu: 314695.89, output_tok_s_per_gpu: 2178.85, ttft_ms: 2426.62, concurrency: 200, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 199.2, total_tok_s_per_gpu: 269854.61, output_tok_s_per_gpu: 1866.33, ttft_ms: 2178.38, concurrency: 170, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 212.77, total_tok_s_per_gpu: 208527.94, output_tok_s_per_gpu: 1590.32, ttft_ms: 1982.78, concurrency: 136, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 396.83, total_tok_s_per_gpu: 93839.65, output_tok_s_per_gpu: 611.93, ttft_ms: 2411.49, concurrency: 48, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 483.09, total_tok_s_per_gpu: 65934.67, output_tok_s_per_gpu: 385.14, ttft_ms: 2276.3, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 581.4, total_tok_s_per_gpu: 49476.74, output_tok_s_per_gpu: 287.11, ttft_ms: 1829.11, concurrency: 24, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 653.59, total_tok_s_per_gpu: 30866.39, output_tok_s_per_gpu: 198.97, ttft_ms: 904.65, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 740.74, total_tok_s_per_gpu: 21350.91, output_tok_s_per_gpu: 150.61, ttft_ms: 1124.65, concurrency: 10, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 847.46, total_tok_s_per_gpu: 8183.07, output_tok_s_per_gpu: 49.97, ttft_ms: 244.67, concurrency: 1, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 862.07, total_tok_s_per_gpu: 10624.03, output_tok_s_per_gpu: 71.75, ttft_ms: 1282.76, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
