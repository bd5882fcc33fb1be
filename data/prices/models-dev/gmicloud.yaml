# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: gmicloud
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: anthropic/claude-opus-4.6, from: 2026-07-30, input: 5, output: 25, cache_read: 0.5, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 409600}
  - {id: anthropic/claude-opus-4.7, from: 2026-07-30, input: 4.5, output: 22.5, cache_read: 0.45, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 409600}
  - id: anthropic/claude-opus-4.7
    variant: fast
    from: 2026-07-30
    input: 30
    output: 150
    cache_read: 3
    cache_write: 37.5
    tool_calls: true
    input_modalities: [text, image]
    max_output: 128000
    context: 409600
  - {id: anthropic/claude-opus-4.8, from: 2026-07-30, input: 5, output: 25, cache_read: 0.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-sonnet-4.6, from: 2026-07-30, input: 3, output: 15, cache_read: 0.3, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 409600}
  - id: deepseek-ai/DeepSeek-V4-Flash
    from: 2026-07-30
    input: 0.112
    output: 0.224
    cache_read: 0.022
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048575
  - id: deepseek-ai/DeepSeek-V4-Pro
    from: 2026-07-30
    input: 1.392
    output: 2.784
    cache_read: 0.116
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - {id: MiniMaxAI/MiniMax-M2.7, from: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 131072, context: 196608}
  - id: MiniMaxAI/MiniMax-M3
    from: 2026-09-09
    input: 0.6
    output: 2.4
    cache_read: 0.12
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 512000
    tiers:
      - {input: 1.2, output: 4.8, cache_read: 0.24, above: 512000}
    context: 1048576
  - {id: moonshotai/Kimi-K2.6, from: 2026-07-30, input: 0.855, output: 3.6, cache_read: 0.144, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 65536}
  - id: moonshotai/kimi-k2.7-code-highspeed
    variant: highspeed
    from: 2026-07-30
    input: 1.9
    output: 8
    cache_read: 0.38
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
  - {id: openai/gpt-5.5, from: 2026-07-30, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: Qwen/Qwen3.7-Max, from: 2026-07-30, input: 2.5, output: 7.5, cache_read: 0.25, cache_write: 3.125, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: Qwen/Qwen3.8-Flash
    from: 2026-11-17
    input: 0.16
    output: 0.47
    cache_read: 0.016
    cache_write: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048575
  - {id: Qwen/Qwen3.8-Max, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 262144}
  - {id: zai-org/GLM-5-FP8, variant: fp8, from: 2026-07-30, input: 0.6, output: 1.92, cache_read: 0.12, tool_calls: true, input_modalities: [text], max_output: 131072, context: 202752}
  - id: zai-org/GLM-5.1-FP8
    variant: fp8
    from: 2026-07-30
    input: 0.98
    output: 3.08
    cache_read: 0.182
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 202752
  - id: zai-org/GLM-5.2-FP8
    variant: fp8
    from: 2026-07-30
    input: 0.979
    output: 3.08
    cache_read: 0.182
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
