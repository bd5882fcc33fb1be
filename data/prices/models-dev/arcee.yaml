# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: arcee
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek/deepseek-v4-flash-latest
    from: 2026-09-09
    input: 0.14
    output: 0.28
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
    listed_as: deepseek/deepseek-v4-flash-0731
  - {id: deepseek/deepseek-v4-pro, from: 2026-09-09, until: 2026-11-17, input: 1.74, output: 3.48, cache_read: 0.2, context: 512000}
  - id: deepseek/deepseek-v4-pro
    from: 2026-11-17
    input: 1.74
    output: 3.48
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 512000
    retired: true
  - id: deepseek/deepseek-v4-pro-0813
    from: 2026-09-09
    input: 1.32
    output: 3.96
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.22
    output: 0.66
    cache_read: 0.007
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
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
  - {id: moonshotai/kimi-k3, from: 2026-09-09, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - {id: thinkingmachines/inkling-small, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 1.2, cache_read: 0.1, context: 262144}
  - {id: thinkingmachines/inkling-small, from: 2026-11-17, input: 0.5, output: 1.2, cache_read: 0.1, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144, retired: true}
  - {id: trinity-large-thinking, from: 2026-09-09, input: 0.25, output: 0.8, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 80000, context: 262144}
  - {id: zai-org/glm-5.2, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: zai-org/glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: zai-org/glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
