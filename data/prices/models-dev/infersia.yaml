# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: infersia
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.35
    output: 1.25
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
  - {id: minimax/minimax-m3.1-flash, from: 2026-11-17, input: 0.2, output: 0.8, cache_read: 0.02, tool_calls: true, input_modalities: [text, image, video], max_output: 524288, context: 1048576}
  - id: reflection/beam-1.0-501b-a23b
    from: 2026-11-17
    input: 0.55
    output: 1.6
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
  - {id: tencent/hy4-preview, from: 2026-11-17, input: 1.1, output: 3.3, cache_read: 0.055, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: xiaomi/mimo-v2.6-flash
    from: 2026-11-17
    input: 0.2
    output: 0.4
    cache_read: 0.005
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048320
  - id: xiaomi/mimo-v2.6-pro
    from: 2026-11-17
    input: 0.6
    output: 1.2
    cache_read: 0.005
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
