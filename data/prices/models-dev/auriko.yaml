# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: auriko
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-opus-4-6, from: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-4-7, from: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: claude-opus-4-7
    variant: fast
    from: 2026-07-30
    input: 30
    output: 150
    cache_read: 3
    cache_write: 37.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-sonnet-4-6, from: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 1000000}
  - {id: deepseek-v4-flash, from: 2026-07-30, input: 0.14, output: 0.28, cache_read: 0.0028, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-07-30, until: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.003625, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-11-17, input: 1.32, output: 3.96, cache_read: 0.044, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - id: gemini-2.5-flash
    from: 2026-07-30
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-2.5-pro
    from: 2026-07-30
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 2.5, output: 15, cache_read: 0.25, above: 200000}
    context: 1048576
  - id: gemini-3.1-pro-preview
    from: 2026-07-30
    input: 2
    output: 12
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 200000}
    context: 1048576
  - {id: glm-5.1, from: 2026-07-30, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000}
  - id: grok-4.3
    from: 2026-07-30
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
  - {id: kimi-k2.5, from: 2026-07-30, until: 2026-11-17, input: 0.5, output: 2.8, context: 262144}
  - {id: kimi-k2.5, from: 2026-11-17, input: 0.45, output: 2.25, cache_read: 0.07, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: kimi-k2.6, from: 2026-07-30, input: 0.95, output: 4, cache_read: 0.16, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: minimax-m2-7, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 1.2, cache_write: 0.375, context: 204800}
  - {id: minimax-m2-7, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimax-m2-7-highspeed, variant: highspeed, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 2.4, cache_write: 0.375, context: 204800}
  - id: minimax-m2-7-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - id: qwen-3.6-plus
    from: 2026-07-30
    input: 0.5
    output: 3
    cache_read: 0.1
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 2, output: 6, cache_read: 0.2, cache_write: 2.5, above: 256000}
    context: 1000000
