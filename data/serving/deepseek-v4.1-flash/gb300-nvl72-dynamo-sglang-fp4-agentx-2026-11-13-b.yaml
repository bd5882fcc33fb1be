source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=43029773811&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: gb300-nvl72
engine: Dynamo SGLang
engine_version: "lmsysorg/sglang:nightly-dev-cu13-20261030-302b78cc"
precision: fp4
workload: agentx
date: 2026-11-13
run_id: "43029773811"
speed_statistic: p90
ttft_statistic: p90
points:
  - {user_tok_s: 421.94, total_tok_s_per_gpu: 29254.08, output_tok_s_per_gpu: 188.3, ttft_ms: 1554.06, concurrency: 16, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 558.66, total_tok_s_per_gpu: 10319.37, output_tok_s_per_gpu: 69.82, ttft_ms: 261.43, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
  - {user_tok_s: 934.58, total_tok_s_per_gpu: 8246.35, output_tok_s_per_gpu: 51.58, ttft_ms: 275.03, concurrency: 1, gpus: 4, parallelism: TP4, disaggregated: false, speculative: dspark}
