# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: snowflake-cortex
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-fable-5
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: claude-haiku-4-5
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 200000
  - id: claude-opus-4-5
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 200000
  - id: claude-opus-4-6
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: claude-opus-4-7
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - {id: claude-opus-4-7, variant: fast, from: 2026-07-30, until: 2026-11-17, input: 30, output: 150, cache_read: 3, cache_write: 37.5, context: 1000000}
  - id: claude-opus-4-8
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: claude-opus-5
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-4-5
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 200000
  - id: claude-sonnet-4-6
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 1000000
  - id: claude-sonnet-5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 1000000
  - id: mistral-large2
    from: 2026-11-17
    input: 2
    output: 6
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 128000
    listed_as: mistral/mistral-large-2407
  - {id: openai-gpt-4.1, from: 2026-11-17, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32000, context: 128000}
  - {id: openai-gpt-5, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.13, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 272000}
  - {id: openai-gpt-5-mini, from: 2026-11-17, input: 0.25, output: 2, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 272000}
  - {id: openai-gpt-5-nano, from: 2026-11-17, input: 0.06, output: 0.44, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 272000}
  - {id: openai-gpt-5.1, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.13, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 272000}
  - {id: openai-gpt-5.2, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.18, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: openai-gpt-5.4
    from: 2026-11-17
    input: 2.5
    output: 15
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, above: 272000}
    context: 1050000
  - {id: openai-gpt-5.4, variant: fast, from: 2026-07-30, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, context: 1050000}
  - id: openai-gpt-5.5
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1050000
  - id: openai-gpt-5.6-luna
    from: 2026-11-17
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
  - id: openai-gpt-5.6-sol
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - id: openai-gpt-5.6-terra
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
