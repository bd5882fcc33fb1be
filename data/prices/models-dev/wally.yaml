# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: wally
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4-flash-0731, from: 2026-11-17, input: 0.293, output: 0.88, cache_read: 0.0093, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 1048576}
  - id: deepseek-v4-pro-fast
    variant: fast
    from: 2026-11-17
    input: 1.68
    output: 3.38
    cache_read: 0.14
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 1048576
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.275
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - {id: deepseek-v4.1-flash-1017, from: 2026-11-17, input: 0.195, output: 1, cache_read: 0.006, tool_calls: true, input_modalities: [text], max_output: 65536, context: 1048576}
  - id: deepseek-v4.1-flash-fast
    variant: fast
    from: 2026-11-17
    input: 0.275
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - id: glm-5.3-fast
    variant: fast
    from: 2026-11-17
    input: 1.4
    output: 4.4
    cache_read: 0.26
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: kimi-k3, from: 2026-11-17, input: 2.925, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 1048576}
  - {id: minimax-m3, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 524287}
