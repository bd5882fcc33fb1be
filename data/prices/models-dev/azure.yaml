# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: azure
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-fable-5
    from: 2026-07-30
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
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-fable-5-2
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
  - id: claude-haiku-4-5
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
  - id: claude-mythos-5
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
  - {id: claude-opus-4-1, from: 2026-05-11, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - id: claude-opus-4-5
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
  - id: claude-opus-4-6
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 200000}
    context: 1000000
  - id: claude-opus-4-7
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
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 200000}
    context: 1000000
  - id: claude-opus-5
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
  - id: claude-sonnet-4-5
    from: 2026-05-11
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
    from: 2026-05-11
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
  - {id: codestral-2501, from: 2026-05-11, input: 0.3, output: 0.9, tool_calls: true, input_modalities: [text], max_output: 256000, context: 256000}
  - {id: codex-mini, from: 2026-05-11, until: 2026-07-30, input: 1.5, output: 6, cache_read: 0.375, context: 200000}
  - {id: codex-mini, from: 2026-07-30, input: 1.5, output: 6, cache_read: 0.375, tool_calls: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000, retired: true}
  - {id: cohere-command-a, from: 2026-05-11, input: 2.5, output: 10, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: cohere-command-r-08-2024, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, context: 128000}
  - {id: cohere-command-r-plus-08-2024, from: 2026-05-11, until: 2026-07-30, input: 2.5, output: 10, context: 128000}
  - {id: deepseek-r1, from: 2026-05-11, until: 2026-07-30, input: 1.35, output: 5.4, context: 163840}
  - {id: deepseek-r1, from: 2026-07-30, until: 2026-11-17, input: 1.35, output: 5.4, context: 163840, retired: true}
  - {id: deepseek-r1-0528, from: 2026-05-11, until: 2026-07-30, input: 1.35, output: 5.4, context: 163840}
  - {id: deepseek-v3-0324, from: 2026-05-11, until: 2026-07-30, input: 1.14, output: 4.56, context: 131072}
  - {id: deepseek-v3.1, from: 2026-05-11, until: 2026-07-30, input: 0.56, output: 1.68, context: 131072}
  - {id: deepseek-v3.2, from: 2026-05-11, input: 0.58, output: 1.68, tool_calls: true, input_modalities: [text], max_output: 128000, context: 128000}
  - {id: deepseek-v3.2-speciale, from: 2026-05-11, input: 0.58, output: 1.68, tool_calls: false, input_modalities: [text], max_output: 128000, context: 128000}
  - {id: deepseek-v4-flash, from: 2026-07-30, input: 0.19, output: 0.51, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-07-30, input: 1.74, output: 3.48, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - {id: gpt-3.5-turbo-0125, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 1.5, context: 16384}
  - {id: gpt-3.5-turbo-0125, from: 2026-07-30, input: 0.5, output: 1.5, tool_calls: false, input_modalities: [text], max_output: 4096, context: 16384, retired: true}
  - {id: gpt-3.5-turbo-0301, from: 2026-05-11, until: 2026-07-30, input: 1.5, output: 2, context: 4096}
  - {id: gpt-3.5-turbo-0613, from: 2026-05-11, until: 2026-07-30, input: 3, output: 4, context: 16384}
  - {id: gpt-3.5-turbo-1106, from: 2026-05-11, until: 2026-07-30, input: 1, output: 2, context: 16384}
  - {id: gpt-3.5-turbo-1106, from: 2026-07-30, input: 1, output: 2, tool_calls: false, input_modalities: [text], max_output: 4096, context: 16384, retired: true}
  - {id: gpt-3.5-turbo-instruct, from: 2026-05-11, until: 2026-07-30, input: 1.5, output: 2, context: 4096}
  - {id: gpt-3.5-turbo-instruct, from: 2026-07-30, input: 1.5, output: 2, tool_calls: false, input_modalities: [text], max_output: 4096, context: 4096, retired: true}
  - {id: gpt-4, from: 2026-05-11, until: 2026-07-30, input: 60, output: 120, context: 8192}
  - {id: gpt-4-32k, from: 2026-05-11, until: 2026-07-30, input: 60, output: 120, context: 32768}
  - {id: gpt-4-turbo, from: 2026-05-11, until: 2026-07-30, input: 10, output: 30, context: 128000}
  - {id: gpt-4-turbo, from: 2026-07-30, input: 10, output: 30, tool_calls: true, input_modalities: [text, image], max_output: 4096, context: 128000, retired: true}
  - {id: gpt-4-turbo-vision, from: 2026-05-11, until: 2026-07-30, input: 10, output: 30, context: 128000}
  - {id: gpt-4-turbo-vision, from: 2026-07-30, input: 10, output: 30, tool_calls: true, input_modalities: [text, image], max_output: 4096, context: 128000, retired: true}
  - {id: gpt-4.1, from: 2026-05-11, until: 2026-07-30, input: 2, output: 8, cache_read: 0.5, context: 1047576}
  - {id: gpt-4.1, from: 2026-07-30, input: 2, output: 8, cache_read: 0.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576, retired: true}
  - {id: gpt-4.1-mini, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 1.6, cache_read: 0.1, context: 1047576}
  - {id: gpt-4.1-mini, from: 2026-07-30, input: 0.4, output: 1.6, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576, retired: true}
  - {id: gpt-4.1-nano, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.03, context: 1047576}
  - {id: gpt-4.1-nano, from: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.025, tool_calls: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576, retired: true}
  - {id: gpt-4o, from: 2026-05-11, until: 2026-07-30, input: 2.5, output: 10, cache_read: 1.25, context: 128000}
  - {id: gpt-4o, from: 2026-07-30, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000, retired: true}
  - {id: gpt-4o-mini, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, cache_read: 0.08, context: 128000}
  - {id: gpt-4o-mini, from: 2026-07-30, input: 0.15, output: 0.6, cache_read: 0.075, tool_calls: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000, retired: true}
  - {id: gpt-5, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.13, context: 400000}
  - {id: gpt-5, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5-chat, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, cache_read: 0.13, context: 128000}
  - {id: gpt-5-codex, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.13, context: 400000}
  - {id: gpt-5-codex, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5-mini, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 2, cache_read: 0.03, context: 400000}
  - {id: gpt-5-mini, from: 2026-11-17, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5-nano, from: 2026-05-11, until: 2026-11-17, input: 0.05, output: 0.4, cache_read: 0.01, context: 400000}
  - {id: gpt-5-nano, from: 2026-11-17, input: 0.05, output: 0.4, cache_read: 0.005, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5-pro, from: 2026-05-11, input: 15, output: 120, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.1, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - id: gpt-5.1
    variant: fast
    from: 2026-11-17
    input: 2.5
    output: 20
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: gpt-5.1-codex, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - id: gpt-5.1-codex-max
    from: 2026-05-11
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: gpt-5.1-codex-mini
    from: 2026-05-11
    input: 0.25
    output: 2
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: gpt-5.2, from: 2026-05-11, until: 2026-11-17, input: 1.75, output: 14, cache_read: 0.125, context: 400000}
  - {id: gpt-5.2, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - id: gpt-5.2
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
  - {id: gpt-5.2-chat, from: 2026-05-11, until: 2026-07-30, input: 1.75, output: 14, cache_read: 0.175, context: 128000}
  - {id: gpt-5.2-codex, from: 2026-05-11, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.3-chat, from: 2026-05-11, until: 2026-07-30, input: 1.75, output: 14, cache_read: 0.175, context: 128000}
  - {id: gpt-5.3-codex, from: 2026-05-11, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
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
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: gpt-5.4-mini, from: 2026-05-11, input: 0.75, output: 4.5, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - id: gpt-5.4-mini
    variant: fast
    from: 2026-11-17
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: gpt-5.4-nano, from: 2026-05-11, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.4-pro, from: 2026-05-11, until: 2026-07-30, input: 30, output: 180, tiers: [{input: 60, output: 270, above: 200000}], context: 1050000}
  - id: gpt-5.4-pro
    from: 2026-07-30
    input: 30
    output: 180
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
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
    from: 2026-11-17
    input: 12.5
    output: 75
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: gpt-5.6-luna, from: 2026-07-30, until: 2026-09-09, input: 1, output: 6, cache_read: 0.1, tiers: [{input: 2, output: 9, cache_read: 0.2, above: 272000}], context: 1050000}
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
  - {id: gpt-5.6-sol, from: 2026-07-30, until: 2026-09-09, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 272000}], context: 1050000}
  - id: gpt-5.6-sol
    from: 2026-09-09
    until: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}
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
  - id: gpt-5.6-sol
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
  - {id: gpt-5.6-terra, from: 2026-07-30, until: 2026-09-09, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 272000}], context: 1050000}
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
  - id: gpt-5.6-terra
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
  - id: gpt-chat-latest
    from: 2026-07-30
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
    listed_as: openai/gpt-5.5-instant
  - {id: grok-3, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.75, context: 131072}
  - {id: grok-3-mini, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.5, cache_read: 0.075, context: 131072}
  - {id: grok-4, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.75, context: 256000}
  - {id: grok-4-1-fast-non-reasoning, from: 2026-05-11, input: 0.2, output: 0.5, cache_read: 0.05, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 128000}
  - {id: grok-4-1-fast-reasoning, from: 2026-05-11, input: 0.2, output: 0.5, cache_read: 0.05, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 128000}
  - {id: grok-4-20-non-reasoning, from: 2026-05-11, input: 2, output: 6, tool_calls: true, input_modalities: [text], max_output: 8192, context: 262000}
  - {id: grok-4-20-reasoning, from: 2026-05-11, input: 2, output: 6, tool_calls: true, input_modalities: [text], max_output: 8192, context: 262000}
  - {id: grok-4-fast-non-reasoning, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: grok-4-fast-reasoning, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: grok-4.6, from: 2026-11-17, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 200000}
  - {id: grok-code-fast-1, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 1.5, cache_read: 0.02, context: 256000}
  - {id: kimi-k2-thinking, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.5, cache_read: 0.15, context: 262144}
  - {id: kimi-k2.5, from: 2026-05-11, input: 0.6, output: 3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: kimi-k2.6, from: 2026-05-11, input: 0.95, output: 4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: kimi-k2.7-code, from: 2026-09-09, input: 0.95, output: 4, cache_read: 0.19, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: llama-3.2-11b-vision-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.37, output: 0.37, context: 128000}
  - {id: llama-3.2-90b-vision-instruct, from: 2026-05-11, until: 2026-07-30, input: 2.04, output: 2.04, context: 128000}
  - {id: llama-3.3-70b-instruct, from: 2026-05-11, input: 0.71, output: 0.71, tool_calls: true, input_modalities: [text], max_output: 32768, context: 128000}
  - {id: llama-4-maverick-17b-128e-instruct-fp8, variant: fp8, from: 2026-05-11, input: 0.25, output: 1, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 1000000}
  - {id: llama-4-scout-17b-16e-instruct, from: 2026-05-11, input: 0.2, output: 0.78, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 128000}
  - {id: mai-ds-r1, from: 2026-05-11, until: 2026-07-30, input: 1.35, output: 5.4, context: 128000}
  - {id: meta-llama-3-70b-instruct, from: 2026-05-11, until: 2026-07-30, input: 2.68, output: 3.54, context: 8192}
  - {id: meta-llama-3-8b-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.61, context: 8192}
  - {id: meta-llama-3.1-405b-instruct, from: 2026-05-11, until: 2026-07-30, input: 5.33, output: 16, context: 128000}
  - {id: meta-llama-3.1-70b-instruct, from: 2026-05-11, until: 2026-07-30, input: 2.68, output: 3.54, context: 128000}
  - {id: meta-llama-3.1-8b-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.61, context: 128000}
  - {id: ministral-3b, from: 2026-05-11, input: 0.04, output: 0.04, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: mistral-large-2411, from: 2026-05-11, until: 2026-07-30, input: 2, output: 6, context: 128000}
  - {id: mistral-medium-2505, from: 2026-05-11, input: 0.4, output: 2, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 128000}
  - {id: mistral-nemo, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.15, context: 128000}
  - {id: mistral-small-2503, from: 2026-05-11, input: 0.1, output: 0.3, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 128000}
  - {id: o1, from: 2026-05-11, until: 2026-07-30, input: 15, output: 60, cache_read: 7.5, context: 200000}
  - {id: o1, from: 2026-07-30, input: 15, output: 60, cache_read: 7.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000, retired: true}
  - {id: o1-mini, from: 2026-05-11, until: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.55, context: 128000}
  - {id: o1-preview, from: 2026-05-11, until: 2026-07-30, input: 16.5, output: 66, cache_read: 8.25, context: 128000}
  - {id: o3, from: 2026-05-11, input: 2, output: 8, cache_read: 0.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: o3-mini, from: 2026-05-11, until: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.55, context: 200000}
  - {id: o3-mini, from: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.55, tool_calls: true, input_modalities: [text], max_output: 100000, context: 200000, retired: true}
  - {id: o4-mini, from: 2026-05-11, until: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.28, context: 200000}
  - {id: o4-mini, from: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.275, tool_calls: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000, retired: true}
  - {id: phi-3-medium-128k-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.17, output: 0.68, context: 128000}
  - {id: phi-3-medium-4k-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.17, output: 0.68, context: 4096}
  - {id: phi-3-mini-128k-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.13, output: 0.52, context: 128000}
  - {id: phi-3-mini-4k-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.13, output: 0.52, context: 4096}
  - {id: phi-3-small-128k-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, context: 128000}
  - {id: phi-3-small-8k-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, context: 8192}
  - {id: phi-3.5-mini-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.13, output: 0.52, context: 128000}
  - {id: phi-3.5-moe-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.16, output: 0.64, context: 128000}
  - {id: phi-4, from: 2026-05-11, input: 0.125, output: 0.5, tool_calls: false, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: phi-4-mini, from: 2026-05-11, input: 0.075, output: 0.3, tool_calls: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: phi-4-mini-reasoning, from: 2026-05-11, input: 0.075, output: 0.3, tool_calls: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: phi-4-multimodal, from: 2026-05-11, input: 0.08, output: 0.32, tool_calls: false, input_modalities: [text, image, audio], max_output: 4096, context: 128000}
  - {id: phi-4-reasoning, from: 2026-05-11, input: 0.125, output: 0.5, tool_calls: false, input_modalities: [text], max_output: 4096, context: 32000}
  - {id: phi-4-reasoning-plus, from: 2026-05-11, input: 0.125, output: 0.5, tool_calls: false, input_modalities: [text], max_output: 4096, context: 32000}
