# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: cline-pass
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: cline-pass/deepseek-v4-flash, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1000000, subscription: true}
  - id: cline-pass/deepseek-v4-flash
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    subscription: true
    retired: true
  - {id: cline-pass/deepseek-v4-pro, from: 2026-07-30, until: 2026-11-17, input: 1.74, output: 3.48, cache_read: 0.0145, context: 1000000, subscription: true}
  - id: cline-pass/deepseek-v4-pro
    from: 2026-11-17
    input: 0.66
    output: 1.98
    cache_read: 0.022
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    subscription: true
  - id: cline-pass/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    subscription: true
  - id: cline-pass/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
    subscription: true
  - {id: cline-pass/glm-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 1000000, subscription: true}
  - id: cline-pass/glm-5.2
    from: 2026-11-17
    input: 1.4
    output: 4.4
    cache_read: 0.26
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    subscription: true
    retired: true
  - id: cline-pass/glm-5.3
    from: 2026-09-09
    input: 1.4
    output: 4.4
    cache_read: 0.26
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    subscription: true
  - id: cline-pass/glm-5.3-flash
    from: 2026-09-09
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
    subscription: true
  - {id: cline-pass/kimi-k2.6, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.16, context: 262144, subscription: true}
  - id: cline-pass/kimi-k2.6
    from: 2026-11-17
    input: 0.95
    output: 4
    cache_read: 0.16
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
    subscription: true
    retired: true
  - {id: cline-pass/kimi-k2.7-code, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, context: 262144, subscription: true}
  - id: cline-pass/kimi-k2.7-code
    from: 2026-11-17
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
    subscription: true
    retired: true
  - id: cline-pass/kimi-k3
    from: 2026-07-30
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
    subscription: true
  - id: cline-pass/kimi-k3.1-pro
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 943718
    context: 1048576
    subscription: true
  - {id: cline-pass/mimo-v2.5, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1048576, subscription: true}
  - id: cline-pass/mimo-v2.5
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
    subscription: true
    retired: true
  - {id: cline-pass/mimo-v2.5-pro, from: 2026-07-30, until: 2026-11-17, input: 1.74, output: 3.48, cache_read: 0.0145, context: 1048576, subscription: true}
  - id: cline-pass/mimo-v2.5-pro
    from: 2026-11-17
    input: 1.74
    output: 3.48
    cache_read: 0.0145
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
    subscription: true
    retired: true
  - id: cline-pass/mimo-v2.6-flash
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
    subscription: true
  - id: cline-pass/mimo-v2.6-pro
    from: 2026-11-17
    input: 0.435
    output: 0.87
    cache_read: 0.0036
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
    subscription: true
  - id: cline-pass/minimax-m3
    from: 2026-07-30
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 512000
    context: 1048576
    subscription: true
  - id: cline-pass/minimax-m3.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 524288
    context: 1048576
    subscription: true
  - id: cline-pass/muse-spark-1.3-contributor
    from: 2026-11-17
    input: 0.1
    output: 0.2
    cache_read: 0.002
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
    subscription: true
    listed_as: meta/muse-spark-1.3
  - id: cline-pass/qwen3.7-max
    from: 2026-07-30
    input: 2.5
    output: 7.5
    cache_read: 0.5
    cache_write: 3.125
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    subscription: true
  - id: cline-pass/qwen3.7-plus
    from: 2026-07-30
    input: 0.4
    output: 1.6
    cache_read: 0.04
    cache_write: 0.5
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 1.2, output: 4.8, cache_read: 0.12, cache_write: 1.5, above: 256000}
    context: 1000000
    subscription: true
  - id: cline-pass/qwen3.8-max
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
    subscription: true
