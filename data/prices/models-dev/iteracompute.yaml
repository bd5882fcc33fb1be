# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: iteracompute
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: anthropic/claude-fable-5-1
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.125
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-haiku-5-5
    from: 2026-11-17
    input: 0.05
    output: 0.25
    cache_read: 0.005
    cache_write: 0.0625
    tool_calls: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 0.25, output: 1.25, cache_read: 0.025, cache_write: 0.3125, above: 100000}
    context: 1000000
  - id: anthropic/claude-opus-5-5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-sonnet-5-5
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: deepseek/deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.17
    output: 0.7
    cache_read: 0.005
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393216
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash
  - id: deepseek/deepseek-v4-pro-0813
    from: 2026-11-17
    input: 0.6
    output: 1.79
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393216
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.14
    output: 0.55
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393216
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.14
    output: 0.55
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
  - id: gemini/gemini-3.8-flash
    from: 2026-11-17
    input: 0.6
    output: 3
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - {id: gemini/gemini-4-argon, from: 2026-11-17, input: 1.6, output: 8, cache_read: 0.08, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 1048576}
  - {id: iteracompute/ornith-1.5-35b-a3b, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 3, context: 327680}
  - {id: iteracompute/qwen3.8-27b, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 2.5, context: 327680}
  - {id: minimax/minimax-m2.5, from: 2026-11-17, input: 0.27, output: 1.03, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 204800}
  - {id: minimax/minimax-m2.7, from: 2026-11-17, input: 0.38, output: 1.48, cache_read: 0.03, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 16384, context: 204800}
  - id: minimax/minimax-m3
    from: 2026-11-17
    input: 0.3
    output: 1.19
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 524288
    context: 1048576
  - id: moonshotai/kimi-k2.5
    from: 2026-11-17
    input: 0.54
    output: 2.78
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
  - id: moonshotai/kimi-k2.6
    from: 2026-11-17
    input: 0.87
    output: 3.51
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
  - {id: moonshotai/kimi-k2.7-code, from: 2026-11-17, input: 0.69, output: 3.29, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144}
  - id: moonshotai/kimi-k3
    from: 2026-11-17
    input: 2.35
    output: 11.76
    cache_read: 0.23
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: openai/gpt-6-astra
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.8
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 16, output: 60, cache_read: 1.6, cache_write: 20, above: 272000}
    context: 1050000
  - id: openai/gpt-6-luna
    from: 2026-11-17
    input: 0.08
    output: 0.4
    cache_read: 0.008
    cache_write: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 0.16, output: 0.6, cache_read: 0.016, cache_write: 0.2, above: 272000}
    context: 1050000
  - id: openai/gpt-6.1-sol
    from: 2026-11-17
    input: 1.6
    output: 8
    cache_read: 0.08
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 3.2, output: 12, cache_read: 0.16, cache_write: 4, above: 272000}
    context: 1050000
  - id: qwen/qwen3.8-2.4t-a95b
    from: 2026-11-17
    input: 1.95
    output: 5.7
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - id: qwen/qwen3.8-flash
    from: 2026-11-17
    input: 0.11
    output: 0.38
    cache_read: 0.016
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: qwen/qwen3.8-max, from: 2026-11-17, input: 1.95, output: 5.7, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - {id: z-ai/glm-5.2, from: 2026-11-17, input: 0.53, output: 1.72, cache_read: 0.12, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: z-ai/glm-5.3, from: 2026-11-17, input: 0.82, output: 2.88, cache_read: 0.2, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.08
    output: 0.28
    cache_read: 0.023
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
