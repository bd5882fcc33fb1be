# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: pareto
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek/deepseek-v4.1-flash, from: 2026-11-17, input: 0.105, output: 0.42, cache_read: 0.0021, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1000000}
  - {id: xiaomi/mimo-v2.6-flash, from: 2026-11-17, input: 0.126, output: 0.252, cache_read: 0.00252, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.06
    output: 0.2
    cache_read: 0.012
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
