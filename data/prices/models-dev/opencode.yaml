# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: opencode
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-3-5-haiku
    from: 2026-05-11
    input: 0.8
    output: 4
    cache_read: 0.08
    cache_write: 1
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 8192
    context: 200000
    retired: true
  - {id: claude-fable-5, from: 2026-07-30, input: 10, output: 50, cache_read: 1, cache_write: 12.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-fable-5-1, from: 2026-09-09, input: 10, output: 50, cache_read: 0.25, cache_write: 12.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-fable-5-2, from: 2026-11-17, input: 8, output: 40, cache_read: 0.2, cache_write: 10, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-haiku-4-5, from: 2026-05-11, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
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
  - {id: claude-opus-4-1, from: 2026-05-11, until: 2026-09-09, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - id: claude-opus-4-1
    from: 2026-09-09
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
    retired: true
  - {id: claude-opus-4-5, from: 2026-05-11, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - {id: claude-opus-4-6, from: 2026-05-11, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-4-7, from: 2026-05-11, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-4-8, from: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5, from: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5-5, from: 2026-11-17, input: 4, output: 20, cache_read: 0.2, cache_write: 5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: claude-sonnet-4
    from: 2026-05-11
    until: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 1000000
  - id: claude-sonnet-4
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 1000000
    retired: true
  - id: claude-sonnet-4-5
    from: 2026-05-11
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 1000000
  - {id: claude-sonnet-4-6, from: 2026-05-11, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 1000000}
  - {id: claude-sonnet-5, from: 2026-07-30, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-sonnet-5-5, from: 2026-11-17, input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: deepseek-v4-flash, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.028, context: 1000000}
  - id: deepseek-v4-flash
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    retired: true
    listed_as: deepseek/deepseek-v4-flash-0731
  - {id: deepseek-v4-flash-vision-exp, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.028, context: 1000000}
  - id: deepseek-v4-flash-vision-exp
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    retired: true
  - {id: deepseek-v4-pro, from: 2026-07-30, until: 2026-11-17, input: 1.74, output: 3.84, cache_read: 0.145, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-11-17, input: 1.74, output: 3.48, cache_read: 0.145, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: gemini-3-flash
    from: 2026-05-11
    input: 0.5
    output: 3
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3-flash-preview
  - id: gemini-3-pro
    from: 2026-05-11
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
    retired: true
    listed_as: google/gemini-3-pro-preview
  - id: gemini-3.1-pro
    from: 2026-05-11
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
    listed_as: google/gemini-3.1-pro-preview
  - id: gemini-3.5-flash
    from: 2026-07-30
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3.5-flash-lite
    from: 2026-07-30
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-3.6-flash, from: 2026-07-30, until: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.15, context: 1048576}
  - id: gemini-3.6-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-3.7-flash, from: 2026-09-09, until: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.15, context: 1048576}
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
  - {id: gemini-3.8-flash, from: 2026-09-09, until: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.15, context: 1048576}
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
    input: 2
    output: 10
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-4-carbon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-4-hydrogen
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: glm-4.6, from: 2026-05-11, input: 0.6, output: 2.2, cache_read: 0.1, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800, retired: true}
  - {id: glm-4.7, from: 2026-05-11, input: 0.6, output: 2.2, cache_read: 0.1, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800, retired: true}
  - {id: glm-5, from: 2026-05-11, input: 1, output: 3.2, cache_read: 0.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: glm-5.1, from: 2026-05-11, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: glm-5.2, from: 2026-07-30, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: glm-5.3-flash
    from: 2026-09-09
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - {id: gpt-5, from: 2026-05-11, input: 1.07, output: 8.5, cache_read: 0.107, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-codex, from: 2026-05-11, input: 1.07, output: 8.5, cache_read: 0.107, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-nano, from: 2026-05-11, input: 0.05, output: 0.4, cache_read: 0.005, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.1, from: 2026-05-11, input: 1.07, output: 8.5, cache_read: 0.107, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.1-codex, from: 2026-05-11, input: 1.07, output: 8.5, cache_read: 0.107, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.1-codex-max, from: 2026-05-11, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.1-codex-mini, from: 2026-05-11, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.2, from: 2026-05-11, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.2-codex, from: 2026-05-11, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.3-codex, from: 2026-05-11, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.3-codex-spark, from: 2026-05-11, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 128000}
  - {id: gpt-5.4, from: 2026-05-11, until: 2026-07-30, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 200000}], context: 1050000}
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
      - {input: 5, output: 22.5, cache_read: 0.5, above: 272000}
    context: 1050000
  - {id: gpt-5.4-mini, from: 2026-05-11, input: 0.75, output: 4.5, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.4-nano, from: 2026-05-11, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.4-pro, from: 2026-05-11, input: 30, output: 180, cache_read: 30, tool_calls: true, structured_output: false, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-5.5, from: 2026-05-11, until: 2026-07-30, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 200000}], context: 1050000}
  - id: gpt-5.5
    from: 2026-07-30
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
  - {id: gpt-5.5-pro, from: 2026-05-11, input: 30, output: 180, cache_read: 30, tool_calls: true, structured_output: false, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - id: gpt-5.6-luna
    from: 2026-07-30
    until: 2026-09-09
    input: 1
    output: 6
    cache_read: 0.1
    cache_write: 1.25
    tiers:
      - {input: 2, output: 9, cache_read: 0.2, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: gpt-5.6-luna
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
  - id: gpt-5.6-sol
    from: 2026-07-30
    until: 2026-09-09
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}
    context: 1050000
  - id: gpt-5.6-sol
    from: 2026-09-09
    until: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tiers:
      - {input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - id: gpt-5.6-sol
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
  - id: gpt-5.6-terra
    from: 2026-07-30
    until: 2026-11-17
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 6.25, above: 272000}
    context: 1050000
  - id: gpt-5.6-terra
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
  - id: gpt-6-astra
    from: 2026-09-09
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
      - {input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272000}
    context: 1050000
  - {id: grok-4.5, from: 2026-07-30, until: 2026-09-09, input: 2, output: 6, cache_read: 0.5, tiers: [{input: 4, output: 12, cache_read: 1, above: 200000}], context: 500000}
  - id: grok-4.5
    from: 2026-09-09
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
  - id: grok-4.6
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 500000
  - id: grok-4.7
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 500000
  - {id: grok-build-0.1, from: 2026-07-30, input: 1, output: 2, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 256000, context: 256000}
  - id: kimi-k2
    from: 2026-05-11
    input: 0.4
    output: 2.5
    cache_read: 0.4
    tool_calls: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
    retired: true
    listed_as: moonshotai/kimi-k2-0905
  - {id: kimi-k2-thinking, from: 2026-05-11, input: 0.4, output: 2.5, cache_read: 0.4, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144, retired: true}
  - {id: kimi-k2.5, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 3, cache_read: 0.08, context: 262144}
  - {id: kimi-k2.5, from: 2026-11-17, input: 0.6, output: 3, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: kimi-k2.6, from: 2026-05-11, input: 0.95, output: 4, cache_read: 0.16, tool_calls: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: kimi-k2.7-code, from: 2026-07-30, input: 0.95, output: 4, cache_read: 0.19, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: kimi-k3, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1048576}
  - id: kimi-k3
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: minimax-m2.1, from: 2026-05-11, input: 0.3, output: 1.2, cache_read: 0.1, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800, retired: true}
  - {id: minimax-m2.5, from: 2026-05-11, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimax-m2.7, from: 2026-05-11, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimax-m3, from: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text, image, video], max_output: 128000, context: 512000}
  - {id: mistral-large-4, from: 2026-11-17, input: 0.68, output: 2.09, cache_read: 0.07, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 524288}
  - id: muse-ember-1.0
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.004
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 270000
    tiers:
      - {input: 0.3, output: 1.5, cache_read: 0.012, above: 200000}
    context: 1048576
  - id: muse-spark-1.2
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - id: muse-spark-1.3
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - id: muse-wonder-1.0
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - id: qwen3-coder
    from: 2026-05-11
    input: 0.45
    output: 1.8
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    context: 262144
    retired: true
    listed_as: qwen/qwen3-coder-480b-a35b-instruct
  - {id: qwen3.5-plus, from: 2026-05-11, input: 0.2, output: 1.2, cache_read: 0.02, cache_write: 0.25, tool_calls: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen3.6-plus, from: 2026-05-11, input: 0.5, output: 3, cache_read: 0.05, cache_write: 0.625, tool_calls: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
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
  - {id: qwen3.8-max, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, cache_write: 2.5, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 262144}
