# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: daoxe
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-haiku-4-5-20251001, from: 2026-07-30, input: 1, output: 5, cache_read: 0.1, cache_write: 5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - {id: claude-opus-4-8, from: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-sonnet-4-6, from: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 1000000}
  - id: gemini-3.1-pro-preview
    from: 2026-07-30
    input: 2
    output: 12
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gpt-5.4, from: 2026-07-30, input: 2.5, output: 15, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-5.5, from: 2026-07-30, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: grok-4.3, from: 2026-07-30, input: 1.25, output: 2.5, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 30000, context: 1000000}
  - {id: grok-4.5, from: 2026-07-30, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 500000, context: 500000}
  - {id: kimi-k2.5, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 3, cache_read: 0.1, context: 262144}
  - {id: kimi-k2.5, from: 2026-11-17, input: 4, output: 16, cache_read: 0.8, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
