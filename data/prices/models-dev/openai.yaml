# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: openai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: gpt-3.5-turbo, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 1.5, cache_read: 1.25, context: 16385}
  - {id: gpt-3.5-turbo, from: 2026-07-30, input: 0.5, output: 1.5, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096, context: 16385, retired: true}
  - {id: gpt-4, from: 2026-05-11, until: 2026-07-30, input: 30, output: 60, context: 8192}
  - {id: gpt-4, from: 2026-07-30, input: 30, output: 60, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 8192, context: 8192, retired: true}
  - {id: gpt-4-turbo, from: 2026-05-11, until: 2026-07-30, input: 10, output: 30, context: 128000}
  - {id: gpt-4-turbo, from: 2026-07-30, input: 10, output: 30, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 4096, context: 128000, retired: true}
  - {id: gpt-4.1, from: 2026-05-11, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - id: gpt-4.1
    variant: fast
    from: 2026-11-17
    input: 3.5
    output: 14
    cache_read: 0.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - {id: gpt-4.1-mini, from: 2026-05-11, input: 0.4, output: 1.6, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - id: gpt-4.1-mini
    variant: fast
    from: 2026-11-17
    input: 0.7
    output: 2.8
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - {id: gpt-4.1-nano, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.03, context: 1047576}
  - id: gpt-4.1-nano
    from: 2026-07-30
    input: 0.1
    output: 0.4
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 1047576
    retired: true
  - id: gpt-4.1-nano
    variant: fast
    from: 2026-11-17
    input: 0.2
    output: 0.8
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 1047576
    retired: true
  - {id: gpt-4o, from: 2026-05-11, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000}
  - id: gpt-4o
    variant: fast
    from: 2026-11-17
    input: 4.25
    output: 17
    cache_read: 2.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - {id: gpt-4o-2024-05-13, from: 2026-05-11, until: 2026-07-30, input: 5, output: 15, context: 128000}
  - {id: gpt-4o-2024-05-13, from: 2026-07-30, input: 5, output: 15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 4096, context: 128000, retired: true}
  - id: gpt-4o-2024-05-13
    variant: fast
    from: 2026-11-17
    input: 8.75
    output: 26.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 4096
    context: 128000
    retired: true
  - {id: gpt-4o-2024-08-06, from: 2026-05-11, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: gpt-4o-2024-11-20, from: 2026-05-11, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: gpt-4o-mini, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, cache_read: 0.08, context: 128000}
  - {id: gpt-4o-mini, from: 2026-07-30, input: 0.15, output: 0.6, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000}
  - id: gpt-4o-mini
    variant: fast
    from: 2026-11-17
    input: 0.25
    output: 1
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - {id: gpt-5, from: 2026-05-11, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5, variant: fast, from: 2026-11-17, input: 2.5, output: 20, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: gpt-5
    variant: flex
    from: 2026-11-17
    input: 0.625
    output: 5
    cache_read: 0.0625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: gpt-5-chat-latest, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, context: 400000}
  - {id: gpt-5-codex, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - {id: gpt-5-mini, from: 2026-05-11, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: gpt-5-mini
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
  - id: gpt-5-mini
    variant: flex
    from: 2026-11-17
    input: 0.125
    output: 1
    cache_read: 0.0125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: gpt-5-nano, from: 2026-05-11, input: 0.05, output: 0.4, cache_read: 0.005, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: gpt-5-nano
    variant: flex
    from: 2026-11-17
    input: 0.025
    output: 0.2
    cache_read: 0.0025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: gpt-5-pro, from: 2026-05-11, input: 15, output: 120, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 272000, context: 400000}
  - {id: gpt-5.1, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, cache_read: 0.13, context: 400000}
  - {id: gpt-5.1, from: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: gpt-5.1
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
  - id: gpt-5.1
    variant: flex
    from: 2026-11-17
    input: 0.625
    output: 5
    cache_read: 0.0625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: gpt-5.1-chat-latest, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, context: 128000}
  - {id: gpt-5.1-codex, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - {id: gpt-5.1-codex-max, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - {id: gpt-5.1-codex-mini, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 2, cache_read: 0.025, context: 400000}
  - {id: gpt-5.2, from: 2026-05-11, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: gpt-5.2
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
  - id: gpt-5.2
    variant: flex
    from: 2026-11-17
    input: 0.875
    output: 7
    cache_read: 0.0875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: gpt-5.2-chat-latest, from: 2026-05-11, until: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, context: 128000}
  - {id: gpt-5.2-chat-latest, from: 2026-09-09, until: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, context: 128000, retired: true}
  - {id: gpt-5.2-codex, from: 2026-05-11, until: 2026-07-30, input: 1.75, output: 14, cache_read: 0.175, context: 400000}
  - {id: gpt-5.2-pro, from: 2026-05-11, input: 21, output: 168, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.3-chat-latest, from: 2026-05-11, until: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, context: 128000}
  - {id: gpt-5.3-chat-latest, from: 2026-09-09, until: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, context: 128000, retired: true}
  - {id: gpt-5.3-codex, from: 2026-05-11, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - id: gpt-5.3-codex
    variant: fast
    from: 2026-11-17
    input: 3.5
    output: 28
    cache_read: 0.35
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: gpt-5.3-codex-spark
    from: 2026-05-11
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 128000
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
  - id: gpt-5.4
    variant: fast
    from: 2026-05-11
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-5.4
    variant: flex
    from: 2026-11-17
    input: 1.25
    output: 7.5
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: gpt-5.4-mini, from: 2026-05-11, input: 0.75, output: 4.5, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: gpt-5.4-mini
    variant: fast
    from: 2026-05-11
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - id: gpt-5.4-mini
    variant: flex
    from: 2026-11-17
    input: 0.375
    output: 2.25
    cache_read: 0.0375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: gpt-5.4-nano, from: 2026-05-11, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: gpt-5.4-nano
    variant: flex
    from: 2026-11-17
    input: 0.1
    output: 0.625
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: gpt-5.4-pro, from: 2026-05-11, until: 2026-07-30, input: 30, output: 180, tiers: [{input: 60, output: 270, above: 200000}], context: 1050000}
  - id: gpt-5.4-pro
    from: 2026-07-30
    input: 30
    output: 180
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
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
  - id: gpt-5.5
    variant: fast
    from: 2026-05-11
    input: 12.5
    output: 75
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-5.5
    variant: flex
    from: 2026-11-17
    input: 2.5
    output: 15
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: gpt-5.5-pro, from: 2026-05-11, until: 2026-07-30, input: 30, output: 180, tiers: [{input: 60, output: 270, above: 200000}], context: 1050000}
  - id: gpt-5.5-pro
    from: 2026-07-30
    input: 30
    output: 180
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
  - id: gpt-5.6
    from: 2026-07-30
    until: 2026-09-09
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}
    context: 1050000
  - id: gpt-5.6
    from: 2026-09-09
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
    listed_as: openai/gpt-5.6-sol
  - {id: gpt-5.6, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 10, output: 60, cache_read: 1, cache_write: 12.5, context: 1050000}
  - id: gpt-5.6
    variant: fast
    from: 2026-09-09
    input: 8
    output: 40
    cache_read: 0.8
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-sol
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
  - {id: gpt-5.6-luna, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 2, output: 12, cache_read: 0.2, cache_write: 2.5, context: 1050000}
  - id: gpt-5.6-luna
    variant: fast
    from: 2026-09-09
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-5.6-luna
    variant: flex
    from: 2026-11-17
    input: 0.1
    output: 0.6
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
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
  - {id: gpt-5.6-sol, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 10, output: 60, cache_read: 1, cache_write: 12.5, context: 1050000}
  - id: gpt-5.6-sol
    variant: fast
    from: 2026-09-09
    input: 8
    output: 40
    cache_read: 0.8
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-5.6-sol
    variant: flex
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-5.6-terra
    from: 2026-07-30
    until: 2026-09-09
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 6.25, above: 272000}
    context: 1050000
  - id: gpt-5.6-terra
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
  - {id: gpt-5.6-terra, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 5, output: 30, cache_read: 0.5, cache_write: 6.25, context: 1050000}
  - id: gpt-5.6-terra
    variant: fast
    from: 2026-09-09
    input: 4
    output: 24
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-5.6-terra
    variant: flex
    from: 2026-11-17
    input: 1
    output: 6
    cache_read: 0.1
    cache_write: 1.25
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
  - id: gpt-6-astra
    variant: fast
    from: 2026-09-09
    input: 20
    output: 100
    cache_read: 2
    cache_write: 25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6-astra
    variant: flex
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6-astra
    variant: ultrafast
    from: 2026-11-17
    input: 60
    output: 300
    cache_read: 6
    cache_write: 75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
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
  - id: gpt-6-luna
    variant: fast
    from: 2026-11-17
    input: 0.2
    output: 1
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6-luna
    variant: flex
    from: 2026-11-17
    input: 0.05
    output: 0.25
    cache_read: 0.005
    cache_write: 0.0625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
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
  - id: gpt-6-sol
    variant: fast
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6-sol
    variant: flex
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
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
  - id: gpt-6.1-sol
    variant: fast
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6.1-sol
    variant: flex
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6.1-sol
    variant: ultrafast
    from: 2026-11-17
    input: 12
    output: 60
    cache_read: 0.6
    cache_write: 15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6.1-terra
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: gpt-6.1-terra
    variant: fast
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6.1-terra
    variant: flex
    from: 2026-11-17
    input: 0.5
    output: 2.5
    cache_read: 0.025
    cache_write: 0.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-daybreak-blue-latest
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
    listed_as: openai/gpt-5.6-sol
  - id: gpt-daybreak-red-latest
    from: 2026-11-17
    input: 12.5
    output: 75
    cache_read: 1.25
    cache_write: 15.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
    listed_as: openai/gpt-5.6-cyber
  - {id: o1, from: 2026-05-11, until: 2026-07-30, input: 15, output: 60, cache_read: 7.5, context: 200000}
  - {id: o1, from: 2026-07-30, input: 15, output: 60, cache_read: 7.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000, retired: true}
  - {id: o1-mini, from: 2026-05-11, until: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.55, context: 128000}
  - {id: o1-preview, from: 2026-05-11, until: 2026-07-30, input: 15, output: 60, cache_read: 7.5, context: 128000}
  - {id: o1-pro, from: 2026-05-11, until: 2026-07-30, input: 150, output: 600, context: 200000}
  - {id: o1-pro, from: 2026-07-30, input: 150, output: 600, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 100000, context: 200000, retired: true}
  - {id: o3, from: 2026-05-11, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - id: o3
    variant: fast
    from: 2026-11-17
    input: 3.5
    output: 14
    cache_read: 0.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 100000
    context: 200000
  - {id: o3, variant: flex, from: 2026-11-17, input: 1, output: 4, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: o3-deep-research, from: 2026-05-11, until: 2026-07-30, input: 10, output: 40, cache_read: 2.5, context: 200000}
  - {id: o3-mini, from: 2026-05-11, until: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.55, context: 200000}
  - {id: o3-mini, from: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.55, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 100000, context: 200000, retired: true}
  - {id: o3-pro, from: 2026-05-11, input: 20, output: 80, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: o4-mini, from: 2026-05-11, until: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.28, context: 200000}
  - id: o4-mini
    from: 2026-07-30
    input: 1.1
    output: 4.4
    cache_read: 0.275
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 100000
    context: 200000
    retired: true
  - id: o4-mini
    variant: fast
    from: 2026-11-17
    input: 2
    output: 8
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 100000
    context: 200000
    retired: true
  - id: o4-mini
    variant: flex
    from: 2026-11-17
    input: 0.55
    output: 2.2
    cache_read: 0.1375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 100000
    context: 200000
    retired: true
  - {id: o4-mini-deep-research, from: 2026-05-11, until: 2026-07-30, input: 2, output: 8, cache_read: 0.5, context: 200000}
