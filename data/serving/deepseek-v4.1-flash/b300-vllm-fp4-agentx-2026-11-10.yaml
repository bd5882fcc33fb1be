source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=42108214901&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: b300
engine: vLLM
engine_version: "vllm/vllm-openai:cu134-nightly-a2bcb5657a881a002e79d0adab3c6b5e39436121"
precision: fp4
workload: agentx
date: 2026-11-10
run_id: "42108214901"
speed_statistic: p90
ttft_statistic: p90
points:
  - {user_tok_s: 35.86, total_tok_s_per_gpu: 625966.02, output_tok_s_per_gpu: 4690.82, ttft_ms: 7059.06, concurrency: 1280, gpus: 8, parallelism: DEP8, disaggregated: false, speculative: dspark}
  - {user_tok_s: 50.51, total_tok_s_per_gpu: 586570.99, output_tok_s_per_gpu: 4314.28, ttft_ms: 5771.05, concurrency: 1024, gpus: 8, parallelism: DEP8, disaggregated: false, speculative: dspark}
  - {user_tok_s: 89.93, total_tok_s_per_gpu: 510120.11, output_tok_s_per_gpu: 3681.84, ttft_ms: 4300.97, concurrency: 768, gpus: 8, parallelism: DEP8, disaggregated: false, speculative: dspark}
  - {user_tok_s: 145.14, total_tok_s_per_gpu: 399912.83, output_tok_s_per_gpu: 2883.75, ttft_ms: 3331.23, concurrency: 544, gpus: 8, parallelism: DEP8, disaggregated: false, speculative: dspark}
  - {user_tok_s: 194.93, total_tok_s_per_gpu: 297728.98, output_tok_s_per_gpu: 2109.77, ttft_ms: 2526.99, concurrency: 384, gpus: 8, parallelism: DEP8, disaggregated: false, speculative: dspark}
  - {user_tok_s: 219.3, total_tok_s_per_gpu: 212838.03, output_tok_s_per_gpu: 1450.66, ttft_ms: 2054.06, concurrency: 256, gpus: 8, parallelism: DEP8, disaggregated: false, speculative: dspark}
  - {user_tok_s: 226.76, total_tok_s_per_gpu: 189246.21, output_tok_s_per_gpu: 1278, ttft_ms: 2004.55, concurrency: 224, gpus: 8, parallelism: DEP8, disaggregated: false, speculative: dspark}
  - {user_tok_s: 389.11, total_tok_s_per_gpu: 93469.53, output_tok_s_per_gpu: 610.55, ttft_ms: 2350.16, concurrency: 48, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 469.48, total_tok_s_per_gpu: 65490.81, output_tok_s_per_gpu: 383.44, ttft_ms: 2392.23, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 561.8, total_tok_s_per_gpu: 49067.31, output_tok_s_per_gpu: 285.31, ttft_ms: 1808.07, concurrency: 24, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 628.93, total_tok_s_per_gpu: 30804.57, output_tok_s_per_gpu: 198.36, ttft_ms: 1074.11, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 709.22, total_tok_s_per_gpu: 20625.08, output_tok_s_per_gpu: 146.47, ttft_ms: 1214.14, concurrency: 10, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 826.45, total_tok_s_per_gpu: 8100.86, output_tok_s_per_gpu: 49.71, ttft_ms: 495.34, concurrency: 1, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 833.33, total_tok_s_per_gpu: 10492.2, output_tok_s_per_gpu: 70.55, ttft_ms: 1092.78, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
