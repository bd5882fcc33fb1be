# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: tokenify
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek/deepseek-v4-flash
    from: 2026-11-17
    input: 0.22
    output: 0.66
    cache_read: 0.014
    tool_calls: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-flash-0731
  - id: deepseek/deepseek-v4-pro
    from: 2026-11-17
    input: 0.66
    output: 1.98
    cache_read: 0.044
    tool_calls: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-pro-0813
  - {id: deepseek/deepseek-v4.1-flash, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.006, tool_calls: true, input_modalities: [text, image], max_output: 384000, context: 1000000}
  - {id: z-ai/glm-5.2, from: 2026-11-17, input: 0.7, output: 2.2, cache_read: 0.26, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: z-ai/glm-5.3-flash, from: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.03, tool_calls: true, input_modalities: [text, image, video], max_output: 131072, context: 1000000}
