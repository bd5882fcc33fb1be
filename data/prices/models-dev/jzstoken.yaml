# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: jzstoken
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-haiku-4-5-20251001
    from: 2026-11-17
    input: 0.0778
    output: 0.3892
    cache_read: 0.0078
    cache_write: 0.1168
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: claude-opus-4-7
    from: 2026-11-17
    input: 1.17
    output: 5.84
    cache_read: 0.1168
    cache_write: 1.46
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-4-8
    from: 2026-11-17
    input: 1.17
    output: 5.84
    cache_read: 0.1168
    cache_write: 1.46
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-5
    from: 2026-11-17
    input: 1.17
    output: 5.84
    cache_read: 0.1168
    cache_write: 1.46
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-5.5
    from: 2026-11-17
    input: 1.17
    output: 5.84
    cache_read: 0.1168
    cache_write: 1.46
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5
    from: 2026-11-17
    input: 0.7784
    output: 3.89
    cache_read: 0.0778
    cache_write: 0.9731
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5.5
    from: 2026-11-17
    input: 0.7784
    output: 3.89
    cache_read: 0.0778
    cache_write: 0.9731
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: deepseek-v4-flash
    from: 2026-11-17
    input: 0.1497
    output: 0.7485
    cache_read: 0.015
    cache_write: 0.1497
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek-v4-pro
    from: 2026-11-17
    input: 0.4491
    output: 2.25
    cache_read: 0.0449
    cache_write: 0.4491
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.1497
    output: 0.7485
    cache_read: 0.015
    cache_write: 0.1497
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: glm-5.3
    from: 2026-11-17
    input: 0.6228
    output: 3.11
    cache_read: 0.0623
    cache_write: 0.6228
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - id: gpt-5.5
    from: 2026-11-17
    input: 0.3892
    output: 2.34
    cache_read: 0.0389
    cache_write: 0.3892
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-5.6-sol
    from: 2026-11-17
    input: 0.6228
    output: 2.8
    cache_read: 0.0623
    cache_write: 0.7784
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-5.6-terra
    from: 2026-11-17
    input: 0.2335
    output: 1.4
    cache_read: 0.0234
    cache_write: 0.3503
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6-astra
    from: 2026-11-17
    input: 1.17
    output: 7.01
    cache_read: 0.1168
    cache_write: 1.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6.1-sol
    from: 2026-11-17
    input: 0.3114
    output: 1.87
    cache_read: 0.0311
    cache_write: 0.3892
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6.1-terra
    from: 2026-11-17
    input: 0.1557
    output: 0.7784
    cache_read: 0.0156
    cache_write: 0.1557
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: grok-4.7
    from: 2026-11-17
    input: 0.3892
    output: 1.95
    cache_read: 0.0389
    cache_write: 0.4865
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    context: 500000
  - id: kimi-k2.6
    from: 2026-11-17
    input: 0.1557
    output: 0.7784
    cache_read: 0.0156
    cache_write: 0.1557
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: kimi-k3
    from: 2026-11-17
    input: 1.95
    output: 9.73
    cache_read: 0.1946
    cache_write: 1.95
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: kimi-k3.1-pro
    from: 2026-11-17
    input: 1.17
    output: 5.84
    cache_read: 0.0778
    cache_write: 1.17
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: qwen3.8-max
    from: 2026-11-17
    input: 1.56
    output: 4.67
    cache_read: 0.1946
    cache_write: 1.95
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
