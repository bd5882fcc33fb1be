# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: dothoosh
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-fable-5-1
    from: 2026-11-17
    input: 12.833336
    output: 64.166668
    cache_read: 0.320837
    cache_write: 16.041669
    tool_calls: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
  - id: claude-haiku-5-5
    from: 2026-11-17
    input: 0.128336
    output: 0.64167
    cache_read: 0.012837
    cache_write: 0.16042
    tool_calls: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 0.64167, output: 3.208337, cache_read: 0.064168, cache_write: 0.802086, above: 100000}
    context: 1000000
  - id: claude-opus-5-5
    from: 2026-11-17
    input: 5.133334
    output: 25.666668
    cache_read: 0.256669
    cache_write: 6.41667
    tool_calls: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5-5
    from: 2026-11-17
    input: 2.566667
    output: 12.833336
    cache_read: 0.128336
    cache_write: 3.208337
    tool_calls: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
  - id: deepseek-flash
    from: 2026-11-17
    input: 0.385001
    output: 1.54
    cache_read: 0.007701
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393216
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: deepseek-v4-pro
    from: 2026-11-17
    input: 1.694002
    output: 5.082003
    cache_read: 0.056467
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393216
    context: 1048576
  - id: gemini-3.5-flash-lite
    from: 2026-11-17
    input: 0.385001
    output: 3.208337
    cache_read: 0.038502
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 1048576
  - id: gemini-3.8-flash
    from: 2026-11-17
    input: 0.962503
    output: 4.812501
    cache_read: 0.096252
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 1048576
  - id: gemini-4-argon
    from: 2026-11-17
    input: 2.566667
    output: 12.833336
    cache_read: 0.128336
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 1048576
  - id: gpt-6-astra
    from: 2026-11-17
    input: 12.833336
    output: 64.166668
    cache_read: 1.283335
    cache_write: 16.041669
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 25.666668, output: 96.250002, cache_read: 2.566667, cache_write: 32.083334, above: 272000}
    context: 1050000
  - id: gpt-6-luna
    from: 2026-11-17
    input: 0.128336
    output: 0.64167
    cache_read: 0.012837
    cache_write: 0.16042
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 0.256669, output: 0.962503, cache_read: 0.025669, cache_write: 0.320837, above: 272000}
    context: 1050000
  - id: gpt-6.1-sol
    from: 2026-11-17
    input: 2.566667
    output: 12.833336
    cache_read: 0.128336
    cache_write: 3.208337
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 5.133334, output: 19.250002, cache_read: 0.256669, cache_write: 6.41667, above: 272000}
    context: 1050000
  - {id: kimi-k2.6, from: 2026-11-17, input: 1.219167, output: 5.133334, cache_read: 0.205333, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144}
  - id: kimi-k2.7-code
    from: 2026-11-17
    input: 1.219167
    output: 5.133334
    cache_read: 0.243836
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
  - {id: kimi-k3, from: 2026-11-17, input: 3.850003, output: 19.250002, cache_read: 0.385001, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - id: kimi-k3.1-pro
    from: 2026-11-17
    input: 2.566667
    output: 12.833334
    cache_read: 0.256667
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
