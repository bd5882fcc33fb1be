# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: anthropic
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-3-5-haiku-20241022, from: 2026-05-11, until: 2026-07-30, input: 0.8, output: 4, cache_read: 0.08, cache_write: 1, context: 200000}
  - {id: claude-3-5-haiku-latest, from: 2026-05-11, until: 2026-07-30, input: 0.8, output: 4, cache_read: 0.08, cache_write: 1, context: 200000}
  - {id: claude-3-5-sonnet-20240620, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: claude-3-5-sonnet-20241022, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: claude-3-7-sonnet-20250219, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: claude-3-haiku-20240307, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 1.25, cache_read: 0.03, cache_write: 0.3, context: 200000}
  - {id: claude-3-opus-20240229, from: 2026-05-11, until: 2026-07-30, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: claude-3-sonnet-20240229, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 0.3, context: 200000}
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
  - id: claude-fable-5-2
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
  - id: claude-haiku-4-5-20251001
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
  - {id: claude-opus-4-0, from: 2026-05-11, until: 2026-07-30, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: claude-opus-4-1, from: 2026-05-11, until: 2026-07-30, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: claude-opus-4-1, from: 2026-07-30, until: 2026-09-09, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000, retired: true}
  - {id: claude-opus-4-1-20250805, from: 2026-05-11, until: 2026-07-30, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: claude-opus-4-1-20250805, from: 2026-07-30, until: 2026-09-09, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000, retired: true}
  - {id: claude-opus-4-20250514, from: 2026-05-11, until: 2026-07-30, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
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
  - id: claude-opus-4-5-20251101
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
    context: 1000000
  - {id: claude-opus-4-6, variant: fast, from: 2026-05-11, until: 2026-09-09, input: 30, output: 150, cache_read: 3, cache_write: 37.5, context: 1000000}
  - id: claude-opus-4-7
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-opus-4-7, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 30, output: 150, cache_read: 3, cache_write: 37.5, context: 1000000}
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
  - id: claude-opus-4-8
    variant: fast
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
  - id: claude-opus-5
    variant: fast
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
  - id: claude-opus-5-5
    variant: fast
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.4
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-sonnet-4-0, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: claude-sonnet-4-20250514, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: claude-sonnet-4-5, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - id: claude-sonnet-4-5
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
  - {id: claude-sonnet-4-5-20250929, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - id: claude-sonnet-4-5-20250929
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
  - id: claude-sonnet-4-6
    from: 2026-05-11
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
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
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
