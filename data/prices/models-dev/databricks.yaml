# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: databricks
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: databricks-claude-haiku-4-5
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
  - id: databricks-claude-opus-4-1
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
  - id: databricks-claude-opus-4-5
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
  - id: databricks-claude-opus-4-6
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
  - {id: databricks-claude-opus-4-6, variant: fast, from: 2026-07-30, until: 2026-11-17, input: 30, output: 150, cache_read: 3, cache_write: 37.5, context: 1000000}
  - id: databricks-claude-opus-4-7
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
  - {id: databricks-claude-opus-4-7, variant: fast, from: 2026-07-30, until: 2026-11-17, input: 30, output: 150, cache_read: 3, cache_write: 37.5, context: 1000000}
  - {id: databricks-claude-sonnet-4, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000, listed_as: anthropic/claude-sonnet-4.5}
  - id: databricks-claude-sonnet-4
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
  - id: databricks-claude-sonnet-4-5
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
  - id: databricks-claude-sonnet-4-6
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
  - {id: databricks-gemini-2-5-flash, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, context: 1048576}
  - id: databricks-gemini-2-5-flash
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
  - {id: databricks-gemini-2-5-pro, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tiers: [{input: 2.5, output: 15, cache_read: 0.25, above: 200000}], context: 1048576}
  - id: databricks-gemini-2-5-pro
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
  - id: databricks-gemini-3-1-flash-lite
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
  - id: databricks-gemini-3-1-flash-lite
    variant: fast
    from: 2026-11-17
    input: 0.45
    output: 2.7
    cache_read: 0.045
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3.1-flash-lite-preview
  - id: databricks-gemini-3-1-pro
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
    listed_as: google/gemini-3.1-pro-preview
  - id: databricks-gemini-3-1-pro
    variant: fast
    from: 2026-11-17
    input: 3.6
    output: 21.6
    cache_read: 0.36
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3.1-pro-preview
  - id: databricks-gemini-3-5-flash
    from: 2026-11-17
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: databricks-gemini-3-5-flash
    variant: fast
    from: 2026-11-17
    input: 2.7
    output: 16.2
    cache_read: 0.27
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: databricks-gemini-3-flash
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
  - id: databricks-gemini-3-flash
    variant: fast
    from: 2026-11-17
    input: 0.9
    output: 5.4
    cache_read: 0.09
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3-flash-preview
  - {id: databricks-gemini-3-pro, from: 2026-07-30, until: 2026-11-17, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], context: 1048576}
  - id: databricks-gemini-3-pro
    from: 2026-11-17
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
  - {id: databricks-glm-5-2, from: 2026-07-30, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: databricks-glm-5-2
    variant: fast
    from: 2026-11-17
    input: 2.45
    output: 7.7
    cache_read: 0.455
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - {id: databricks-gpt-5, from: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: databricks-gpt-5
    variant: fast
    from: 2026-11-17
    input: 2.5
    output: 20
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: databricks-gpt-5-1, from: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: databricks-gpt-5-1
    variant: fast
    from: 2026-11-17
    input: 2.5
    output: 20
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: databricks-gpt-5-2, from: 2026-07-30, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: databricks-gpt-5-2
    variant: fast
    from: 2026-11-17
    input: 3.5
    output: 28
    cache_read: 0.35
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - id: databricks-gpt-5-4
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
  - id: databricks-gpt-5-4
    variant: fast
    from: 2026-07-30
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: databricks-gpt-5-4-mini
    from: 2026-07-30
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - id: databricks-gpt-5-4-mini
    variant: fast
    from: 2026-07-30
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - id: databricks-gpt-5-4-nano
    from: 2026-07-30
    input: 0.2
    output: 1.25
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - id: databricks-gpt-5-5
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
  - id: databricks-gpt-5-5
    variant: fast
    from: 2026-07-30
    input: 12.5
    output: 75
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: databricks-gpt-5-6-luna, from: 2026-07-30, until: 2026-11-17, input: 1, output: 6, cache_read: 0.1, tiers: [{input: 2, output: 9, cache_read: 0.2, above: 272000}], context: 400000}
  - id: databricks-gpt-5-6-luna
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
  - id: databricks-gpt-5-6-luna
    variant: fast
    from: 2026-11-17
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: databricks-gpt-5-6-sol, from: 2026-07-30, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 272000}], context: 1050000}
  - id: databricks-gpt-5-6-sol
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
  - id: databricks-gpt-5-6-sol
    variant: fast
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.8
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: databricks-gpt-5-6-terra, from: 2026-07-30, until: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 272000}], context: 1050000}
  - id: databricks-gpt-5-6-terra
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
  - id: databricks-gpt-5-6-terra
    variant: fast
    from: 2026-11-17
    input: 4
    output: 24
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: databricks-gpt-5-mini
    from: 2026-07-30
    input: 0.25
    output: 2
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - id: databricks-gpt-5-mini
    variant: fast
    from: 2026-11-17
    input: 0.45
    output: 3.6
    cache_read: 0.045
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - id: databricks-gpt-5-nano
    from: 2026-07-30
    input: 0.05
    output: 0.4
    cache_read: 0.005
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: databricks-gpt-oss-120b, from: 2026-07-30, until: 2026-11-17, input: 0.072, output: 0.28, context: 131072}
  - {id: databricks-gpt-oss-120b, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 25000, context: 131072}
  - {id: databricks-gpt-oss-20b, from: 2026-07-30, until: 2026-11-17, input: 0.05, output: 0.2, context: 131072}
  - {id: databricks-gpt-oss-20b, from: 2026-11-17, input: 0.07, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 25000, context: 131072}
  - {id: databricks-kimi-k2-7-code, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, context: 262144}
  - id: databricks-kimi-k2-7-code
    from: 2026-11-17
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
    retired: true
