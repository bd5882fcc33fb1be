# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: liquid
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.0868
    output: 0.21
    cache_read: 0.007
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.059
    output: 0.206
    cache_read: 0.0026
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: glm-5.3, from: 2026-11-17, input: 0.84, output: 3.1, cache_read: 0.195, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.112
    output: 0.315
    cache_read: 0.0278
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1048576
  - {id: kimi-k3, from: 2026-11-17, input: 1.26, output: 10.2, cache_read: 0.315, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - {id: kimi-k3.1-pro, from: 2026-11-17, input: 2.18, output: 5.46, cache_read: 1.23, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - id: qwen3.8-27b
    from: 2026-11-17
    input: 0.08
    output: 0.525
    cache_read: 0.0525
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
