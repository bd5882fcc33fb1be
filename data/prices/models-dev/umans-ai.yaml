# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: umans-ai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: umans-coder, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, context: 262144}
  - id: umans-coder
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393215
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - {id: umans-deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.028, context: 1048576}
  - id: umans-deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393215
    context: 1048576
    retired: true
  - {id: umans-deepseek-v4-pro-0813, from: 2026-09-09, until: 2026-11-17, input: 1.32, output: 3.96, cache_read: 0.044, context: 1048576}
  - id: umans-deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393215
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: umans-deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393215
    context: 1048576
  - {id: umans-flash, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 1, cache_read: 0.05, context: 262144}
  - id: umans-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - {id: umans-glm-5.1, from: 2026-07-30, until: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.29, context: 204800}
  - {id: umans-glm-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 405504}
  - {id: umans-glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131071, context: 1048576}
  - id: umans-glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131071
    context: 1048576
    retired: true
  - {id: umans-kimi-k2.7, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, context: 262144}
  - {id: umans-kimi-k3, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1048576}
  - id: umans-kimi-k3
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131071
    context: 1048576
    retired: true
    listed_as: moonshotai/kimi-k3.1-pro
  - {id: umans-kimi-k3.1-pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131071, context: 1048576}
