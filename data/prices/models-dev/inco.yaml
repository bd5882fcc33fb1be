# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: inco
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: "deepseek-v4.1-flash:fast"
    variant: fast
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.012
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: "glm-5.3-flash:fast"
    variant: fast
    from: 2026-11-17
    input: 0.3
    output: 1
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - id: "glm-5.3:fast"
    variant: fast
    from: 2026-11-17
    input: 2.8
    output: 8.8
    cache_read: 0.52
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - id: "kimi-k3:fast"
    variant: fast
    from: 2026-11-17
    input: 6
    output: 30
    cache_read: 0.6
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: minimax-m3, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1048576}
  - {id: "minimax-m3:fast", variant: fast, from: 2026-11-17, input: 0.6, output: 2.4, cache_read: 0.12, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1048576}
