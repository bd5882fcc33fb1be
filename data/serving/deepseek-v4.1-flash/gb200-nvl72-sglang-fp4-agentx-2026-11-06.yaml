source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=40624259706&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: gb200-nvl72
engine: SGLang
engine_version: "lmsysorg/sglang:nightly-dev-cu13-20261027-5884e4fe"
precision: fp4
workload: agentx
date: 2026-11-06
run_id: "40624259706"
speed_statistic: p90
ttft_statistic: p90
points:
  - {user_tok_s: 108.58, total_tok_s_per_gpu: 355295.93, output_tok_s_per_gpu: 2498.38, ttft_ms: 1611.82, concurrency: 256, gpus: 4, parallelism: DEP4 KV-offload, disaggregated: false, speculative: mtp}
  - {user_tok_s: 156.99, total_tok_s_per_gpu: 240522.68, output_tok_s_per_gpu: 1738.02, ttft_ms: 1522.48, concurrency: 160, gpus: 4, parallelism: DEP4 KV-offload, disaggregated: false, speculative: mtp}
  - {user_tok_s: 174.83, total_tok_s_per_gpu: 190506.62, output_tok_s_per_gpu: 1458.12, ttft_ms: 1508.81, concurrency: 128, gpus: 4, parallelism: DEP4 KV-offload, disaggregated: false, speculative: mtp}
  - {user_tok_s: 196.46, total_tok_s_per_gpu: 157731.22, output_tok_s_per_gpu: 1166.07, ttft_ms: 1522.93, concurrency: 96, gpus: 4, parallelism: DEP4 KV-offload, disaggregated: false, speculative: mtp}
  - {user_tok_s: 226.24, total_tok_s_per_gpu: 118711.77, output_tok_s_per_gpu: 830.96, ttft_ms: 1635.38, concurrency: 64, gpus: 4, parallelism: DEP4 KV-offload, disaggregated: false, speculative: mtp}
  - {user_tok_s: 314.47, total_tok_s_per_gpu: 56317.92, output_tok_s_per_gpu: 321.83, ttft_ms: 1785.34, concurrency: 32, gpus: 4, parallelism: TP4, disaggregated: false, speculative: mtp}
  - {user_tok_s: 409.84, total_tok_s_per_gpu: 28651.92, output_tok_s_per_gpu: 181.9, ttft_ms: 1248.39, concurrency: 16, gpus: 4, parallelism: TP4 EP4, disaggregated: false, speculative: mtp}
  - {user_tok_s: 465.12, total_tok_s_per_gpu: 16542.81, output_tok_s_per_gpu: 115.1, ttft_ms: 901.12, concurrency: 8, gpus: 4, parallelism: TP4, disaggregated: false, speculative: mtp}
  - {user_tok_s: 520.83, total_tok_s_per_gpu: 9735.9, output_tok_s_per_gpu: 67.29, ttft_ms: 856.65, concurrency: 4, gpus: 4, parallelism: TP4, disaggregated: false, speculative: mtp}
  - {user_tok_s: 613.5, total_tok_s_per_gpu: 7346.33, output_tok_s_per_gpu: 45.01, ttft_ms: 903.57, concurrency: 1, gpus: 4, parallelism: TP4, disaggregated: false, speculative: mtp}
