# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: zenmux
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: anthropic/claude-3.5-haiku, from: 2026-05-11, until: 2026-09-09, input: 0.8, output: 4, cache_read: 0.08, cache_write: 1, context: 200000}
  - {id: anthropic/claude-3.5-haiku, from: 2026-09-09, until: 2026-11-17, input: 0.8, output: 4, cache_read: 0.08, cache_write: 1, context: 200000, retired: true}
  - {id: anthropic/claude-3.7-sonnet, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: anthropic/claude-3.7-sonnet, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000, retired: true}
  - {id: anthropic/claude-fable-5, from: 2026-07-30, input: 10, output: 50, cache_read: 1, cache_write: 12.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: anthropic/claude-fable-5.1
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 0.25
    cache_write: 12.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-haiku-4.5, from: 2026-05-11, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - {id: anthropic/claude-opus-4, from: 2026-05-11, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - id: anthropic/claude-opus-4.1
    from: 2026-05-11
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
  - {id: anthropic/claude-opus-4.5, from: 2026-05-11, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 32000, context: 200000}
  - id: anthropic/claude-opus-4.6
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4.7
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4.8
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-opus-5.5, from: 2026-11-17, input: 4, output: 20, cache_read: 0.2, cache_write: 5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-sonnet-4, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - {id: anthropic/claude-sonnet-4.5, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - id: anthropic/claude-sonnet-4.5
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 1000000
  - id: anthropic/claude-sonnet-4.6
    from: 2026-05-11
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - {id: anthropic/claude-sonnet-5, from: 2026-07-30, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 4, context: 1000000}
  - {id: anthropic/claude-sonnet-5, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 1000000}
  - {id: baidu/ernie-5.0-thinking-preview, from: 2026-05-11, until: 2026-11-17, input: 0.84, output: 3.37, context: 128000}
  - id: baidu/ernie-5.0-thinking-preview
    from: 2026-11-17
    input: 0.84
    output: 3.37
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 1.41, output: 5.62, above: 32000}
    context: 128000
  - id: bytedance/doubao-seed-1.8
    from: 2026-11-17
    input: 0.11
    output: 0.28
    cache_read: 0.023
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 32000
    tiers:
      - {input: 0.17, output: 2.27, cache_read: 0.023, above: 32000}
      - {input: 0.34, output: 3.41, cache_read: 0.023, above: 128000}
    context: 256000
    listed_as: bytedance-seed/seed-1.8
  - id: bytedance/doubao-seed-2.0-code
    from: 2026-11-17
    input: 0.45
    output: 2.24
    cache_read: 0.09
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 32000
    tiers:
      - {input: 0.67, output: 3.36, cache_read: 0.14, above: 32000}
      - {input: 1.34, output: 6.71, cache_read: 0.27, above: 128000}
    context: 256000
    listed_as: bytedance-seed/seed-2.0-code
  - id: bytedance/doubao-seed-2.0-lite
    from: 2026-11-17
    input: 0.09
    output: 0.51
    cache_read: 0.02
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 32000
    tiers:
      - {input: 0.13, output: 0.76, cache_read: 0.03, above: 32000}
      - {input: 0.25, output: 1.51, cache_read: 0.05, above: 128000}
    context: 256000
    listed_as: bytedance-seed/seed-2.0-lite
  - id: bytedance/doubao-seed-2.0-mini
    from: 2026-11-17
    input: 0.03
    output: 0.28
    cache_read: 0.01
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 32000
    tiers:
      - {input: 0.06, output: 0.56, cache_read: 0.02, above: 32000}
      - {input: 0.12, output: 1.12, cache_read: 0.03, above: 128000}
    context: 256000
    listed_as: bytedance-seed/seed-2.0-mini
  - id: bytedance/doubao-seed-2.0-pro
    from: 2026-11-17
    input: 0.45
    output: 2.24
    cache_read: 0.09
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 32000
    tiers:
      - {input: 0.67, output: 3.36, cache_read: 0.14, above: 32000}
      - {input: 1.34, output: 6.71, cache_read: 0.27, above: 128000}
    context: 256000
    listed_as: bytedance-seed/seed-2.0-pro
  - id: bytedance/doubao-seed-code
    from: 2026-11-17
    input: 0.17
    output: 1.12
    cache_read: 0.034
    tool_calls: true
    input_modalities: [text, image]
    max_output: 32000
    tiers:
      - {input: 0.2, output: 1.69, cache_read: 0.034, above: 32000}
      - {input: 0.39, output: 2.25, cache_read: 0.034, above: 128000}
    context: 256000
  - {id: deepseek/deepseek-chat, from: 2026-05-11, until: 2026-09-09, input: 0.28, output: 0.42, cache_read: 0.03, context: 128000}
  - {id: deepseek/deepseek-chat, from: 2026-09-09, until: 2026-11-17, input: 0.28, output: 0.42, cache_read: 0.03, context: 128000, retired: true}
  - {id: deepseek/deepseek-v3.2, from: 2026-05-11, until: 2026-11-17, input: 0.28, output: 0.43, context: 128000}
  - {id: deepseek/deepseek-v3.2, from: 2026-11-17, input: 0.293, output: 0.4395, cache_read: 0.0293, tool_calls: true, input_modalities: [text], max_output: 8000, context: 128000}
  - {id: deepseek/deepseek-v3.2-exp, from: 2026-05-11, until: 2026-11-17, input: 0.22, output: 0.33, context: 163000}
  - {id: deepseek/deepseek-v3.2-exp, from: 2026-11-17, input: 0.22, output: 0.33, tool_calls: true, input_modalities: [text], max_output: 64000, context: 163000, retired: true}
  - {id: deepseek/deepseek-v4-flash, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.28, cache_read: 0.028, context: 1000000}
  - {id: deepseek/deepseek-v4-flash, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1000000}
  - id: deepseek/deepseek-v4-flash
    from: 2026-11-17
    input: 0.22
    output: 0.66
    cache_read: 0.007
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-pro, from: 2026-05-11, until: 2026-07-30, input: 1.74, output: 3.48, cache_read: 0.145, context: 1000000}
  - {id: deepseek/deepseek-v4-pro, from: 2026-07-30, until: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.003625, context: 1000000}
  - id: deepseek/deepseek-v4-pro
    from: 2026-11-17
    input: 0.66
    output: 1.98
    cache_read: 0.022
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.075
    output: 0.3
    cache_read: 0.0015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: google/gemini-2.5-flash, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.07, cache_write: 1, context: 1048000}
  - {id: google/gemini-2.5-flash, from: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65535, context: 1048000}
  - {id: google/gemini-2.5-flash-lite, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.03, cache_write: 1, context: 1048000}
  - id: google/gemini-2.5-flash-lite
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048000
  - {id: google/gemini-2.5-pro, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.31, cache_write: 4.5, context: 1048000}
  - id: google/gemini-2.5-pro
    from: 2026-11-17
    input: 1.25
    output: 10
    cache_read: 0.13
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    tiers:
      - {input: 2.5, output: 15, cache_read: 0.25, above: 200000}
    context: 1048000
  - id: google/gemini-3-flash-preview
    from: 2026-05-11
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 1
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048000
  - id: google/gemini-3.1-flash-lite
    from: 2026-07-30
    input: 0.25
    output: 1.5
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.1-flash-lite-preview, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 1.5, context: 1050000}
  - {id: google/gemini-3.1-pro-preview, from: 2026-05-11, until: 2026-11-17, input: 2, output: 12, cache_read: 0.2, cache_write: 4.5, context: 1048000}
  - id: google/gemini-3.1-pro-preview
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 200000}
    context: 1048000
  - id: google/gemini-3.5-flash
    from: 2026-07-30
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: inclusionai/ling-1t, from: 2026-05-11, until: 2026-09-09, input: 0.56, output: 2.24, cache_read: 0.11, context: 128000}
  - {id: inclusionai/ling-1t, from: 2026-09-09, until: 2026-11-17, input: 0.56, output: 2.24, cache_read: 0.11, context: 128000, retired: true}
  - {id: inclusionai/ring-1t, from: 2026-05-11, until: 2026-09-09, input: 0.56, output: 2.24, cache_read: 0.11, context: 128000}
  - {id: inclusionai/ring-1t, from: 2026-09-09, until: 2026-11-17, input: 0.56, output: 2.24, cache_read: 0.11, context: 128000, retired: true}
  - {id: inclusionai/ring-2.6-1t, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.06, context: 262000}
  - {id: inclusionai/ring-2.6-1t, from: 2026-11-17, input: 0.1318155, output: 1.0984625, cache_read: 0.0263631, tool_calls: true, input_modalities: [text], max_output: 65000, context: 262000}
  - {id: kuaishou/kat-coder-pro-v2, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, context: 256000}
  - {id: minimax/minimax-m2, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.38, context: 204000}
  - {id: minimax/minimax-m2, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 128000, context: 204000}
  - {id: minimax/minimax-m2.1, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.38, context: 204000}
  - {id: minimax/minimax-m2.1, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204000}
  - {id: minimax/minimax-m2.5, from: 2026-05-11, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimax/minimax-m2.5-lightning, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 4.8, cache_read: 0.06, cache_write: 0.75, context: 204800}
  - id: minimax/minimax-m2.5-lightning
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
    listed_as: minimax/minimax-m2.5
  - {id: minimax/minimax-m2.7, from: 2026-05-11, until: 2026-11-17, input: 0.3055, output: 1.2219, context: 204800}
  - {id: minimax/minimax-m2.7, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 131070, context: 204800}
  - {id: minimax/minimax-m2.7-highspeed, variant: highspeed, from: 2026-05-11, until: 2026-11-17, input: 0.611, output: 2.4439, context: 204800}
  - id: minimax/minimax-m2.7-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 0.611
    output: 2.4439
    cache_read: 0.0611
    cache_write: 0.3819
    tool_calls: true
    input_modalities: [text]
    max_output: 131070
    context: 204800
  - {id: minimax/minimax-m3, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 2.4, context: 1048576}
  - id: minimax/minimax-m3
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 512000
    tiers:
      - {input: 0.6, output: 2.4, cache_read: 0.12, above: 512000}
    context: 1000000
  - {id: minimax/minimax-m3.1-flash, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1000000}
  - {id: moonshotai/kimi-k2-0905, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 2.5, cache_read: 0.15, context: 262000}
  - {id: moonshotai/kimi-k2-0905, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 2.5, cache_read: 0.15, context: 262000, retired: true}
  - {id: moonshotai/kimi-k2-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 2.5, cache_read: 0.15, context: 262000}
  - {id: moonshotai/kimi-k2-thinking, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 2.5, cache_read: 0.15, context: 262000, retired: true}
  - {id: moonshotai/kimi-k2-thinking-turbo, from: 2026-05-11, until: 2026-09-09, input: 1.15, output: 8, cache_read: 0.15, context: 262000}
  - {id: moonshotai/kimi-k2-thinking-turbo, from: 2026-09-09, until: 2026-11-17, input: 1.15, output: 8, cache_read: 0.15, context: 262000, retired: true}
  - {id: moonshotai/kimi-k2.5, from: 2026-05-11, until: 2026-11-17, input: 0.58, output: 3.02, cache_read: 0.1, context: 262000}
  - {id: moonshotai/kimi-k2.6, from: 2026-05-11, input: 0.95, output: 4, cache_read: 0.16, tool_calls: true, input_modalities: [text, image, video], max_output: 262140, context: 262140}
  - {id: moonshotai/kimi-k2.7-code, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.16, context: 262144}
  - id: moonshotai/kimi-k2.7-code
    from: 2026-11-17
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: moonshotai/kimi-k2.7-code-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 1.9
    output: 8
    cache_read: 0.38
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: moonshotai/kimi-k3
    from: 2026-07-30
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: openai/chat-latest
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
    listed_as: openai/gpt-5.5-instant
  - {id: openai/gpt-5, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.12, context: 400000}
  - {id: openai/gpt-5, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-codex, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.12, context: 400000}
  - {id: openai/gpt-5-codex, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.12, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.1-chat, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.12, context: 128000}
  - {id: openai/gpt-5.1-codex, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.12, context: 400000}
  - {id: openai/gpt-5.1-codex, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.1-codex-mini, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 2, cache_read: 0.03, context: 400000}
  - {id: openai/gpt-5.1-codex-mini, from: 2026-11-17, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, input_modalities: [text, image], max_output: 100000, context: 400000}
  - {id: openai/gpt-5.2, from: 2026-05-11, until: 2026-11-17, input: 1.75, output: 14, cache_read: 0.17, context: 400000}
  - {id: openai/gpt-5.2, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.2-codex, from: 2026-05-11, until: 2026-11-17, input: 1.75, output: 14, cache_read: 0.17, context: 400000}
  - {id: openai/gpt-5.2-codex, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.2-pro, from: 2026-05-11, input: 21, output: 168, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.3-chat, from: 2026-05-11, until: 2026-11-17, input: 1.75, output: 14, context: 128000}
  - {id: openai/gpt-5.3-codex, from: 2026-05-11, until: 2026-11-17, input: 1.75, output: 14, context: 400000}
  - {id: openai/gpt-5.3-codex, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.4, from: 2026-05-11, until: 2026-11-17, input: 3.75, output: 18.75, context: 1050000}
  - id: openai/gpt-5.4
    from: 2026-11-17
    input: 2.5
    output: 15
    cache_read: 0.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, above: 272000}
    context: 1050000
  - {id: openai/gpt-5.4-mini, from: 2026-05-11, until: 2026-11-17, input: 0.75, output: 4.5, context: 400000}
  - {id: openai/gpt-5.4-mini, from: 2026-11-17, input: 0.75, output: 4.5, cache_read: 0.075, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.4-nano, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 1.25, context: 400000}
  - {id: openai/gpt-5.4-nano, from: 2026-11-17, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.4-pro, from: 2026-05-11, until: 2026-11-17, input: 45, output: 225, context: 1050000}
  - id: openai/gpt-5.4-pro
    from: 2026-11-17
    input: 30
    output: 180
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
  - {id: openai/gpt-5.5, from: 2026-05-11, until: 2026-07-30, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 200000}], context: 1050000}
  - id: openai/gpt-5.5
    from: 2026-07-30
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1050000
  - id: openai/gpt-5.5
    variant: fast
    from: 2026-05-11
    input: 12.5
    output: 75
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: openai/gpt-5.5-instant, from: 2026-07-30, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, context: 400000}
  - {id: openai/gpt-5.5-pro, from: 2026-05-11, until: 2026-07-30, input: 30, output: 180, tiers: [{input: 60, output: 270, above: 200000}], context: 1050000}
  - id: openai/gpt-5.5-pro
    from: 2026-07-30
    input: 30
    output: 180
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-luna
    from: 2026-07-30
    until: 2026-11-17
    input: 1
    output: 6
    cache_read: 0.1
    cache_write: 1.25
    tiers:
      - {input: 2, output: 9, cache_read: 0.2, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-luna
    from: 2026-11-17
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-sol
    from: 2026-07-30
    until: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-sol
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-terra
    from: 2026-07-30
    until: 2026-11-17
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 6.25, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-terra
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - id: openai/gpt-6-astra
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 20, output: 75, cache_read: 2, cache_write: 25, above: 272000}
    context: 1050000
  - id: openai/gpt-6-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - {id: qwen/qwen3-coder-plus, from: 2026-05-11, until: 2026-11-17, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, context: 1000000}
  - {id: qwen/qwen3-coder-plus, from: 2026-11-17, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text], max_output: 64000, context: 1000000, retired: true}
  - {id: qwen/qwen3-max, from: 2026-05-11, until: 2026-11-17, input: 1.2, output: 6, context: 256000}
  - {id: qwen/qwen3-max, from: 2026-11-17, input: 1.2, output: 6, tool_calls: true, input_modalities: [text], max_output: 64000, context: 256000, retired: true}
  - {id: qwen/qwen3.5-flash, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.4, context: 1020000}
  - id: qwen/qwen3.5-flash
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.02
    cache_write: 0.125
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 1020000
    context: 1020000
  - {id: qwen/qwen3.5-plus, from: 2026-05-11, until: 2026-11-17, input: 0.8, output: 4.8, context: 1000000}
  - id: qwen/qwen3.5-plus
    from: 2026-11-17
    input: 0.4
    output: 2.4
    cache_read: 0.08
    cache_write: 0.5
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 0.5, output: 3, cache_read: 0.1, cache_write: 0.625, above: 256000}
    context: 1000000
  - id: qwen/qwen3.6-plus
    from: 2026-05-11
    until: 2026-07-30
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.625
    tiers:
      - {input: 2, output: 6, cache_read: 0.2, cache_write: 2.5, above: 200000}
    context: 1000000
  - id: qwen/qwen3.6-plus
    from: 2026-07-30
    until: 2026-11-17
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.625
    tiers:
      - {input: 2, output: 6, cache_read: 0.2, cache_write: 2.5, above: 256000}
    context: 1000000
  - id: qwen/qwen3.6-plus
    from: 2026-11-17
    input: 0.5
    output: 3
    cache_read: 0.1
    cache_write: 0.625
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 64000
    tiers:
      - {input: 2, output: 6, cache_read: 0.4, cache_write: 2.5, above: 256000}
    context: 1000000
  - {id: qwen/qwen3.7-max, from: 2026-07-30, until: 2026-11-17, input: 2.5, output: 7.5, cache_read: 0.5, cache_write: 3.125, context: 1000000}
  - {id: qwen/qwen3.7-max, from: 2026-11-17, input: 1.25, output: 3.75, cache_read: 0.25, cache_write: 1.5625, tool_calls: true, input_modalities: [text], max_output: 64000, context: 1000000}
  - id: qwen/qwen3.7-plus
    from: 2026-07-30
    input: 0.4
    output: 1.6
    cache_read: 0.08
    cache_write: 0.5
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 1.2, output: 4.8, cache_read: 0.24, cache_write: 1.5, above: 256000}
    context: 1000000
  - {id: sapiens-ai/agnes-1.5-lite, from: 2026-05-11, until: 2026-11-17, input: 0.12, output: 0.6, context: 256000}
  - {id: sapiens-ai/agnes-1.5-pro, from: 2026-05-11, until: 2026-11-17, input: 0.16, output: 0.8, context: 256000}
  - {id: stepfun/step-3, from: 2026-05-11, until: 2026-09-09, input: 0.21, output: 0.57, context: 65536}
  - {id: stepfun/step-3, from: 2026-09-09, until: 2026-11-17, input: 0.21, output: 0.57, context: 65536, retired: true}
  - {id: stepfun/step-3.5-flash, from: 2026-05-11, input: 0.1, output: 0.3, tool_calls: true, input_modalities: [text], max_output: 256000, context: 256000}
  - {id: stepfun/step-3.7-flash, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 1.15, context: 256000}
  - {id: stepfun/step-3.7-flash, from: 2026-11-17, input: 0.2, output: 1.15, cache_read: 0.04, tool_calls: true, input_modalities: [text, image, video], max_output: 256000, context: 256000}
  - {id: tencent/hy3-preview, from: 2026-05-11, until: 2026-11-17, input: 0.172, output: 0.572, cache_read: 0.058, context: 256000}
  - {id: volcengine/doubao-seed-1.8, from: 2026-05-11, until: 2026-11-17, input: 0.11, output: 0.28, cache_read: 0.02, cache_write: 0.0024, context: 256000}
  - id: volcengine/doubao-seed-1.8
    from: 2026-11-17
    input: 0.11
    output: 0.28
    cache_read: 0.02
    cache_write: 0.0024
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 256000
    retired: true
    listed_as: bytedance-seed/seed-1.8
  - {id: volcengine/doubao-seed-2.0-code, from: 2026-05-11, until: 2026-11-17, input: 0.9, output: 4.48, context: 256000}
  - id: volcengine/doubao-seed-2.0-code
    from: 2026-11-17
    input: 0.9
    output: 4.48
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 32000
    context: 256000
    retired: true
    listed_as: bytedance-seed/seed-2.0-code
  - {id: volcengine/doubao-seed-2.0-lite, from: 2026-05-11, until: 2026-11-17, input: 0.09, output: 0.51, cache_read: 0.02, cache_write: 0.0024, context: 256000}
  - id: volcengine/doubao-seed-2.0-lite
    from: 2026-11-17
    input: 0.09
    output: 0.51
    cache_read: 0.02
    cache_write: 0.0024
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 256000
    retired: true
    listed_as: bytedance-seed/seed-2.0-lite
  - {id: volcengine/doubao-seed-2.0-mini, from: 2026-05-11, until: 2026-11-17, input: 0.03, output: 0.28, cache_read: 0.01, cache_write: 0.0024, context: 256000}
  - id: volcengine/doubao-seed-2.0-mini
    from: 2026-11-17
    input: 0.03
    output: 0.28
    cache_read: 0.01
    cache_write: 0.0024
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 256000
    retired: true
    listed_as: bytedance-seed/seed-2.0-mini
  - {id: volcengine/doubao-seed-2.0-pro, from: 2026-05-11, until: 2026-11-17, input: 0.45, output: 2.24, cache_read: 0.09, cache_write: 0.0024, context: 256000}
  - id: volcengine/doubao-seed-2.0-pro
    from: 2026-11-17
    input: 0.45
    output: 2.24
    cache_read: 0.09
    cache_write: 0.0024
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 256000
    retired: true
    listed_as: bytedance-seed/seed-2.0-pro
  - {id: volcengine/doubao-seed-code, from: 2026-05-11, until: 2026-09-09, input: 0.17, output: 1.12, cache_read: 0.03, context: 256000}
  - {id: volcengine/doubao-seed-code, from: 2026-09-09, input: 0.17, output: 1.12, cache_read: 0.03, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 256000, retired: true}
  - {id: x-ai/grok-4, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, cache_read: 0.75, context: 256000}
  - {id: x-ai/grok-4, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.75, context: 256000, retired: true}
  - {id: x-ai/grok-4-fast, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: x-ai/grok-4-fast, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000, retired: true}
  - {id: x-ai/grok-4.1-fast, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: x-ai/grok-4.1-fast, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000, retired: true}
  - {id: x-ai/grok-4.1-fast-non-reasoning, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: x-ai/grok-4.1-fast-non-reasoning, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000, retired: true}
  - {id: x-ai/grok-4.2-fast, from: 2026-05-11, until: 2026-11-17, input: 3, output: 9, context: 2000000}
  - id: x-ai/grok-4.2-fast
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 30000
    tiers:
      - {input: 4, output: 12, cache_read: 0.2, above: 128000}
    context: 2000000
    listed_as: x-ai/grok-4.20-0309-reasoning
  - {id: x-ai/grok-4.2-fast-non-reasoning, from: 2026-05-11, until: 2026-11-17, input: 3, output: 9, context: 2000000}
  - id: x-ai/grok-4.2-fast-non-reasoning
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 30000
    tiers:
      - {input: 4, output: 12, cache_read: 0.2, above: 128000}
    context: 2000000
    listed_as: x-ai/grok-4.20-0309-non-reasoning
  - id: x-ai/grok-4.3
    from: 2026-07-30
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 1000000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - id: x-ai/grok-4.5
    from: 2026-07-30
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 500000
  - id: x-ai/grok-4.6
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 500000
  - {id: x-ai/grok-build-0.1, from: 2026-07-30, input: 1, output: 2, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 256000, context: 256000}
  - {id: x-ai/grok-code-fast-1, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 1.5, cache_read: 0.02, context: 256000}
  - {id: x-ai/grok-code-fast-1, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 1.5, cache_read: 0.02, context: 256000, retired: true}
  - {id: xiaomi/mimo-v2-flash, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.01, context: 262144}
  - {id: xiaomi/mimo-v2-omni, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 2, cache_read: 0.08, context: 265000}
  - {id: xiaomi/mimo-v2-pro, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 200000}], context: 1000000}
  - {id: xiaomi/mimo-v2-pro, from: 2026-07-30, until: 2026-11-17, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 256000}], context: 1000000}
  - {id: xiaomi/mimo-v2.5, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, cache_read: 0.08, tiers: [{input: 0.8, output: 4, cache_read: 0.16, above: 200000}], context: 1048576}
  - {id: xiaomi/mimo-v2.5, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 2, cache_read: 0.08, tiers: [{input: 0.8, output: 4, cache_read: 0.16, above: 256000}], context: 1048576}
  - id: xiaomi/mimo-v2.5
    from: 2026-11-17
    input: 0.4
    output: 2
    cache_read: 0.08
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    tiers:
      - {input: 0.8, output: 4, cache_read: 0.16, above: 256000}
    context: 1048576
    retired: true
  - {id: xiaomi/mimo-v2.5-pro, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 200000}], context: 1048576}
  - {id: xiaomi/mimo-v2.5-pro, from: 2026-07-30, until: 2026-11-17, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 256000}], context: 1048576}
  - id: xiaomi/mimo-v2.5-pro
    from: 2026-11-17
    input: 1
    output: 3
    cache_read: 0.2
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    tiers:
      - {input: 2, output: 6, cache_read: 0.4, above: 256000}
    context: 1048576
    retired: true
  - {id: xiaomi/mimo-v2.6-pro, from: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.0036, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576}
  - {id: z-ai/glm-4.5, from: 2026-05-11, until: 2026-11-17, input: 0.35, output: 1.54, cache_read: 0.07, context: 128000}
  - id: z-ai/glm-4.5
    from: 2026-11-17
    input: 0.2911
    output: 1.1645
    cache_read: 0.0582
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 96000
    tiers:
      - {input: 0.5823, output: 2.3291, cache_read: 0.1165, above: 32000}
    context: 128000
  - {id: z-ai/glm-4.5-air, from: 2026-05-11, until: 2026-11-17, input: 0.11, output: 0.56, cache_read: 0.02, context: 128000}
  - id: z-ai/glm-4.5-air
    from: 2026-11-17
    input: 0.1165
    output: 0.2911
    cache_read: 0.0233
    tool_calls: true
    input_modalities: [text]
    max_output: 96000
    tiers:
      - {input: 0.1747, output: 1.1645, cache_read: 0.0349, above: 32000}
    context: 128000
  - {id: z-ai/glm-4.6, from: 2026-05-11, until: 2026-11-17, input: 0.35, output: 1.54, cache_read: 0.07, context: 200000}
  - id: z-ai/glm-4.6
    from: 2026-11-17
    input: 0.2911
    output: 1.1645
    cache_read: 0.0582
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 0.5823, output: 2.3291, cache_read: 0.1165, above: 32000}
    context: 200000
  - {id: z-ai/glm-4.6v, from: 2026-05-11, until: 2026-11-17, input: 0.14, output: 0.42, cache_read: 0.03, context: 200000}
  - id: z-ai/glm-4.6v
    from: 2026-11-17
    input: 0.1456
    output: 0.4367
    cache_read: 0.0291
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 128000
    tiers:
      - {input: 0.2911, output: 0.8734, cache_read: 0.0582, above: 32000}
    context: 200000
  - {id: z-ai/glm-4.6v-flash, from: 2026-05-11, until: 2026-11-17, input: 0.02, output: 0.21, cache_read: 0.0043, context: 200000}
  - id: z-ai/glm-4.6v-flash
    from: 2026-11-17
    input: 0.0218
    output: 0.2184
    cache_read: 0.0044
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 128000
    tiers:
      - {input: 0.0437, output: 0.4367, cache_read: 0.0044, above: 32000}
    context: 200000
  - {id: z-ai/glm-4.7, from: 2026-05-11, until: 2026-11-17, input: 0.28, output: 1.14, cache_read: 0.06, context: 200000}
  - id: z-ai/glm-4.7
    from: 2026-11-17
    input: 0.2911
    output: 1.1645
    cache_read: 0.0582
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 0.5823, output: 2.3291, cache_read: 0.1165, above: 32000}
    context: 200000
  - {id: z-ai/glm-4.7-flashx, from: 2026-05-11, until: 2026-11-17, input: 0.07, output: 0.42, cache_read: 0.01, context: 200000}
  - {id: z-ai/glm-4.7-flashx, from: 2026-11-17, input: 0.0728, output: 0.4367, cache_read: 0.0146, tool_calls: true, input_modalities: [text], max_output: 128000, context: 200000}
  - {id: z-ai/glm-5, from: 2026-05-11, until: 2026-11-17, input: 0.58, output: 2.6, cache_read: 0.14, context: 200000}
  - id: z-ai/glm-5
    from: 2026-11-17
    input: 0.58
    output: 2.6
    cache_read: 0.14
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 0.87, output: 3.18, cache_read: 0.22, above: 32000}
    context: 200000
  - {id: z-ai/glm-5-turbo, from: 2026-05-11, until: 2026-11-17, input: 0.88, output: 3.48, context: 200000}
  - id: z-ai/glm-5-turbo
    from: 2026-11-17
    input: 0.73
    output: 3.19
    cache_read: 0.174
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 1.02, output: 3.77, cache_read: 0.261, above: 32000}
    context: 200000
  - {id: z-ai/glm-5.1, from: 2026-05-11, until: 2026-11-17, input: 0.8781, output: 3.5126, cache_read: 0.1903, context: 200000}
  - id: z-ai/glm-5.1
    from: 2026-11-17
    input: 0.8781
    output: 3.5126
    cache_read: 0.1903
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 1.1709, output: 4.098, cache_read: 0.2927, above: 32000}
    context: 200000
  - {id: z-ai/glm-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.4, output: 4.5, cache_read: 0.26, context: 1000000}
  - {id: z-ai/glm-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 1000000}
  - {id: z-ai/glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 1000000}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.075
    output: 0.25
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 128000
    context: 1000000
  - id: z-ai/glm-5.3-flashx
    variant: highspeed
    from: 2026-11-17
    input: 0.375
    output: 1.25
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 128000
    context: 1000000
  - {id: z-ai/glm-5v-turbo, from: 2026-05-11, until: 2026-11-17, input: 0.726, output: 3.1946, cache_read: 0.1743, context: 200000}
  - id: z-ai/glm-5v-turbo
    from: 2026-11-17
    input: 0.726
    output: 3.1946
    cache_read: 0.1743
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 128000
    tiers:
      - {input: 1.0165, output: 3.7754, cache_read: 0.2614, above: 32000}
    context: 200000
