source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=42341901521&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: h200
engine: vLLM
engine_version: "vllm/vllm-openai:v0.33.0"
precision: fp4
workload: agentx
date: 2026-11-09
run_id: "42341901521"
speed_statistic: p90
ttft_statistic: p90
points:
  - {user_tok_s: 15.25, total_tok_s_per_gpu: 35155.15, output_tok_s_per_gpu: 313.36, ttft_ms: 14719.38, concurrency: 128, gpus: 8, parallelism: TP8, disaggregated: false, speculative: dspark}
  - {user_tok_s: 25.56, total_tok_s_per_gpu: 10517.5, output_tok_s_per_gpu: 120.16, ttft_ms: 731715.28, concurrency: 128, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 38.91, total_tok_s_per_gpu: 65283.09, output_tok_s_per_gpu: 503.1, ttft_ms: 1974.92, concurrency: 64, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 45.68, total_tok_s_per_gpu: 36861.59, output_tok_s_per_gpu: 278.4, ttft_ms: 720.4, concurrency: 64, gpus: 8, parallelism: TP8, disaggregated: false, speculative: dspark}
  - {user_tok_s: 69.93, total_tok_s_per_gpu: 49432.36, output_tok_s_per_gpu: 301.51, ttft_ms: 662.36, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 77.94, total_tok_s_per_gpu: 25880.59, output_tok_s_per_gpu: 154.93, ttft_ms: 516.47, concurrency: 32, gpus: 8, parallelism: TP8, disaggregated: false, speculative: dspark}
  - {user_tok_s: 114.29, total_tok_s_per_gpu: 26463.2, output_tok_s_per_gpu: 169.38, ttft_ms: 726.34, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 128.87, total_tok_s_per_gpu: 13549.62, output_tok_s_per_gpu: 85.76, ttft_ms: 529.02, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false, speculative: dspark}
  - {user_tok_s: 182.15, total_tok_s_per_gpu: 14509.94, output_tok_s_per_gpu: 104.7, ttft_ms: 551.27, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 205.34, total_tok_s_per_gpu: 7404.62, output_tok_s_per_gpu: 53.65, ttft_ms: 439.46, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false, speculative: dspark}
  - {user_tok_s: 243.9, total_tok_s_per_gpu: 8304.82, output_tok_s_per_gpu: 56.95, ttft_ms: 567.43, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 268.1, total_tok_s_per_gpu: 5969.14, output_tok_s_per_gpu: 47.26, ttft_ms: 575.92, concurrency: 2, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - user_tok_s: 277.01
    total_tok_s_per_gpu: 4244.9
    output_tok_s_per_gpu: 29.16
    ttft_ms: 475.24
    concurrency: 4
    gpus: 8
    parallelism: TP8
    disaggregated: false
    speculative: dspark
    prefix_hit_percent: 97.02
  - user_tok_s: 305.81
    total_tok_s_per_gpu: 3128.49
    output_tok_s_per_gpu: 24.15
    ttft_ms: 457.72
    concurrency: 2
    gpus: 8
    parallelism: TP8
    disaggregated: false
    speculative: dspark
    prefix_hit_percent: 97.04
  - {user_tok_s: 312.5, total_tok_s_per_gpu: 5635.41, output_tok_s_per_gpu: 38.45, ttft_ms: 560.87, concurrency: 1, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - user_tok_s: 342.47
    total_tok_s_per_gpu: 2940.33
    output_tok_s_per_gpu: 19.75
    ttft_ms: 455.47
    concurrency: 1
    gpus: 8
    parallelism: TP8
    disaggregated: false
    speculative: dspark
    prefix_hit_percent: 97.77
