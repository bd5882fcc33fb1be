# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: byteplus
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4-1-flash-260910
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: deepseek-v4-1-flash-261017
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: deepseek-v4-1-flash-economy-261017
    from: 2026-11-17
    input: 0.12
    output: 0.48
    cache_read: 0.002
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - {id: deepseek-v4-flash-260425, from: 2026-11-17, input: 0.44, output: 1.32, cache_read: 0.014, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - id: deepseek-v4-flash-ga-260731
    from: 2026-11-17
    input: 0.44
    output: 1.32
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-flash-0731
  - {id: deepseek-v4-pro-260425, from: 2026-11-17, input: 1.32, output: 3.96, cache_read: 0.044, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - id: deepseek-v4-pro-ga-260813
    from: 2026-11-17
    input: 1.32
    output: 3.96
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-pro-0813
  - id: dola-seed-2-1-turbo-260628
    from: 2026-11-17
    input: 0.5
    output: 2.5
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 256000
    listed_as: bytedance-seed/seed-2.1-turbo
  - id: glm-5-2-260617
    from: 2026-11-17
    input: 1.4
    output: 4.4
    cache_read: 0.26
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.2
  - id: glm-5-3-flash-260828
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.3-flash
  - id: seed-2-0-code-preview-260328
    from: 2026-11-17
    input: 0.5
    output: 3
    cache_read: 0.1
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 131072
    tiers:
      - {input: 1, output: 6, cache_read: 0.2, above: 128000}
    context: 262144
    listed_as: bytedance-seed/seed-2.0-code
  - id: seed-2-0-lite-260428
    from: 2026-11-17
    input: 0.25
    output: 2
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    tiers:
      - {input: 0.5, output: 4, cache_read: 0.1, above: 128000}
    context: 256000
    listed_as: bytedance-seed/seed-2.0-lite
  - id: seed-2-0-mini-260428
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    tiers:
      - {input: 0.2, output: 0.8, cache_read: 0.04, above: 128000}
    context: 256000
    listed_as: bytedance-seed/seed-2.0-mini
  - id: seed-2-0-pro-260328
    from: 2026-11-17
    input: 0.5
    output: 3
    cache_read: 0.1
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 128000
    tiers:
      - {input: 1, output: 6, cache_read: 0.2, above: 128000}
    context: 256000
    listed_as: bytedance-seed/seed-2.0-pro
