# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: io-net
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/DeepSeek-R1-0528, from: 2026-05-11, until: 2026-11-17, input: 2, output: 8.75, cache_read: 1, cache_write: 4, context: 128000}
  - {id: deepseek-ai/DeepSeek-R1-0528, from: 2026-11-17, input: 0.523667, output: 2.205333, cache_read: 0.261834, tool_calls: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: Intel/Qwen3-Coder-480B-A35B-Instruct-int4-mixed-ar, from: 2026-05-11, until: 2026-11-17, input: 0.22, output: 0.95, cache_read: 0.11, cache_write: 0.44, context: 106000}
  - id: Intel/Qwen3-Coder-480B-A35B-Instruct-int4-mixed-ar
    from: 2026-11-17
    input: 0.46125
    output: 2.29375
    cache_read: 0.230625
    tool_calls: true
    input_modalities: [text]
    max_output: 4096
    context: 106000
    listed_as: qwen/qwen3-coder-480b-a35b-instruct
  - {id: meta-llama/Llama-3.2-90B-Vision-Instruct, from: 2026-05-11, until: 2026-11-17, input: 0.35, output: 0.4, cache_read: 0.175, cache_write: 0.7, context: 16000}
  - id: meta-llama/Llama-3.2-90B-Vision-Instruct
    from: 2026-11-17
    input: 0.35
    output: 0.4
    cache_read: 0.175
    cache_write: 0.7
    tool_calls: true
    input_modalities: [text, image]
    max_output: 4096
    context: 16000
    retired: true
  - {id: meta-llama/Llama-3.3-70B-Instruct, from: 2026-05-11, until: 2026-11-17, input: 0.13, output: 0.38, cache_read: 0.065, cache_write: 0.26, context: 128000}
  - {id: meta-llama/Llama-3.3-70B-Instruct, from: 2026-11-17, input: 0.5466, output: 1.0226, cache_read: 0.2733, tool_calls: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: meta-llama/Llama-4-Maverick-17B-128E-Instruct-FP8, variant: fp8, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.075, cache_write: 0.3, context: 430000}
  - id: meta-llama/Llama-4-Maverick-17B-128E-Instruct-FP8
    variant: fp8
    from: 2026-11-17
    input: 0.26875
    output: 0.82625
    cache_read: 0.134375
    tool_calls: true
    input_modalities: [text, image]
    max_output: 4096
    context: 430000
  - {id: mistralai/Devstral-Small-2505, from: 2026-05-11, until: 2026-11-17, input: 0.05, output: 0.22, cache_read: 0.025, cache_write: 0.1, context: 128000}
  - id: mistralai/Devstral-Small-2505
    from: 2026-11-17
    input: 0.05
    output: 0.22
    cache_read: 0.025
    cache_write: 0.1
    tool_calls: true
    input_modalities: [text]
    max_output: 4096
    context: 128000
    retired: true
  - {id: mistralai/Magistral-Small-2506, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 1.5, cache_read: 0.25, cache_write: 1, context: 128000}
  - id: mistralai/Magistral-Small-2506
    from: 2026-11-17
    input: 0.5
    output: 1.5
    cache_read: 0.25
    cache_write: 1
    tool_calls: true
    input_modalities: [text]
    max_output: 4096
    context: 128000
    retired: true
  - {id: mistralai/Mistral-Large-Instruct-2411, from: 2026-05-11, until: 2026-11-17, input: 2, output: 6, cache_read: 1, cache_write: 4, context: 128000}
  - id: mistralai/Mistral-Large-Instruct-2411
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 1
    cache_write: 4
    tool_calls: true
    input_modalities: [text]
    max_output: 4096
    context: 128000
    retired: true
    listed_as: mistral/mistral-large-2411
  - {id: mistralai/Mistral-Nemo-Instruct-2407, from: 2026-05-11, until: 2026-11-17, input: 0.02, output: 0.04, cache_read: 0.01, cache_write: 0.04, context: 128000}
  - {id: mistralai/Mistral-Nemo-Instruct-2407, from: 2026-11-17, input: 0.0514, output: 0.082, cache_read: 0.0257, tool_calls: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: moonshotai/Kimi-K2-Instruct-0905, from: 2026-05-11, until: 2026-11-17, input: 0.39, output: 1.9, cache_read: 0.195, cache_write: 0.78, context: 32768}
  - {id: moonshotai/Kimi-K2-Instruct-0905, from: 2026-11-17, input: 0.57, output: 2.3, cache_read: 0.285, tool_calls: true, input_modalities: [text], max_output: 4096, context: 32768}
  - {id: moonshotai/Kimi-K2-Thinking, from: 2026-05-11, until: 2026-11-17, input: 0.55, output: 2.25, cache_read: 0.275, cache_write: 1.1, context: 32768}
  - {id: moonshotai/Kimi-K2-Thinking, from: 2026-11-17, input: 0.6, output: 2.5, cache_read: 0.3, tool_calls: true, input_modalities: [text], max_output: 4096, context: 32768}
  - {id: openai/gpt-oss-120b, from: 2026-05-11, until: 2026-11-17, input: 0.04, output: 0.4, cache_read: 0.02, cache_write: 0.08, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.188, output: 0.7, cache_read: 0.094, tool_calls: true, input_modalities: [text], max_output: 4096, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-05-11, until: 2026-11-17, input: 0.03, output: 0.14, cache_read: 0.015, cache_write: 0.06, context: 64000}
  - {id: openai/gpt-oss-20b, from: 2026-11-17, input: 0.055, output: 0.194, cache_read: 0.0275, tool_calls: true, input_modalities: [text], max_output: 4096, context: 64000}
  - {id: Qwen/Qwen2.5-VL-32B-Instruct, from: 2026-05-11, until: 2026-11-17, input: 0.05, output: 0.22, cache_read: 0.025, cache_write: 0.1, context: 32000}
  - id: Qwen/Qwen2.5-VL-32B-Instruct
    from: 2026-11-17
    input: 0.05
    output: 0.22
    cache_read: 0.025
    cache_write: 0.1
    tool_calls: true
    input_modalities: [text, image]
    max_output: 4096
    context: 32000
    retired: true
  - {id: Qwen/Qwen3-235B-A22B-Thinking-2507, from: 2026-05-11, until: 2026-11-17, input: 0.11, output: 0.6, cache_read: 0.055, cache_write: 0.22, context: 262144}
  - id: Qwen/Qwen3-235B-A22B-Thinking-2507
    from: 2026-11-17
    input: 0.11
    output: 0.6
    cache_read: 0.055
    cache_write: 0.22
    tool_calls: true
    input_modalities: [text]
    max_output: 4096
    context: 262144
    retired: true
  - {id: Qwen/Qwen3-Next-80B-A3B-Instruct, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.8, cache_read: 0.05, cache_write: 0.2, context: 262144}
  - {id: Qwen/Qwen3-Next-80B-A3B-Instruct, from: 2026-11-17, input: 0.11875, output: 1.2625, cache_read: 0.059375, tool_calls: true, input_modalities: [text], max_output: 4096, context: 262144}
  - {id: zai-org/GLM-4.6, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 1.75, cache_read: 0.2, cache_write: 0.8, context: 200000}
  - {id: zai-org/GLM-4.6, from: 2026-11-17, input: 0.52, output: 2.0375, cache_read: 0.26, tool_calls: true, input_modalities: [text], max_output: 4096, context: 200000}
