# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: bumo
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-fable-5
    from: 2026-11-17
    input: 10.6
    output: 53
    cache_read: 1.06
    cache_write: 13.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-fable-5-1
    from: 2026-11-17
    input: 10.6
    output: 53
    cache_read: 0.265
    cache_write: 13.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-haiku-4-5
    from: 2026-11-17
    input: 1.06
    output: 5.3
    cache_read: 0.106
    cache_write: 1.325
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: claude-haiku-5-5
    from: 2026-11-17
    input: 0.106
    output: 0.53
    cache_read: 0.0106
    cache_write: 0.1325
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.53, output: 2.65, cache_read: 0.053, cache_write: 0.6625, above: 100000}
    context: 1000000
  - id: claude-opus-4-6
    from: 2026-11-17
    input: 5.3
    output: 26.5
    cache_read: 0.53
    cache_write: 6.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-4-8
    from: 2026-11-17
    input: 5.3
    output: 26.5
    cache_read: 0.53
    cache_write: 6.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-5-5
    from: 2026-11-17
    input: 4.24
    output: 21.2
    cache_read: 0.212
    cache_write: 5.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-4-6
    from: 2026-11-17
    input: 3.18
    output: 15.9
    cache_read: 0.318
    cache_write: 3.975
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: claude-sonnet-5
    from: 2026-11-17
    input: 2.12
    output: 10.6
    cache_read: 0.212
    cache_write: 2.65
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5-5
    from: 2026-11-17
    input: 2.12
    output: 10.6
    cache_read: 0.106
    cache_write: 2.65
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: gemini-3.1-pro-preview
    from: 2026-11-17
    input: 2.12
    output: 12.72
    cache_read: 0.212
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 4.24, output: 19.08, cache_read: 0.424, above: 200000}
    context: 1048576
  - id: gemini-3.8-flash
    from: 2026-11-17
    input: 0.795
    output: 3.975
    cache_read: 0.0795
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gpt-5.3-codex
    from: 2026-11-17
    input: 1.855
    output: 14.84
    cache_read: 0.1855
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: gpt-5.5
    from: 2026-11-17
    input: 5.3
    output: 31.8
    cache_read: 0.53
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 10.6, output: 47.7, cache_read: 1.06, above: 272000}
    context: 1050000
  - id: gpt-5.6-luna
    from: 2026-11-17
    input: 0.212
    output: 1.272
    cache_read: 0.0212
    cache_write: 0.265
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.424, output: 1.908, cache_read: 0.0424, cache_write: 0.53, above: 272000}
    context: 1050000
  - id: gpt-5.6-sol
    from: 2026-11-17
    input: 4.24
    output: 21.2
    cache_read: 0.424
    cache_write: 5.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8.48, output: 31.8, cache_read: 0.848, cache_write: 10.6, above: 272000}
    context: 1050000
  - id: gpt-5.6-terra
    from: 2026-11-17
    input: 2.12
    output: 12.72
    cache_read: 0.212
    cache_write: 2.65
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4.24, output: 19.08, cache_read: 0.424, cache_write: 5.3, above: 272000}
    context: 1050000
  - id: gpt-6-astra
    from: 2026-11-17
    input: 10.6
    output: 53
    cache_read: 1.06
    cache_write: 13.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 21.2, output: 79.5, cache_read: 2.12, cache_write: 26.5, above: 272000}
    context: 1050000
  - id: gpt-6-luna
    from: 2026-11-17
    input: 0.106
    output: 0.53
    cache_read: 0.0106
    cache_write: 0.1325
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.212, output: 0.795, cache_read: 0.0212, cache_write: 0.265, above: 272000}
    context: 1050000
  - id: gpt-6.1-sol
    from: 2026-11-17
    input: 2.12
    output: 10.6
    cache_read: 0.106
    cache_write: 2.65
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4.24, output: 15.9, cache_read: 0.212, cache_write: 5.3, above: 272000}
    context: 1050000
