# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: korouter
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-fable-5, from: 2026-11-17, input: 6.5, output: 32.5, cache_read: 0.65, cache_write: 8.13, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-fable-5.1, from: 2026-11-17, input: 6.5, output: 32.5, cache_read: 0.1625, cache_write: 8.13, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-haiku-4-5, from: 2026-11-17, input: 0.65, output: 3.25, cache_read: 0.065, cache_write: 0.8125, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - {id: claude-opus-4-6, from: 2026-11-17, input: 3.25, output: 16.25, cache_read: 0.325, cache_write: 4.06, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-4-7, from: 2026-11-17, input: 3.25, output: 16.25, cache_read: 0.325, cache_write: 4.06, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-4-8, from: 2026-11-17, input: 3.25, output: 16.25, cache_read: 0.325, cache_write: 4.06, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5, from: 2026-11-17, input: 3.25, output: 16.25, cache_read: 0.325, cache_write: 4.06, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5-5, from: 2026-11-17, input: 2.6, output: 13, cache_read: 0.13, cache_write: 3.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-sonnet-5, from: 2026-11-17, input: 1.3, output: 6.5, cache_read: 0.13, cache_write: 1.63, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-sonnet-5-5, from: 2026-11-17, input: 1.3, output: 6.5, cache_read: 0.065, cache_write: 1.63, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: deepseek-v4.1-flash, from: 2026-11-17, input: 0.066, output: 0.264, cache_read: 0.00132, tool_calls: true, input_modalities: [text, image], max_output: 384000, context: 1000000}
  - {id: glm-5.3, from: 2026-11-17, input: 0.714, output: 2.24, cache_read: 0.1326, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.0735, output: 0.245, cache_read: 0.0147, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
  - id: gpt-5.6-sol
    from: 2026-11-17
    input: 0.8
    output: 4
    cache_read: 0.08
    cache_write: 1
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 1.6, output: 6, cache_read: 0.16, cache_write: 2, above: 272000}
    context: 1050000
  - id: gpt-5.6-terra
    from: 2026-11-17
    input: 0.74
    output: 4.44
    cache_read: 0.074
    cache_write: 0.925
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 1.48, output: 6.66, cache_read: 0.148, cache_write: 1.85, above: 272000}
    context: 1050000
  - id: gpt-6-astra
    from: 2026-11-17
    input: 3.7
    output: 18.5
    cache_read: 0.37
    cache_write: 4.63
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 7.4, output: 27.75, cache_read: 0.74, cache_write: 9.25, above: 272000}
    context: 1050000
  - id: gpt-6-sol
    from: 2026-11-17
    input: 0.74
    output: 3.7
    cache_read: 0.074
    cache_write: 0.925
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 1.48, output: 5.55, cache_read: 0.148, cache_write: 1.85, above: 272000}
    context: 1050000
  - id: gpt-6.1-sol
    from: 2026-11-17
    input: 0.74
    output: 3.7
    cache_read: 0.037
    cache_write: 0.925
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 1.48, output: 5.55, cache_read: 0.074, cache_write: 1.85, above: 272000}
    context: 1050000
  - {id: kimi-k3, from: 2026-11-17, input: 1.74, output: 8.7, cache_read: 0.174, cache_write: 1.74, tool_calls: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
