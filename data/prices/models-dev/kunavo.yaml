# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: kunavo
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-fable-5, from: 2026-11-17, input: 7, output: 35, cache_read: 0.7, cache_write: 8.75, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-fable-5-1, from: 2026-11-17, input: 7, output: 35, cache_read: 0.175, cache_write: 8.75, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-haiku-4-5, from: 2026-11-17, input: 0.7, output: 3.5, cache_read: 0.07, cache_write: 0.875, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - {id: claude-opus-4-6, from: 2026-11-17, input: 3.5, output: 17.5, cache_read: 0.35, cache_write: 4.375, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-4-7, from: 2026-11-17, input: 3.5, output: 17.5, cache_read: 0.35, cache_write: 4.375, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-4-8, from: 2026-11-17, input: 3.5, output: 17.5, cache_read: 0.35, cache_write: 4.375, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5, from: 2026-11-17, input: 3.5, output: 17.5, cache_read: 0.35, cache_write: 4.375, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5-5, from: 2026-11-17, input: 2.8, output: 14, cache_read: 0.14, cache_write: 3.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-sonnet-4-6, from: 2026-11-17, input: 2.1, output: 10.5, cache_read: 0.21, cache_write: 2.625, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 1000000}
  - {id: claude-sonnet-5, from: 2026-11-17, input: 1.4, output: 7, cache_read: 0.14, cache_write: 1.75, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: gpt-5-5
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 4, above: 272000}
    context: 1050000
  - id: gpt-5-6-sol
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - id: gpt-5-6-terra
    from: 2026-11-17
    input: 0.7
    output: 4.2
    cache_read: 0.07
    cache_write: 0.875
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 1.4, output: 6.3, cache_read: 0.14, cache_write: 1.75, above: 272000}
    context: 1050000
  - id: gpt-6-astra
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - id: gpt-6-luna
    from: 2026-11-17
    input: 0.04
    output: 0.2
    cache_read: 0.004
    cache_write: 0.05
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.08, output: 0.3, cache_read: 0.008, cache_write: 0.1, above: 272000}
    context: 1050000
  - id: gpt-6-sol
    from: 2026-11-17
    input: 0.8
    output: 4
    cache_read: 0.08
    cache_write: 1
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 1.6, output: 6, cache_read: 0.16, cache_write: 2, above: 272000}
    context: 1050000
