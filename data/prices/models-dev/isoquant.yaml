# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: isoquant
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4.1-flash-1017-fast
    variant: fast
    from: 2026-11-17
    input: 0.035
    output: 0.37
    cache_read: 0.005
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 943718
    context: 1048576
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.07, output: 0.15, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
