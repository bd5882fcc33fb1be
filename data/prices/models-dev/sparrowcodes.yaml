# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: sparrowcodes
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: anthropic/claude-fable-5.1, from: 2026-11-17, input: 10, output: 50, cache_read: 0.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: anthropic/claude-haiku-5.5
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.01, above: 100000}
    context: 1000000
  - {id: anthropic/claude-opus-5.5, from: 2026-11-17, input: 4, output: 20, cache_read: 0.2, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-sonnet-5.5, from: 2026-11-17, input: 2, output: 10, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: deepseek/deepseek-v4.1-flash, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.005, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: google/gemini-3.1-flash-lite
    from: 2026-11-17
    input: 0.25
    output: 1.5
    cache_read: 0.025
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.5-flash-lite
    from: 2026-11-17
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.8-flash, from: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: google/gemini-4-argon, from: 2026-11-17, input: 2, output: 10, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - id: openai/gpt-6-astra
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    tool_calls: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 20, output: 75, cache_read: 1, above: 272000}
    context: 1050000
  - id: openai/gpt-6-luna
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    tool_calls: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 0.2, output: 0.75, cache_read: 0.01, above: 272000}
    context: 1050000
  - id: openai/gpt-6.1-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    tool_calls: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.1, above: 272000}
    context: 1050000
  - id: openai/gpt-6.1-terra
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    tool_calls: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.05, above: 272000}
    context: 1050000
  - {id: qwen/qwen3.7-flash, from: 2026-11-17, input: 0.035, output: 0.15, cache_read: 0.007, tool_calls: true, input_modalities: [text], max_output: 65536, context: 1000000}
  - {id: qwen/qwen3.7-plus, from: 2026-11-17, input: 0.32, output: 1.28, cache_read: 0.064, tool_calls: true, input_modalities: [text], max_output: 65536, context: 1000000}
  - {id: xiaomi/mimo-v2.6-flash, from: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.003, tool_calls: true, input_modalities: [text], max_output: 65536, context: 1048576}
  - {id: z-ai/glm-4.7-flash, from: 2026-11-17, input: 0.07, output: 0.4, cache_read: 0.07, tool_calls: true, input_modalities: [text], max_output: 65536, context: 200000}
  - {id: z-ai/glm-5.3-flash, from: 2026-11-17, input: 0.0399, output: 0.0784, cache_read: 0.03, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
