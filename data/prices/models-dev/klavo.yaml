# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: klavo
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek/deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.4361
    output: 1.3325
    cache_read: 0.0848
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.3029
    output: 1.2114
    cache_read: 0.0606
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.2907
    output: 1.2114
    cache_read: 0.0182
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - {id: minimax/minimax-m3.1-flash, from: 2026-11-17, input: 0.2907, output: 1.1508, cache_read: 0.0303, tool_calls: true, input_modalities: [text, image, video], max_output: 524288, context: 1000000}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.1575, output: 0.6057, cache_read: 0.0485, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 117964, context: 131072}
  - {id: qwen/qwen3.6-35b-a3b, from: 2026-11-17, input: 0.3392, output: 2.0594, cache_read: 0.0727, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 208192}
  - id: qwen/qwen3.8-27b
    from: 2026-11-17
    input: 0.5088
    output: 3.0285
    cache_read: 0.0969
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1001536
  - id: xiaomi/mimo-v2.6-pro
    from: 2026-11-17
    input: 0.848
    output: 1.696
    cache_read: 0.0121
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - {id: z-ai/glm-5.3, from: 2026-11-17, input: 1.696, output: 5.3302, cache_read: 0.3029, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.1575
    output: 0.533
    cache_read: 0.0303
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
