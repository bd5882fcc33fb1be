# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: aigrow
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-fable-5.1
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.25
    cache_write: 8
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-fable-5.2
    from: 2026-11-17
    input: 3.2
    output: 16
    cache_read: 0.2
    cache_write: 6.4
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-5.5
    from: 2026-11-17
    input: 1.6
    output: 8
    cache_read: 0.2
    cache_write: 3.2
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5.5
    from: 2026-11-17
    input: 0.8
    output: 4
    cache_read: 0.075
    cache_write: 1.6
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: gemini-4-argon
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1048576
  - id: gpt-6-astra
    from: 2026-11-17
    input: 2.5
    output: 12.5
    cache_read: 0.25
    cache_write: 3.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6.1-sol
    from: 2026-11-17
    input: 0.5
    output: 2.5
    cache_read: 0.1
    cache_write: 0.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6.1-terra
    from: 2026-11-17
    input: 0.25
    output: 1.25
    cache_read: 0.05
    cache_write: 0.3125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: grok-4.7
    from: 2026-11-17
    input: 0.5
    output: 1.5
    cache_read: 0.125
    cache_write: 0.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    context: 500000
