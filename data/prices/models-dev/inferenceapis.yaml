# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: inferenceapis
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/DeepSeek-V4-Flash, from: 2026-11-17, input: 0.19, output: 0.38, cache_read: 0.04, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: deepseek-ai/DeepSeek-V4-Pro, from: 2026-11-17, input: 1.72, output: 5.15, cache_read: 0.17, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: deepseek-ai/DeepSeek-V4.1-Flash, from: 2026-11-17, input: 0.4, output: 1.6, cache_read: 0.01, tool_calls: true, input_modalities: [text, image], max_output: 384000, context: 1048576}
  - id: meta-llama/Llama-3.3-70B-Instruct-Turbo
    variant: turbo
    from: 2026-11-17
    input: 0.2
    output: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 4096
    context: 131072
  - id: MiniMaxAI/MiniMax-M3
    from: 2026-11-17
    input: 0.39
    output: 1.56
    cache_read: 0.08
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 512000
    context: 524288
  - {id: moonshotai/Kimi-K2.7-Code, from: 2026-11-17, input: 0.89, output: 4.42, cache_read: 0.18, tool_calls: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.2, output: 0.8, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-11-17, input: 0.04, output: 0.19, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: Qwen/Qwen3.8-Flash, from: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.02, tool_calls: true, input_modalities: [text, image, video], max_output: 131072, context: 1000000}
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 1.82, output: 5.72, cache_read: 0.34, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: zai-org/GLM-5.3-Flash, from: 2026-11-17, input: 0.2, output: 0.66, cache_read: 0.04, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
