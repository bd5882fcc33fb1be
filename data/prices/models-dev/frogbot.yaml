# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: frogbot
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-fable-5
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-fable-5-1
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 0.25
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-haiku-4-5, from: 2026-05-11, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - id: claude-haiku-5-5
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-opus-4-6, from: 2026-05-11, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 200000}
  - {id: claude-opus-4-7, from: 2026-05-11, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 200000}
  - id: claude-opus-4-8
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-5
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-5-5
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-sonnet-4-6, from: 2026-05-11, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - id: claude-sonnet-5
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5-5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: deepseek-v4-1-flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - {id: deepseek-v4-pro, from: 2026-05-11, until: 2026-11-17, input: 1.74, output: 3.48, cache_read: 0.14, context: 128000}
  - {id: deepseek-v4-pro, from: 2026-11-17, input: 1.32, output: 3.96, cache_read: 0.044, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: gemini-2.5-flash, from: 2026-05-11, input: 0.3, output: 2.5, cache_read: 0.075, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: gemini-2.5-pro, from: 2026-05-11, input: 1.25, output: 10, cache_read: 0.31, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - id: gemini-3-1-pro-preview
    from: 2026-05-11
    input: 2
    output: 12
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 64000
    context: 1000000
  - {id: gemini-3-5-flash-lite, from: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: gemini-3-6-flash, from: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.15, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: gemini-3-8-flash, from: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.15, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - id: gemini-3-flash-preview
    from: 2026-05-11
    input: 0.5
    output: 3
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-4-argon, from: 2026-11-17, input: 4, output: 20, cache_read: 0.2, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: gpt-4o, from: 2026-05-11, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: gpt-5-3-codex, from: 2026-05-11, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-4-mini, from: 2026-05-11, input: 0.75, output: 4.5, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-4-nano, from: 2026-05-11, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-5, from: 2026-05-11, until: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, context: 272000}
  - {id: gpt-5-5, from: 2026-11-17, input: 5, output: 30, cache_read: 0.5, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 272000}
  - {id: gpt-5-6-luna, from: 2026-11-17, input: 0.2, output: 1.2, cache_read: 0.02, cache_write: 0.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-5-6-sol, from: 2026-11-17, input: 5, output: 30, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-5-6-terra, from: 2026-11-17, input: 2, output: 12, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-6-1-sol, from: 2026-11-17, input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-6-astra, from: 2026-11-17, input: 10, output: 50, cache_read: 1, cache_write: 12.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-6-luna, from: 2026-11-17, input: 0.1, output: 0.5, cache_read: 0.01, cache_write: 0.125, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-6-sol, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-oss-120b, from: 2026-05-11, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: gpt-oss-20b, from: 2026-05-11, input: 0.07, output: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - id: grok-4-1-fast-non-reasoning
    from: 2026-05-11
    input: 0.2
    output: 0.5
    cache_read: 0.05
    tool_calls: true
    input_modalities: [text, image]
    max_output: 128000
    context: 2000000
    listed_as: x-ai/grok-4.1-fast
  - {id: grok-4-1-fast-reasoning, from: 2026-05-11, input: 0.2, output: 0.5, cache_read: 0.05, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 2000000}
  - {id: grok-4-3, from: 2026-05-11, input: 1.25, output: 2.5, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 128000, context: 1000000}
  - {id: grok-4-5, from: 2026-11-17, input: 2, output: 6, cache_read: 0.3, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 500000}
  - {id: grok-code-fast-1, from: 2026-05-11, input: 0.2, output: 1.5, cache_read: 0.02, tool_calls: true, input_modalities: [text], max_output: 128000, context: 256000, listed_as: x-ai/grok-4.1-fast}
  - {id: kimi-k2-6, from: 2026-05-11, input: 0.95, output: 4, cache_read: 0.16, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 256000}
  - {id: kimi-k2.5, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 3, cache_read: 0.1, context: 256000}
  - id: kimi-k2.5
    from: 2026-11-17
    input: 0.6
    output: 3
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 256000
    retired: true
  - {id: kimi-k3, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, input_modalities: [text, image], max_output: 1040000, context: 1040000}
  - {id: minimax-m2-5, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, context: 192000}
  - {id: minimax-m2-5, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, tool_calls: true, input_modalities: [text], max_output: 8192, context: 192000, retired: true}
  - {id: minimax-m2-7, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, context: 192000}
  - {id: minimax-m2-7, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 8192, context: 192000, retired: true}
  - {id: minimax-m3, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 131072, context: 512000}
  - {id: qwen-3-6-plus, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 3, cache_read: 0.1, context: 1000000}
  - {id: qwen-3-6-plus, from: 2026-11-17, input: 0.5, output: 3, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 1000000, retired: true}
  - {id: zai-glm-5-1, from: 2026-05-11, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 198000}
  - {id: zai-glm-5-1, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, input_modalities: [text], max_output: 8192, context: 198000, retired: true}
  - {id: zai-glm-5-3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1040000}
  - {id: zai-glm-5-3-flash, from: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.029, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1040000}
