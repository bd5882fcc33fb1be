# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: zai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: glm-4.5, from: 2026-05-11, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: glm-4.5-air, from: 2026-05-11, input: 0.2, output: 1.1, cache_read: 0.03, tool_calls: true, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: glm-4.5v, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 1.8, context: 64000}
  - {id: glm-4.5v, from: 2026-11-17, input: 0.6, output: 1.8, cache_read: 0.11, tool_calls: true, input_modalities: [text, image, video], max_output: 16384, context: 64000}
  - {id: glm-4.6, from: 2026-05-11, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: glm-4.6v, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 0.9, context: 128000}
  - {id: glm-4.6v, from: 2026-11-17, input: 0.3, output: 0.9, cache_read: 0.05, tool_calls: true, input_modalities: [text, image, video], max_output: 32768, context: 128000}
  - {id: glm-4.7, from: 2026-05-11, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: glm-4.7-flashx, from: 2026-05-11, input: 0.07, output: 0.4, cache_read: 0.01, tool_calls: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: glm-5, from: 2026-05-11, input: 1, output: 3.2, cache_read: 0.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: glm-5-turbo, from: 2026-05-11, input: 1.2, output: 4, cache_read: 0.24, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: glm-5.1, from: 2026-05-11, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: glm-5.2, from: 2026-07-30, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3-flash, from: 2026-09-09, until: 2026-11-17, input: 0.075, output: 0.25, cache_read: 0.015, context: 1000000}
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
  - id: glm-5.3-flashx
    variant: highspeed
    from: 2026-11-17
    input: 0.37
    output: 1.25
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - {id: glm-5v-turbo, from: 2026-05-11, input: 1.2, output: 4, cache_read: 0.24, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 200000}
