# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: impossibl
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: anthropic/claude-fable-5, from: 2026-09-09, input: 10, output: 50, cache_read: 1, cache_write: 12.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-haiku-4-5, from: 2026-09-09, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - {id: anthropic/claude-opus-4-5, from: 2026-09-09, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - id: anthropic/claude-opus-4-6
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4-7
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4-8
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-sonnet-4-5
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-sonnet-4-6
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - {id: anthropic/claude-sonnet-5, from: 2026-09-09, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: cerebras/gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.35, output: 0.75, context: 131072}
  - {id: cerebras/gpt-oss-120b, from: 2026-11-17, input: 0.35, output: 0.75, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072, retired: true}
  - id: deepseek/deepseek-v4-flash
    from: 2026-09-09
    input: 0.19
    output: 0.51
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek/deepseek-v4-pro
    from: 2026-09-09
    input: 1.74
    output: 3.48
    cache_read: 0.145
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: fireworks/glm-5.2, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.14, context: 1000000}
  - id: fireworks/glm-5.2
    from: 2026-11-17
    input: 1.4
    output: 4.4
    cache_read: 0.14
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    retired: true
    listed_as: zai/glm-5.2
  - {id: fireworks/gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, context: 131072}
  - id: fireworks/gpt-oss-120b
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
    retired: true
    listed_as: openai/gpt-oss-120b
  - {id: fireworks/gpt-oss-20b, from: 2026-09-09, until: 2026-11-17, input: 0.07, output: 0.3, cache_read: 0.035, context: 131072}
  - id: fireworks/gpt-oss-20b
    from: 2026-11-17
    input: 0.07
    output: 0.3
    cache_read: 0.035
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
    retired: true
    listed_as: openai/gpt-oss-20b
  - id: google/gemini-2.5-flash
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-2.5-flash-lite
    from: 2026-09-09
    input: 0.1
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-2.5-pro
    from: 2026-09-09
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
  - id: google/gemini-3.1-flash-lite
    from: 2026-09-09
    input: 0.25
    output: 1.5
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.1-pro-preview
    from: 2026-09-09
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
  - id: google/gemini-3.5-flash
    from: 2026-09-09
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.5-flash-lite
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.6-flash, from: 2026-09-09, until: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.15, context: 1048576}
  - id: google/gemini-3.6-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: groq/gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.075, context: 131072}
  - id: groq/gpt-oss-120b
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
    retired: true
  - {id: groq/gpt-oss-20b, from: 2026-09-09, until: 2026-11-17, input: 0.075, output: 0.3, cache_read: 0.0375, context: 131072}
  - id: groq/gpt-oss-20b
    from: 2026-11-17
    input: 0.075
    output: 0.3
    cache_read: 0.0375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
    retired: true
  - id: moonshotai/kimi-k3
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: openai/gpt-3.5-turbo, from: 2026-09-09, input: 0.5, output: 1.5, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096, context: 16385}
  - {id: openai/gpt-4-turbo, from: 2026-09-09, input: 10, output: 30, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 4096, context: 128000}
  - {id: openai/gpt-4.1, from: 2026-09-09, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - id: openai/gpt-4.1-mini
    from: 2026-09-09
    input: 0.4
    output: 1.6
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - {id: openai/gpt-4.1-nano, from: 2026-09-09, input: 0.1, output: 0.4, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: openai/gpt-4o, from: 2026-09-09, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000}
  - id: openai/gpt-4o-mini
    from: 2026-09-09
    input: 0.15
    output: 0.6
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - {id: openai/gpt-5, from: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-codex, from: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-mini, from: 2026-09-09, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-nano, from: 2026-09-09, input: 0.05, output: 0.4, cache_read: 0.005, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-pro, from: 2026-09-09, input: 15, output: 120, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 272000, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: openai/gpt-5.1-codex
    from: 2026-09-09
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.1-codex-mini
    from: 2026-09-09
    input: 0.25
    output: 2
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.2, from: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: openai/gpt-5.2-codex
    from: 2026-09-09
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.3-codex
    from: 2026-09-09
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.4
    from: 2026-09-09
    input: 2.5
    output: 15
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, above: 272000}
    context: 1050000
  - id: openai/gpt-5.4-mini
    from: 2026-09-09
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4-nano, from: 2026-09-09, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: openai/gpt-5.4-pro
    from: 2026-09-09
    input: 30
    output: 180
    cache_read: 3
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, cache_read: 3, above: 272000}
    context: 1050000
  - id: openai/gpt-5.5
    from: 2026-09-09
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1050000
  - id: openai/gpt-5.5-pro
    from: 2026-09-09
    input: 30
    output: 180
    cache_read: 3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, cache_read: 3, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-luna
    from: 2026-09-09
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-sol
    from: 2026-09-09
    until: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}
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
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-terra
    from: 2026-09-09
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - {id: openai/o1, from: 2026-09-09, input: 15, output: 60, cache_read: 7.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: openai/o3, from: 2026-09-09, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: openai/o3-mini, from: 2026-09-09, input: 1.1, output: 4.4, cache_read: 0.55, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 100000, context: 200000}
  - {id: openai/o4-mini, from: 2026-09-09, input: 1.1, output: 4.4, cache_read: 0.275, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - id: qwen/qwen3.6-flash
    from: 2026-09-09
    input: 0.25
    output: 1.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 1, output: 4, cache_read: 0.2, above: 262144}
    context: 1000000
  - {id: qwen/qwen3.7-max, from: 2026-09-09, input: 2.5, output: 7.5, cache_read: 0.5, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: qwen/qwen3.7-plus
    from: 2026-09-09
    input: 0.4
    output: 1.6
    cache_read: 0.08
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 1.2, output: 4.8, cache_read: 0.24, above: 262144}
    context: 1000000
  - {id: qwen/qwen3.8-max-preview, from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 7.5, context: 1000000}
  - {id: qwen/qwen3.8-max-preview, from: 2026-11-17, input: 2.5, output: 7.5, tool_calls: true, input_modalities: [text, image, video], max_output: 131072, context: 1000000, retired: true}
  - {id: thinkingmachines/inkling, from: 2026-09-09, input: 1.87, output: 4.68, cache_read: 0.374, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 65536}
  - {id: xai/grok-4.20-0309-non-reasoning, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 2.5, cache_read: 0.2, context: 1000000}
  - id: xai/grok-4.20-0309-non-reasoning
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
  - {id: xai/grok-4.20-0309-reasoning, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 2.5, cache_read: 0.2, context: 1000000}
  - id: xai/grok-4.20-0309-reasoning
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
  - {id: xai/grok-4.3, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 2.5, cache_read: 0.2, context: 1000000}
  - id: xai/grok-4.3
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
  - {id: xai/grok-4.5, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.3, context: 500000}
  - id: xai/grok-4.5
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 0.6, above: 200000}
    context: 500000
  - {id: xai/grok-build-0.1, from: 2026-09-09, until: 2026-11-17, input: 1, output: 2, cache_read: 0.2, context: 256000}
  - id: xai/grok-build-0.1
    from: 2026-11-17
    input: 1
    output: 2
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 256000
    tiers:
      - {input: 2, output: 4, cache_read: 0.4, above: 200000}
    context: 256000
  - {id: xiaomi/mimo-v2.5, from: 2026-09-09, input: 0.14, output: 0.28, cache_read: 0.003, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576}
  - {id: zai/glm-4.5, from: 2026-09-09, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: zai/glm-4.5-air, from: 2026-09-09, input: 0.2, output: 1.1, cache_read: 0.03, tool_calls: true, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: zai/glm-4.6, from: 2026-09-09, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: zai/glm-4.7, from: 2026-09-09, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: zai/glm-5, from: 2026-09-09, input: 1, output: 3.2, cache_read: 0.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: zai/glm-5-turbo, from: 2026-09-09, input: 1.2, output: 4, cache_read: 0.24, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: zai/glm-5.1, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: zai/glm-5.2, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
