# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: sandbase
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: alibaba/qwen3.7-max, from: 2026-11-17, input: 2.5, output: 7.5, cache_read: 0.5, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: alibaba/qwen3.7-plus
    from: 2026-11-17
    input: 0.4
    output: 1.6
    cache_read: 0.08
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 1.2, output: 4.8, cache_read: 0.08, above: 256000}
    context: 1000000
  - {id: deepseek/deepseek-v4-flash, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.006, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek/deepseek-v4-pro, from: 2026-11-17, input: 1.32, output: 3.96, cache_read: 0.043956, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: moonshotai/kimi-k3, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - id: openai/gpt-5.6-luna
    from: 2026-11-17
    input: 0.2
    output: 1.2
    cache_read: 0.02
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.02, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-sol
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.4, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-terra
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 18, cache_read: 0.2, above: 272000}
    context: 1050000
  - {id: z-ai/glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.25998, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: z-ai/glm-5.3-flash, from: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.03, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
