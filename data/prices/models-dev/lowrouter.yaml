# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: lowrouter
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: auto/anthropic/claude-fable-5
    from: 2026-11-17
    input: 11
    output: 55
    cache_read: 1.1
    cache_write: 13.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: auto/anthropic/claude-fable-5.1
    from: 2026-11-17
    input: 11
    output: 55
    cache_read: 0.275
    cache_write: 13.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: auto/anthropic/claude-haiku-4.5
    from: 2026-11-17
    input: 1.1
    output: 5.5
    cache_read: 0.11
    cache_write: 1.375
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: auto/anthropic/claude-haiku-5.5
    from: 2026-11-17
    input: 0.11
    output: 0.55
    cache_read: 0.011
    cache_write: 0.1375
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.55, output: 2.75, cache_read: 0.055, cache_write: 0.6875, above: 100000}
    context: 1000000
  - id: auto/anthropic/claude-opus-4.5
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: auto/anthropic/claude-opus-4.6
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: auto/anthropic/claude-opus-4.7
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: auto/anthropic/claude-opus-4.8
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: auto/anthropic/claude-opus-5
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: auto/anthropic/claude-opus-5.5
    from: 2026-11-17
    input: 4.4
    output: 22
    cache_read: 0.22
    cache_write: 5.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: auto/anthropic/claude-sonnet-4.6
    from: 2026-11-17
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: auto/anthropic/claude-sonnet-5
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.22
    cache_write: 2.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: auto/anthropic/claude-sonnet-5.5
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.11
    cache_write: 2.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: auto/mistralai/codestral-2508
    from: 2026-11-17
    input: 0.3138
    output: 0.9413
    cache_read: 0.0314
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 128000
  - id: auto/mistralai/ministral-14b-2512
    from: 2026-11-17
    input: 0.2092
    output: 0.2092
    cache_read: 0.0209
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: auto/mistralai/ministral-3b-2512
    from: 2026-11-17
    input: 0.1046
    output: 0.1046
    cache_read: 0.0105
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: auto/mistralai/ministral-8b-2512
    from: 2026-11-17
    input: 0.1569
    output: 0.1569
    cache_read: 0.0157
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: auto/mistralai/mistral-large-2512, from: 2026-11-17, input: 0.5229, output: 1.5688, cache_read: 0.0523, tool_calls: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - id: auto/mistralai/mistral-large-4
    from: 2026-11-17
    input: 1.4367
    output: 4.4156
    cache_read: 0.1479
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 524288
  - id: auto/mistralai/mistral-medium-3.5
    from: 2026-11-17
    input: 1.5688
    output: 7.8442
    cache_read: 0.1569
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: auto/mistralai/mistral-small-2603, from: 2026-11-17, input: 0.1569, output: 0.6275, cache_read: 0.0157, tool_calls: true, input_modalities: [text, image], max_output: 256000, context: 256000}
  - {id: auto/openai/gpt-4.1, from: 2026-11-17, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - id: auto/openai/gpt-4.1-mini
    from: 2026-11-17
    input: 0.4
    output: 1.6
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - id: auto/openai/gpt-4o
    from: 2026-11-17
    input: 2.5
    output: 10
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - id: auto/openai/gpt-4o-mini
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - {id: auto/openai/gpt-5, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: auto/openai/gpt-5-mini
    from: 2026-11-17
    input: 0.25
    output: 2
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - id: auto/openai/gpt-5-nano
    from: 2026-11-17
    input: 0.05
    output: 0.4
    cache_read: 0.005
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: auto/openai/gpt-5.2, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: auto/openai/gpt-5.4
    from: 2026-11-17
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
  - id: auto/openai/gpt-5.4-mini
    from: 2026-11-17
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - id: auto/openai/gpt-5.5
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
  - id: auto/openai/gpt-5.6-luna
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
  - id: auto/openai/gpt-5.6-sol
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
  - id: auto/openai/gpt-5.6-terra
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
  - id: auto/openai/gpt-6-astra
    from: 2026-11-17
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
  - id: auto/openai/gpt-6-luna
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
  - id: auto/openai/gpt-6-sol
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
  - id: auto/openai/gpt-6.1-sol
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
  - id: auto/openai/gpt-6.1-terra
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}
    context: 1050000
  - {id: auto/openai/gpt-oss-120b, from: 2026-11-17, input: 0.1695, output: 0.6779, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: auto/openai/gpt-oss-20b, from: 2026-11-17, input: 0.113, output: 0.4745, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: auto/openai/gpt-oss-safeguard-120b, from: 2026-11-17, input: 0.18, output: 0.73, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: auto/openai/gpt-oss-safeguard-20b, from: 2026-11-17, input: 0.08, output: 0.24, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: auto/openai/o3, from: 2026-11-17, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
