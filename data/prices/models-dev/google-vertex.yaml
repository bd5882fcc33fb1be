# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: google-vertex
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: "claude-3-5-haiku@20241022", from: 2026-05-11, until: 2026-07-30, input: 0.8, output: 4, cache_read: 0.08, cache_write: 1, context: 200000}
  - {id: "claude-3-5-sonnet@20241022", from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: "claude-3-7-sonnet@20250219", from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: "claude-fable-5-1@default"
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 0.25
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "claude-fable-5-2@default"
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.2
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "claude-fable-5-2@default"
    variant: fast
    from: 2026-11-17
    input: 16
    output: 80
    cache_read: 0.4
    cache_write: 20
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "claude-fable-5@default"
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
  - id: "claude-haiku-4-5@20251001"
    from: 2026-05-11
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: "claude-haiku-5-5@default"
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
  - {id: "claude-opus-4-1@20250805", from: 2026-05-11, until: 2026-07-30, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - id: "claude-opus-4-1@20250805"
    from: 2026-07-30
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
    retired: true
  - id: "claude-opus-4-5@20251101"
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: "claude-opus-4-6@default"
    from: 2026-05-11
    until: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 200000}
    context: 1000000
  - id: "claude-opus-4-6@default"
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
  - id: "claude-opus-4-7@default"
    from: 2026-05-11
    until: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 200000}
    context: 1000000
  - id: "claude-opus-4-7@default"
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
  - id: "claude-opus-4-8@default"
    from: 2026-07-30
    until: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 200000}
    context: 1000000
  - id: "claude-opus-4-8@default"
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
  - {id: "claude-opus-4@20250514", from: 2026-05-11, until: 2026-07-30, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - id: "claude-opus-4@20250514"
    from: 2026-07-30
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
    retired: true
  - id: "claude-opus-5-5@default"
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
  - id: "claude-opus-5@default"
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
  - {id: "claude-sonnet-4-5@20250929", from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: "claude-sonnet-4-5@20250929"
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - id: "claude-sonnet-4-6@default"
    from: 2026-05-11
    until: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 1000000
  - id: "claude-sonnet-4-6@default"
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: "claude-sonnet-4@20250514", from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: "claude-sonnet-4@20250514"
    from: 2026-07-30
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - id: "claude-sonnet-5-5@default"
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "claude-sonnet-5@default"
    from: 2026-07-30
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: codestral-2, from: 2026-11-17, input: 0.3, output: 0.9, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 128000, listed_as: mistral/codestral-2508}
  - {id: deepseek-ai/deepseek-v3.1-maas, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 1.7, context: 163840}
  - {id: deepseek-ai/deepseek-v3.1-maas, from: 2026-07-30, until: 2026-09-09, input: 0.6, output: 1.7, context: 163840, retired: true}
  - id: deepseek-ai/deepseek-v3.1-maas
    from: 2026-09-09
    input: 0.6
    output: 1.7
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 163840
    retired: true
  - {id: deepseek-ai/deepseek-v3.2-maas, from: 2026-05-11, until: 2026-07-30, input: 0.56, output: 1.68, cache_read: 0.056, context: 163840}
  - id: deepseek-ai/deepseek-v3.2-maas
    from: 2026-07-30
    input: 0.56
    output: 1.68
    cache_read: 0.056
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 163840
    retired: true
  - {id: gemini-2.0-flash, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, cache_read: 0.025, context: 1048576}
  - {id: gemini-2.0-flash-lite, from: 2026-05-11, until: 2026-07-30, input: 0.075, output: 0.3, context: 1048576}
  - {id: gemini-2.5-flash, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 2.5, cache_read: 0.075, cache_write: 0.383, context: 1048576}
  - {id: gemini-2.5-flash, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, context: 1048576}
  - id: gemini-2.5-flash
    from: 2026-11-17
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    retired: true
  - {id: gemini-2.5-flash-lite, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.025, context: 1048576}
  - {id: gemini-2.5-flash-lite, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.01, context: 1048576}
  - id: gemini-2.5-flash-lite
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    retired: true
  - {id: gemini-2.5-flash-lite-preview-06-17, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.025, context: 65536}
  - {id: gemini-2.5-flash-lite-preview-09-2025, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.025, context: 1048576}
  - {id: gemini-2.5-flash-preview-04-17, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, cache_read: 0.0375, context: 1048576}
  - {id: gemini-2.5-flash-preview-05-20, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, cache_read: 0.0375, context: 1048576}
  - {id: gemini-2.5-flash-preview-09-2025, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 2.5, cache_read: 0.075, cache_write: 0.383, context: 1048576}
  - {id: gemini-2.5-pro, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tiers: [{input: 2.5, output: 15, cache_read: 0.25, above: 200000}], context: 1048576}
  - id: gemini-2.5-pro
    from: 2026-11-17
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
    retired: true
  - {id: gemini-2.5-pro-preview-05-06, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, cache_read: 0.31, context: 1048576}
  - {id: gemini-2.5-pro-preview-06-05, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, cache_read: 0.31, context: 1048576}
  - {id: gemini-3-flash-preview, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 3, cache_read: 0.05, tiers: [{input: 0.5, output: 3, cache_read: 0.05, above: 200000}], context: 1048576}
  - id: gemini-3-flash-preview
    from: 2026-07-30
    input: 0.5
    output: 3
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-3-pro-preview, from: 2026-05-11, until: 2026-07-30, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], context: 1048576}
  - {id: gemini-3.1-flash-lite, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 1.5, cache_read: 0.025, cache_write: 1, context: 1048576}
  - id: gemini-3.1-flash-lite
    from: 2026-07-30
    input: 0.25
    output: 1.5
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-3.1-flash-lite-preview, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 1.5, cache_read: 0.025, cache_write: 1, context: 1048576}
  - {id: gemini-3.1-flash-lite-preview, from: 2026-07-30, until: 2026-11-17, input: 0.25, output: 1.5, cache_read: 0.025, context: 1048576, retired: true}
  - id: gemini-3.1-pro-preview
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
  - id: gemini-3.1-pro-preview-customtools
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
  - {id: gemini-3.6-flash, from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 7.5, cache_read: 0.15, context: 1048576}
  - {id: gemini-3.6-flash, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, context: 1048576}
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
  - {id: gemini-flash-latest, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 2.5, cache_read: 0.075, cache_write: 0.383, context: 1048576}
  - {id: gemini-flash-latest, from: 2026-07-30, until: 2026-11-17, input: 1.5, output: 9, cache_read: 0.15, context: 1048576}
  - {id: gemini-flash-lite-latest, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.025, context: 1048576}
  - {id: gemini-flash-lite-latest, from: 2026-07-30, until: 2026-11-17, input: 0.25, output: 1.5, cache_read: 0.025, context: 1048576}
  - id: google/gemma-4-26b-a4b-it-maas
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 262144
  - {id: meta/llama-3.3-70b-instruct-maas, from: 2026-05-11, until: 2026-07-30, input: 0.72, output: 0.72, context: 128000}
  - id: meta/llama-3.3-70b-instruct-maas
    from: 2026-07-30
    input: 0.72
    output: 0.72
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 128000
    retired: true
  - id: meta/llama-4-maverick-17b-128e-instruct-maas
    from: 2026-05-11
    input: 0.35
    output: 1.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 8192
    context: 524288
  - id: meta/llama-4-scout-17b-16e-instruct-maas
    from: 2026-11-17
    input: 0.25
    output: 0.7
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 8192
    context: 1310720
  - {id: mistral-medium-3, from: 2026-11-17, input: 0.4, output: 2, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: mistral-small-2503, from: 2026-11-17, input: 0.1, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: moonshotai/kimi-k2-thinking-maas, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.5, context: 262144}
  - {id: moonshotai/kimi-k2-thinking-maas, from: 2026-07-30, until: 2026-09-09, input: 0.6, output: 2.5, context: 262144, retired: true}
  - id: moonshotai/kimi-k2-thinking-maas
    from: 2026-09-09
    input: 0.6
    output: 2.5
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
    retired: true
  - {id: openai/gpt-oss-120b-maas, from: 2026-05-11, input: 0.09, output: 0.36, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: openai/gpt-oss-20b-maas, from: 2026-05-11, until: 2026-07-30, input: 0.07, output: 0.25, context: 131072}
  - {id: openai/gpt-oss-20b-maas, from: 2026-07-30, until: 2026-09-09, input: 0.07, output: 0.25, context: 131072, retired: true}
  - id: openai/gpt-oss-20b-maas
    from: 2026-09-09
    input: 0.07
    output: 0.25
    cache_read: 0.007
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 131072
    retired: true
  - {id: qwen/qwen3-235b-a22b-instruct-2507-maas, from: 2026-05-11, until: 2026-07-30, input: 0.22, output: 0.88, context: 262144}
  - id: qwen/qwen3-235b-a22b-instruct-2507-maas
    from: 2026-07-30
    input: 0.22
    output: 0.88
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 262144
    retired: true
  - id: xai/grok-4.1-fast-non-reasoning
    from: 2026-11-17
    input: 0.2
    output: 0.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 30000
    context: 128000
    retired: true
    listed_as: x-ai/grok-4.1-fast
  - id: xai/grok-4.1-fast-reasoning
    from: 2026-11-17
    input: 0.2
    output: 0.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 30000
    context: 128000
    retired: true
  - id: xai/grok-4.20-non-reasoning
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 2000000
  - id: xai/grok-4.20-reasoning
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 2000000
  - {id: xai/grok-4.3, from: 2026-11-17, input: 1.25, output: 2.5, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 30000, context: 200000}
  - id: xai/grok-4.6
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 524288
  - id: xai/grok-4.7
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 524288
  - {id: zai-org/glm-4.7-maas, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.2, context: 200000}
  - {id: zai-org/glm-4.7-maas, from: 2026-07-30, until: 2026-09-09, input: 0.6, output: 2.2, context: 200000, retired: true}
  - id: zai-org/glm-4.7-maas
    from: 2026-09-09
    input: 0.6
    output: 2.2
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 200000
    retired: true
  - {id: zai-org/glm-5-maas, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3.2, cache_read: 0.1, context: 202752}
  - id: zai-org/glm-5-maas
    from: 2026-07-30
    input: 1
    output: 3.2
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 200000
    retired: true
  - {id: zai-org/glm-5.2-maas, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1000000}
