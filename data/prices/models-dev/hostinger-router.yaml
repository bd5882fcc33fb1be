# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: hostinger-router
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-fable-5
    from: 2026-11-17
    input: 13.2
    output: 66
    cache_read: 1.32
    cache_write: 16.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-haiku-4.5
    from: 2026-11-17
    input: 1.32
    output: 6.6
    cache_read: 0.132
    cache_write: 1.65
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: claude-opus-5
    from: 2026-11-17
    input: 6.6
    output: 33
    cache_read: 0.66
    cache_write: 8.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-4.5
    from: 2026-11-17
    input: 3.96
    output: 19.8
    cache_read: 0.396
    cache_write: 4.956
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: claude-sonnet-4.6
    from: 2026-11-17
    input: 3.6
    output: 18
    cache_read: 0.36
    cache_write: 4.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5
    from: 2026-11-17
    input: 2.64
    output: 13.2
    cache_read: 0.264
    cache_write: 3.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.6
    output: 1.8
    cache_read: 0.156
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
  - id: kimi-k3
    from: 2026-11-17
    input: 3.96
    output: 19.8
    cache_read: 0.9
    cache_write: 4.95
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
