# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: xpersona
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-fable-5, from: 2026-07-30, input: 3, output: 18.5, cache_read: 0.3, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: claude-haiku-4-5, from: 2026-07-30, input: 0.6, output: 3.7, cache_read: 0.06, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 200000}
  - {id: claude-opus-4-8, from: 2026-07-30, input: 1.5, output: 9.25, cache_read: 0.15, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 200000}
  - {id: claude-sonnet-4-6, from: 2026-07-30, input: 0.9, output: 5.55, cache_read: 0.09, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 200000}
  - {id: gemini-3.5-flash, from: 2026-07-30, input: 1.55, output: 12.2, cache_read: 0.155, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: gpt-5.4, from: 2026-07-30, input: 0.75, output: 6, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: gpt-5.4-mini, from: 2026-07-30, input: 0.375, output: 4, cache_read: 0.0375, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 272000}
  - {id: gpt-5.5, from: 2026-07-30, input: 1.5, output: 12, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - id: gpt-5.6
    from: 2026-07-30
    input: 1.5
    output: 12
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 372000
    listed_as: openai/gpt-5.6-sol
  - {id: gpt-5.6-sol, from: 2026-07-30, input: 1.5, output: 12, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 372000}
  - {id: gpt-5.6-terra, from: 2026-07-30, input: 1.5, output: 2, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 372000}
  - id: xpersona-frieren-coder
    from: 2026-07-30
    input: 1.5
    output: 6
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: xpersona-gpt-5.5, from: 2026-07-30, until: 2026-11-17, input: 3, output: 18, cache_read: 0.3, context: 1000000}
  - id: xpersona-gpt-5.5
    from: 2026-11-17
    input: 3
    output: 18
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
    retired: true
