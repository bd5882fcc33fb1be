# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: "302ai"
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: chatgpt-4o-latest, from: 2026-05-11, until: 2026-09-09, input: 5, output: 15, context: 128000}
  - {id: claude-3-5-haiku-20241022, from: 2026-05-11, until: 2026-09-09, input: 0.8, output: 4, context: 200000}
  - {id: claude-3-5-haiku-latest, from: 2026-05-11, until: 2026-09-09, input: 0.8, output: 4, context: 200000}
  - {id: claude-fable-5, from: 2026-09-09, until: 2026-11-17, input: 10, output: 50, context: 1000000}
  - {id: claude-fable-5, from: 2026-11-17, input: 10, output: 50, cache_read: 1, cache_write: 12.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-fable-5-1, from: 2026-09-09, until: 2026-11-17, input: 10, output: 50, context: 1000000}
  - {id: claude-fable-5-1, from: 2026-11-17, input: 10, output: 50, cache_read: 0.25, cache_write: 12.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-haiku-4-5, from: 2026-05-11, input: 1, output: 5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - {id: claude-haiku-4-5-20251001, from: 2026-05-11, input: 1, output: 5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - id: claude-haiku-5-5
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
  - {id: claude-opus-4-1-20250805, from: 2026-05-11, until: 2026-11-17, input: 15, output: 75, context: 200000}
  - {id: claude-opus-4-1-20250805, from: 2026-11-17, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, tool_calls: true, input_modalities: [text, image, pdf], max_output: 32000, context: 200000}
  - id: claude-opus-4-1-20250805-thinking
    from: 2026-05-11
    input: 15
    output: 75
    tool_calls: true
    input_modalities: [text, image]
    max_output: 32000
    context: 200000
    listed_as: anthropic/claude-opus-4.1
  - {id: claude-opus-4-20250514, from: 2026-05-11, until: 2026-09-09, input: 15, output: 75, context: 200000}
  - {id: claude-opus-4-5, from: 2026-05-11, until: 2026-09-09, input: 5, output: 25, context: 200000}
  - {id: claude-opus-4-5-20251101, from: 2026-05-11, input: 5, output: 25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - {id: claude-opus-4-5-20251101-thinking, from: 2026-05-11, until: 2026-09-09, input: 5, output: 25, context: 200000}
  - {id: claude-opus-4-6, from: 2026-05-11, until: 2026-09-09, input: 5, output: 25, context: 1000000}
  - {id: claude-opus-4-6-thinking, from: 2026-05-11, until: 2026-09-09, input: 5, output: 25, context: 1000000}
  - id: claude-opus-4-7
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 200000}
    context: 1000000
  - id: claude-opus-4-7-thinking
    from: 2026-09-09
    input: 5
    output: 25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-opus-4.7
  - {id: claude-opus-4-8, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, context: 1000000}
  - {id: claude-opus-4-8, from: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, context: 1000000}
  - {id: claude-opus-5, from: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5-5, from: 2026-11-17, input: 4, output: 20, cache_read: 0.2, cache_write: 5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5-thinking, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, context: 1000000}
  - id: claude-opus-5-thinking
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-opus-5
  - {id: claude-sonnet-4-20250514, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, context: 200000}
  - {id: claude-sonnet-4-5, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, context: 200000}
  - {id: claude-sonnet-4-5-20250929, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, context: 200000}
  - id: claude-sonnet-4-5-20250929
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.3, cache_write: 3.75, above: 200000}
    context: 200000
  - {id: claude-sonnet-4-5-20250929-thinking, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, context: 200000}
  - id: claude-sonnet-4-5-20250929-thinking
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.3, cache_write: 3.75, above: 200000}
    context: 200000
    listed_as: anthropic/claude-sonnet-4.5
  - {id: claude-sonnet-4-6, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, context: 1000000}
  - id: claude-sonnet-4-6
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.3, cache_write: 3.75, above: 200000}
    context: 1000000
  - {id: claude-sonnet-4-6-thinking, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, context: 1000000}
  - id: claude-sonnet-4-6-thinking
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.3, cache_write: 3.75, above: 200000}
    context: 1000000
    listed_as: anthropic/claude-sonnet-4.6
  - {id: claude-sonnet-5, from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, context: 1000000}
  - {id: claude-sonnet-5, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-sonnet-5-5, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: deepseek-chat, from: 2026-05-11, until: 2026-09-09, input: 0.29, output: 0.43, context: 128000}
  - id: deepseek-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash
  - {id: deepseek-reasoner, from: 2026-05-11, until: 2026-09-09, input: 0.29, output: 0.43, context: 128000}
  - {id: deepseek-v3.2, from: 2026-05-11, input: 0.29, output: 0.43, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: deepseek-v3.2-thinking, from: 2026-05-11, input: 0.29, output: 0.43, tool_calls: true, input_modalities: [text], max_output: 128000, context: 128000, listed_as: deepseek/deepseek-v3.2}
  - {id: doubao-seed-1-6-thinking-250715, from: 2026-05-11, input: 0.121, output: 1.21, tool_calls: true, input_modalities: [text, image], max_output: 16000, context: 256000}
  - id: doubao-seed-1-6-vision-250815
    from: 2026-05-11
    input: 0.114
    output: 1.143
    tool_calls: true
    input_modalities: [text, image]
    max_output: 32000
    context: 256000
    listed_as: bytedance-seed/seed-1.6-vision
  - {id: doubao-seed-1-8-251215, from: 2026-05-11, until: 2026-11-17, input: 0.114, output: 0.286, context: 224000}
  - id: doubao-seed-1-8-251215
    from: 2026-11-17
    input: 0.1143
    output: 0.286
    tool_calls: true
    input_modalities: [text, image]
    max_output: 64000
    tiers:
      - {input: 0.1715, output: 2.286, above: 32000}
      - {input: 0.343, output: 3.43, above: 128000}
    context: 224000
    listed_as: bytedance-seed/seed-1.8
  - {id: doubao-seed-code-preview-251028, from: 2026-05-11, until: 2026-09-09, input: 0.17, output: 1.14, context: 256000}
  - {id: gemini-2.0-flash-lite, from: 2026-05-11, input: 0.075, output: 0.3, tool_calls: false, input_modalities: [text, image], max_output: 8192, context: 2000000}
  - {id: gemini-2.5-flash, from: 2026-05-11, input: 0.3, output: 2.5, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1000000}
  - {id: gemini-2.5-flash-lite-preview-09-2025, from: 2026-05-11, input: 0.1, output: 0.4, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1000000}
  - {id: gemini-2.5-flash-nothink, from: 2026-05-11, input: 0.3, output: 2.5, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1000000, listed_as: google/gemini-2.5-flash}
  - {id: gemini-2.5-flash-preview-09-2025, from: 2026-05-11, input: 0.3, output: 2.5, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1000000}
  - {id: gemini-2.5-pro, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, context: 1000000}
  - id: gemini-2.5-pro
    from: 2026-11-17
    input: 1.25
    output: 10
    tool_calls: true
    input_modalities: [text, image]
    max_output: 65536
    tiers:
      - {input: 2.5, output: 15, above: 200000}
    context: 1000000
  - {id: gemini-3-flash-preview, from: 2026-05-11, input: 0.5, output: 3, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1000000}
  - {id: gemini-3-pro-preview, from: 2026-05-11, until: 2026-11-17, input: 2, output: 12, context: 1000000}
  - id: gemini-3-pro-preview
    from: 2026-11-17
    input: 2
    output: 12
    tool_calls: true
    input_modalities: [text, image]
    max_output: 64000
    tiers:
      - {input: 4, output: 18, above: 200000}
    context: 1000000
  - {id: gemini-3.1-flash-lite, from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 1.5, context: 1048576}
  - id: gemini-3.1-flash-lite
    from: 2026-11-17
    input: 0.25
    output: 1.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3.1-flash-lite-preview
    from: 2026-09-09
    input: 0.25
    output: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-3.1-pro-preview, from: 2026-09-09, until: 2026-11-17, input: 2, output: 12, context: 1048576}
  - id: gemini-3.1-pro-preview
    from: 2026-11-17
    input: 2
    output: 12
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 4, output: 18, above: 200000}
    context: 1048576
  - {id: gemini-3.5-flash, from: 2026-09-09, input: 1.5, output: 9, tool_calls: true, structured_output: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: gemini-3.5-flash-lite, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 2.5, context: 1048576}
  - id: gemini-3.5-flash-lite
    from: 2026-11-17
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3.5-flash-thinking
    from: 2026-09-09
    input: 1.5
    output: 9
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3.5-flash
  - {id: gemini-3.6-flash, from: 2026-09-09, until: 2026-11-17, input: 1.5, output: 7.5, context: 1048576}
  - id: gemini-3.6-flash
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-3.7-flash, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, context: 1048576}
  - id: gemini-3.7-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-3.8-flash, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, context: 1048576}
  - id: gemini-3.8-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-4-argon
    from: 2026-11-17
    input: 4
    output: 10
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: glm-4.5, from: 2026-05-11, until: 2026-11-17, input: 0.286, output: 1.142, context: 131072}
  - {id: glm-4.5, from: 2026-11-17, input: 0.286, output: 1.143, tool_calls: true, input_modalities: [text], max_output: 98304, tiers: [{input: 0.5714, output: 2.29, above: 32000}], context: 131072}
  - {id: glm-4.5-air, from: 2026-05-11, until: 2026-09-09, input: 0.1143, output: 0.286, context: 131072}
  - {id: glm-4.5-airx, from: 2026-05-11, until: 2026-09-09, input: 0.572, output: 1.714, context: 128000}
  - {id: glm-4.5-x, from: 2026-05-11, until: 2026-09-09, input: 1.143, output: 2.29, context: 128000}
  - {id: glm-4.5v, from: 2026-05-11, until: 2026-11-17, input: 0.29, output: 0.86, context: 64000}
  - id: glm-4.5v
    from: 2026-11-17
    input: 0.29
    output: 0.86
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 16384
    tiers:
      - {input: 0.58, output: 1.72, above: 32000}
    context: 64000
  - {id: glm-4.6, from: 2026-05-11, until: 2026-11-17, input: 0.286, output: 1.142, context: 204800}
  - {id: glm-4.6, from: 2026-11-17, input: 0.286, output: 1.142, tool_calls: true, input_modalities: [text], max_output: 131072, tiers: [{input: 0.572, output: 2.29, above: 32000}], context: 204800}
  - {id: glm-4.6v, from: 2026-05-11, until: 2026-11-17, input: 0.145, output: 0.43, context: 128000}
  - id: glm-4.6v
    from: 2026-11-17
    input: 0.145
    output: 0.43
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 32768
    tiers:
      - {input: 0.29, output: 0.86, above: 32000}
    context: 128000
  - {id: glm-4.7, from: 2026-05-11, until: 2026-11-17, input: 0.286, output: 1.142, context: 204800}
  - {id: glm-4.7, from: 2026-11-17, input: 0.286, output: 1.142, tool_calls: true, input_modalities: [text], max_output: 131072, tiers: [{input: 0.572, output: 2.29, above: 32000}], context: 204800}
  - {id: glm-4.7-flashx, from: 2026-05-11, until: 2026-09-09, input: 0.0715, output: 0.429, context: 200000}
  - {id: glm-5, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 2.6, context: 204800}
  - {id: glm-5, from: 2026-11-17, input: 0.6, output: 2.6, tool_calls: true, input_modalities: [text], max_output: 131072, tiers: [{input: 0.9, output: 3.2, above: 32000}], context: 204800}
  - {id: glm-5-turbo, from: 2026-05-11, until: 2026-11-17, input: 0.72, output: 3.2, context: 200000}
  - id: glm-5-turbo
    from: 2026-11-17
    input: 0.72
    output: 3.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    tiers:
      - {input: 1.1, output: 3.8, above: 32000}
    context: 200000
  - {id: glm-5.1, from: 2026-05-11, until: 2026-09-09, input: 0.86, output: 3.5, context: 200000}
  - {id: glm-5.1, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, context: 200000}
  - {id: glm-5.1, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: glm-5.2, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, context: 1000000}
  - {id: glm-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, context: 1000000}
  - {id: glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3-flash, from: 2026-09-09, until: 2026-11-17, input: 0.075, output: 0.25, context: 1000000}
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.075
    output: 0.25
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - {id: glm-5v-turbo, from: 2026-05-11, until: 2026-11-17, input: 0.72, output: 3.2, context: 200000}
  - id: glm-5v-turbo
    from: 2026-11-17
    input: 0.72
    output: 3.2
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    tiers:
      - {input: 1.1, output: 3.8, above: 32000}
    context: 200000
  - {id: glm-for-coding, from: 2026-05-11, until: 2026-09-09, input: 0.086, output: 0.343, context: 200000}
  - {id: gpt-4.1, from: 2026-05-11, input: 2, output: 8, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - {id: gpt-4.1-mini, from: 2026-05-11, input: 0.4, output: 1.6, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - {id: gpt-4.1-nano, from: 2026-05-11, input: 0.1, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: gpt-4o, from: 2026-05-11, input: 2.5, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000}
  - {id: gpt-5, from: 2026-05-11, input: 1.25, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-mini, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 2, context: 400000}
  - {id: gpt-5-mini, from: 2026-11-17, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-pro, from: 2026-05-11, until: 2026-11-17, input: 15, output: 120, context: 400000}
  - {id: gpt-5-pro, from: 2026-11-17, input: 15, output: 120, cache_read: 0.005, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 272000, context: 400000}
  - {id: gpt-5-thinking, from: 2026-05-11, input: 1.25, output: 10, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000, listed_as: openai/gpt-5}
  - {id: gpt-5.1, from: 2026-05-11, input: 1.25, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.1-chat-latest, from: 2026-05-11, input: 1.25, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: gpt-5.2, from: 2026-05-11, input: 1.75, output: 14, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.2-chat-latest, from: 2026-05-11, input: 1.75, output: 14, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: gpt-5.3-chat-latest, from: 2026-09-09, input: 1.75, output: 14, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: gpt-5.4, from: 2026-05-11, until: 2026-07-30, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.25, above: 200000}], context: 1050000}
  - id: gpt-5.4
    from: 2026-07-30
    input: 2.5
    output: 15
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.25, above: 272000}
    context: 1050000
  - {id: gpt-5.4-mini, from: 2026-05-11, until: 2026-11-17, input: 0.75, output: 4.5, context: 400000}
  - {id: gpt-5.4-mini, from: 2026-11-17, input: 0.75, output: 4.5, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.4-mini-2026-03-17, from: 2026-05-11, until: 2026-09-09, input: 0.75, output: 4.5, context: 400000}
  - {id: gpt-5.4-nano, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 1.25, context: 400000}
  - {id: gpt-5.4-nano, from: 2026-11-17, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.4-nano-2026-03-17, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 1.25, context: 400000}
  - {id: gpt-5.4-pro, from: 2026-05-11, until: 2026-07-30, input: 30, output: 180, tiers: [{input: 60, output: 270, above: 200000}], context: 1050000}
  - {id: gpt-5.4-pro, from: 2026-07-30, until: 2026-09-09, input: 30, output: 180, tiers: [{input: 60, output: 270, above: 272000}], context: 1050000}
  - {id: gpt-5.5, from: 2026-09-09, until: 2026-11-17, input: 5, output: 30, context: 1050000}
  - id: gpt-5.5
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 10, output: 45, cache_read: 0.5, above: 272000}
    context: 1050000
  - {id: gpt-5.6-luna, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 1.2, context: 1050000}
  - {id: gpt-5.6-luna, from: 2026-11-17, input: 0.2, output: 1.2, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-5.6-luna-pro, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 1.2, context: 1050000}
  - id: gpt-5.6-luna-pro
    from: 2026-11-17
    input: 0.2
    output: 1.2
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-luna
  - {id: gpt-5.6-sol, from: 2026-09-09, until: 2026-11-17, input: 5, output: 30, context: 1050000}
  - {id: gpt-5.6-sol, from: 2026-11-17, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-5.6-sol-pro, from: 2026-09-09, until: 2026-11-17, input: 5, output: 30, context: 1050000}
  - id: gpt-5.6-sol-pro
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-sol
  - {id: gpt-5.6-terra, from: 2026-09-09, until: 2026-11-17, input: 2, output: 12, context: 1050000}
  - {id: gpt-5.6-terra, from: 2026-11-17, input: 2, output: 12, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-5.6-terra-pro, from: 2026-09-09, until: 2026-11-17, input: 2, output: 12, context: 1050000}
  - id: gpt-5.6-terra-pro
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-terra
  - {id: gpt-6-astra, from: 2026-09-09, until: 2026-11-17, input: 10, output: 50, context: 1050000}
  - {id: gpt-6-astra, from: 2026-11-17, input: 10, output: 50, cache_read: 1, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - id: gpt-6-luna
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.125, above: 272000}
    context: 1050000
  - id: gpt-6-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.4, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: gpt-6.1-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.2, cache_write: 2.5, above: 272000}
    context: 1050000
  - {id: grok-4-1-fast-non-reasoning, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.5, context: 2000000}
  - {id: grok-4-1-fast-reasoning, from: 2026-05-11, input: 0.2, output: 0.5, tool_calls: true, input_modalities: [text, image], max_output: 30000, context: 2000000}
  - {id: grok-4-fast-non-reasoning, from: 2026-05-11, input: 0.2, output: 0.5, tool_calls: true, input_modalities: [text, image], max_output: 30000, context: 2000000}
  - {id: grok-4-fast-reasoning, from: 2026-05-11, input: 0.2, output: 0.5, tool_calls: true, input_modalities: [text, image], max_output: 30000, context: 2000000}
  - {id: grok-4.1, from: 2026-05-11, input: 2, output: 10, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 200000}
  - {id: grok-4.20-beta-0309-non-reasoning, from: 2026-05-11, until: 2026-09-09, input: 2, output: 6, context: 2000000}
  - id: grok-4.20-beta-0309-reasoning
    from: 2026-05-11
    input: 2
    output: 6
    tool_calls: true
    input_modalities: [text, image]
    max_output: 30000
    context: 2000000
    listed_as: x-ai/grok-4.20-0309-reasoning
  - {id: grok-4.20-multi-agent-beta-0309, from: 2026-05-11, until: 2026-09-09, input: 2, output: 6, context: 2000000}
  - {id: grok-4.3, from: 2026-09-09, input: 1.25, output: 2.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 30000, context: 1000000}
  - {id: grok-4.5, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, context: 500000}
  - {id: grok-4.5, from: 2026-11-17, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 500000, context: 500000}
  - {id: grok-4.6, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, context: 500000}
  - {id: grok-4.6, from: 2026-11-17, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 500000, context: 500000}
  - id: grok-4.7
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    cache_write: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    context: 500000
  - {id: kimi-k2-0905-preview, from: 2026-05-11, until: 2026-11-17, input: 0.632, output: 2.53, context: 262144}
  - {id: kimi-k2-0905-preview, from: 2026-11-17, input: 0.62854, output: 2.5146, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: kimi-k2-thinking, from: 2026-05-11, input: 0.575, output: 2.3, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: kimi-k2-thinking-turbo, from: 2026-05-11, until: 2026-09-09, input: 1.265, output: 9.119, context: 262144}
  - {id: kimi-k2.5, from: 2026-09-09, until: 2026-11-17, input: 0.66, output: 3.3, context: 262144}
  - {id: kimi-k2.5, from: 2026-11-17, input: 0.627, output: 3.3, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: kimi-k2.6, from: 2026-09-09, input: 0.95, output: 4, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: kimi-k2.7-code, from: 2026-09-09, input: 0.95, output: 4, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: kimi-k3, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, context: 1048576}
  - {id: kimi-k3, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - id: kimi-k3.1-pro
    from: 2026-11-17
    input: 2.4
    output: 12
    cache_read: 0.24
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: MiniMax-M1, from: 2026-05-11, input: 0.132, output: 1.254, tool_calls: true, input_modalities: [text], max_output: 128000, context: 1000000}
  - {id: MiniMax-M2, from: 2026-05-11, input: 0.33, output: 1.32, tool_calls: true, input_modalities: [text], max_output: 128000, context: 1000000}
  - {id: MiniMax-M2.1, from: 2026-05-11, input: 0.3, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: MiniMax-M2.5, from: 2026-09-09, input: 0.3, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: MiniMax-M2.7, from: 2026-05-11, input: 0.3, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: MiniMax-M2.7-highspeed, variant: highspeed, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 4.8, context: 204800}
  - {id: MiniMax-M3, from: 2026-09-09, until: 2026-11-17, input: 0.72, output: 2.88, context: 1048576}
  - id: MiniMax-M3
    from: 2026-11-17
    input: 0.72
    output: 2.88
    cache_read: 0.144
    cache_write: 0.9
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 512000
    tiers:
      - {input: 1.44, output: 5.76, cache_read: 0.144, cache_write: 0.9, above: 512000}
    context: 1048576
  - {id: MiniMax-M3.1-Flash, from: 2026-11-17, input: 0.18, output: 0.72, cache_read: 0.018, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1000000}
  - {id: ministral-14b-2512, from: 2026-05-11, input: 0.33, output: 0.33, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 128000}
  - {id: mistral-large-2512, from: 2026-05-11, input: 1.1, output: 3.3, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 128000}
  - {id: o3, from: 2026-09-09, input: 2, output: 8, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: qwen-flash, from: 2026-05-11, until: 2026-09-09, input: 0.022, output: 0.22, context: 1000000}
  - {id: qwen-max-latest, from: 2026-05-11, until: 2026-09-09, input: 0.343, output: 1.372, context: 131072}
  - {id: qwen-plus, from: 2026-05-11, until: 2026-09-09, input: 0.12, output: 1.2, context: 1000000}
  - {id: qwen3-235b-a22b, from: 2026-05-11, input: 0.29, output: 2.86, tool_calls: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: qwen3-235b-a22b-instruct-2507, from: 2026-05-11, input: 0.29, output: 1.143, tool_calls: true, input_modalities: [text], max_output: 65536, context: 128000}
  - {id: qwen3-30b-a3b, from: 2026-05-11, input: 0.11, output: 1.08, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: qwen3-coder-480b-a35b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.86, output: 3.43, context: 262144}
  - id: qwen3-coder-480b-a35b-instruct
    from: 2026-11-17
    input: 0.86
    output: 3.43
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 1.29, output: 5.15, above: 32000}
      - {input: 2.15, output: 8.58, above: 128000}
    context: 262144
  - {id: qwen3-max-2025-09-23, from: 2026-05-11, until: 2026-11-17, input: 0.86, output: 3.43, context: 258048}
  - id: qwen3-max-2025-09-23
    from: 2026-11-17
    input: 0.86
    output: 3.43
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 1.43, output: 5.72, above: 32000}
      - {input: 2.15, output: 8.58, above: 128000}
    context: 258048
  - {id: qwen3.5-35b-a3b, from: 2026-09-09, until: 2026-11-17, input: 0.06, output: 0.46, context: 262144}
  - id: qwen3.5-35b-a3b
    from: 2026-11-17
    input: 0.06
    output: 0.46
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.23, output: 1.83, above: 128000}
    context: 262144
  - {id: qwen3.5-plus, from: 2026-09-09, until: 2026-11-17, input: 0.12, output: 0.69, context: 1000000}
  - id: qwen3.5-plus
    from: 2026-11-17
    input: 0.12
    output: 0.69
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.29, output: 1.72, above: 128000}
      - {input: 0.58, output: 3.44, above: 256000}
    context: 1000000
  - {id: qwen3.6-35b-a3b, from: 2026-09-09, until: 2026-11-17, input: 0.283, output: 1.705, context: 262144}
  - {id: qwen3.6-35b-a3b, from: 2026-11-17, input: 0.28, output: 1.7, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen3.6-flash, from: 2026-09-09, until: 2026-11-17, input: 0.188, output: 1.133, context: 1000000}
  - id: qwen3.6-flash
    from: 2026-11-17
    input: 0.19
    output: 1.13
    cache_read: 0.0171
    cache_write: 0.214
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.76, output: 4.52, cache_read: 0.0686, cache_write: 0.857, above: 256000}
    context: 1000000
  - {id: qwen3.6-plus, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.8, context: 1000000}
  - id: qwen3.6-plus
    from: 2026-11-17
    input: 0.3
    output: 1.8
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 1.2, output: 7.2, above: 256000}
    context: 1000000
  - {id: qwen3.7-max, from: 2026-09-09, input: 1.8, output: 5.3, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: qwen3.7-max-2026-06-08, from: 2026-09-09, input: 1.8, output: 5.3, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000, listed_as: qwen/qwen3.7-max}
  - {id: qwen3.7-plus, from: 2026-09-09, until: 2026-11-17, input: 0.285, output: 1.15, context: 1000000}
  - id: qwen3.7-plus
    from: 2026-11-17
    input: 0.228
    output: 0.92
    cache_read: 0.023
    cache_write: 0.286
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 0.68, output: 2.74, cache_read: 0.068, cache_write: 0.86, above: 256000}
    context: 1000000
  - {id: qwen3.8-flash, from: 2026-09-09, until: 2026-11-17, input: 0.18, output: 0.564, context: 1000000}
  - id: qwen3.8-flash
    from: 2026-11-17
    input: 0.15
    output: 0.47
    cache_read: 0.016
    cache_write: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - {id: qwen3.8-max, from: 2026-09-09, until: 2026-11-17, input: 2.16, output: 6.36, context: 1000000}
  - id: qwen3.8-max
    from: 2026-11-17
    input: 2.16
    output: 6.36
    cache_read: 0.168
    cache_write: 2.58
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
