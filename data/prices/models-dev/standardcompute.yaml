# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: standardcompute
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: anthropic/claude-fable-5, from: 2026-11-17, input: 10, output: 50, cache_read: 1, cache_write: 12.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 50000, context: 1000000}
  - id: anthropic/claude-fable-5.1
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 0.25
    cache_write: 12.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 50000
    context: 1000000
  - id: anthropic/claude-haiku-5.5
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 50000
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
  - {id: anthropic/claude-opus-5, from: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 50000, context: 1000000}
  - {id: anthropic/claude-opus-5.5, from: 2026-11-17, input: 4, output: 20, cache_read: 0.2, cache_write: 5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 50000, context: 1000000}
  - {id: anthropic/claude-sonnet-5, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 50000, context: 1000000}
  - id: anthropic/claude-sonnet-5.5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 50000
    context: 1000000
  - id: deepseek/deepseek-v4-flash
    from: 2026-11-17
    input: 0.0826
    output: 0.1652
    cache_read: 0.01652
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 50000
    context: 1000000
  - id: deepseek/deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.44
    output: 1.32
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 50000
    context: 1000000
  - id: deepseek/deepseek-v4-pro
    from: 2026-11-17
    input: 1.044
    output: 2.088
    cache_read: 0.2088
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 50000
    context: 1000000
  - id: deepseek/deepseek-v4-pro-0813
    from: 2026-11-17
    input: 1.122
    output: 3.366
    cache_read: 0.1122
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 50000
    context: 1000000
  - id: deepseek/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.14
    output: 0.42
    cache_read: 0.0042
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 50000
    context: 1000000
  - id: google/gemini-2.5-flash
    from: 2026-11-17
    input: 0.3
    output: 2.5
    cache_read: 0.03
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 50000
    context: 1048576
  - id: google/gemini-2.5-pro
    from: 2026-11-17
    input: 1.25
    output: 10
    cache_read: 0.125
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 50000
    tiers:
      - {input: 2.5, output: 15, cache_read: 0.25, cache_write: 0.375, above: 200000}
    context: 1048576
  - id: google/gemini-3.1-pro-preview
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 50000
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 0.375, above: 200000}
    context: 1048576
  - id: google/gemini-3.5-flash-lite
    from: 2026-11-17
    input: 0.3
    output: 2.5
    cache_read: 0.03
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 50000
    context: 1048576
  - id: google/gemini-3.8-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 50000
    context: 1048576
  - {id: minimax/minimax-m3, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text, image, video], max_output: 50000, context: 1048576}
  - id: mistralai/mistral-large-4-0
    from: 2026-11-17
    input: 0.68
    output: 2.09
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 50000
    context: 1048576
  - id: moonshotai/kimi-k3
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 50000
    context: 1048576
  - id: openai/gpt-5.6-luna
    from: 2026-11-17
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 50000
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-sol
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 50000
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-terra
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 50000
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - id: openai/gpt-6-astra
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 50000
    tiers:
      - {input: 20, output: 75, cache_read: 2, cache_write: 25, above: 272000}
    context: 1050000
  - id: openai/gpt-6-luna
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 50000
    tiers:
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.25, above: 272000}
    context: 1050000
  - id: qwen/qwen3.7-flash
    from: 2026-11-17
    input: 0.03
    output: 0.13
    cache_read: 0.006
    cache_write: 0.038
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 50000
    tiers:
      - {input: 0.1, output: 0.4, cache_read: 0.02, cache_write: 0.125, above: 32000}
      - {input: 0.2, output: 0.8, cache_read: 0.04, cache_write: 0.25, above: 256000}
    context: 1000000
  - {id: qwen/qwen3.7-max, from: 2026-11-17, input: 1.475, output: 4.425, cache_read: 0.295, cache_write: 1.84375, tool_calls: true, input_modalities: [text], max_output: 50000, context: 1000000}
  - id: qwen/qwen3.7-plus
    from: 2026-11-17
    input: 0.32
    output: 1.28
    cache_read: 0.064
    cache_write: 0.4
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 50000
    tiers:
      - {input: 0.96, output: 3.84, cache_read: 0.192, cache_write: 1.2, above: 256000}
    context: 1000000
  - id: qwen/qwen3.8-27b
    from: 2026-11-17
    input: 0.425
    output: 2.55
    cache_read: 0.085
    cache_write: 0.53125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
  - id: qwen/qwen3.8-flash
    from: 2026-11-17
    input: 0.15
    output: 0.47
    cache_read: 0.016
    cache_write: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 50000
    context: 1000000
  - id: qwen/qwen3.8-max-0902
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 50000
    context: 1000000
  - id: x-ai/grok-4.3
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - {id: xiaomi/mimo-v2.5, from: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 50000, context: 1048576}
  - {id: xiaomi/mimo-v2.5-pro, from: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.0036, tool_calls: true, input_modalities: [text], max_output: 50000, context: 1048576}
  - {id: xiaomi/mimo-v2.6-flash, from: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 50000, context: 1048576}
  - {id: xiaomi/mimo-v2.6-pro, from: 2026-11-17, input: 0.43, output: 0.87, cache_read: 0.0036, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 50000, context: 1048576}
  - {id: z-ai/glm-5.2, from: 2026-11-17, input: 0.5625, output: 1.8, cache_read: 0.105, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 50000, context: 1000000}
  - {id: z-ai/glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 50000, context: 1000000}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.08
    output: 0.5
    cache_read: 0.012
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 50000
    context: 1000000
