# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: nearai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: anthropic/claude-fable-5, from: 2026-11-17, input: 10, output: 50, cache_read: 1, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-fable-5-1, from: 2026-11-17, input: 10, output: 50, cache_read: 0.25, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-fable-5-2, from: 2026-11-17, input: 8, output: 40, cache_read: 0.2, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-haiku-4-5, from: 2026-07-30, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - id: anthropic/claude-haiku-5-5
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
  - {id: anthropic/claude-opus-4-6, from: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 200000}
  - id: anthropic/claude-opus-4-7
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-opus-4-8, from: 2026-11-17, input: 5, output: 25, cache_read: 0.5, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-opus-5, from: 2026-11-17, input: 5, output: 25, cache_read: 0.5, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-opus-5-5, from: 2026-11-17, input: 4, output: 20, cache_read: 0.2, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-sonnet-4-5, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15.5, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: anthropic/claude-sonnet-4-5
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-sonnet-4-6
    from: 2026-07-30
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - {id: anthropic/claude-sonnet-5, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-sonnet-5-5, from: 2026-11-17, input: 2, output: 10, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: deepseek-ai/DeepSeek-V4.1-Flash-1017, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.006, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek-ai/DeepSeek-V4.1-Flash-1017-abliterated, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.006, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: deepseek/deepseek-v3.2, from: 2026-11-17, input: 1.1, output: 1.1, cache_read: 0.55, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 128000}
  - id: deepseek/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: google/gemini-2.5-flash
    from: 2026-07-30
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-2.5-flash-lite
    from: 2026-07-30
    input: 0.1
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-2.5-pro
    from: 2026-07-30
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 2.5, output: 15, cache_read: 0.25, above: 200000}
    context: 1048576
  - {id: google/gemini-3-pro, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 15, context: 1048576}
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
  - id: google/gemini-3.8-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - {id: google/gemma-4-31B-it, from: 2026-07-30, until: 2026-11-17, input: 0.13, output: 0.4, cache_read: 0.026, context: 262144}
  - {id: moonshotai/kimi-k2.6, from: 2026-11-17, input: 0.81, output: 3.85, cache_read: 0.41, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: moonshotai/kimi-k3, from: 2026-11-17, input: 3.3, output: 16.5, cache_read: 0.33, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - {id: moonshotai/kimi-k3.1-pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: openai/gpt-4.1, from: 2026-07-30, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - id: openai/gpt-4.1-mini
    from: 2026-07-30
    input: 0.4
    output: 1.6
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - {id: openai/gpt-4.1-nano, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.025, context: 1047576}
  - {id: openai/gpt-5, from: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-mini, from: 2026-07-30, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-nano, from: 2026-07-30, input: 0.05, output: 0.4, cache_read: 0.005, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.8, output: 15.5, cache_read: 0.18, context: 400000}
  - {id: openai/gpt-5.2, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: openai/gpt-5.4
    from: 2026-07-30
    input: 2.5
    output: 15
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, above: 272000}
    context: 1050000
  - id: openai/gpt-5.4-mini
    from: 2026-07-30
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4-nano, from: 2026-07-30, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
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
  - {id: openai/gpt-5.6-luna, from: 2026-11-17, input: 0.2, output: 1.2, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: openai/gpt-5.6-sol, from: 2026-11-17, input: 4, output: 20, cache_read: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: openai/gpt-6-astra, from: 2026-11-17, input: 10, output: 50, cache_read: 1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: openai/gpt-6-luna, from: 2026-11-17, input: 0.1, output: 0.5, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: openai/gpt-6-sol, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: openai/gpt-6.1-sol, from: 2026-11-17, input: 2, output: 10, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: openai/gpt-oss-120b, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.55, context: 131000}
  - {id: openai/o3, from: 2026-07-30, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: openai/o3-mini, from: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.55, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 100000, context: 200000}
  - {id: openai/o4-mini, from: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.275, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: Qwen/Qwen3-30B-A3B-Instruct-2507, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.55, context: 262144}
  - {id: Qwen/Qwen3-VL-30B-A3B-Instruct, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.55, context: 256000}
  - id: Qwen/Qwen3-VL-30B-A3B-Instruct
    from: 2026-11-17
    input: 0.15
    output: 0.55
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 8192
    context: 16384
  - {id: Qwen/Qwen3.5-122B-A10B, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 3.2, context: 131072}
  - id: Qwen/Qwen3.6-35B-A3B-FP8
    variant: fp8
    from: 2026-07-30
    input: 0.17
    output: 1.1
    cache_read: 0.056
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 262144
  - {id: qwen/qwen3.7-max, from: 2026-11-17, input: 2.8, output: 7.5, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: Qwen/Qwen3.8-27B, from: 2026-11-17, input: 0.04, output: 1.35, cache_read: 0.018, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - id: Qwen/Qwen3.8-27B-abliterated
    from: 2026-11-17
    input: 0.04
    output: 1.35
    cache_read: 0.018
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: x-ai/grok-4.6, from: 2026-11-17, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 500000, context: 500000}
  - {id: x-ai/grok-4.7, from: 2026-11-17, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 500000, context: 500000}
  - {id: z-ai/glm-5.3, from: 2026-11-17, input: 1.8, output: 5.75, cache_read: 0.45, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.08
    output: 0.5
    cache_read: 0.012
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - {id: zai-org/GLM-5.1-FP8, variant: fp8, from: 2026-07-30, until: 2026-11-17, input: 0.85, output: 3.3, context: 202752}
