# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: vivgrid
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-fable-5
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 1.25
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
    cache_read: 0.5
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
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
  - id: claude-opus-5
    from: 2026-11-17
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
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5
    from: 2026-11-17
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
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: deepseek-v3.2, from: 2026-05-11, until: 2026-11-17, input: 0.28, output: 0.42, context: 128000}
  - {id: deepseek-v3.2, from: 2026-11-17, input: 0.28, output: 0.42, cache_read: 0.03, tool_calls: true, input_modalities: [text], max_output: 128000, context: 128000, retired: true}
  - {id: deepseek-v4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.3, cache_read: 0.03, context: 1000000}
  - id: deepseek-v4-flash
    from: 2026-11-17
    input: 0.44
    output: 1.32
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-flash-0731
  - {id: deepseek-v4-pro, from: 2026-05-11, until: 2026-07-30, input: 1.74, output: 3.48, cache_read: 0.145, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-07-30, until: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.003625, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-11-17, input: 1.74, output: 3.48, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek-v4-pro-0813, from: 2026-09-09, input: 1.35, output: 3, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.31
    output: 1.23
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: gemini-3.1-flash-lite-preview, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 1.5, cache_read: 0.025, cache_write: 1, context: 1048576}
  - id: gemini-3.1-flash-lite-preview
    from: 2026-11-17
    input: 0.25
    output: 1.5
    cache_read: 0.025
    cache_write: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    retired: true
  - {id: gemini-3.1-pro-preview, from: 2026-05-11, until: 2026-11-17, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], context: 1048576}
  - id: gemini-3.1-pro-preview
    from: 2026-11-17
    input: 3
    output: 12
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 200000}
    context: 1048576
    retired: true
  - id: gemini-3.7-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3.8-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 128000
    context: 1048576
  - {id: glm-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.2, output: 4.2, cache_read: 0.3, context: 1000000}
  - {id: glm-5.2, from: 2026-11-17, input: 1.2, output: 4.2, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 1000000, retired: true}
  - {id: glm-5.3, from: 2026-09-09, until: 2026-11-17, input: 1.2, output: 4.2, cache_read: 0.26, context: 1000000}
  - {id: glm-5.3, from: 2026-11-17, input: 1.2, output: 4.2, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: glm-5.3-flash
    from: 2026-09-09
    input: 0.15
    output: 0.5
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - {id: gpt-5-mini, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 2, cache_read: 0.03, context: 272000}
  - {id: gpt-5-mini, from: 2026-11-17, input: 0.25, output: 2, cache_read: 0.03, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 272000, retired: true}
  - {id: gpt-5.1-codex, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - id: gpt-5.1-codex
    from: 2026-11-17
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
    retired: true
  - {id: gpt-5.1-codex-max, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - id: gpt-5.1-codex-max
    from: 2026-11-17
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
    retired: true
  - {id: gpt-5.2-codex, from: 2026-05-11, until: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, context: 400000}
  - {id: gpt-5.2-codex, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: gpt-5.3-codex, from: 2026-05-11, until: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, context: 400000}
  - id: gpt-5.3-codex
    from: 2026-11-17
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
    retired: true
  - {id: gpt-5.4, from: 2026-05-11, until: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, context: 400000}
  - id: gpt-5.4
    from: 2026-11-17
    input: 2.5
    output: 15
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
    retired: true
  - {id: gpt-5.4-mini, from: 2026-05-11, until: 2026-11-17, input: 0.75, output: 4.5, cache_read: 0.075, context: 400000}
  - id: gpt-5.4-mini
    from: 2026-11-17
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
    retired: true
  - {id: gpt-5.4-nano, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 1.25, cache_read: 0.02, context: 400000}
  - id: gpt-5.4-nano
    from: 2026-11-17
    input: 0.2
    output: 1.25
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
    retired: true
  - {id: gpt-5.5, from: 2026-05-11, until: 2026-07-30, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 200000}], context: 1050000}
  - {id: gpt-5.5, from: 2026-07-30, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 272000}], context: 1050000}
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
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1050000
    retired: true
  - id: gpt-5.6-luna
    from: 2026-07-30
    input: 1
    output: 6
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-5.6-sol
    from: 2026-07-30
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-5.6-terra
    from: 2026-07-30
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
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
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - id: gpt-6.1-terra
    from: 2026-11-17
    input: 1.1
    output: 5.5
    cache_read: 0.055
    cache_write: 1.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 2.2, output: 8.25, cache_read: 0.11, cache_write: 2.75, above: 272000}
    context: 1050000
  - {id: kimi-k3, from: 2026-09-09, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: viv-fast
    variant: fast
    from: 2026-11-17
    input: 0.13
    output: 0.4
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 1000000
