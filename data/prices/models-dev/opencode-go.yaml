# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: opencode-go
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: claude-haiku-5-5
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
    subscription: true
  - {id: deepseek-v4-flash, from: 2026-05-11, until: 2026-09-09, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1000000, subscription: true}
  - {id: deepseek-v4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.22, output: 0.66, cache_read: 0.007, context: 1000000, subscription: true}
  - {id: deepseek-v4-flash-vision-exp, from: 2026-09-09, until: 2026-11-17, input: 0.22, output: 0.66, cache_read: 0.007, context: 1000000, subscription: true}
  - {id: deepseek-v4-pro, from: 2026-05-11, until: 2026-07-30, input: 1.74, output: 3.48, cache_read: 0.0145, context: 1000000, subscription: true}
  - {id: deepseek-v4-pro, from: 2026-07-30, until: 2026-09-09, input: 0.435, output: 0.87, cache_read: 0.003625, context: 1000000, subscription: true}
  - id: deepseek-v4-pro
    from: 2026-09-09
    input: 0.66
    output: 1.98
    cache_read: 0.022
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    subscription: true
  - id: deepseek-v4.1-flash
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
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: gemini-4-argon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    subscription: true
  - id: gemini-4-argon-contributor
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    subscription: true
    retired: true
    listed_as: google/gemini-4-argon
  - {id: glm-5, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3.2, cache_read: 0.2, context: 202752, subscription: true}
  - {id: glm-5, from: 2026-07-30, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, context: 202752, subscription: true, retired: true}
  - {id: glm-5.1, from: 2026-05-11, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 202752, subscription: true}
  - id: glm-5.2
    from: 2026-07-30
    input: 1.4
    output: 4.4
    cache_read: 0.26
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    subscription: true
  - id: glm-5.3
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
  - {id: glm-5.3-flash, from: 2026-09-09, until: 2026-11-17, input: 0.075, output: 0.25, cache_read: 0.015, context: 1000000, subscription: true}
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
    subscription: true
  - id: gpt-5.6-luna
    from: 2026-09-09
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
    subscription: true
  - id: gpt-6-luna
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.25, above: 272000}
    context: 1050000
    subscription: true
  - {id: grok-4.5, from: 2026-07-30, until: 2026-09-09, input: 2, output: 6, cache_read: 0.5, tiers: [{input: 4, output: 12, cache_read: 1, above: 200000}], context: 500000, subscription: true}
  - id: grok-4.5
    from: 2026-09-09
    until: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.3
    tiers:
      - {input: 4, output: 12, cache_read: 0.6, above: 200000}
    context: 500000
    subscription: true
    retired: true
  - {id: grok-4.6, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.5, tiers: [{input: 4, output: 12, cache_read: 1, above: 200000}], context: 500000, subscription: true}
  - id: grok-4.7
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 500000
    subscription: true
  - {id: hy3, from: 2026-07-30, input: 0.14, output: 0.58, cache_read: 0.035, tool_calls: true, input_modalities: [text], max_output: 128000, context: 256000, subscription: true}
  - {id: hy4, from: 2026-11-17, input: 0.834, output: 2.501, cache_read: 0.042, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1048576, subscription: true}
  - {id: hy4-preview, from: 2026-09-09, input: 0.834, output: 2.501, cache_read: 0.042, tool_calls: true, input_modalities: [text], max_output: 64000, context: 1024000, subscription: true}
  - {id: kimi-k2.5, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 3, cache_read: 0.1, context: 262144, subscription: true}
  - {id: kimi-k2.5, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 3, cache_read: 0.1, context: 262144, subscription: true, retired: true}
  - {id: kimi-k2.6, from: 2026-05-11, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.16, context: 262144, subscription: true}
  - id: kimi-k2.7-code
    from: 2026-07-30
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
    subscription: true
  - {id: kimi-k3, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1048576, subscription: true}
  - id: kimi-k3
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
    subscription: true
  - id: kimi-k3.1-pro
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
    subscription: true
  - {id: longcat-2.0, from: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.006, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000, subscription: true}
  - {id: mimo-v2-omni, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 2, cache_read: 0.08, context: 262144, subscription: true, retired: true}
  - id: mimo-v2-pro
    from: 2026-05-11
    until: 2026-07-30
    input: 1
    output: 3
    cache_read: 0.2
    tiers:
      - {input: 2, output: 6, cache_read: 0.4, above: 200000}
    context: 1048576
    subscription: true
    retired: true
  - id: mimo-v2-pro
    from: 2026-07-30
    until: 2026-11-17
    input: 1
    output: 3
    cache_read: 0.2
    tiers:
      - {input: 2, output: 6, cache_read: 0.4, above: 256000}
    context: 1048576
    subscription: true
    retired: true
  - {id: mimo-v2.5, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, cache_read: 0.08, tiers: [{input: 0.8, output: 4, cache_read: 0.16, above: 200000}], context: 1000000, subscription: true}
  - id: mimo-v2.5
    from: 2026-07-30
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 128000
    context: 1000000
    subscription: true
  - {id: mimo-v2.5-pro, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 200000}], context: 1048576, subscription: true}
  - {id: mimo-v2.5-pro, from: 2026-07-30, input: 0.435, output: 0.87, cache_read: 0.003625, tool_calls: true, input_modalities: [text], max_output: 128000, context: 1048576, subscription: true}
  - id: mimo-v2.6-flash
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
    subscription: true
  - id: mimo-v2.6-pro
    from: 2026-11-17
    input: 0.435
    output: 0.87
    cache_read: 0.003625
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
    subscription: true
  - {id: minimax-m2.5, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.03, context: 204800, subscription: true}
  - {id: minimax-m2.5, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, context: 204800, subscription: true, retired: true}
  - {id: minimax-m2.7, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, context: 204800, subscription: true}
  - id: minimax-m2.7
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
    subscription: true
    retired: true
  - id: minimax-m3
    from: 2026-07-30
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 131072
    tiers:
      - {input: 0.6, output: 2.4, cache_read: 0.12, above: 512000}
    context: 1000000
    subscription: true
  - id: minimax-m3.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 512000
    context: 1000000
    subscription: true
  - id: muse-spark-1.2-contributor
    from: 2026-09-09
    input: 0.1
    output: 0.2
    cache_read: 0.002
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
    subscription: true
    listed_as: meta/muse-spark-1.2
  - id: muse-spark-1.3-contributor
    from: 2026-09-09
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
  - {id: omen-alpha, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.66, cache_read: 0.04, context: 500000, subscription: true}
  - {id: qwen3.5-plus, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 1.2, cache_read: 0.02, cache_write: 0.25, context: 262144, subscription: true}
  - {id: qwen3.5-plus, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 1.2, cache_read: 0.02, cache_write: 0.25, context: 262144, subscription: true, retired: true}
  - {id: qwen3.6-plus, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 3, cache_read: 0.05, cache_write: 0.625, context: 262144, subscription: true}
  - id: qwen3.6-plus
    from: 2026-07-30
    until: 2026-11-17
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.625
    tiers:
      - {input: 2, output: 6, cache_read: 0.2, cache_write: 2.5, above: 256000}
    context: 1000000
    subscription: true
  - {id: qwen3.7-max, from: 2026-07-30, until: 2026-11-17, input: 2.5, output: 7.5, cache_read: 0.5, cache_write: 3.125, context: 1000000, subscription: true}
  - id: qwen3.7-plus
    from: 2026-07-30
    input: 0.4
    output: 1.6
    cache_read: 0.04
    cache_write: 0.5
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 1.2, output: 4.8, cache_read: 0.12, cache_write: 1.5, above: 256000}
    context: 1000000
    subscription: true
  - id: qwen3.8-flash
    from: 2026-09-09
    input: 0.15
    output: 0.47
    cache_read: 0.016
    cache_write: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
    subscription: true
  - id: qwen3.8-max
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
    subscription: true
  - id: qwen4-max
    from: 2026-11-17
    input: 1.5
    output: 4.5
    cache_read: 0.075
    cache_write: 1.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 1000000
    subscription: true
  - id: space-bunny
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.03
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 524288
    context: 1048576
    subscription: true
    retired: true
  - id: step-5-preview
    from: 2026-11-17
    input: 1
    output: 2.7
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1000000
    subscription: true
