# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: ruapi
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-haiku-5-5
    from: 2026-11-17
    input: 0.12
    output: 0.6
    cache_read: 0.012
    cache_write: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.6, output: 3, cache_read: 0.06, cache_write: 0.75, above: 100000}
    context: 1000000
  - id: claude-opus-5-5
    from: 2026-11-17
    input: 4.8
    output: 24
    cache_read: 0.24
    cache_write: 6
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5-5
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
  - id: deepseek-flash
    from: 2026-11-17
    input: 0.168
    output: 1.44
    cache_read: 0.012
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: deepseek-v4-pro
    from: 2026-11-17
    input: 1.584
    output: 4.752
    cache_read: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-pro-0813
  - id: gpt-5.4
    from: 2026-11-17
    input: 3
    output: 18
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 6, output: 27, cache_read: 0.6, above: 272000}
    context: 1050000
  - {id: gpt-5.4-mini, from: 2026-11-17, input: 0.9, output: 5.4, cache_read: 0.09, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: gpt-5.5
    from: 2026-11-17
    input: 6
    output: 36
    cache_read: 0.6
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 12, output: 54, cache_read: 1.2, above: 272000}
    context: 1050000
  - id: gpt-5.6-terra
    from: 2026-11-17
    input: 2.4
    output: 14.4
    cache_read: 0.24
    cache_write: 3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4.8, output: 21.6, cache_read: 0.48, cache_write: 6, above: 272000}
    context: 1050000
