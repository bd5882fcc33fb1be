# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: infer
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: "infer/claude-fable-5-1:low-cost"
    from: 2026-11-17
    input: 4.91
    output: 24.53
    cache_read: 0.13
    cache_write: 6.14
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-fable-5.1
  - id: "infer/claude-opus-5-5:low-cost"
    from: 2026-11-17
    input: 1.97
    output: 9.81
    cache_read: 0.1
    cache_write: 2.46
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-opus-5.5
  - id: "infer/claude-sonnet-5-5:low-cost"
    from: 2026-11-17
    input: 0.99
    output: 4.91
    cache_read: 0.1
    cache_write: 1.23
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-sonnet-5.5
  - id: "infer/gemini-3.1-pro-preview:low-cost"
    from: 2026-11-17
    input: 1.18
    output: 5.3
    cache_read: 0.12
    cache_write: 1.33
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 199999
    listed_as: google/gemini-3.1-pro-preview
  - id: "infer/gemini-3.8-flash:low-cost"
    from: 2026-11-17
    input: 0.45
    output: 2.21
    cache_read: 0.05
    cache_write: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3.8-flash
  - id: "infer/gpt-5.6-sol:official"
    from: 2026-11-17
    input: 2.5
    output: 12.5
    cache_read: 0.25
    cache_write: 3.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 271999
    listed_as: openai/gpt-5.6-sol
  - id: "infer/gpt-6-astra:low-cost"
    from: 2026-11-17
    input: 1.18
    output: 4.42
    cache_read: 0.12
    cache_write: 1.48
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 271999
    listed_as: openai/gpt-6-astra
  - id: "infer/gpt-6-astra:official"
    from: 2026-11-17
    input: 12.5
    output: 62.5
    cache_read: 1.25
    cache_write: 15.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 271999
    listed_as: openai/gpt-6-astra
  - id: "infer/gpt-6.1-sol:low-cost"
    from: 2026-11-17
    input: 0.24
    output: 0.89
    cache_read: 0.02
    cache_write: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 271999
    listed_as: openai/gpt-6.1-sol
  - id: "infer/grok-4.7:low-cost"
    from: 2026-11-17
    input: 0.44
    output: 1.3
    cache_read: 0.11
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 199999
    context: 199999
    listed_as: x-ai/grok-4.7
