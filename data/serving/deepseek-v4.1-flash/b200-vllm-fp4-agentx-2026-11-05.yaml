source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=41894132869&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: b200
engine: vLLM
engine_version: "vllm/vllm-openai:cu134-nightly-40941f2c4ba96fba0a7e282a5355e89cd74d9ac5"
precision: fp4
workload: agentx
date: 2026-11-05
run_id: "41894132869"
speed_statistic: p90
ttft_statistic: p90
points:
  - {user_tok_s: 106.72, total_tok_s_per_gpu: 388471.12, output_tok_s_per_gpu: 2799.52, ttft_ms: 4454.84, concurrency: 576, gpus: 8, parallelism: DEP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 112.36, total_tok_s_per_gpu: 371471.1, output_tok_s_per_gpu: 2716.57, ttft_ms: 4253.56, concurrency: 544, gpus: 8, parallelism: DEP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 125.47, total_tok_s_per_gpu: 353273.83, output_tok_s_per_gpu: 2590.07, ttft_ms: 4004.16, concurrency: 512, gpus: 8, parallelism: DEP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 173.91, total_tok_s_per_gpu: 287514.17, output_tok_s_per_gpu: 2052.34, ttft_ms: 2902.88, concurrency: 384, gpus: 8, parallelism: DEP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 201.21, total_tok_s_per_gpu: 207914.85, output_tok_s_per_gpu: 1426.36, ttft_ms: 2387.63, concurrency: 256, gpus: 8, parallelism: DEP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 211.42, total_tok_s_per_gpu: 185747.04, output_tok_s_per_gpu: 1258.2, ttft_ms: 2229.98, concurrency: 224, gpus: 8, parallelism: DEP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 245.1, total_tok_s_per_gpu: 121893.72, output_tok_s_per_gpu: 854.78, ttft_ms: 3154.19, concurrency: 66, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: mtp}
  - {user_tok_s: 381.68, total_tok_s_per_gpu: 46317.81, output_tok_s_per_gpu: 274.8, ttft_ms: 5226.63, concurrency: 24, gpus: 4, parallelism: TP4, disaggregated: false, speculative: mtp}
  - {user_tok_s: 416.67, total_tok_s_per_gpu: 29244.12, output_tok_s_per_gpu: 188.6, ttft_ms: 2505.26, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false, speculative: mtp}
  - {user_tok_s: 531.91, total_tok_s_per_gpu: 19483.66, output_tok_s_per_gpu: 139.19, ttft_ms: 1968.52, concurrency: 10, gpus: 4, parallelism: TP4, disaggregated: false, speculative: mtp}
  - {user_tok_s: 613.5, total_tok_s_per_gpu: 10000.36, output_tok_s_per_gpu: 67.84, ttft_ms: 2967.78, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false, speculative: mtp}
