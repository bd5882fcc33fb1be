# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: outerlabs
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-fable-5
    from: 2026-11-17
    input: 6
    output: 30
    cache_read: 0.6
    cache_write: 7.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-fable-5-1
    from: 2026-11-17
    input: 6
    output: 30
    cache_read: 0.15
    cache_write: 7.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-fable-5-2
    from: 2026-11-17
    input: 4.8
    output: 24
    cache_read: 0.12
    cache_write: 6
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-haiku-4-5
    from: 2026-11-17
    input: 0.6
    output: 3
    cache_read: 0.06
    cache_write: 0.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: claude-haiku-5-5
    from: 2026-11-17
    input: 0.06
    output: 0.3
    cache_read: 0.006
    cache_write: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.3, output: 1.5, cache_read: 0.03, cache_write: 0.375, above: 100000}
    context: 1000000
  - id: claude-opus-5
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
  - id: claude-opus-5-5
    from: 2026-11-17
    input: 2.4
    output: 12
    cache_read: 0.12
    cache_write: 3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-4-6
    from: 2026-11-17
    input: 1.8
    output: 9
    cache_read: 0.18
    cache_write: 2.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: claude-sonnet-5
    from: 2026-11-17
    input: 1.2
    output: 6
    cache_read: 0.12
    cache_write: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5-5
    from: 2026-11-17
    input: 1.2
    output: 6
    cache_read: 0.06
    cache_write: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: gpt-5.6-luna
    from: 2026-11-17
    input: 0.12
    output: 0.72
    cache_read: 0.012
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.24, output: 1.08, cache_read: 0.024, above: 272000}
    context: 1050000
  - id: gpt-5.6-sol
    from: 2026-11-17
    input: 2.4
    output: 12
    cache_read: 0.24
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4.8, output: 18, cache_read: 0.48, above: 272000}
    context: 1050000
  - id: gpt-5.6-terra
    from: 2026-11-17
    input: 1.2
    output: 7.2
    cache_read: 0.12
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 2.4, output: 10.8, cache_read: 0.24, above: 272000}
    context: 1050000
  - id: gpt-6-astra
    from: 2026-11-17
    input: 6
    output: 30
    cache_read: 0.6
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 12, output: 45, cache_read: 1.2, above: 272000}
    context: 1050000
  - id: gpt-6-luna
    from: 2026-11-17
    input: 0.06
    output: 0.3
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.12, output: 0.45, cache_read: 0.012, above: 272000}
    context: 1050000
  - id: gpt-6-sol
    from: 2026-11-17
    input: 1.2
    output: 6
    cache_read: 0.12
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 2.4, output: 9, cache_read: 0.24, above: 272000}
    context: 1050000
  - id: gpt-6.1-sol
    from: 2026-11-17
    input: 1.2
    output: 6
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 2.4, output: 9, cache_read: 0.12, above: 272000}
    context: 1050000
  - id: gpt-6.1-terra
    from: 2026-11-17
    input: 0.6
    output: 3
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 1.2, output: 4.5, cache_read: 0.06, above: 272000}
    context: 1050000
