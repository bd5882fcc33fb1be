source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=42626988505&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: gb200-nvl72
engine: vLLM
engine_version: "vllm/vllm-openai:cu134-nightly-cf5cea2da37d3dfed27d2e0aa3041c3e553c2d57"
precision: fp4
workload: agentx
date: 2026-11-11
run_id: "42626988505"
speed_statistic: p90
ttft_statistic: p90
points:
  - {user_tok_s: 118.62, total_tok_s_per_gpu: 377902.38, output_tok_s_per_gpu: 2646.06, ttft_ms: 3384.71, concurrency: 256, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 190.48, total_tok_s_per_gpu: 266984.3, output_tok_s_per_gpu: 1855.14, ttft_ms: 2415.37, concurrency: 170, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 208.77, total_tok_s_per_gpu: 207534, output_tok_s_per_gpu: 1578.81, ttft_ms: 2117.9, concurrency: 136, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 220.75, total_tok_s_per_gpu: 165595.87, output_tok_s_per_gpu: 1214.96, ttft_ms: 1846.5, concurrency: 100, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 259.74, total_tok_s_per_gpu: 121607.34, output_tok_s_per_gpu: 844.01, ttft_ms: 2280.48, concurrency: 64, gpus: 4, parallelism: DEP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 420.17, total_tok_s_per_gpu: 29244.19, output_tok_s_per_gpu: 188.24, ttft_ms: 2366.17, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 540.54, total_tok_s_per_gpu: 19382.27, output_tok_s_per_gpu: 138.78, ttft_ms: 1903.88, concurrency: 10, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 625, total_tok_s_per_gpu: 9673.25, output_tok_s_per_gpu: 66.31, ttft_ms: 2627, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
