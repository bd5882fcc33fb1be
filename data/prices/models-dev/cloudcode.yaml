# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: cloudcode
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4-pro
    from: 2026-11-17
    input: 1.705
    output: 5.115
    cache_read: 0.0568
    tool_calls: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-pro-0813
  - {id: deepseek-v4.1-flash, from: 2026-11-17, input: 0.27, output: 1.08, cache_read: 0.0054, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: glm-5.3, from: 2026-11-17, input: 1.26, output: 3.96, cache_read: 0.234, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.165, output: 0.55, cache_read: 0.033, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
  - {id: glm-5v-turbo, from: 2026-11-17, input: 2.4, output: 8, cache_read: 0.48, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 200000}
  - {id: mistral-large-4, from: 2026-11-17, input: 1.54, output: 4.62, cache_read: 0.154, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 1048576}
