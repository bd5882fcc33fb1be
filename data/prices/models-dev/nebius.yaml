# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: nebius
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/DeepSeek-V3.2, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.45, cache_read: 0.03, cache_write: 0.375, context: 163000}
  - {id: deepseek-ai/DeepSeek-V3.2, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 0.45, cache_read: 0.03, cache_write: 0.375, context: 163000, retired: true}
  - {id: deepseek-ai/DeepSeek-V3.2-fast, variant: fast, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, cache_read: 0.04, cache_write: 0.5, context: 8000}
  - {id: deepseek-ai/DeepSeek-V3.2-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 0.4, output: 2, cache_read: 0.04, cache_write: 0.5, context: 8000, retired: true}
  - {id: deepseek-ai/DeepSeek-V4-Flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.14, context: 1024000}
  - {id: deepseek-ai/DeepSeek-V4-Pro, from: 2026-05-11, until: 2026-11-17, input: 1.75, output: 3.5, cache_read: 0.15, context: 1048576}
  - id: deepseek-ai/DeepSeek-V4-Pro-0813
    from: 2026-11-17
    input: 1.32
    output: 3.96
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 979000
    context: 979000
  - id: deepseek-ai/DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: google/gemma-2-2b-it, from: 2026-05-11, until: 2026-07-30, input: 0.02, output: 0.06, cache_read: 0.002, cache_write: 0.025, context: 8192}
  - {id: google/gemma-3-27b-it, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.01, cache_write: 0.125, context: 110000}
  - {id: google/gemma-3-27b-it, from: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 110000}
  - {id: meta-llama/Llama-3.3-70B-Instruct, from: 2026-05-11, until: 2026-09-09, input: 0.13, output: 0.4, cache_read: 0.013, cache_write: 0.16, context: 128000}
  - {id: meta-llama/Meta-Llama-3.1-8B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.02, output: 0.06, cache_read: 0.002, cache_write: 0.025, context: 128000}
  - id: meta-models/muse-spark-open
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, context: 196608}
  - {id: MiniMaxAI/MiniMax-M2.5-fast, variant: fast, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, context: 8000}
  - {id: MiniMaxAI/MiniMax-M2.5-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, context: 8000, retired: true}
  - {id: MiniMaxAI/MiniMax-M3, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 1.2, context: 1048576}
  - {id: MiniMaxAI/MiniMax-M3, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - id: MiniMaxAI/MiniMax-M3.1-Flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: moonshotai/Kimi-K2.5, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, context: 256000}
  - {id: moonshotai/Kimi-K2.5, from: 2026-07-30, until: 2026-09-09, input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, context: 256000, retired: true}
  - {id: moonshotai/Kimi-K2.5-fast, variant: fast, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, context: 256000}
  - {id: moonshotai/Kimi-K2.5-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, context: 256000, retired: true}
  - {id: moonshotai/Kimi-K2.7-Code, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, context: 262144}
  - {id: moonshotai/Kimi-K3, from: 2026-07-30, until: 2026-09-09, input: 3, output: 15, context: 1048576}
  - {id: moonshotai/Kimi-K3, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 3, context: 1048576}
  - {id: moonshotai/Kimi-K3, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8000, context: 1024000}
  - id: moonshotai/Kimi-K3.1-Pro
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: NousResearch/Hermes-4-405B, from: 2026-05-11, until: 2026-11-17, input: 1, output: 3, cache_read: 0.1, cache_write: 1.25, context: 131072}
  - {id: NousResearch/Hermes-4-405B, from: 2026-11-17, input: 1, output: 3, cache_read: 1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: NousResearch/Hermes-4-70B, from: 2026-05-11, until: 2026-09-09, input: 0.13, output: 0.4, cache_read: 0.013, cache_write: 0.16, context: 128000}
  - {id: nvidia/Llama-3_1-Nemotron-Ultra-253B-v1, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 1.8, cache_read: 0.06, cache_write: 0.75, context: 128000}
  - {id: nvidia/Nemotron-3-Nano-Omni, from: 2026-05-11, until: 2026-09-09, input: 0.06, output: 0.24, cache_read: 0.006, cache_write: 0.075, context: 65536}
  - {id: nvidia/nemotron-3-super-120b-a12b, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 0.9, context: 262144}
  - id: nvidia/nemotron-3-super-120b-a12b
    from: 2026-11-17
    input: 0.3
    output: 0.9
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 262144
  - {id: nvidia/Nemotron-3-Ultra-550b-a55b, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3, cache_read: 1, context: 1048576}
  - {id: nvidia/Nemotron-3-Ultra-550b-a55b, from: 2026-11-17, input: 1, output: 3, cache_read: 0.12, tool_calls: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - id: nvidia/Nemotron-3.5-Super-VL
    from: 2026-11-17
    input: 0.3
    output: 0.9
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: nvidia/Nemotron-3_5-Lightning
    from: 2026-09-09
    input: 0.06
    output: 0.24
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
  - {id: nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B, from: 2026-05-11, until: 2026-09-09, input: 0.06, output: 0.24, cache_read: 0.006, cache_write: 0.075, context: 32000}
  - {id: openai/gpt-oss-120b, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, cache_write: 0.18, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: openai/gpt-oss-120b-fast, variant: fast, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.5, cache_read: 0.01, cache_write: 0.125, context: 8000}
  - {id: openai/gpt-oss-120b-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 0.1, output: 0.5, cache_read: 0.01, cache_write: 0.125, context: 8000, retired: true}
  - {id: PrimeIntellect/INTELLECT-3, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 1.1, cache_read: 0.02, cache_write: 0.25, context: 128000}
  - {id: PrimeIntellect/INTELLECT-3, from: 2026-07-30, until: 2026-09-09, input: 0.2, output: 1.1, cache_read: 0.02, cache_write: 0.25, context: 128000, retired: true}
  - {id: Qwen/Qwen2.5-VL-72B-Instruct, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 0.75, cache_read: 0.025, cache_write: 0.31, context: 128000}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.6, context: 262144}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-11-17, input: 0.2, output: 0.6, cache_read: 0.2, tool_calls: true, input_modalities: [text], max_output: 8192, context: 262144}
  - {id: Qwen/Qwen3-235B-A22B-Thinking-2507-fast, variant: fast, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 2, cache_read: 0.05, cache_write: 0.625, context: 8000}
  - {id: Qwen/Qwen3-235B-A22B-Thinking-2507-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 0.5, output: 2, cache_read: 0.05, cache_write: 0.625, context: 8000, retired: true}
  - {id: Qwen/Qwen3-30B-A3B-Instruct-2507, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.01, cache_write: 0.125, context: 262144}
  - id: Qwen/Qwen3-30B-A3B-Instruct-2507
    from: 2026-11-17
    input: 0.1
    output: 0.3
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 262144
  - {id: Qwen/Qwen3-32B, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.3, cache_read: 0.01, cache_write: 0.125, context: 128000}
  - {id: Qwen/Qwen3-Next-80B-A3B-Thinking, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 1.2, cache_read: 0.015, cache_write: 0.18, context: 128000}
  - {id: Qwen/Qwen3-Next-80B-A3B-Thinking-fast, variant: fast, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 1.2, cache_read: 0.015, cache_write: 0.1875, context: 8000}
  - {id: Qwen/Qwen3-Next-80B-A3B-Thinking-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 0.15, output: 1.2, cache_read: 0.015, cache_write: 0.1875, context: 8000, retired: true}
  - {id: Qwen/Qwen3.5-397B-A17B, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 3.6, cache_read: 0.06, cache_write: 0.75, context: 262144}
  - {id: Qwen/Qwen3.5-397B-A17B-fast, variant: fast, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 3.6, cache_read: 0.06, cache_write: 0.75, context: 8000}
  - {id: Qwen/Qwen3.5-397B-A17B-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 0.6, output: 3.6, cache_read: 0.06, cache_write: 0.75, context: 8000, retired: true}
  - {id: Qwen/Qwen3.8-27B, from: 2026-11-17, input: 0.45, output: 3, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - id: reflection/beam
    from: 2026-11-17
    input: 0.25
    output: 1
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
    listed_as: reflection/beam-1.0-501b-a23b
  - id: thinkingmachines/Inkling-2-Small
    from: 2026-11-17
    input: 0.3
    output: 1
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: zai-org/GLM-5, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3.2, cache_read: 0.1, cache_write: 1, context: 200000}
  - {id: zai-org/GLM-5, from: 2026-07-30, until: 2026-09-09, input: 1, output: 3.2, cache_read: 0.1, cache_write: 1, context: 200000, retired: true}
  - {id: zai-org/GLM-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.4, output: 4.4, context: 1048576}
  - {id: zai-org/GLM-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1024000, context: 1024000}
  - {id: zai-org/GLM-5.3-Flash, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.15, context: 1024000}
  - id: zai-org/GLM-5.3-Flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1024000
    context: 1024000
