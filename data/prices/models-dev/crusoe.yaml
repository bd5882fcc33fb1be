# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: crusoe
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/DeepSeek-V3-0324, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 1.5, cache_read: 0.25, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3-0324, from: 2026-11-17, input: 0.5, output: 1.5, cache_read: 0.25, tool_calls: true, input_modalities: [text], max_output: 163840, context: 163840, retired: true}
  - id: google/gemma-4-31b-it
    from: 2026-09-09
    input: 0.14
    output: 0.4
    cache_read: 0.14
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: meta-llama/Llama-3.3-70B-Instruct, from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 0.75, cache_read: 0.13, context: 128000}
  - {id: meta-llama/Llama-3.3-70B-Instruct, from: 2026-11-17, input: 0.25, output: 0.75, cache_read: 0.13, tool_calls: true, input_modalities: [text], max_output: 4096, context: 128000, retired: true}
  - {id: moonshotai/Kimi-K2.6, from: 2026-09-09, until: 2026-11-17, input: 0.7, output: 3.5, cache_read: 0.35, context: 262144}
  - id: moonshotai/Kimi-K2.6
    from: 2026-11-17
    input: 0.7
    output: 3.5
    cache_read: 0.35
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
    retired: true
  - id: nvidia/Nemotron-3-Nano-Omni-Reasoning-30B-A3B
    from: 2026-09-09
    input: 0.3
    output: 1.83
    cache_read: 0.3
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 256000
    listed_as: nvidia/nemotron-3-nano-omni-30b
  - {id: nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B, from: 2026-09-09, input: 0.05, output: 0.2, cache_read: 0.03, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: nvidia/NVIDIA-Nemotron-3-Super-120B-A12B, from: 2026-09-09, input: 0.3, output: 2.4, cache_read: 0.15, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: openai/gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.05, output: 0.2, cache_read: 0.05, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.05, output: 0.25, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-09-09, until: 2026-11-17, input: 0.22, output: 0.8, cache_read: 0.11, context: 262144}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-11-17, input: 0.22, output: 0.8, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 16384, context: 262144, retired: true}
  - {id: zai/GLM-5.1, from: 2026-09-09, until: 2026-11-17, input: 1.2, output: 4.4, cache_read: 0.25, context: 200000}
  - {id: zai/GLM-5.1, from: 2026-11-17, input: 1.2, output: 4.4, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000, retired: true}
  - {id: zai/GLM-5.2, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 1000000}
  - {id: zai/GLM-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000, retired: true}
