# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: keln
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/deepseek-v4-pro-0813, from: 2026-11-17, input: 1.32, output: 3.96, cache_read: 0.15, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: deepseek-ai/deepseek-v4.1-flash, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, tool_calls: true, input_modalities: [text, image], max_output: 384000, context: 1048576}
  - {id: deepseek-ai/deepseek-v4.1-flash-1017, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.01, tool_calls: true, input_modalities: [text, image], max_output: 384000, context: 1048576}
  - {id: google/gemma-4-31b-it, from: 2026-11-17, input: 0.15, output: 0.46, cache_read: 0.15, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: minimaxai/minimax-m3.1-flash, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.018, tool_calls: true, input_modalities: [text], max_output: 512000, context: 1048576}
  - {id: moonshotai/kimi-k3, from: 2026-11-17, input: 3, output: 15, cache_read: 0.38, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: moonshotai/kimi-k3.1-pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.24, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: nvidia/nemotron-3-ultra-550b-a55b, from: 2026-11-17, input: 0.8, output: 3, cache_read: 0.14, tool_calls: true, input_modalities: [text], max_output: 128000, context: 262144}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.1, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: qwen/qwen3.8-2.4t-a95b, from: 2026-11-17, input: 2.5, output: 6.25, cache_read: 0.3, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: qwen/qwen3.8-27b, from: 2026-11-17, input: 0.5, output: 3.2, cache_read: 0.15, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 1000000}
  - {id: zai-org/glm-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.28, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: zai-org/glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.29, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: zai-org/glm-5.3-flash, from: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.05, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
