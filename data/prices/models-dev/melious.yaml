# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: melious
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.1115
    output: 0.27875
    cache_read: 0.0223
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.223
    output: 1.115
    cache_read: 0.01115
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.3345
    output: 1.338
    cache_read: 0.03345
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: glm-5.3, from: 2026-11-17, input: 1.115, output: 3.345, cache_read: 0.223, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.1115
    output: 0.446
    cache_read: 0.0223
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: kimi-k2.6
    from: 2026-11-17
    input: 0.669
    output: 4.014
    cache_read: 0.16725
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 256000
  - id: kimi-k2.7-code
    from: 2026-11-17
    input: 0.61325
    output: 3.28925
    cache_read: 0.16725
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: kimi-k3
    from: 2026-11-17
    input: 3.17775
    output: 15.88875
    cache_read: 0.79165
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1000000
    context: 1000000
