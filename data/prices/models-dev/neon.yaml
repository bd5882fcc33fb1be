# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: neon
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-fable-5
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-fable-5-1
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 0.25
    cache_write: 12.5
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-haiku-4-5
    from: 2026-07-30
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: claude-haiku-5-5
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
  - id: claude-opus-4-1
    from: 2026-07-30
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
  - id: claude-opus-4-5
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: claude-opus-4-6
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-4-7
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-4-8
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-5
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-5-5
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-sonnet-4, from: 2026-07-30, until: 2026-09-09, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000, listed_as: anthropic/claude-sonnet-4.5}
  - id: claude-sonnet-4-5
    from: 2026-07-30
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: claude-sonnet-4-6
    from: 2026-07-30
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: claude-sonnet-5
    from: 2026-09-09
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5-5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: deepseek-v4-1-flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    retired: true
  - {id: gemini-2-5-flash, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 2.5, cache_read: 0.03, context: 1048576}
  - {id: gemini-2-5-pro, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, tiers: [{input: 2.5, output: 15, cache_read: 0.25, above: 200000}], context: 1048576}
  - id: gemini-3-1-flash-lite
    from: 2026-07-30
    input: 0.25
    output: 1.5
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3.1-flash-lite-preview
  - id: gemini-3-1-pro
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
    listed_as: google/gemini-3.1-pro-preview-customtools
  - id: gemini-3-5-flash
    from: 2026-07-30
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3-5-flash-lite
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3-6-flash
    from: 2026-09-09
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3-7-flash
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3-8-flash
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3-flash
    from: 2026-07-30
    input: 0.5
    output: 3
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3-flash-preview
  - {id: gemini-3-pro, from: 2026-07-30, until: 2026-09-09, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], context: 1048576}
  - id: gemini-4-argon
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemma-3-12b
    from: 2026-07-30
    input: 0.15
    output: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 8192
    context: 131072
    listed_as: google/gemma-3-12b-it
  - {id: glm-5-2, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 1000000}
  - {id: glm-5-3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: glm-5-3-flash, from: 2026-09-09, input: 0.15, output: 0.5, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - {id: gpt-5, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-1, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-2, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-3-codex, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - id: gpt-5-4
    from: 2026-11-17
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
  - {id: gpt-5-4-mini, from: 2026-11-17, input: 0.75, output: 4.5, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-4-nano, from: 2026-11-17, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: gpt-5-5
    from: 2026-11-17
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
  - id: gpt-5-5-pro
    from: 2026-11-17
    input: 30
    output: 180
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
  - id: gpt-5-6-luna
    from: 2026-11-17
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
  - id: gpt-5-6-sol
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}
    context: 1050000
  - id: gpt-5-6-terra
    from: 2026-11-17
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
  - {id: gpt-5-mini, from: 2026-11-17, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-nano, from: 2026-11-17, input: 0.05, output: 0.4, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: gpt-6-1-sol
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
      - {input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272000}
    context: 1050000
  - id: gpt-6-astra
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 20, output: 75, cache_read: 2, cache_write: 25, above: 272000}
    context: 1050000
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
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.25, above: 272000}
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
      - {input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - {id: gpt-oss-120b, from: 2026-07-30, until: 2026-09-09, input: 0.072, output: 0.28, context: 131072}
  - {id: gpt-oss-120b, from: 2026-09-09, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 25000, context: 131072}
  - {id: gpt-oss-20b, from: 2026-07-30, until: 2026-09-09, input: 0.05, output: 0.2, context: 131072}
  - {id: gpt-oss-20b, from: 2026-09-09, input: 0.07, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 25000, context: 131072}
  - {id: grok-4-6, from: 2026-11-17, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 500000, context: 500000}
  - {id: grok-4-7, from: 2026-11-17, input: 2.5, output: 7.5, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 500000, context: 500000}
  - {id: inkling, from: 2026-09-09, until: 2026-11-17, input: 1, output: 4.05, cache_read: 0.17, context: 1048576}
  - {id: kimi-k3, from: 2026-09-09, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 1048576}
  - {id: llama-4-maverick, from: 2026-07-30, input: 0.5, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 1000000}
  - {id: meta-llama-3-1-8b-instruct, from: 2026-07-30, input: 0.15, output: 0.45, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: meta-llama-3-3-70b-instruct, from: 2026-07-30, input: 0.5, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: qwen3-next-80b-a3b-instruct, from: 2026-07-30, input: 0.15, output: 1.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 10000, context: 131072}
  - id: qwen35-122b-a10b
    from: 2026-07-30
    input: 0.22
    output: 2.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 25000
    context: 262144
    listed_as: qwen/qwen3.5-122b-a10b
