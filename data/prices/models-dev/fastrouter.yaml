# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: fastrouter
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: anthropic/claude-fable-5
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
  - {id: anthropic/claude-opus-4.8, from: 2026-07-30, until: 2026-11-17, input: 5, output: 25, context: 1000000}
  - id: anthropic/claude-opus-4.8
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-5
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
  - id: anthropic/claude-opus-5.5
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
  - {id: anthropic/claude-sonnet-4, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: anthropic/claude-sonnet-4.6, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, context: 1000000}
  - id: anthropic/claude-sonnet-4.6
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - {id: deepseek-ai/deepseek-r1-distill-llama-70b, from: 2026-05-11, until: 2026-11-17, input: 0.03, output: 0.14, context: 131072}
  - {id: deepseek/deepseek-v4-pro, from: 2026-07-30, until: 2026-11-17, input: 1.74, output: 3.48, context: 1000000}
  - id: deepseek/deepseek-v4-pro
    from: 2026-11-17
    input: 1.74
    output: 3.48
    cache_read: 0.145
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: google/gemini-2.5-flash, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.0375, context: 1048576}
  - {id: google/gemini-2.5-flash, from: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, tool_calls: true, input_modalities: [text, image, audio, pdf], max_output: 65536, context: 1048576}
  - {id: google/gemini-2.5-pro, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.31, context: 1048576}
  - id: google/gemini-2.5-pro
    from: 2026-11-17
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 65536
    tiers:
      - {input: 2.5, output: 15, cache_read: 0.25, above: 200000}
    context: 1048576
  - {id: google/gemini-3.1-pro-preview, from: 2026-07-30, until: 2026-11-17, input: 2, output: 12, context: 1048576}
  - id: google/gemini-3.1-pro-preview
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 200000}
    context: 1048576
  - {id: google/gemini-3.5-flash, from: 2026-07-30, until: 2026-11-17, input: 1.5, output: 9, context: 1048576}
  - id: google/gemini-3.5-flash
    from: 2026-11-17
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemma-4-31b-it, from: 2026-07-30, until: 2026-11-17, input: 0.13, output: 0.38, context: 262144}
  - {id: google/gemma-4-31b-it, from: 2026-11-17, input: 0.1, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: minimax/minimax-m2.7, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 1.2, context: 204800}
  - {id: minimax/minimax-m2.7, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimax/minimax-m2.7-highspeed, variant: highspeed, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 2.4, context: 204800}
  - id: minimax/minimax-m2.7-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - {id: moonshotai/kimi-k2, from: 2026-05-11, until: 2026-11-17, input: 0.55, output: 2.2, context: 131072}
  - {id: moonshotai/kimi-k2.6, from: 2026-07-30, until: 2026-11-17, input: 0.75, output: 3.5, context: 262144}
  - id: moonshotai/kimi-k2.6
    from: 2026-11-17
    input: 0.75
    output: 3.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: openai/gpt-4.1, from: 2026-05-11, input: 2, output: 8, cache_read: 0.5, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: openai/gpt-5, from: 2026-05-11, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-mini, from: 2026-05-11, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-nano, from: 2026-05-11, input: 0.05, output: 0.4, cache_read: 0.005, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.2, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.3-codex, from: 2026-07-30, until: 2026-11-17, input: 1.75, output: 14, context: 400000}
  - id: openai/gpt-5.3-codex
    from: 2026-11-17
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4-mini, from: 2026-07-30, until: 2026-11-17, input: 0.75, output: 4.5, context: 400000}
  - id: openai/gpt-5.4-mini
    from: 2026-11-17
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4-nano, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 1.25, context: 400000}
  - {id: openai/gpt-5.4-nano, from: 2026-11-17, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.5, from: 2026-07-30, until: 2026-11-17, input: 5, output: 30, context: 1050000}
  - id: openai/gpt-5.5
    from: 2026-11-17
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
  - {id: openai/gpt-5.5-pro, from: 2026-07-30, until: 2026-11-17, input: 30, output: 180, context: 1050000}
  - id: openai/gpt-5.5-pro
    from: 2026-11-17
    input: 30
    output: 180
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
  - id: openai/gpt-6-luna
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
    context: 400000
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
    context: 400000
  - {id: openai/gpt-oss-120b, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 0.6, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.09, output: 0.36, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-05-11, until: 2026-11-17, input: 0.05, output: 0.2, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-11-17, input: 0.07, output: 0.25, cache_read: 0.007, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: qwen/qwen3-coder, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, context: 262144}
  - {id: sarvam/sarvam-105b, from: 2026-07-30, until: 2026-11-17, input: 0.04, output: 0.16, context: 131072}
  - {id: sarvam/sarvam-105b, from: 2026-11-17, input: 0.04, output: 0.16, cache_read: 0.025, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: sarvam/sarvam-30b, from: 2026-07-30, until: 2026-11-17, input: 0.02, output: 0.1, context: 128000}
  - {id: x-ai/grok-4, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.75, cache_write: 15, context: 256000}
  - {id: x-ai/grok-4, from: 2026-11-17, input: 3, output: 15, cache_read: 0.75, cache_write: 15, tool_calls: true, input_modalities: [text], max_output: 64000, context: 256000, retired: true}
  - {id: x-ai/grok-4.3, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 2.5, context: 1000000}
  - id: x-ai/grok-4.3
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.2, above: 200000}
    context: 1000000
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
  - id: x-ai/grok-4.7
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
  - {id: x-ai/grok-build-0.1, from: 2026-07-30, until: 2026-11-17, input: 1, output: 2, context: 256000}
  - id: x-ai/grok-build-0.1
    from: 2026-11-17
    input: 1
    output: 2
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 256000
    tiers:
      - {input: 2, output: 4, cache_read: 0.4, above: 200000}
    context: 256000
  - {id: z-ai/glm-5, from: 2026-05-11, until: 2026-11-17, input: 0.95, output: 3.15, context: 204800}
  - {id: z-ai/glm-5, from: 2026-11-17, input: 0.6, output: 2.08, cache_read: 0.12, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: z-ai/glm-5.1, from: 2026-07-30, until: 2026-11-17, input: 1.05, output: 3.5, context: 200000}
  - {id: z-ai/glm-5.1, from: 2026-11-17, input: 1.05, output: 3.5, cache_read: 0.205, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.075
    output: 0.25
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
