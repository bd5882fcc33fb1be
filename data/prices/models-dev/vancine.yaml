# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: vancine
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.22, output: 0.66, cache_read: 0.007, context: 1000000}
  - {id: deepseek-v4-flash-vision-exp, from: 2026-09-09, until: 2026-11-17, input: 0.22, output: 0.66, cache_read: 0.007, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-09-09, until: 2026-11-17, input: 0.66, output: 1.98, cache_read: 0.022, context: 1000000}
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.24
    output: 0.96
    cache_read: 0.0048
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: glm-5.3, from: 2026-09-09, input: 1.12, output: 3.52, cache_read: 0.208, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3-flash, from: 2026-09-09, until: 2026-11-17, input: 0.06, output: 0.2, cache_read: 0.012, context: 1000000}
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.12
    output: 0.4
    cache_read: 0.024
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - {id: hy4-preview, from: 2026-09-09, input: 0.67, output: 2, cache_read: 0.034, tool_calls: true, input_modalities: [text], max_output: 64000, context: 1024000}
  - {id: kimi-k3, from: 2026-09-09, input: 2.4, output: 12, cache_read: 0.24, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - {id: MiniMax-M3, from: 2026-09-09, until: 2026-11-17, input: 0.24, output: 0.96, cache_read: 0.048, context: 1048576}
  - {id: MiniMax-M3, from: 2026-11-17, input: 0.24, output: 0.96, cache_read: 0.048, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1048576, retired: true}
  - id: qwen3.8-flash
    from: 2026-09-09
    input: 0.12
    output: 0.38
    cache_read: 0.013
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - {id: qwen3.8-max, from: 2026-09-09, input: 1.6, output: 4.8, cache_read: 0.2, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
