# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: commandcode
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-fable-5, from: 2026-11-17, input: 10, output: 50, cache_read: 1, cache_write: 12.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-fable-5-1, from: 2026-11-17, input: 10, output: 50, cache_read: 0.25, cache_write: 12.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-haiku-4-5-20251001, from: 2026-11-17, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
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
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
  - {id: claude-opus-4-7, from: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-4-8, from: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5, from: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5-5, from: 2026-11-17, input: 4, output: 20, cache_read: 0.2, cache_write: 5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-sonnet-4-6, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 1000000}
  - {id: claude-sonnet-5, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-sonnet-5-5, from: 2026-11-17, input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: deepseek/deepseek-v4-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek/deepseek-v4-flash-fast
    variant: fast
    from: 2026-11-17
    input: 0.28
    output: 0.56
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek/deepseek-v4-flash-vision-exp
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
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
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: deepseek/deepseek-v4.1-flash-fast
    variant: fast
    from: 2026-11-17
    input: 0.16
    output: 0.58
    cache_read: 0.016
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: google/gemini-3.1-flash-lite
    from: 2026-11-17
    input: 0.25
    output: 1.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
  - id: google/gemini-3.5-flash
    from: 2026-11-17
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
  - id: google/gemini-3.5-flash-lite
    from: 2026-11-17
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
  - id: google/gemini-3.6-flash
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
  - id: google/gemini-3.7-flash
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 0.08334
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.8-flash
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
  - id: google/gemini-4-argon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
  - {id: gpt-5.3-codex, from: 2026-11-17, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.4, from: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.4-mini, from: 2026-11-17, input: 0.75, output: 4.5, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.5, from: 2026-11-17, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - id: gpt-5.6-luna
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
  - id: gpt-5.6-sol
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}
    context: 1050000
  - id: gpt-5.6-terra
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
  - id: gpt-6-astra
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
  - id: gpt-6-luna
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.25, above: 272000}
    context: 1050000
  - id: gpt-6-sol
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
  - id: gpt-6.1-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272000}
    context: 1050000
  - id: gpt-6.1-terra
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}
    context: 1050000
  - {id: inclusionai/ling-3.1-flash, from: 2026-11-17, input: 0.3, output: 0.9, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: meituan/LongCat-2.0, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.006, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: meta/muse-spark-1.1
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1048576
  - id: meta/muse-spark-1.2
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - id: meta/muse-spark-1.2-contributor
    from: 2026-11-17
    input: 0.1
    output: 0.2
    cache_read: 0.002
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
    listed_as: meta/muse-spark-1.2
  - id: meta/muse-spark-1.3
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - id: meta/muse-spark-1.3-contributor
    from: 2026-11-17
    input: 0.1
    output: 0.2
    cache_read: 0.002
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
    listed_as: meta/muse-spark-1.3
  - {id: meta/muse-spark-open, from: 2026-11-17, input: 1.25, output: 4.25, cache_read: 0.15, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576}
  - id: meta/muse-wonder-1.0
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - {id: minimax/minimax-m3.1-flash, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1000000}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, tool_calls: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: MiniMaxAI/MiniMax-M2.7, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: MiniMaxAI/MiniMax-M3, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1000000}
  - id: mistral/mistral-large-4
    from: 2026-11-17
    input: 1.36
    output: 4.18
    cache_read: 0.14
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 524288
  - {id: moonshotai/Kimi-K2.5, from: 2026-11-17, input: 0.6, output: 3, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, video], max_output: 256000, context: 256000}
  - {id: moonshotai/Kimi-K2.6, from: 2026-11-17, input: 0.95, output: 4, cache_read: 0.16, tool_calls: true, input_modalities: [text, image, video], max_output: 256000, context: 256000}
  - id: moonshotai/Kimi-K2.7-Code
    from: 2026-11-17
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 256000
  - id: moonshotai/Kimi-K2.7-Code-Highspeed
    variant: highspeed
    from: 2026-11-17
    input: 1.9
    output: 8
    cache_read: 0.38
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262000
    context: 262000
  - id: moonshotai/Kimi-K3
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1000000
    context: 1000000
  - {id: moonshotai/Kimi-K3.1-Pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - {id: nvidia/nemotron-3-ultra-550b-a55b, from: 2026-11-17, input: 0.6, output: 2.4, cache_read: 0.12, tool_calls: true, input_modalities: [text], max_output: 128000, context: 1000000}
  - {id: nvidia/nemotron-3.5-super-vl, from: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.04, tool_calls: true, input_modalities: [text, image, video], max_output: 8192, context: 262144}
  - {id: ornith/ornith-1.5-122b, from: 2026-11-17, input: 0.16, output: 0.64, cache_read: 0.02, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: Qwen/Qwen3.6-Plus, from: 2026-11-17, input: 0.5, output: 3, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, video], max_output: 65536, context: 200000}
  - {id: Qwen/Qwen3.7-Flash, from: 2026-11-17, input: 0.03, output: 0.13, cache_read: 0.006, tool_calls: true, input_modalities: [text, image, video], max_output: 131072, context: 1000000}
  - {id: Qwen/Qwen3.7-Max, from: 2026-11-17, input: 2.5, output: 7.5, cache_read: 0.5, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: Qwen/Qwen3.7-Plus, from: 2026-11-17, input: 0.4, output: 1.6, cache_read: 0.08, tool_calls: true, input_modalities: [text, image, video], max_output: 64000, context: 1000000}
  - {id: Qwen/Qwen3.8-27B, from: 2026-11-17, input: 0.4, output: 3, cache_read: 0.04, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - id: Qwen/Qwen3.8-Flash
    from: 2026-11-17
    input: 0.16
    output: 0.47
    cache_read: 0.016
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - {id: Qwen/Qwen3.8-Max, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
  - {id: Qwen/Qwen3.8-Max-0902, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
  - {id: Qwen/Qwen3.8-Max-Prime, from: 2026-11-17, input: 4, output: 12, cache_read: 0.5, tool_calls: true, input_modalities: [text, image, video], max_output: 131072, context: 1000000}
  - id: Qwen/Qwen3.8-Omni-Flash
    from: 2026-11-17
    input: 0.15
    output: 0.47
    cache_read: 0.016
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1000000
  - {id: sakana/fugu-ultra, from: 2026-11-17, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: stepfun/Step-3.5-Flash, from: 2026-11-17, input: 0.09, output: 0.3, cache_read: 0.02, tool_calls: true, input_modalities: [text], max_output: 256000, context: 256000}
  - {id: stepfun/Step-3.7-Flash, from: 2026-11-17, input: 0.2, output: 1.15, cache_read: 0.04, tool_calls: true, input_modalities: [text, image, video], max_output: 256000, context: 256000}
  - id: stepfun/Step-5-Preview
    from: 2026-11-17
    input: 1
    output: 2.7
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1000000
    context: 1000000
  - {id: tencent/hy3-paid, from: 2026-11-17, input: 0.14, output: 0.58, cache_read: 0.035, tool_calls: true, input_modalities: [text], max_output: 128000, context: 256000, listed_as: tencent/hy3}
  - {id: tencent/hy4-preview, from: 2026-11-17, input: 0.834, output: 2.501, cache_read: 0.042, tool_calls: true, input_modalities: [text], max_output: 64000, context: 1024000}
  - {id: thinkingmachines/inkling, from: 2026-11-17, input: 1, output: 4.05, cache_read: 0.17, tool_calls: true, input_modalities: [text, image, audio], max_output: 256000, context: 256000}
  - {id: thinkingmachines/inkling-small, from: 2026-11-17, input: 0.5, output: 1.2, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, audio], max_output: 1000000, context: 1000000}
  - {id: xai/grok-4.5, from: 2026-11-17, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 500000, context: 500000}
  - id: xai/grok-4.6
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
  - id: xai/grok-4.7
    from: 2026-11-17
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
  - {id: xiaomi/mimo-v2.6-flash, from: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576}
  - {id: xiaomi/mimo-v2.6-pro, from: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.0036, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576}
  - id: xiaomi/mimo-v2.6-pro-ultraspeed
    variant: ultraspeed
    from: 2026-11-17
    input: 4.35
    output: 8.7
    cache_read: 0.036
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - id: z-ai/glm-5.3-flashx
    variant: highspeed
    from: 2026-11-17
    input: 0.37
    output: 1.25
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - {id: zai-org/GLM-5, from: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: zai-org/GLM-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: zai-org/GLM-5.2-Fast
    variant: fast
    from: 2026-11-17
    input: 3
    output: 10.25
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
