# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: cheapest-token
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4-pro-0813, from: 2026-11-17, input: 1.32, output: 3.56, cache_read: 0.04, tool_calls: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - {id: deepseek-v4.1-flash-1017, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.006, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: glm-5.3, from: 2026-11-17, input: 1.4, output: 3.96, cache_read: 0.26, tool_calls: true, input_modalities: [text], max_output: 128000, context: 1048576}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.03, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: gpt-5.5
    from: 2026-11-17
    input: 5
    output: 24
    cache_read: 0.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 10, output: 36, cache_read: 1, above: 272000}
    context: 1050000
  - id: gpt-5.6-luna
    from: 2026-11-17
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
  - id: gpt-5.6-sol
    from: 2026-11-17
    input: 4
    output: 16
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8, output: 24, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - id: gpt-5.6-terra
    from: 2026-11-17
    input: 2
    output: 10.2
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 15.3, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - id: gpt-6-astra
    from: 2026-11-17
    input: 10
    output: 35
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 20, output: 52.5, cache_read: 2, cache_write: 25, above: 272000}
    context: 1050000
  - id: gpt-6-luna
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.25, above: 272000}
    context: 1050000
  - id: gpt-6-sol
    from: 2026-11-17
    input: 2
    output: 8
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 12, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - id: gpt-6.1-sol
    from: 2026-11-17
    input: 2
    output: 8
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 12, cache_read: 0.2, cache_write: 5, above: 272000}
    context: 1050000
  - id: gpt-6.1-terra
    from: 2026-11-17
    input: 1
    output: 4
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 2, output: 6, cache_read: 0.1, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: grok-4.6
    from: 2026-11-17
    input: 2
    output: 4.5
    cache_read: 0.5
    tool_calls: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 4, output: 9, cache_read: 1, above: 200000}
    context: 200000
  - id: grok-4.7
    from: 2026-11-17
    input: 2
    output: 4.5
    cache_read: 0.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 9, cache_read: 1, above: 200000}
    context: 500000
  - {id: kimi-k3, from: 2026-11-17, input: 4, output: 12, cache_read: 1, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: minimax-m3.1-flash, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.01, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: nemotron-3.5-super-vl, from: 2026-11-17, input: 0.3, output: 0.65, cache_read: 0.06, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: qwen3.8-max, from: 2026-11-17, input: 2, output: 4.5, cache_read: 0.2, tool_calls: true, input_modalities: [text, image, video], max_output: 262144, context: 1000000}
