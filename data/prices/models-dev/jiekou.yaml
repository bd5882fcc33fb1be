# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: jiekou
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: baidu/ernie-4.5-300b-a47b-paddle
    from: 2026-05-11
    input: 0.28
    output: 1.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 12000
    context: 123000
    listed_as: baidu/ernie-4.5-300b-a47b
  - {id: baidu/ernie-4.5-vl-424b-a47b, from: 2026-05-11, input: 0.42, output: 1.25, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 16000, context: 123000}
  - {id: claude-haiku-4-5-20251001, from: 2026-05-11, until: 2026-11-17, input: 0.9, output: 4.5, context: 20000}
  - id: claude-haiku-4-5-20251001
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 200000
  - {id: claude-opus-4-1-20250805, from: 2026-05-11, until: 2026-11-17, input: 13.5, output: 67.5, context: 200000}
  - id: claude-opus-4-1-20250805
    from: 2026-11-17
    input: 13.5
    output: 67.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32000
    context: 200000
    retired: true
  - {id: claude-opus-4-20250514, from: 2026-05-11, until: 2026-11-17, input: 13.5, output: 67.5, context: 200000}
  - {id: claude-opus-4-20250514, from: 2026-11-17, input: 13.5, output: 67.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32000, context: 200000, retired: true}
  - {id: claude-opus-4-5-20251101, from: 2026-05-11, until: 2026-11-17, input: 4.5, output: 22.5, context: 200000}
  - id: claude-opus-4-5-20251101
    from: 2026-11-17
    input: 4.75
    output: 23.75
    cache_read: 0.475
    cache_write: 5.9375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 200000
  - {id: claude-opus-4-6, from: 2026-05-11, until: 2026-11-17, input: 5, output: 25, context: 1000000}
  - id: claude-opus-4-6
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - {id: claude-sonnet-4-20250514, from: 2026-05-11, until: 2026-11-17, input: 2.7, output: 13.5, context: 200000}
  - id: claude-sonnet-4-20250514
    from: 2026-11-17
    input: 2.7
    output: 13.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 200000
    retired: true
  - {id: claude-sonnet-4-5-20250929, from: 2026-05-11, until: 2026-11-17, input: 2.7, output: 13.5, context: 200000}
  - id: claude-sonnet-4-5-20250929
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 200000
  - {id: deepseek/deepseek-r1-0528, from: 2026-05-11, until: 2026-11-17, input: 0.7, output: 2.5, context: 163840}
  - {id: deepseek/deepseek-r1-0528, from: 2026-11-17, input: 0.7, output: 2.5, cache_read: 0.35, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 163840}
  - {id: deepseek/deepseek-v3-0324, from: 2026-05-11, until: 2026-11-17, input: 0.28, output: 1.14, context: 163840}
  - {id: deepseek/deepseek-v3-0324, from: 2026-11-17, input: 0.28, output: 1.14, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 163840, context: 163840}
  - {id: deepseek/deepseek-v3.1, from: 2026-05-11, input: 0.27, output: 1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 163840}
  - {id: gemini-2.5-flash, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 2.25, context: 1048576}
  - id: gemini-2.5-flash
    from: 2026-11-17
    input: 0.285
    output: 2.375
    cache_read: 0.0285
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65535
    context: 1048576
  - {id: gemini-2.5-flash-lite, from: 2026-05-11, until: 2026-11-17, input: 0.09, output: 0.36, context: 1048576}
  - id: gemini-2.5-flash-lite
    from: 2026-11-17
    input: 0.095
    output: 0.38
    cache_read: 0.0095
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65535
    context: 1048576
  - {id: gemini-2.5-flash-lite-preview-06-17, from: 2026-05-11, until: 2026-11-17, input: 0.09, output: 0.36, context: 1048576}
  - id: gemini-2.5-flash-lite-preview-06-17
    from: 2026-11-17
    input: 0.09
    output: 0.36
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65535
    context: 1048576
    retired: true
  - {id: gemini-2.5-flash-lite-preview-09-2025, from: 2026-05-11, until: 2026-11-17, input: 0.09, output: 0.36, context: 1048576}
  - id: gemini-2.5-flash-lite-preview-09-2025
    from: 2026-11-17
    input: 0.09
    output: 0.36
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
    retired: true
  - {id: gemini-2.5-flash-preview-05-20, from: 2026-05-11, until: 2026-11-17, input: 0.135, output: 3.15, context: 1048576}
  - id: gemini-2.5-flash-preview-05-20
    from: 2026-11-17
    input: 0.1425
    output: 3.325
    cache_read: 0.0285
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - {id: gemini-2.5-pro, from: 2026-05-11, until: 2026-11-17, input: 1.125, output: 9, context: 1048576}
  - id: gemini-2.5-pro
    from: 2026-11-17
    input: 1.1875
    output: 9.5
    cache_read: 0.1187
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65535
    context: 1048576
  - {id: gemini-2.5-pro-preview-06-05, from: 2026-05-11, until: 2026-11-17, input: 1.125, output: 9, context: 1048576}
  - id: gemini-2.5-pro-preview-06-05
    from: 2026-11-17
    input: 1.1875
    output: 9.5
    cache_read: 0.1187
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - {id: gemini-3-flash-preview, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 3, context: 1048576}
  - id: gemini-3-flash-preview
    from: 2026-11-17
    input: 0.475
    output: 2.85
    cache_read: 0.0475
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - {id: gemini-3-pro-preview, from: 2026-05-11, until: 2026-11-17, input: 1.8, output: 10.8, context: 1048576}
  - id: gemini-3-pro-preview
    from: 2026-11-17
    input: 1.8
    output: 10.8
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
    retired: true
  - {id: gpt-5-chat-latest, from: 2026-05-11, until: 2026-11-17, input: 1.125, output: 9, context: 400000}
  - {id: gpt-5-chat-latest, from: 2026-11-17, input: 1.125, output: 9, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: gpt-5-codex, from: 2026-05-11, until: 2026-11-17, input: 1.125, output: 9, context: 400000}
  - {id: gpt-5-codex, from: 2026-11-17, input: 1.1875, output: 9.5, cache_read: 0.1187, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-mini, from: 2026-05-11, until: 2026-11-17, input: 0.225, output: 1.8, context: 400000}
  - {id: gpt-5-mini, from: 2026-11-17, input: 0.2375, output: 1.9, cache_read: 0.0237, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-nano, from: 2026-05-11, until: 2026-11-17, input: 0.045, output: 0.36, context: 400000}
  - {id: gpt-5-nano, from: 2026-11-17, input: 0.0475, output: 0.38, cache_read: 0.0047, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-pro, from: 2026-05-11, until: 2026-11-17, input: 13.5, output: 108, context: 400000}
  - {id: gpt-5-pro, from: 2026-11-17, input: 14.25, output: 114, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 272000, context: 400000}
  - {id: gpt-5.1, from: 2026-05-11, until: 2026-11-17, input: 1.125, output: 9, context: 400000}
  - {id: gpt-5.1, from: 2026-11-17, input: 1.1875, output: 9.5, cache_read: 0.1187, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.1-codex, from: 2026-05-11, until: 2026-11-17, input: 1.125, output: 9, context: 400000}
  - {id: gpt-5.1-codex, from: 2026-11-17, input: 1.1875, output: 9.5, cache_read: 0.1187, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.1-codex-max, from: 2026-05-11, until: 2026-11-17, input: 1.125, output: 9, context: 400000}
  - id: gpt-5.1-codex-max
    from: 2026-11-17
    input: 1.1875
    output: 9.5
    cache_read: 0.1187
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: gpt-5.1-codex-mini, from: 2026-05-11, until: 2026-11-17, input: 0.225, output: 1.8, context: 400000}
  - id: gpt-5.1-codex-mini
    from: 2026-11-17
    input: 0.2375
    output: 1.9
    cache_read: 0.0237
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: gpt-5.2, from: 2026-05-11, until: 2026-11-17, input: 1.575, output: 12.6, context: 400000}
  - {id: gpt-5.2, from: 2026-11-17, input: 1.6625, output: 13.3, cache_read: 0.1662, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.2-codex, from: 2026-05-11, until: 2026-11-17, input: 1.75, output: 14, context: 400000}
  - {id: gpt-5.2-codex, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.2-pro, from: 2026-05-11, until: 2026-11-17, input: 18.9, output: 151.2, context: 400000}
  - {id: gpt-5.2-pro, from: 2026-11-17, input: 19.95, output: 159.6, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: grok-4-0709, from: 2026-05-11, until: 2026-11-17, input: 2.7, output: 13.5, context: 256000}
  - {id: grok-4-0709, from: 2026-11-17, input: 2.85, output: 14.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 256000}
  - {id: grok-4-1-fast-non-reasoning, from: 2026-05-11, until: 2026-11-17, input: 0.18, output: 0.45, context: 2000000}
  - id: grok-4-1-fast-non-reasoning
    from: 2026-11-17
    input: 0.19
    output: 0.475
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 30000
    context: 2000000
    listed_as: x-ai/grok-4.1-fast
  - {id: grok-4-1-fast-reasoning, from: 2026-05-11, until: 2026-11-17, input: 0.18, output: 0.45, context: 2000000}
  - {id: grok-4-1-fast-reasoning, from: 2026-11-17, input: 0.19, output: 0.475, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 30000, context: 2000000}
  - {id: grok-4-fast-non-reasoning, from: 2026-05-11, until: 2026-11-17, input: 0.18, output: 0.45, context: 2000000}
  - id: grok-4-fast-non-reasoning
    from: 2026-11-17
    input: 0.18
    output: 0.45
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 2000000
    context: 2000000
    retired: true
  - {id: grok-4-fast-reasoning, from: 2026-05-11, until: 2026-11-17, input: 0.18, output: 0.45, context: 2000000}
  - id: grok-4-fast-reasoning
    from: 2026-11-17
    input: 0.18
    output: 0.45
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 2000000
    context: 2000000
    retired: true
  - {id: grok-code-fast-1, from: 2026-05-11, until: 2026-11-17, input: 0.18, output: 1.35, context: 256000}
  - {id: grok-code-fast-1, from: 2026-11-17, input: 0.19, output: 1.425, cache_read: 0.019, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 10000, context: 256000}
  - {id: minimax/minimax-m2.1, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, context: 204800}
  - {id: minimax/minimax-m2.1, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimaxai/minimax-m1-80k, from: 2026-05-11, input: 0.55, output: 2.2, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 40000, context: 1000000}
  - {id: moonshotai/kimi-k2-0905, from: 2026-05-11, input: 0.6, output: 2.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 100352, context: 262144}
  - {id: moonshotai/kimi-k2-instruct, from: 2026-05-11, input: 0.57, output: 2.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 100352, context: 131072}
  - {id: moonshotai/kimi-k2.5, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 3, context: 262144}
  - id: moonshotai/kimi-k2.5
    from: 2026-11-17
    input: 0.6
    output: 3
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: o3, from: 2026-05-11, until: 2026-11-17, input: 10, output: 40, context: 131072}
  - {id: o3, from: 2026-11-17, input: 9.5, output: 38, cache_read: 0.475, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: o3-mini, from: 2026-05-11, until: 2026-11-17, input: 1.1, output: 4.4, context: 131072}
  - {id: o3-mini, from: 2026-11-17, input: 1.045, output: 4.18, cache_read: 0.5225, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 100000, context: 200000}
  - {id: o4-mini, from: 2026-05-11, until: 2026-11-17, input: 1.1, output: 4.4, context: 200000}
  - {id: o4-mini, from: 2026-11-17, input: 1.1, output: 4.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 100000, context: 200000, retired: true}
  - {id: qwen/qwen3-235b-a22b-fp8, variant: fp8, from: 2026-05-11, input: 0.2, output: 0.8, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 20000, context: 40960}
  - {id: qwen/qwen3-235b-a22b-instruct-2507, from: 2026-05-11, input: 0.15, output: 0.8, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 131072}
  - {id: qwen/qwen3-235b-a22b-thinking-2507, from: 2026-05-11, input: 0.3, output: 3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: qwen/qwen3-30b-a3b-fp8, variant: fp8, from: 2026-05-11, input: 0.09, output: 0.45, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 20000, context: 40960}
  - {id: qwen/qwen3-32b-fp8, variant: fp8, from: 2026-05-11, input: 0.1, output: 0.45, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 20000, context: 40960}
  - {id: qwen/qwen3-coder-480b-a35b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.29, output: 1.2, context: 262144}
  - {id: qwen/qwen3-coder-480b-a35b-instruct, from: 2026-11-17, input: 0.38, output: 1.55, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: qwen/qwen3-coder-next, from: 2026-05-11, input: 0.2, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: qwen/qwen3-next-80b-a3b-instruct, from: 2026-05-11, input: 0.15, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 65536}
  - {id: qwen/qwen3-next-80b-a3b-thinking, from: 2026-05-11, input: 0.15, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 65536}
  - {id: xiaomimimo/mimo-v2-flash, from: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: zai-org/glm-4.5, from: 2026-05-11, input: 0.6, output: 2.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: zai-org/glm-4.5v, from: 2026-05-11, input: 0.6, output: 1.8, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 16384, context: 65536}
  - {id: zai-org/glm-4.7, from: 2026-05-11, input: 0.6, output: 2.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: zai-org/glm-4.7-flash, from: 2026-05-11, until: 2026-11-17, input: 0.07, output: 0.4, context: 200000}
  - {id: zai-org/glm-4.7-flash, from: 2026-11-17, input: 0.07, output: 0.4, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 200000}
