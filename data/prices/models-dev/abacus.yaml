# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: abacus
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-3-7-sonnet-20250219, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, context: 200000}
  - {id: claude-3-7-sonnet-20250219, from: 2026-11-17, input: 3, output: 15, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000, retired: true}
  - {id: claude-fable-5, from: 2026-07-30, input: 10, output: 50, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: claude-haiku-4-5-20251001, from: 2026-05-11, input: 1, output: 5, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 200000}
  - {id: claude-opus-4-1-20250805, from: 2026-05-11, until: 2026-11-17, input: 15, output: 75, context: 200000}
  - {id: claude-opus-4-1-20250805, from: 2026-11-17, input: 15, output: 75, tool_calls: true, input_modalities: [text, image, pdf], max_output: 32000, context: 200000, retired: true}
  - {id: claude-opus-4-20250514, from: 2026-05-11, until: 2026-11-17, input: 15, output: 75, context: 200000}
  - {id: claude-opus-4-20250514, from: 2026-11-17, input: 15, output: 75, tool_calls: true, input_modalities: [text, image, pdf], max_output: 32000, context: 200000, retired: true}
  - {id: claude-opus-4-5-20251101, from: 2026-05-11, input: 5, output: 25, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 200000}
  - {id: claude-opus-4-6, from: 2026-05-11, input: 5, output: 25, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: claude-opus-4-7, from: 2026-07-30, input: 5, output: 25, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: claude-opus-4-8, from: 2026-07-30, input: 5, output: 25, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: claude-opus-5, from: 2026-09-09, input: 5, output: 25, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: claude-sonnet-4-20250514, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, context: 200000}
  - {id: claude-sonnet-4-20250514, from: 2026-11-17, input: 3, output: 15, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000, retired: true}
  - {id: claude-sonnet-4-5-20250929, from: 2026-05-11, input: 3, output: 15, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 200000}
  - {id: claude-sonnet-4-6, from: 2026-05-11, input: 3, output: 15, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 1000000}
  - {id: claude-sonnet-5, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, context: 1000000}
  - {id: claude-sonnet-5, from: 2026-11-17, input: 2, output: 10, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 1000000}
  - {id: deepseek-ai/DeepSeek-R1, from: 2026-05-11, until: 2026-11-17, input: 3, output: 7, context: 128000}
  - {id: deepseek-ai/DeepSeek-R1, from: 2026-11-17, input: 3, output: 7, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000, retired: true}
  - {id: deepseek-ai/DeepSeek-V3.1-Terminus, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 1, context: 128000}
  - {id: deepseek-ai/DeepSeek-V3.1-Terminus, from: 2026-11-17, input: 0.27, output: 1, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000, retired: true}
  - {id: deepseek-ai/DeepSeek-V3.2, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 0.4, context: 128000}
  - {id: deepseek-ai/DeepSeek-V3.2, from: 2026-11-17, input: 0.27, output: 0.4, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000, retired: true}
  - {id: deepseek-ai/DeepSeek-V4-Flash, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.03, context: 1000000}
  - id: deepseek-ai/DeepSeek-V4-Flash
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 1000000
    retired: true
  - {id: deepseek-ai/DeepSeek-V4-Pro, from: 2026-07-30, until: 2026-11-17, input: 1.74, output: 3.48, cache_read: 0.15, context: 1000000}
  - id: deepseek-ai/DeepSeek-V4-Pro
    from: 2026-11-17
    input: 1.74
    output: 3.48
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 1000000
    retired: true
  - {id: deepseek/deepseek-v3.1, from: 2026-05-11, until: 2026-11-17, input: 0.55, output: 1.66, context: 128000}
  - {id: deepseek/deepseek-v3.1, from: 2026-11-17, input: 0.55, output: 1.66, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000, retired: true}
  - {id: gemini-2.5-flash, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 2.5, context: 1048576}
  - id: gemini-2.5-flash
    from: 2026-07-30
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 65536
    context: 1048576
  - {id: gemini-2.5-pro, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, context: 1048576}
  - id: gemini-2.5-pro
    from: 2026-07-30
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 65536
    context: 1048576
  - {id: gemini-3-flash-preview, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 3, context: 1048576}
  - id: gemini-3-flash-preview
    from: 2026-07-30
    input: 0.5
    output: 3
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 65536
    context: 1048576
  - id: gemini-3.1-flash-lite
    from: 2026-07-30
    input: 0.25
    output: 1.5
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 65536
    context: 1048576
  - {id: gemini-3.1-flash-lite-preview, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 1.5, cache_read: 0.025, cache_write: 1, context: 1048576}
  - id: gemini-3.1-flash-lite-preview
    from: 2026-11-17
    input: 0.25
    output: 1.5
    cache_read: 0.025
    cache_write: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    retired: true
  - {id: gemini-3.1-pro-preview, from: 2026-05-11, until: 2026-07-30, input: 2, output: 12, context: 1048576}
  - id: gemini-3.1-pro-preview
    from: 2026-07-30
    input: 2
    output: 12
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 65536
    context: 1048576
  - id: gemini-3.5-flash
    from: 2026-07-30
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 65536
    context: 1048576
  - id: gemini-3.5-flash-lite
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 65536
    context: 1048576
  - {id: gemini-3.6-flash, from: 2026-09-09, until: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.15, context: 1048576}
  - id: gemini-3.6-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 65536
    context: 1048576
  - id: gemini-3.7-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - {id: google/gemma-4-31b-it, from: 2026-07-30, input: 0.14, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 262144}
  - {id: gpt-4.1, from: 2026-05-11, until: 2026-07-30, input: 2, output: 8, context: 1047576}
  - {id: gpt-4.1, from: 2026-07-30, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: gpt-4.1-mini, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 1.6, context: 1047576}
  - {id: gpt-4.1-mini, from: 2026-07-30, input: 0.4, output: 1.6, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: gpt-4.1-nano, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, context: 1047576}
  - {id: gpt-4.1-nano, from: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: gpt-4o, from: 2026-07-30, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: gpt-4o-2024-11-20, from: 2026-05-11, until: 2026-11-17, input: 2.5, output: 10, context: 128000}
  - {id: gpt-4o-2024-11-20, from: 2026-11-17, input: 2.5, output: 10, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 128000, retired: true}
  - {id: gpt-4o-mini, from: 2026-05-11, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: gpt-5, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, context: 400000}
  - {id: gpt-5, from: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-codex, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, context: 400000}
  - {id: gpt-5-codex, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - id: gpt-5-codex
    from: 2026-11-17
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
    retired: true
  - {id: gpt-5-mini, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 2, context: 400000}
  - {id: gpt-5-mini, from: 2026-07-30, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-nano, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.4, context: 400000}
  - {id: gpt-5-nano, from: 2026-07-30, input: 0.05, output: 0.4, cache_read: 0.005, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.1, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, context: 400000}
  - {id: gpt-5.1, from: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.1-chat-latest, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, context: 400000}
  - {id: gpt-5.1-chat-latest, from: 2026-11-17, input: 1.25, output: 10, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: gpt-5.1-codex, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, context: 400000}
  - {id: gpt-5.1-codex, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - id: gpt-5.1-codex
    from: 2026-11-17
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
    retired: true
  - {id: gpt-5.1-codex-max, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, context: 400000}
  - {id: gpt-5.1-codex-max, from: 2026-11-17, input: 1.25, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: gpt-5.2, from: 2026-05-11, until: 2026-07-30, input: 1.75, output: 14, context: 400000}
  - {id: gpt-5.2, from: 2026-07-30, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.2-chat-latest, from: 2026-05-11, until: 2026-11-17, input: 1.75, output: 14, context: 400000}
  - {id: gpt-5.2-chat-latest, from: 2026-11-17, input: 1.75, output: 14, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: gpt-5.2-codex, from: 2026-05-11, until: 2026-07-30, input: 1.75, output: 14, context: 400000}
  - {id: gpt-5.2-codex, from: 2026-07-30, until: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, context: 400000}
  - id: gpt-5.2-codex
    from: 2026-11-17
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
    retired: true
  - {id: gpt-5.3-chat-latest, from: 2026-05-11, until: 2026-11-17, input: 1.75, output: 14, context: 400000}
  - {id: gpt-5.3-chat-latest, from: 2026-11-17, input: 1.75, output: 14, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: gpt-5.3-codex, from: 2026-05-11, until: 2026-07-30, input: 1.75, output: 14, context: 400000}
  - {id: gpt-5.3-codex, from: 2026-07-30, until: 2026-11-17, input: 1.75, output: 14, cache_read: 0.18, context: 400000}
  - {id: gpt-5.3-codex, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.3-codex-xhigh, from: 2026-05-11, until: 2026-11-17, input: 1.75, output: 14, context: 400000}
  - id: gpt-5.3-codex-xhigh
    from: 2026-11-17
    input: 1.75
    output: 14
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
    retired: true
    listed_as: openai/gpt-5.3-codex
  - {id: gpt-5.4, from: 2026-05-11, until: 2026-07-30, input: 2.5, output: 15, context: 1050000}
  - {id: gpt-5.4, from: 2026-07-30, input: 2.5, output: 15, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.4-mini, from: 2026-07-30, input: 0.75, output: 4.5, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.4-nano, from: 2026-07-30, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.5, from: 2026-07-30, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: gpt-5.6-luna, from: 2026-07-30, until: 2026-11-17, input: 1, output: 6, cache_read: 0.1, context: 1000000}
  - {id: gpt-5.6-luna, from: 2026-11-17, input: 0.2, output: 1.2, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: gpt-5.6-sol, from: 2026-07-30, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, context: 1000000}
  - {id: gpt-5.6-sol, from: 2026-11-17, input: 4, output: 20, cache_read: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: gpt-5.6-terra, from: 2026-07-30, until: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, context: 1000000}
  - {id: gpt-5.6-terra, from: 2026-11-17, input: 2, output: 12, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: grok-4-0709, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, context: 256000}
  - {id: grok-4-0709, from: 2026-11-17, input: 3, output: 15, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 256000, retired: true}
  - {id: grok-4-1-fast-non-reasoning, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.5, context: 2000000}
  - {id: grok-4-1-fast-non-reasoning, from: 2026-11-17, input: 0.2, output: 0.5, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 2000000, retired: true}
  - {id: grok-4-fast-non-reasoning, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.5, context: 2000000}
  - {id: grok-4-fast-non-reasoning, from: 2026-11-17, input: 0.2, output: 0.5, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 2000000, retired: true}
  - {id: grok-4.3, from: 2026-07-30, input: 1.25, output: 2.5, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 1000000}
  - {id: grok-4.5, from: 2026-07-30, until: 2026-11-17, input: 2, output: 6, context: 500000}
  - {id: grok-4.5, from: 2026-11-17, input: 2, output: 6, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 500000}
  - {id: grok-4.6, from: 2026-09-09, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 500000}
  - {id: grok-code-fast-1, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 1.5, context: 256000}
  - {id: grok-code-fast-1, from: 2026-11-17, input: 0.2, output: 1.5, tool_calls: true, input_modalities: [text], max_output: 16384, context: 256000, retired: true}
  - {id: kimi-k2-turbo-preview, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 8, context: 256000}
  - {id: kimi-k2-turbo-preview, from: 2026-11-17, input: 0.15, output: 8, tool_calls: true, input_modalities: [text], max_output: 8192, context: 256000, retired: true}
  - {id: kimi-k2.5, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 3, context: 262144}
  - {id: kimi-k2.5, from: 2026-11-17, input: 0.6, output: 3, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 262144, retired: true}
  - {id: llama-3.3-70b-versatile, from: 2026-05-11, until: 2026-11-17, input: 0.59, output: 0.79, context: 128000}
  - id: llama-3.3-70b-versatile
    from: 2026-11-17
    input: 0.59
    output: 0.79
    tool_calls: true
    input_modalities: [text]
    max_output: 32768
    context: 128000
    retired: true
    listed_as: meta/llama-3.3-70b-instruct
  - {id: meta-llama/Llama-4-Maverick-17B-128E-Instruct-FP8, variant: fp8, from: 2026-05-11, until: 2026-11-17, input: 0.14, output: 0.59, context: 1048576}
  - id: meta-llama/Llama-4-Maverick-17B-128E-Instruct-FP8
    variant: fp8
    from: 2026-11-17
    input: 0.14
    output: 0.59
    tool_calls: true
    input_modalities: [text, image]
    max_output: 8192
    context: 1048576
    retired: true
  - {id: meta-llama/Meta-Llama-3.1-405B-Instruct-Turbo, variant: turbo, from: 2026-05-11, until: 2026-11-17, input: 3.5, output: 3.5, context: 128000}
  - id: meta-llama/Meta-Llama-3.1-405B-Instruct-Turbo
    variant: turbo
    from: 2026-11-17
    input: 3.5
    output: 3.5
    tool_calls: true
    input_modalities: [text]
    max_output: 4096
    context: 128000
    retired: true
  - {id: meta-llama/Meta-Llama-3.1-8B-Instruct, from: 2026-05-11, until: 2026-11-17, input: 0.02, output: 0.05, context: 128000}
  - {id: meta-llama/Meta-Llama-3.1-8B-Instruct, from: 2026-11-17, input: 0.02, output: 0.05, tool_calls: true, input_modalities: [text], max_output: 4096, context: 128000, retired: true}
  - {id: meta-llama/Meta-Llama-3.3-70B-Instruct, from: 2026-07-30, until: 2026-11-17, input: 0.59, output: 0.79, context: 131072}
  - {id: meta-llama/Meta-Llama-3.3-70B-Instruct, from: 2026-11-17, input: 0.59, output: 0.79, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072, retired: true}
  - {id: mimo-v2-pro, from: 2026-07-30, input: 1, output: 3, cache_read: 0.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: MiniMaxAI/MiniMax-M2.7, from: 2026-07-30, input: 0.3, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: MiniMaxAI/MiniMax-M3, from: 2026-07-30, input: 0.3, output: 1.2, tool_calls: true, input_modalities: [text, image, video], max_output: 131072, context: 1000000}
  - {id: moonshotai/Kimi-K2.6, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, context: 262144}
  - id: moonshotai/Kimi-K2.6
    from: 2026-11-17
    input: 0.95
    output: 4
    cache_read: 0.16
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: moonshotai/Kimi-K2.7-Code
    from: 2026-09-09
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: moonshotai/Kimi-K3
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: muse-spark-1.1
    from: 2026-07-30
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32000
    context: 1000000
  - id: muse-spark-1.2
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - {id: o3, from: 2026-05-11, until: 2026-07-30, input: 2, output: 8, context: 200000}
  - {id: o3, from: 2026-07-30, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: o3-mini, from: 2026-05-11, until: 2026-07-30, input: 1.1, output: 4.4, context: 200000}
  - {id: o3-mini, from: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.55, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 100000, context: 200000}
  - {id: o3-pro, from: 2026-05-11, until: 2026-11-17, input: 20, output: 40, context: 200000}
  - {id: o3-pro, from: 2026-11-17, input: 20, output: 80, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: o4-mini, from: 2026-05-11, input: 1.1, output: 4.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: openai/gpt-oss-120b, from: 2026-05-11, until: 2026-11-17, input: 0.08, output: 0.44, context: 128000}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.037, output: 0.17, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: qwen-2.5-coder-32b, from: 2026-05-11, until: 2026-11-17, input: 0.79, output: 0.79, context: 128000}
  - id: qwen-2.5-coder-32b
    from: 2026-11-17
    input: 0.79
    output: 0.79
    tool_calls: true
    input_modalities: [text]
    max_output: 8192
    context: 128000
    retired: true
    listed_as: qwen/qwen2.5-coder-32b-instruct
  - {id: Qwen/Qwen2.5-72B-Instruct, from: 2026-05-11, until: 2026-11-17, input: 0.11, output: 0.38, context: 128000}
  - {id: Qwen/Qwen2.5-72B-Instruct, from: 2026-11-17, input: 0.11, output: 0.38, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000, retired: true}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-05-11, until: 2026-11-17, input: 0.13, output: 0.6, context: 262144}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-11-17, input: 0.13, output: 0.6, tool_calls: true, input_modalities: [text], max_output: 8192, context: 262144, retired: true}
  - {id: Qwen/Qwen3-32B, from: 2026-05-11, until: 2026-11-17, input: 0.09, output: 0.29, context: 131072}
  - {id: Qwen/Qwen3-32B, from: 2026-11-17, input: 0.08, output: 0.28, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: Qwen/Qwen3-Coder-480B-A35B-Instruct, from: 2026-07-30, until: 2026-11-17, input: 0.29, output: 1.2, context: 262144}
  - {id: Qwen/Qwen3-Coder-480B-A35B-Instruct, from: 2026-11-17, input: 0.38, output: 1.55, tool_calls: true, input_modalities: [text], max_output: 16384, context: 262144}
  - {id: Qwen/qwen3-coder-480b-a35b-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.29, output: 1.2, context: 262144}
  - {id: Qwen/Qwen3.6-27B, from: 2026-07-30, input: 0.32, output: 3.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 262144}
  - {id: Qwen/QwQ-32B, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 0.4, context: 32768}
  - {id: Qwen/QwQ-32B, from: 2026-11-17, input: 0.4, output: 0.4, tool_calls: true, input_modalities: [text], max_output: 32768, context: 32768, retired: true}
  - {id: qwen3-max, from: 2026-05-11, until: 2026-11-17, input: 1.2, output: 6, context: 131072}
  - {id: qwen3-max, from: 2026-11-17, input: 1.2, output: 6, tool_calls: true, input_modalities: [text], max_output: 16384, context: 131072, retired: true}
  - {id: qwen3.7-max, from: 2026-09-09, input: 2.5, output: 7.5, tool_calls: true, input_modalities: [text], max_output: 64000, context: 1000000}
  - {id: qwen3.8-max, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, context: 1000000}
  - {id: qwen3.8-max, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, tool_calls: true, input_modalities: [text, image, video], max_output: 131072, context: 1000000}
  - {id: route-llm, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, context: 128000}
  - {id: route-llm, from: 2026-11-17, input: 2, output: 10, cache_read: 0.1, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 128000}
  - {id: thinkingmachines/Inkling, from: 2026-09-09, input: 3.74, output: 9.36, cache_read: 0.748, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 262144}
  - {id: zai-org/GLM-4.5, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 2.2, context: 131072}
  - {id: zai-org/GLM-4.5, from: 2026-11-17, input: 0.6, output: 2.2, tool_calls: true, input_modalities: [text], max_output: 96000, context: 131072, retired: true}
  - {id: zai-org/glm-4.5, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.2, context: 128000}
  - {id: zai-org/GLM-4.6, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 2.2, context: 202752}
  - {id: zai-org/GLM-4.6, from: 2026-11-17, input: 0.55, output: 2.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: zai-org/glm-4.6, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.2, context: 128000}
  - {id: zai-org/GLM-4.7, from: 2026-07-30, input: 0.6, output: 2.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: zai-org/glm-4.7, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.2, context: 128000}
  - {id: zai-org/GLM-5, from: 2026-07-30, input: 1, output: 3.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: zai-org/glm-5, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3.2, context: 204800}
  - {id: zai-org/GLM-5.1, from: 2026-07-30, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 204800}
  - {id: zai-org/GLM-5.1, from: 2026-11-17, input: 1.38, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: zai-org/GLM-5.2, from: 2026-07-30, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
