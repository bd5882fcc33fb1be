# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: ezkielyna
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4-pro, from: 2026-11-17, input: 0.66, output: 1.976, cache_read: 0.02186, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.04
    output: 0.16
    cache_read: 0.0054
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: glm-5.3, from: 2026-11-17, input: 0.2244, output: 0.7013, cache_read: 0.04208, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - id: step-5-preview
    from: 2026-11-17
    input: 0.4579
    output: 1.236
    cache_read: 0.04579
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1000000
    context: 1000000
