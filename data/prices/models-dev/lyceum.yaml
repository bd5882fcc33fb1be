# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: lyceum
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek/deepseek-v4-flash-0731, from: 2026-11-17, input: 0.25, output: 0.3, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 65536, context: 1048576}
  - id: deepseek/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.5
    output: 1.5
    cache_read: 0.125
    tool_calls: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - {id: moonshotai/kimi-k2.7-code, from: 2026-11-17, input: 1.25, output: 4.5, cache_read: 0.31, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: moonshotai/kimi-k3.1-pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1048576}
  - {id: qwen/qwen3.8-2.4t-a95b, from: 2026-11-17, input: 2.5, output: 6, cache_read: 0.63, tool_calls: true, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: qwen/qwen3.8-27b, from: 2026-11-17, input: 0.4, output: 2.4, cache_read: 0.1, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: z-ai/glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, input_modalities: [text], max_output: 65536, context: 1048576}
  - {id: z-ai/glm-5.3-flash, from: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.05, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1048576}
