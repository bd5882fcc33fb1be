source:
  title: vLLM blog
  url: "https://vllm.ai/blog/2026-11-12-deepseek-v41-flash-vera-rubin"
  checked: 2026-12-25
  reporter: vendor
  measured_by: Inferact and the vLLM Team
  flags: [preview, transcribed]
claims:
  - id: rubin-ratio
    statement: Throughput per GPU of Vera Rubin NVL72 over that of GB300 NVL72
    value: 58
    unit: ×
    model: deepseek/deepseek-v4.1-flash
    conditions: At 387 tokens/s per user, against GB300 with Dynamo vLLM on 2026-10-20
  - id: rubin-throughput
    statement: Throughput per GPU at the headline's speed
    value: 1700000
    unit: tokens/s
    model: deepseek/deepseek-v4.1-flash
    conditions: One rack; cached input, fresh input and output together
  - id: rubin-speed
    statement: Speed per user at which the headline was read
    value: 387
    unit: tokens/s
    model: deepseek/deepseek-v4.1-flash
    conditions: One rack
  - id: rubin-peak-throughput
    statement: Highest throughput per GPU
    value: 2520000
    unit: tokens/s
    model: deepseek/deepseek-v4.1-flash
    conditions: The slow end of the curve
  - id: rubin-peak-speed
    statement: Highest speed per user
    value: 1810
    unit: tokens/s
    model: deepseek/deepseek-v4.1-flash
    conditions: One user; the fast end of the curve
  - id: rubin-prefix-hits
    statement: Share of input read from the prefix cache
    value: 96.5
    value_high: 97
    unit: "%"
    model: deepseek/deepseek-v4.1-flash
    conditions: At high concurrency
  - {id: rubin-technique-kernels, statement: "Kernels rebuilt for Rubin's split memory domains and its FP4 tensor cores"}
  - {id: rubin-technique-decode, statement: A decode path that splits the model over eight GPUs (TP8)}
  - {id: rubin-technique-pools, statement: "KV and Engram pools that span the rack, over NVLink"}
  - {id: rubin-technique-routing, statement: "Dynamo's workload-aware routing"}
