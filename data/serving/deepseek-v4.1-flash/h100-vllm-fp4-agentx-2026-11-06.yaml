source:
  url: "https://inferencex.semianalysis.com/api/v1/benchmarks?model=DeepSeek-V4.1-Flash&runId=40457810253&exactRun=true"
  checked: 2026-12-25
  reporter: independent
  measured_by: SemiAnalysis InferenceX
  licence: Apache-2.0
  flags: [transcribed]
  note: Taken from a mirror of the data.
model: deepseek/deepseek-v4.1-flash
hardware: h100
engine: vLLM
engine_version: "vllm/vllm-openai:nightly-00b6c4c565a8732c131e1f452d4a17803bb0842b"
precision: fp4
workload: agentx
date: 2026-11-06
run_id: "40457810253"
speed_statistic: p90
ttft_statistic: p90
points:
  - {user_tok_s: 67.89, total_tok_s_per_gpu: 19848.9, output_tok_s_per_gpu: 129.58, ttft_ms: 3132.34, concurrency: 28, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 100.91, total_tok_s_per_gpu: 19819.72, output_tok_s_per_gpu: 122.69, ttft_ms: 722.62, concurrency: 24, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 118.2, total_tok_s_per_gpu: 16795.56, output_tok_s_per_gpu: 109.79, ttft_ms: 650.37, concurrency: 20, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 134.77, total_tok_s_per_gpu: 13546.23, output_tok_s_per_gpu: 85.74, ttft_ms: 610.36, concurrency: 16, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 187.97, total_tok_s_per_gpu: 7300.36, output_tok_s_per_gpu: 52.92, ttft_ms: 613.91, concurrency: 8, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 255.75, total_tok_s_per_gpu: 4138.43, output_tok_s_per_gpu: 28.37, ttft_ms: 639.54, concurrency: 4, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 281.69, total_tok_s_per_gpu: 2936.03, output_tok_s_per_gpu: 23, ttft_ms: 678.18, concurrency: 2, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
  - {user_tok_s: 323.62, total_tok_s_per_gpu: 2837.83, output_tok_s_per_gpu: 19.35, ttft_ms: 710.08, concurrency: 1, gpus: 8, parallelism: TP8, disaggregated: false, speculative: mtp}
