# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: xxapi
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-fable-5
    from: 2026-11-17
    input: 3.846
    output: 19.23
    cache_read: 0.3846
    cache_write: 4.808
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-fable-5-1
    from: 2026-11-17
    input: 3.846
    output: 19.23
    cache_read: 0.09615
    cache_write: 4.808
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-haiku-4-5
    from: 2026-11-17
    input: 0.3846
    output: 1.923
    cache_read: 0.03846
    cache_write: 0.4808
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: claude-haiku-4-5-20251001
    from: 2026-11-17
    input: 0.3846
    output: 1.923
    cache_read: 0.03846
    cache_write: 0.4808
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: claude-opus-4-7
    from: 2026-11-17
    input: 1.923
    output: 9.615
    cache_read: 0.1923
    cache_write: 2.404
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-4-8
    from: 2026-11-17
    input: 1.923
    output: 9.615
    cache_read: 0.1923
    cache_write: 2.404
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-opus-5, from: 2026-11-17, input: 1.923, output: 9.615, cache_read: 0.1923, cache_write: 2.404, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: claude-opus-5-5
    from: 2026-11-17
    input: 1.538
    output: 7.692
    cache_read: 0.07692
    cache_write: 1.923
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5
    from: 2026-11-17
    input: 0.7692
    output: 3.846
    cache_read: 0.07692
    cache_write: 0.9615
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5-5
    from: 2026-11-17
    input: 0.7692
    output: 3.846
    cache_read: 0.03846
    cache_write: 0.9615
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: gpt-5.6-luna
    from: 2026-11-17
    input: 0.01231
    output: 0.07385
    cache_read: 0.001231
    cache_write: 0.01538
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.02462, output: 0.1108, cache_read: 0.002462, cache_write: 0.03077, above: 272000}
    context: 1050000
  - id: gpt-5.6-sol
    from: 2026-11-17
    input: 0.2462
    output: 1.231
    cache_read: 0.02462
    cache_write: 0.3077
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.4923, output: 1.846, cache_read: 0.04923, cache_write: 0.6154, above: 272000}
    context: 1050000
  - id: gpt-5.6-terra
    from: 2026-11-17
    input: 0.1231
    output: 0.7385
    cache_read: 0.01231
    cache_write: 0.1538
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.2462, output: 1.108, cache_read: 0.02462, cache_write: 0.3077, above: 272000}
    context: 1050000
  - id: gpt-6-astra
    from: 2026-11-17
    input: 0.6154
    output: 3.077
    cache_read: 0.06154
    cache_write: 0.7692
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 1.231, output: 4.615, cache_read: 0.1231, cache_write: 1.538, above: 272000}
    context: 1050000
  - id: gpt-6-sol
    from: 2026-11-17
    input: 0.1231
    output: 0.6154
    cache_read: 0.01231
    cache_write: 0.1538
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.2462, output: 0.9231, cache_read: 0.02462, cache_write: 0.3077, above: 272000}
    context: 1050000
  - id: gpt-6.1-sol
    from: 2026-11-17
    input: 0.1231
    output: 0.6154
    cache_read: 0.006154
    cache_write: 0.1538
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.2462, output: 0.9231, cache_read: 0.01231, cache_write: 0.3077, above: 272000}
    context: 1050000
